/* Tells this computer's failings from a program's. */
#ifndef TROUBLE_H
#define TROUBLE_H

#include "tools/stress/jobs/jobs.h"

/* Says why a job that did not succeed is this computer's fault, or nothing. */
struct message trouble_with(const struct job *job);

/* Names the shell's limit on the stack or on memory, if that could have caused the job's crash. */
struct message limit_to_suspect(const struct job *job);

#endif
