/* --format recursion. */
#include "support/naive.h"
#include "support/shell.h"

static void each_call_is_marked_and_each_move_explained(void **state) {
    EXPECT({"coinshift -j p1259 -f recursion 5 | sed -n 2,6p", 0,
            "solve(5)      ooooo*****--   the start\n"
            "  move 5      oooo--****o*   the middle pair goes to the end\n"
            "  move 9      oooo****--o*   two black coins fill the new gap\n"
            "solve(4)      [========]     the same puzzle, with 4 pairs; the base case\n"
            "  move 4      ooo--***o*o*   o* goes to cells 9-10, as in the goal\n",
            ""},
           {"coinshift -f recursion 7 | sed -n '7,11p;$p'", 0,
            "alternate(3)      [======]       the same puzzle, with 3 pairs; the base case\n"
            "  move 6      10011__001101100   11 waits at cells 10-11 for now\n"
            "  move 9      10011010__101100   01 goes to cells 6-7, as in the goal\n"
            "alternate(7)  [==============]   back in this call, to finish it\n"
            "  move 14     1001101010101__0   a mixed pair fills the gap that the inner call left\n"
            "Every call has returned: the goal is reached in 8 moves.\n",
            ""});
}

/* Cutting at fixed columns also shows that no board has moved sideways. */
static void every_board_appears_in_order_in_the_same_columns(void **state) {
    static const int sizes[] = {4, 9, 23, 1000};
    for (const naive_variant *naive = naive_variants; naive < naive_variants + NAIVE_VARIANTS;
         naive++) {
        for (const int *n = sizes; n < sizes + COUNT_OF(sizes); n++) {
            const int margin = snprintf(NULL, 0, "alternate(%d)  ", *n);
            expect_success(
                "o='--variant %s --symbols WB. %d'; coinshift $o -f boards > boards &&"
                "coinshift $o -f recursion | sed -n '2p;/^  move/p' | cut -c %d-%d | cmp - boards",
                naive->name, *n, margin + 1, margin + 2 * *n + 2);
        }
    }
}

static void what_has_no_recursion_to_show_is_refused(void **state) {
    EXPECT({"coinshift -f recursion 1001", 2, "", "at most 1000,"},
           {"coinshift replay -f recursion 4 1", 2, "", "replay has no recursion to show"},
           {"coinshift search -f recursion 4", 2, "", "search has no recursion to show"},
           {"coinshift check -f recursion -n 4", 3, "", "cannot be checked"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_call_is_marked_and_each_move_explained),
        cmocka_unit_test(every_board_appears_in_order_in_the_same_columns),
        cmocka_unit_test(what_has_no_recursion_to_show_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
