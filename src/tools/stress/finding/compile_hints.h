/* The one piece of advice that fits a failed compile, if any does. */
#ifndef COMPILE_HINTS_H
#define COMPILE_HINTS_H

#include "tools/stress/build/build.h"

struct message hint_for_compile(const struct build *build, const struct job *compile);

/* The hint for a source that lacks what another of the student's has. */
struct message hint_for_parts(const struct build *build);

#endif
