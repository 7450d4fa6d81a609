/* Why a program fails. */
#ifndef FINDING_H
#define FINDING_H

#include "tools/stress/run/series.h"

enum grade {
    PASSED,
    ANSWER_IS_WRONG,
    FORMAT_IS_WRONG,
    CRASHED,
    TIMED_OUT,
    OVER_MEMORY,
    OVER_OUTPUT,
    NOT_COMPILED,
    NOTHING_HANDED_IN,
    UNKNOWN_HANDED_IN,
    SEVERAL_ATTEMPTS, /* of a student, and never of a program */
    NOT_TESTED        /* the fault is this computer's, or the trusted program's */
};

struct finding {
    enum grade grade;
    struct message cause, hint;
    struct message also_wrong; /* the checker's words, where they are not part of the cause */
    bool shows_picture, shows_stderr;
};

/* For a series that has a failure. It may run the program again, to find out more. */
struct finding explain_failure(struct build *build, const struct series *series);

/* For a build that has made no program. */
struct finding explain_build(const struct build *build);

/* Such as "wrong answer". Programs read these, so they are the same in both languages. */
const char *word_for(enum grade grade);

#endif
