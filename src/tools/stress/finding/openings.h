/* Finds out which files a program opens, by running it again with the input in other places. */
#ifndef OPENINGS_H
#define OPENINGS_H

#include "tools/stress/run/test.h"

/* For a program that fails on its first input. It says what is wrong with its files, or nothing. */
struct message try_other_files(struct build *build, const struct test *failure);

/* The file with a run's answer, whether or not it is the one that the problem asks for. */
struct path answer_of(const struct job *job);

#endif
