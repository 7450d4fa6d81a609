/* Runs a program that fails on its first input in other ways, to see what it was written for. */
#ifndef EXPERIMENTS_H
#define EXPERIMENTS_H

#include "tools/stress/run/attempt.h"

/* Says which files it uses, if they are not the problem's. */
struct message try_other_files(struct build *build, const struct attempt *failure);

/* Another judge that accepts its answer, or NULL. */
const struct online_judge *try_other_judges(struct build *build);

/* The name of the input file in another letter case, if the source has it only so. */
struct message miscased_input(const struct build *build);

#endif
