/* Reads the start board, then a board for each move. A row's gap says which move it claims; the
 * row is right if playing that move gives the same row. */
#include "check/lines.h"
#include "check/row.h"
#include "check/wrong_row.h"

#include <string.h>

/* The line's cells, or NULL if its label or its length is wrong. */
static const char *cells_of(const coinshift_answer *answer, coinshift_span line, long long step) {
    const bool fits = !line.cut && coinshift_strip_label(answer, &line, step) &&
                      line.length == (size_t)answer->board.size;
    return fits ? line.text : NULL;
}

static void read_start_row(coinshift_answer *answer) {
    coinshift_span line;
    if (!coinshift_read_line(answer, true, "the start board", &line))
        return;
    const char *cells = cells_of(answer, line, 0);
    if (!cells || memcmp(cells, answer->board.cells, (size_t)answer->board.size) != 0)
        coinshift_reject_row(answer, &line, 0);
}

static long long read_row(coinshift_answer *answer) {
    coinshift_board *board = &answer->board;
    coinshift_span line;
    if (coinshift_board_solved(board))
        return coinshift_end_lines(answer);
    if (!coinshift_read_line(answer, false, "the next board", &line))
        return 0;

    const long long step = answer->moves + 1;
    const char *cells = cells_of(answer, line, step);
    const long long move = cells ? coinshift_move_shown(board, cells) : 0;
    if (move == 0)
        return coinshift_reject_row(answer, &line, step);
    return coinshift_play(answer, move);
}

const coinshift_reader coinshift_boards_reader = {true, read_start_row, read_row, NULL};
