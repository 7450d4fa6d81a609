/* The testing of one student's work, from what was handed in to its mark. */
#ifndef EXAM_H
#define EXAM_H

#include "tools/stress/finding/finding.h"

struct exam {
    struct finding finding;
    int score;               /* a percentage, or -1 where a person must look into it */
    struct strings warnings; /* of a pass */
    struct message file;     /* the source that is marked, if the student has several */
    struct build build;
    struct series series;
};

/* `trusted` is NULL without --against. */
void examine(struct exam *exam, const struct setup *setup, const struct roster *roster,
             const struct submission *submission, const struct build *trusted);

/* Removes its files too. */
void free_exam(struct exam *exam);

#endif
