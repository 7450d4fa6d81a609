/* The rule for rows: one row never stands for different marks.
 *
 * An attempt is a source that is not seen to be something else, an archive, or a folder that cannot
 * be read. A folder is one row if its attempts have one mark, and are copies of each other or lie
 * side by side. But several do not pass as one if the folder holds what could be a further student.
 * Any other folder is opened, and each entry in it is taken by the same rule. */
#ifndef ROWS_H
#define ROWS_H

#include "tools/stress/exam.h"

/* What is left of an exam, so that we stay small however many wait for a slow one. */
struct mark {
    enum grade grade;
    int score;               /* -1 where a person must look into it */
    long long first_failure; /* 0 if no run has failed */
    bool is_attempt, has_runs;
    struct usage most;
    struct message cause;
    struct message advice; /* the hint or the warnings, on one line */
    char *report;          /* for its author, or NULL; whoever owns the mark frees it */
};

struct marked_row {
    const struct entry *student, *entry;
    const struct entry *source; /* whose mark it has, or NULL */
    struct mark mark;
    struct message aside; /* on all else that the entry holds */
};

/* It has no report yet. */
struct mark mark_of(const struct exam *exam);

/* Gives `take` each row of one student. `marks` has the mark of each program, at its index. */
void list_rows(const struct roster *roster, struct mark *const *marks, size_t student,
               void (*take)(const struct marked_row *row));

#endif
