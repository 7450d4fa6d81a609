/* Kept out of the public header, since such a board has no goal. */
#ifndef COINSHIFT_LOAD_H
#define COINSHIFT_LOAD_H

#include "coinshift/board.h"

/* Sets up any row that has one gap, with slides legal. Returns false if memory ran out. */
bool coinshift_board_load(coinshift_board *board, const char *cells, const char *symbols);

#endif
