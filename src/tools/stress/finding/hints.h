/* The one piece of advice that fits a failed run, if any does. */
#ifndef HINTS_H
#define HINTS_H

#include "tools/stress/run/series.h"

/* Whether one function was calling itself far deeper than this n needs. */
bool runs_away(const struct build *build, const struct test *test);

struct hint {
    struct message text;
    bool is_the_cause; /* and not just something to look at */
};

/* A program fails `at_once` if it is wrong on the first input. */
struct hint hint_for_run(const struct build *build, const struct test *test, bool at_once,
                         bool error_is_the_cause);

/* For a program that is right for another judge. */
struct message hint_at_judge(const struct setup *setup, const struct online_judge *other);

/* Says in what way the checks for hidden errors fell short, or nothing. */
struct message say_unchecked(const struct build *build, const struct series *series);

/* Adds a line to the hint for each of these that applies: how a slow program's time grew, that the
 * range of n was only assumed, and that the checks fell short. */
void add_remarks(struct message *hint, const struct build *build, const struct series *series);

#endif
