/* Runs a program that fails on another n, to see what it was written for or what its mistake is. */
#ifndef EXPERIMENTS_H
#define EXPERIMENTS_H

#include "tools/stress/run/test.h"

/* Another judge that accepts its answer, or NULL. */
const struct online_judge *try_other_judges(struct build *build);

/* The mistake in its recursion that a failed run shows. It has no words if none does. */
struct mistake find_mistake(struct build *build, const struct test *failure);

#endif
