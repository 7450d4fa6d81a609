/* The files of --keep. */
#ifndef KEEP_H
#define KEEP_H

#include "tools/stress/exam.h"

/* Saves the smallest failure's input, its output and a right answer, in a subfolder for the student
 * unless that is NULL. Returns false, and says why, if they cannot be written. */
bool keep_failure(const struct exam *exam, const char *student, struct message *why);

#endif
