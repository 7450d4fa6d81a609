/* What the formats with a line for each move share. In them a case ends at the goal. */
#ifndef COINSHIFT_LINES_H
#define COINSHIFT_LINES_H

#include "check/answer.h"

/* Reads a line of the case and makes it the current place, or rejects the answer. Blank lines may
 * only come between cases. `starts_case` tells the first line of a case from the others. */
bool coinshift_read_line(coinshift_answer *answer, bool starts_case, const char *expected,
                         coinshift_span *line);

/* Takes the label of `step` off the line, if it has that label. */
bool coinshift_strip_label(const coinshift_answer *answer, coinshift_span *line, long long step);

/* Reads the total, if the style has one. Returns 0, as a reader's `next` must. */
long long coinshift_end_lines(coinshift_answer *answer);

#endif
