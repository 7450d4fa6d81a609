/* The runs of one program on one input. */
#ifndef RUN_TEST_H
#define RUN_TEST_H

#include "tools/stress/build/build.h"

struct test {
    struct test_case input;
    struct job trusted, judged, checked; /* the first and the last may have no name */
    struct verdict verdict;              /* on the judged output */
    struct error error;                  /* from the checked run, or else from the judged one */
    struct chain chain;                  /* of calls, at that error, once they have been traced */
    bool builds_differ;     /* in their answers, which is a sign of undefined behaviour */
    bool is_unchecked;      /* it is right, but the checks did not follow it to its end */
    bool had_light_checks;  /* it passed those, since the sanitizers could not live with it */
    struct message trouble; /* why nothing can be concluded from it, or nothing */
};

/* Sets up a run of the judged program, in a folder of its own unless it is a command. */
void prepare_run(struct job *job, struct build *build, const struct test_case *input);

/* The same, in a folder that no other run uses. */
void prepare_apart(struct job *job, struct build *build, const struct test_case *input);

/* Runs the trusted program, unless it is NULL, and the judged one. */
void make_test(struct test *test, struct build *build, struct build *trusted,
               const struct test_case *input);

/* Landlock refuses a program /tmp, where tmpfile() writes. So a test that has failed under it is
 * made again in a view, which has a /tmp of its own. If that helps, the program stays there. */
void retry_in_view(struct test *test, struct build *build, struct build *trusted);

/* Names a limit of the shell's, if the judged program has crashed under it for no known cause. */
struct message doubt_about(const struct test *test);

/* The end of a run's stderr, which lasts until the next call, and the error that is in it. */
struct span errors_in(const struct build *build, const struct job *job);
struct error read_error(const struct build *build, const struct job *job);

void clear_test(const struct test *test);

/* Whether a judge would accept the run. */
static inline bool is_accepted(const struct test *test) {
    return succeeded(&test->judged) && test->verdict.outcome == ACCEPTED;
}

/* An error with its place. */
struct message say_error(const struct build *build, const struct error *error);

/* Why a job that did not succeed came to its end. */
struct message say_ending(const struct job *job);

#endif
