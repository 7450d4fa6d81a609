/* The little that is kept of a finished exam. Rows are printed in order, so the marks of a whole
 * class may have to wait in memory for one slow program. */
#ifndef MARK_H
#define MARK_H

#include "tools/stress/exam.h"
#include "tools/stress/finding/signs.h"

struct mark {
    enum grade grade;
    int score;               /* or NO_SCORE */
    long long first_failure; /* 0 if no run has failed */
    enum likeness likeness;
    bool has_runs;
    struct usage most;
    struct message cause;
    struct message advice; /* the hint or the warnings, on one line */
    char *report;          /* for its author, or NULL; whoever owns the mark frees it */
};

/* The mark's `report` is left NULL. */
struct mark mark_of(const struct exam *exam);

/* Whether they agree in verdict, score and first failure. */
bool is_same_mark(const struct mark *one, const struct mark *other);

#endif
