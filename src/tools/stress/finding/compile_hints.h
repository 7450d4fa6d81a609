/* The one piece of advice that fits a failed compile, if any does. */
#ifndef COMPILE_HINTS_H
#define COMPILE_HINTS_H

#include "tools/stress/build/build.h"

struct message hint_for_compile(const struct build *build, const struct job *compile);

/* For an error about a missing part, if it names a neighbour that the source was not given. */
struct message hint_for_withheld(const struct build *build, struct span error);

#endif
