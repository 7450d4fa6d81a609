/* The rules once more, as plainly as they can be written, sharing nothing with the product. */
#ifndef NAIVE_H
#define NAIVE_H

#include <stdbool.h>

typedef struct {
    const char *name;
    const char *symbols;
    bool slides, gap_ends_left, black_leads;
    int extra_moves; /* the minimum less n, for n >= 4; -1 if any length will do */
} naive_variant;

enum { NAIVE_VARIANTS = 4 };
extern const naive_variant naive_variants[NAIVE_VARIANTS];

/* Both write 2n + 2 cells and a NUL. */
void naive_start(const naive_variant *variant, int n, char *row);
void naive_goal(const naive_variant *variant, int n, char *row);

/* Returns false, and leaves the row alone, if the move is illegal. */
bool naive_move(char *row, char empty, bool slides, long long move);

#endif
