/* coinshift replay. */
#include "support/shell.h"

static void right_moves_print_as_the_solver_does(void **state) {
    static const char *const formats[] = {"moves",  "boards",  "steps", "trace",
                                          "arrows", "explain", "svg"};
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        expect_success("o='--variant tait -f %s'; coinshift --variant tait -f moves 9 |"
                       "coinshift replay $o 9 > out && coinshift $o 9 | cmp - out",
                       formats[i]);
    EXPECT(
        {"coinshift replay 4 1 4 8 6 9 | cmp - \"$ROOT/tests/data/fjoi-trace.out\"", 0, "", ""},
        {"coinshift replay -f moves -n 4 '1 9 1' 4 8 6 9", 0, "7\n1 9 1 4 8 6 9\n", ""},
        {"coinshift replay -j p1259 4 4 8 2 7 1 | head -n 1", 0, "oooo****--\n", ""},
        {"coinshift replay --variant classic 4 4 8 2 7 1 | head -n 1", 0, "step 0:oooo****--\n",
         ""},
        {"coinshift 50000 > long; coinshift replay -f moves 50000 < long | cmp - long", 0, "", ""});
}

static void it_prints_up_to_the_fault(void **state) {
    EXPECT({"coinshift replay 4 1 2 8", 1, "step 0:11110000__\nstep 1:__11000011\n",
            "move 2: cells 2-3 overlap"},
           {"coinshift replay -f moves 4 1 4 -3 6", 1, "2\n1 4\n", "move 3: a pair at cell -3"},
           {"coinshift replay -f arrows --variant classic 4 1 3", 1, "1,2-->9,10\n",
            "slid into the gap"},
           {"coinshift replay -f svg 4 1 2 > out", 1, "", "overlap"},
           {"tail -n 1 out", 0, "</svg>\n", ""},
           {"coinshift replay -f boards 2 1", 1, "1100__\n__0011\n",
            "the board after 1 move is not the goal"});
}

static void bad_input_exits_with_2(void **state) {
    EXPECT({"coinshift replay 4 1 x", 2, NULL, "move 2: found \"x\""},
           {"echo 6 1 4 8 6 9 | coinshift replay 4", 2, NULL,
            "the count says 6 moves, but it is followed by 5\n"},
           {"echo -1 | coinshift replay 4", 2, "",
            "a negative count: found -1, expected 0 to 10400\n"},
           {"coinshift replay 4", 2, "", "is empty"}, {"coinshift replay", 2, "", "needs n"},
           {"coinshift replay --nope 4", 2, "", "unknown"},
           {"coinshift -j p1259 4 | coinshift replay 4", 2, "",
            "coinshift check, or print moves with -f moves"},
           {"coinshift replay 1000001 1", 2, "", "at most 1000000,"},
           {"coinshift replay -f moves 100000001 1", 2, "", "at most 100000000,"},
           {"coinshift replay 4 < .", 3, "", "a read failed"});
}

#define COUNT_AND_MOVES "awk '{ print NR == 1 ? $1 : NF }' out"

/* The second answer is too long to be held in memory. */
static void the_count_is_that_of_the_legal_moves_however_long(void **state) {
    EXPECT(
        {"coinshift 20000 | awk 'NR == 2 { $17000 = 0 } 1' | coinshift replay -f moves 20000 > out",
         1, "", "move 17000"},
        {COUNT_AND_MOVES, 0, "16999\n16999\n", ""},
        {"coinshift 600000 | tr ' ' '\\n' | sed '524290s/.*/0/' | coinshift replay -f moves 600000 "
         "> out",
         1, "", "move 524289"},
        {COUNT_AND_MOVES, 0, "524288\n524288\n", ""},
        {"coinshift 600000 > long && coinshift replay -f moves 600000 < long > out && cmp long out",
         0, "", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_moves_print_as_the_solver_does),
        cmocka_unit_test(it_prints_up_to_the_fault),
        cmocka_unit_test(bad_input_exits_with_2),
        cmocka_unit_test(the_count_is_that_of_the_legal_moves_however_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
