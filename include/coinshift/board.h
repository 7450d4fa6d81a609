/* A row of coins with a gap two cells wide, and the rules for moving them. */
#ifndef COINSHIFT_BOARD_H
#define COINSHIFT_BOARD_H

#include "coinshift/solution.h"

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COINSHIFT_MAX_BOARD_N 100000000LL

typedef enum {
    COINSHIFT_LEGAL = 0,
    COINSHIFT_OFF_BOARD,  /* a cell of the pair does not exist */
    COINSHIFT_EMPTY_CELL, /* a cell of the pair is in the gap */
    COINSHIFT_SLIDE       /* the pair touches the gap, and the variant forbids that */
} coinshift_legality;

/* Read the first three members; change none. */
typedef struct {
    char *cells;    /* the row as a string: cell k is cells[k - 1] */
    long long size; /* the number of cells, 2n + 2 */
    long long gap;  /* the gap's left cell */
    /* The rest is private. */
    bool slides;
    char symbols[3];
    char goal_coins[2]; /* on even cells, on odd cells */
    long long goal_gap;
    long long misplaced;
} coinshift_board;

/* Sets up the start position in 2n + 3 bytes. `symbols` is three different characters (white,
 * black, empty), or NULL for the variant's own. BAD_INPUT: the variant is NULL, the symbols are
 * not such, or n is not in 1..COINSHIFT_MAX_BOARD_N. FAILED: out of memory. */
coinshift_status coinshift_board_init(coinshift_board *board, const coinshift_variant *variant,
                                      long long n, const char *symbols);

/* Safe after a failed init, and safe to repeat. */
void coinshift_board_free(coinshift_board *board);

/* Plays any move in constant time. An illegal one leaves the board as it was. */
coinshift_legality coinshift_board_move(coinshift_board *board, long long move);

/* Whether the board shows the variant's goal. Takes constant time. */
bool coinshift_board_solved(const coinshift_board *board);

/* The symbol that the goal has in a cell from 1 to `size`. */
char coinshift_board_goal(const coinshift_board *board, long long cell);

#ifdef __cplusplus
}
#endif

#endif
