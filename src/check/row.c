/* A copy of a board shares its cells, so every move tried on one is taken back. */
#include "check/row.h"

#include "construct/variant.h"

#include <string.h>

long long coinshift_row_gap(const coinshift_board *board, const char *row) {
    const char *gap =
        (const char *)memchr(row, board->symbols[COINSHIFT_EMPTY], (size_t)board->size);
    return gap ? gap - row + 1 : 0;
}

long long coinshift_move_shown(const coinshift_board *board, const char *row) {
    coinshift_board trial = *board;
    trial.slides = true;
    const long long move = coinshift_row_gap(board, row);
    if (coinshift_board_move(&trial, move) != COINSHIFT_LEGAL)
        return 0;
    const bool same = memcmp(trial.cells, row, (size_t)board->size) == 0;
    coinshift_board_move(&trial, board->gap);
    return same ? move : 0;
}

long long coinshift_move_skipped(const coinshift_board *board, const char *row) {
    enum { MOST_CHANGED = 6 }; /* by two moves */
    long long changed[MOST_CHANGED];
    int count = 0;
    for (long long i = 0; i < board->size; i++) {
        if (row[i] == board->cells[i])
            continue;
        if (count == MOST_CHANGED)
            return 0;
        changed[count++] = i;
    }

    /* Only the changed cells and the first pair's can differ, so each try takes constant time. */
    const long long second = coinshift_row_gap(board, row);
    coinshift_board trial = *board;
    for (long long first = 1; first < board->size; first++) {
        if (coinshift_board_move(&trial, first) != COINSHIFT_LEGAL)
            continue;
        bool same = coinshift_board_move(&trial, second) == COINSHIFT_LEGAL;
        if (same) {
            same = memcmp(trial.cells + (first - 1), row + (first - 1), 2) == 0 &&
                   memcmp(trial.cells + (board->gap - 1), row + (board->gap - 1), 2) == 0;
            for (int i = 0; i < count; i++)
                same = same && trial.cells[changed[i]] == row[changed[i]];
            coinshift_board_move(&trial, first);
        }
        coinshift_board_move(&trial, board->gap);
        if (same)
            return first;
    }
    return 0;
}
