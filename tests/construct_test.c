/* The constructions, against the recursions with one level a call, and on the board. */
#include "coinshift/board.h"
#include "support/naive.h"
#include "support/testing.h"

enum { LARGEST = 3000 };

typedef struct {
    long long moves[2 * LARGEST];
    int count;
} sequence;

static void add(sequence *list, long long move) {
    list->moves[list->count++] = move;
}

static void add_all(sequence *list, const char *moves, long long offset) {
    for (char *end; *moves; moves = end)
        add(list, offset + strtol(moves, &end, 10));
}

static long long cut(long long m) {
    return 2 * m - (m <= 8 ? 5 : m <= 10 ? 7 : 6);
}

static void inner(sequence *list, long long start, long long m) {
    static const char *const bases[] = {"1 4", "0 3 6", "2 10 1 6", "1 11 8 5 2"};
    if (m < 7) {
        add_all(list, bases[m - 3], start);
        return;
    }
    add(list, start + 1);
    add(list, start + cut(m));
    inner(list, start + 4, m - 4);
    add(list, start + 2 * m - 1);
    add(list, start + 2);
}

static void fjoi(sequence *list, long long n) {
    static const char *const bases[] = {"1 4 8 6 9", "2 7 11 3 8 11", "1 6 12 9 3 10 13"};
    if (n < 7) {
        add_all(list, bases[n - 4], 0);
        return;
    }
    add(list, 2 * n - 1);
    inner(list, 1, n);
    add(list, 2 * n + 1);
}

static void classic(sequence *list, long long n) {
    if (n == 4) {
        add_all(list, "4 8 2 7 1", 0);
        return;
    }
    add(list, n);
    add(list, 2 * n - 1);
    classic(list, n - 1);
}

static void classic_shortest(sequence *list, long long n) {
    static const char *const bases[] = {"4 8 2 7 1", "3 8 11 2 7 1", "6 3 10 5 2 9 1"};
    if (n < 7) {
        add_all(list, bases[n - 4], 0);
        return;
    }
    add(list, 1 + cut(n));
    add(list, 3);
    add(list, 2 * n);
    inner(list, 5, n - 4);
    add(list, 2);
    add(list, 2 * n - 1);
    add(list, 1);
}

static void tait(sequence *list, long long n) {
    static const char *const bases[] = {"2 5 8 1", "2 8 5 10 1", "2 8 4 9 12 1",
                                        "2 11 5 10 7 14 1"};
    if (n < 8) {
        add_all(list, bases[n - 4], 0);
        return;
    }
    add(list, 2);
    add(list, 2 * n - 3);
    const int first = list->count;
    tait(list, n - 4);
    for (int i = first; i < list->count; i++)
        list->moves[i] += 4;
    add(list, 2 * n);
    add(list, 1);
}

static void runs_give_the_moves_of_the_plain_recursions(void **state) {
    static void (*const oracles[])(sequence *, long long) = {fjoi, classic, classic_shortest, tait};
    static sequence expected;
    for (int v = 0; v < NAIVE_VARIANTS; v++) {
        for (int n = 4; n <= LARGEST; n += n < 300 ? 1 : 61) {
            coinshift_solution solution;
            expected.count = 0;
            oracles[v](&expected, n);
            coinshift_solve(&solution, coinshift_variant_named(naive_variants[v].name), n);
            assert_int_equal(solution.length, expected.count);
            coinshift_cursor cursor = coinshift_walk(&solution);
            for (int i = 0; i < expected.count; i++)
                assert_int_equal(coinshift_next_move(&cursor), expected.moves[i]);
            assert_int_equal(coinshift_next_move(&cursor), 0);
            assert_int_equal(coinshift_next_move(&cursor), 0);
        }
    }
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
        cmocka_unit_test(runs_give_the_moves_of_the_plain_recursions),
        cmocka_unit_test(every_solution_is_legal_and_reaches_the_goal),
        cmocka_unit_test(the_largest_n_are_solved_at_their_length),
        cmocka_unit_test(bad_arguments_give_no_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
