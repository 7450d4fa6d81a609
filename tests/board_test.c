/* The board, against the naive rules. */
#include "coinshift/board.h"
#include "support/naive.h"
#include "support/testing.h"

static void random_walks_agree_with_the_naive_rules(void **state) {
    uint64_t seed = 1;
    int goals = 0;
    for (int round = 0; round < 24; round++) {
        const naive_variant *naive = &naive_variants[round % NAIVE_VARIANTS];
        const int n = 1 + round / NAIVE_VARIANTS;
        char row[32], goal[32];
        coinshift_board board;
        coinshift_board_init(&board, coinshift_variant_named(naive->name), n, NULL);
        naive_start(naive, n, row);
        naive_goal(naive, n, goal);
        for (int cell = 1; cell <= board.size; cell++)
            assert_int_equal(coinshift_board_goal(&board, cell), goal[cell - 1]);
        for (int step = 0; step < 30000; step++) {
            const int move = random_below(&seed, 2 * n + 5) - 1;
            assert_int_equal(coinshift_board_move(&board, move) == COINSHIFT_LEGAL,
                             naive_move(row, naive->symbols[2], naive->slides, move));
            assert_string_equal(board.cells, row);
            assert_int_equal(coinshift_board_solved(&board), strcmp(row, goal) == 0);
            goals += n > 3 && coinshift_board_solved(&board);
        }
        coinshift_board_free(&board);
    }
    assert_true(goals > 10);
}

static void an_illegal_move_names_its_rule(void **state) {
    coinshift_board board;
    coinshift_board_init(&board, coinshift_variant_named("classic"), 4, "WB.");
    assert_int_equal(coinshift_board_move(&board, 0), COINSHIFT_OFF_BOARD);
    assert_int_equal(coinshift_board_move(&board, 10), COINSHIFT_OFF_BOARD);
    assert_int_equal(coinshift_board_move(&board, INT64_MIN), COINSHIFT_OFF_BOARD);
    assert_int_equal(coinshift_board_move(&board, 9), COINSHIFT_EMPTY_CELL);
    assert_int_equal(coinshift_board_move(&board, 8), COINSHIFT_EMPTY_CELL);
    assert_int_equal(coinshift_board_move(&board, 7), COINSHIFT_SLIDE);
    assert_string_equal(board.cells, "WWWWBBBB..");
    coinshift_board_free(&board);
    coinshift_board_free(&board);
}

static void bad_arguments_are_refused(void **state) {
    static const char *const bad_symbols[] = {"", "ab", "aab", "aba", "abb", "abcd"};
    const coinshift_variant *variant = coinshift_variant_named("fjoi");
    coinshift_board board;
    assert_int_equal(coinshift_board_init(&board, NULL, 4, NULL), COINSHIFT_BAD_INPUT);
    assert_int_equal(coinshift_board_init(&board, variant, 0, NULL), COINSHIFT_BAD_INPUT);
    assert_int_equal(coinshift_board_init(&board, variant, COINSHIFT_MAX_BOARD_N + 1, NULL),
                     COINSHIFT_BAD_INPUT);
    for (size_t i = 0; i < COUNT_OF(bad_symbols); i++)
        assert_int_equal(coinshift_board_init(&board, variant, 4, bad_symbols[i]),
                         COINSHIFT_BAD_INPUT);
    coinshift_board_free(&board);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_walks_agree_with_the_naive_rules),
        cmocka_unit_test(an_illegal_move_names_its_rule),
        cmocka_unit_test(bad_arguments_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
