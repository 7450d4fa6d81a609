/* The run of the checked program, and what follows from it. */
#ifndef CHECKS_H
#define CHECKS_H

#include "tools/stress/run/attempt.h"

/* For an attempt whose judged program has run. */
void check_attempt(struct attempt *attempt, struct build *build);

/* Finds the chain of calls at its error. */
void trace_calls(struct attempt *attempt, struct build *build);

#endif
