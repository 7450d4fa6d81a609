/* A solution with a known mistake, for the tests of a problem package to catch. The names in
 * capitals are set at the top of the joined file. */
#include "coinshift/board.h"
#include "construct/variant.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool makes(const char *mistake) {
    return strcmp(MISTAKE, mistake) == 0;
}

static void print_row(const coinshift_board *board, int step) {
    if (step == 0 && makes("no_start_board"))
        return;
    if (LABEL[0])
        printf(makes("wide_label") ? "step %d:" : "step%2d:", step);
    printf("%.*s", makes("small_array") ? 101 : (int)board->size, board->cells);
    if (makes("nul_byte"))
        putchar('\0');
    putchar('\n');
}

static void play(coinshift_board *board, long long move, int *step) {
    coinshift_board_move(board, move);
    if (SHOWS_BOARDS)
        print_row(board, ++*step);
    else
        printf("%lld ", move - makes("counts_from_zero"));
}

int main(void) {
    coinshift_solution solution;
    coinshift_board board;
    char line[32];
    int step = 0;
    const long long n = fgets(line, sizeof line, stdin) ? strtoll(line, NULL, 10) : 0;
    if (coinshift_solve(&solution, &VARIANT, n) != COINSHIFT_OK ||
        coinshift_board_init(&board, &VARIANT, n, NULL) != COINSHIFT_OK)
        return 1;

    const long long moves = solution.length - makes("stops_early");
    if (SHOWS_BOARDS)
        print_row(&board, 0);
    else
        printf("%lld\n", moves + (makes("detour") ? 2 : 0) - makes("wrong_count"));
    if (makes("detour")) { /* there and back: legal, but longer */
        play(&board, 1, &step);
        play(&board, 2 * n + 1, &step);
    }
    coinshift_cursor cursor = coinshift_walk(&solution);
    for (long long i = 0; i < moves; i++)
        play(&board, coinshift_next_move(&cursor), &step);
    coinshift_board_free(&board);
    return 0;
}
