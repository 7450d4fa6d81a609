/* Finds out why a row is wrong. It runs once, so it can afford to look for the likely cause. */
#ifndef COINSHIFT_WRONG_ROW_H
#define COINSHIFT_WRONG_ROW_H

#include "check/answer.h"

/* For a line that is not the row of `step`. Returns 0, as a reader's `next` must. */
long long coinshift_reject_row(coinshift_answer *answer, const coinshift_span *line,
                               long long step);

#endif
