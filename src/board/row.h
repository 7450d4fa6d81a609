/* What a move is, on any row of cells. A row has no goal: board.c adds a variant's, and other
 * problems have their own. Cells are numbered from 1. */
#ifndef ROW_H
#define ROW_H

#include "coinshift/board.h"

#include <stdlib.h>
#include <string.h>

/* Places in a string of symbols. */
enum { WHITE, BLACK, EMPTY };

/* Writes the 2n + 2 cells that the coin puzzles start from, and a NUL. */
static inline void write_start(char *cells, long long n, const char *symbols) {
    memset(cells, symbols[WHITE], (size_t)n);
    memset(cells + n, symbols[BLACK], (size_t)n);
    memset(cells + 2 * n, symbols[EMPTY], 2);
    cells[2 * n + 2] = '\0';
}

/* Whether the 2n + 2 cells are those. */
bool is_start(const char *cells, long long n, const char *symbols);

/* Makes a move that is known to be legal. */
static inline void carry_pair(char *cells, long long from, long long to, char empty) {
    memcpy(cells + (to - 1), cells + (from - 1), 2);
    memset(cells + (from - 1), empty, 2);
}

/* A view of cells with one gap, for asking questions. */
struct row {
    const char *cells;
    long long size;
    long long gap;
    const char *symbols;
    bool slides;
};

static inline coinshift_legality legality_of(const struct row *row, long long move) {
    if (move < 1 || move >= row->size)
        return COINSHIFT_OFF_BOARD;
    const long long distance = llabs(move - row->gap);
    if (distance > 2)
        return COINSHIFT_LEGAL;
    return distance < 2 ? COINSHIFT_EMPTY_CELL : row->slides ? COINSHIFT_LEGAL : COINSHIFT_SLIDE;
}

static inline bool in_pair(long long cell, long long pair) {
    return cell == pair || cell == pair + 1;
}

/* In board.c. Plays moves up to the first that is illegal, and returns how many that was. */
size_t coinshift_board_play(coinshift_board *board, const long long *moves, size_t count);

/* What a cell would hold after a legal move. */
char cell_after(const struct row *row, long long move, long long cell);

/* In the rest, `other` is any `size` bytes. */

/* Its first empty cell, or 0. */
long long gap_of(const struct row *row, const char *other);

/* The move that turns the row into the other, or 0. A slide counts, even where it is illegal. */
long long move_between(const struct row *row, const char *other);

#endif
