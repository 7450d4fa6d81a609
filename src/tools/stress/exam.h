/* The testing of one source or command, from its build to its mark. */
#ifndef EXAM_H
#define EXAM_H

#include "tools/stress/class/roster.h"
#include "tools/stress/finding/finding.h"

struct exam {
    struct finding finding;
    int score;               /* a percentage, or -1 where a person must look into it */
    struct strings warnings; /* of a pass */
    struct build build;
    struct series series;
};

/* Gives NULL if memory runs out. `trusted` is NULL without --against. */
struct exam *examine(const struct setup *setup, const struct operands *operands,
                     const struct entry *entry, struct build *trusted);

/* Removes its files too. */
void free_exam(struct exam *exam);

#endif
