/* How a row of text relates to a board. The row has the board's size, and the board ends as it
 * began. */
#ifndef COINSHIFT_ROW_H
#define COINSHIFT_ROW_H

#include "coinshift/board.h"

/* The row's first empty cell, or 0. */
long long coinshift_row_gap(const coinshift_board *board, const char *row);

/* The one move that turns the board into the row, or 0. A slide counts, so that playing it names
 * the rule that it breaks. */
long long coinshift_move_shown(const coinshift_board *board, const char *row);

/* The first of two moves that turn the board into the row, or 0. */
long long coinshift_move_skipped(const coinshift_board *board, const char *row);

#endif
