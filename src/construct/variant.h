/* What tells one puzzle from another. */
#ifndef COINSHIFT_VARIANT_H
#define COINSHIFT_VARIANT_H

#include "coinshift/solution.h"

#include <stdbool.h>

/* Positions in a string of symbols. */
enum { COINSHIFT_WHITE, COINSHIFT_BLACK, COINSHIFT_EMPTY };

struct coinshift_variant {
    const char *name;
    const char *symbols;
    const char *goal; /* for n = 1, in those symbols; a larger goal repeats the two coins */
    const char *format;
    const char *solvable; /* the values of n that have a solution, in words */
    bool slides;          /* whether a pair that touches the gap may move */
    bool shortest;        /* whether an answer must be as short as the construction's */
    bool (*construct)(coinshift_solution *solution, long long n); /* false: no solution */
};

/* A row for each variant, with the name of its descriptor. */
#define COINSHIFT_EACH_VARIANT(ROW)                                                                \
    ROW(coinshift_fjoi)                                                                            \
    ROW(coinshift_classic)                                                                         \
    ROW(coinshift_classic_shortest)                                                                \
    ROW(coinshift_tait)

#define COINSHIFT_DECLARE_VARIANT(descriptor) extern const coinshift_variant descriptor;
COINSHIFT_EACH_VARIANT(COINSHIFT_DECLARE_VARIANT)

/* All of them, then NULL. */
extern const coinshift_variant *const coinshift_variants[];

#endif
