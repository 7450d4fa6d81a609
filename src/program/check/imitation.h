/* Runs the textbook's program with one change, and compares what it prints with a wrong answer. */
#ifndef IMITATION_H
#define IMITATION_H

#include "program/check/changes.h"
#include "program/check/trail.h"

enum { LARGEST_IMITATED_N = 2000 };

/* The answer that is to be explained. Its n is from the textbook's base_k up to that limit. */
struct evidence {
    long long n;
    const char *symbols;
    bool shows_rows;
    long long agreed; /* how many of the textbook's moves it made before its trail */
    const struct trail *trail;
    struct textbook textbook;
    /* The move that the textbook makes next, as an index of its formulas. If it has finished, this
     * is MOVES_OF_RULE. */
    long long suspect;
};

/* How many pieces of the trail the changed program prints too, and one more if both end together.
 * It is 0 if the program prints something else. `amount` is that of the change's slip. */
long long length_explained(const struct evidence *evidence, const struct change *change,
                           long long amount);

#endif
