/* Solves and checks in this process, for tests that need too many cases to start a program for
 * each. */
#ifndef CHECKING_H
#define CHECKING_H

#include "program/problems/judges.h"

/* Both take the text of a judge's input, with one case. The answer is valid until the next call. */
const char *answer_of(const char *judge, const char *input);
struct verdict verdict_of(const char *judge, const char *input, const char *answer);

#endif
