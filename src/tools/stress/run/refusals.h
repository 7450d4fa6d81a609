/* A crash that our confinement has caused is no evidence against the program. */
#ifndef REFUSALS_H
#define REFUSALS_H

#include "tools/stress/build/build.h"

/* Says what was refused to a run that has failed, or nothing. */
struct message trouble_with_confinement(struct build *build, const struct job *job);

#endif
