/* A student's folder holds more than attempts at this problem. These tell what is surely something
 * else. In doubt they say no, since a row too many is seen and a row too few is not. */
#ifndef OTHER_WORK_H
#define OTHER_WORK_H

#include "tools/stress/run/test.h"

/* It has no main, reads nothing and names no coin. `run` is its first run, or NULL if it did not
 * compile. */
bool is_scrap(const struct build *build, const struct job *run);

/* The problem has files, and it opens others that are named after itself, as sum.cpp does with
 * sum.in in a contest. */
bool has_files_of_its_own(const struct build *build);

/* Whether a source that fails on its first input is another problem's. It is run again to see. */
bool is_for_another_problem(struct build *build, const struct test *failure);

/* Whether its name is that of the judge, as in P1259.cpp. */
bool is_named_after_judge(const struct build *build, const struct online_judge *judge);

#endif
