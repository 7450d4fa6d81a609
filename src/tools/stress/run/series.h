/* The attempts over a range of n, from the least. If the first failure lies after a gap in the
 * spread, that gap is then tried by halves. */
#ifndef SERIES_H
#define SERIES_H

#include "tools/stress/run/attempt.h"

struct series {
    struct range range;
    long long inputs, values, passes; /* over the range, and not the halving */
    struct attempt failure;           /* the smallest, if its n is not 0; its files are kept */
    bool fails_at_once;               /* on the first input */
    struct message trouble;           /* why it could not be finished, or nothing */
    struct usage most;

    /* What was seen on inputs that passed. Each n is the first, or 0. */
    long long risky_n, unlike_n, stderr_n;
    struct error risk;
    struct message unlike; /* where a right answer differs from the textbook's */
    bool pauses;           /* the shell complained of system("pause") */
    bool builds_differ;
    long long unchecked; /* the inputs on which the checked program told nothing */
};

/* It stops at the first failure, unless it is `for_score`. `trusted` may be NULL. */
void try_range(struct series *series, struct build *build, const struct build *trusted,
               struct range range, bool for_score);

#endif
