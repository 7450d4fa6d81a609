/* What is worth saying of a program that passes. */
#ifndef WARNINGS_H
#define WARNINGS_H

#include "tools/stress/run/series.h"

/* Adds whole lines, each of which starts with "warning:" or "note:". */
void add_warnings(struct strings *lines, const struct build *build, const struct series *series);

#endif
