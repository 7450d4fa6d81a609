/* Lines that call freopen, for a message. Each is indented, and starts a new line. */
#ifndef REOPENINGS_H
#define REOPENINGS_H

#include "tools/stress/build/build.h"

/* Those of the source that are outside a comment. */
struct message own_reopenings(const struct build *build);

/* Those that the problem needs. `has_them` tells whether each is among the lines of `own`. */
struct message right_reopenings(const struct setup *setup, const char *own, bool *has_them);

#endif
