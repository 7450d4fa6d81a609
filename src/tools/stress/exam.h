/* The testing of one source or command, from its build to its mark. */
#ifndef EXAM_H
#define EXAM_H

#include "tools/stress/finding/finding.h"
#include "tools/stress/schedule.h"

/* Where a person must look into it. */
enum { NO_SCORE = -1 };

struct exam {
    struct finding finding;
    int score;               /* a percentage, or NO_SCORE */
    struct strings warnings; /* of a pass */
    struct build build;
    struct series series;
};

/* Gives NULL if memory runs out. `trusted` is NULL without --against. */
struct exam *examine(const struct setup *setup, const struct operands *operands,
                     const struct task *task, struct build *trusted);

/* Whether it could not be built, import a module or open a file, as if it lacked a neighbour. */
bool may_need_neighbours(const struct exam *exam);

/* Removes its files too. */
void free_exam(struct exam *exam);

#endif
