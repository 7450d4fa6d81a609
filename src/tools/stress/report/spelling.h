/* One row, as a line for the screen and as a line of the table. Each has its line end. */
#ifndef SPELLING_H
#define SPELLING_H

#include "tools/stress/report/rows.h"

void add_screen_line(struct buffer *text, const struct marked_row *row, bool with_score);
void add_table_line(struct buffer *text, const struct marked_row *row);

#endif
