/* Names the mistake in a student's program: the usual change that best explains its answer. */
#ifndef WRONG_RULE_H
#define WRONG_RULE_H

#include "program/check/trail.h"
#include "program/check/verdict.h"

/* The answer has made `agreed` of the textbook's moves before its trail. `row` is what its legal
 * moves have led to. */
struct mistake name_mistake(const struct trail *trail, long long agreed, const struct row *row,
                            bool shows_rows);

#endif
