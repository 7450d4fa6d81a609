/* Tries one reading of a sample, by judging the sample under it. */
#ifndef TRIAL_H
#define TRIAL_H

#include "identify/sample.h"
#include "problems/problem.h"

/* How the lines of a sample look. */
struct shape {
    const struct sample *sample;
    struct line start;           /* the answer's first line */
    const struct format *format; /* moves, arrows or boards */
    /* The rest is for boards. */
    char symbols[4];
    struct span label; /* of step 0 */
    size_t number_at;  /* where that label has the step's 0; its length if it has none */
    int widest;        /* the most columns that the number may have, with the padding before it */
};

/* One way to read them. */
struct guess {
    const coinshift_variant *variant;
    int width; /* of the step's number */
    bool total;
};

struct trial {
    struct guess guess;
    enum { DOES_NOT_FIT, FITS, FITS_WITH_OUR_MOVES } fit;
    struct fault fault; /* why it fits no better */
    long long line;     /* where reading stopped */
};

/* Writes the label as --label takes it. Returns false if it cannot. */
bool spell_label(const struct shape *shape, int width, char pattern[MAX_LABEL + 1]);

/* The label must be one that can be spelled. */
struct trial try_guess(const struct shape *shape, struct guess guess);

#endif
