/* The tests over a range of n, from the least. An input passes if the judged program's answer is
 * right and the checked one finds no error. Until an input fails, only the probes are checked. Once
 * one has failed, all are, so a further bug cannot hide an earlier one. */
#ifndef SERIES_H
#define SERIES_H

#include "tools/stress/run/test.h"

struct series {
    struct range range;
    long long inputs, values; /* over the range, and not the halving */
    struct tally {
        long long inputs, passes;
    } small, spread; /* unless the range has every n, the second has those past the small ones */
    struct test failure;    /* the smallest, if its n is not 0; its files are kept */
    bool fails_at_once;     /* on the first input */
    struct message trouble; /* why it could not be finished, or nothing */
    struct usage most;
    /* Before the first failure: the first run that took a noticeable time, and the last run. */
    struct timing {
        long long n; /* 0 if there is none */
        double seconds;
    } first_slow, latest;

    /* What was seen on inputs that passed. Each n is the first, or 0. */
    long long risky_n, unlike_n, stderr_n;
    struct error risk;
    struct message unlike; /* where a right answer differs from the textbook's */
    bool pauses;           /* the shell complained of system("pause") */
    bool had_light_checks;
    long long unchecked; /* the right answers that the checks did not follow to their end */
};

/* It stops at the first failure, unless it is `for_score`. `trusted` may be NULL. */
void try_range(struct series *series, struct build *build, struct build *trusted,
               struct range range, bool for_score);

static inline bool has_earned_points(const struct series *series) {
    return series->small.passes + series->spread.passes > 0;
}

/* The percentage of inputs passed, in which the small n and the spread weigh half each. It is
 * rounded down, so that only a pass has 100. */
int score_of(const struct series *series);

#endif
