/* The run of the checked program, and what follows from it. */
#ifndef CHECKS_H
#define CHECKS_H

#include "tools/stress/run/test.h"

/* For a test whose judged program has run. */
void check_test(struct test *test, struct build *build);

/* Finds the chain of calls at its error. */
void trace_calls(struct test *test, struct build *build);

#endif
