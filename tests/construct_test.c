/* The constructions, as the plain recursion and as runs, and on the board. */
#include "coinshift/board.h"
#include "construct/construct.h"
#include "support/naive.h"
#include "support/testing.h"

enum { LARGEST = 3000 };

static void ignore_level(void *context, struct stretch stretch, const struct level *level) {
}

static void ignore_return(void *context, struct stretch stretch) {
}

static void expect_next_move(void *cursor, struct move move) {
    assert_int_equal(coinshift_next_move(cursor), move.cell);
}

static void runs_give_the_moves_of_the_plain_recursion(void **state) {
    for (const coinshift_variant *const *variant = coinshift_variants; *variant; variant++) {
        for (long long n = (*variant)->least_n; n <= LARGEST; n += n < 300 ? 1 : 61) {
            coinshift_solution solution;
            assert_int_equal(coinshift_solve(&solution, *variant, n), COINSHIFT_OK);
            coinshift_cursor cursor = coinshift_walk(&solution);
            const struct listener listener = {&cursor, ignore_level, expect_next_move,
                                              ignore_return};
            coinshift_recurse(whole_row(*variant, n), &listener);
            assert_int_equal(coinshift_next_move(&cursor), 0);
            assert_int_equal(coinshift_next_move(&cursor), 0);
        }
    }
}

/* No two of its levels are alike, so each takes a run. */
static struct level never_alike(struct stretch s) {
    return (struct level){.down = {{s.pairs, PART_OF_BASE_CASE}},
                          .rest = {s.pairs > 1 ? never_alike : NULL, 1, s.pairs - 1},
                          .alike_above = COINSHIFT_MAX_N};
}

static void a_solution_with_too_many_runs_is_refused(void **state) {
    const coinshift_variant variant = {.rule = never_alike, .least_n = 1};
    coinshift_solution solution;
    assert_int_equal(coinshift_solve(&solution, &variant, 16), COINSHIFT_OK);
    assert_int_equal(coinshift_solve(&solution, &variant, 17), COINSHIFT_FAILED);
    assert_int_equal(solution.length, 0);
}

static void every_solution_is_legal_and_reaches_the_goal(void **state) {
    static char goal[2 * LARGEST + 3];
    for (const naive_variant *naive = naive_variants; naive < naive_variants + NAIVE_VARIANTS;
         naive++) {
        const coinshift_variant *variant = coinshift_variant_named(naive->name);
        for (int n = 1; n <= LARGEST; n++) {
            coinshift_solution solution;
            coinshift_board board;
            if (coinshift_solve(&solution, variant, n) == COINSHIFT_NO_SOLUTION && n < 4)
                continue; /* search_test holds these to the truth */
            assert_int_equal(coinshift_board_init(&board, variant, n, NULL), COINSHIFT_OK);
            coinshift_cursor cursor = coinshift_walk(&solution);
            for (long long move; (move = coinshift_next_move(&cursor)) != 0;)
                assert_int_equal(coinshift_board_move(&board, move), COINSHIFT_LEGAL);
            naive_goal(naive, n, goal);
            assert_string_equal(board.cells, goal);
            assert_true(coinshift_board_solved(&board));
            coinshift_board_free(&board);
        }
    }
}

static void the_largest_n_are_solved_at_their_length(void **state) {
    for (const naive_variant *naive = naive_variants; naive < naive_variants + NAIVE_VARIANTS;
         naive++) {
        for (long long n = COINSHIFT_MAX_N - 3; n <= COINSHIFT_MAX_N; n++) {
            coinshift_solution solution;
            assert_int_equal(coinshift_solve(&solution, coinshift_variant_named(naive->name), n),
                             COINSHIFT_OK);
            assert_int_equal(solution.length,
                             naive->extra_moves < 0 ? 2 * n - 3 : n + naive->extra_moves);
        }
    }
}

static void bad_arguments_give_no_moves(void **state) {
    const coinshift_variant *variant = coinshift_variant_named("FJOI");
    coinshift_solution solution;
    assert_null(coinshift_variant_named("fjo"));
    assert_null(coinshift_variant_named("fjoii"));
    assert_int_equal(coinshift_solve(&solution, NULL, 4), COINSHIFT_BAD_INPUT);
    assert_int_equal(coinshift_solve(&solution, variant, 0), COINSHIFT_BAD_INPUT);
    assert_int_equal(coinshift_solve(&solution, variant, COINSHIFT_MAX_N + 1), COINSHIFT_BAD_INPUT);
    assert_int_equal(coinshift_solve(&solution, variant, 2), COINSHIFT_NO_SOLUTION);
    coinshift_cursor cursor = coinshift_walk(&solution);
    assert_int_equal(coinshift_next_move(&cursor), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_give_the_moves_of_the_plain_recursion),
        cmocka_unit_test(a_solution_with_too_many_runs_is_refused),
        cmocka_unit_test(every_solution_is_legal_and_reaches_the_goal),
        cmocka_unit_test(the_largest_n_are_solved_at_their_length),
        cmocka_unit_test(bad_arguments_give_no_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
