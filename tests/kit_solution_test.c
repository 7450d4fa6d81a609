/* The single-file solutions, held to the program. */
#include "support/shell.h"

static const char *const judges[] = {"p5918", "p1259", "ybt1327"};

static int compile_solutions(void **state) {
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        expect_success("cc -std=c99 -O0 -o %s \"$BUILD/submissions/%s.c\"", judges[i], judges[i]);
    return 0;
}

static void they_are_short_and_compile_without_a_warning(void **state) {
    require_programs("gcc g++ clang clang++");
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        expect_success("[ $(wc -l < \"$BUILD/submissions/%s.c\") -le 80 ]", judges[i]);
    EXPECT({"sh \"$ROOT/tests/kit/compile_cleanly.sh\" \"$BUILD\"/submissions/*.c", 0, "", ""});
}

static void expect_the_programs_bytes(const char *judge, const char *print_input) {
    expect_success("set -e; ulimit -s 8192; { %s; } > in; ./%s < in > out\n"
                   "coinshift --judge %s < in | cmp - out",
                   print_input, judge, judge);
}

static void they_print_the_programs_bytes(void **state) {
    expect_the_programs_bytes("p1259", "seq 4 100; echo 1000");
    expect_the_programs_bytes("ybt1327", "seq 4 100; echo 1000");
    expect_the_programs_bytes("p1259", "printf '\\357\\273\\2774\\r\\n0000000045'");
    expect_the_programs_bytes("p5918", "echo 1; seq 3 600; seq 601 9973 200000; seq 199997 200000");
}

static void they_refuse_what_they_cannot_answer(void **state) {
    EXPECT({"echo 2 | ./p5918", 1, "", "no solution"}, {"echo 3 | ./p1259", 1, "", "no solution"},
           {"echo x | ./p5918", 2, "", "expected n"}, {"./p1259 < /dev/null", 2, "", "expected n"},
           {"echo 4.5 | ./p5918", 2, "", "expected n"}, {"echo 0 | ./p1259", 2, "", "expected n"},
           {"echo 200001 | ./p5918", 2, "", "expected n"},
           {"echo 4294967300 | ./p1259", 2, "", "expected n"},
           {"echo 3 x | ./p5918", 2, "4\n2 6 4 7\n", "expected n"},
           {"echo 4 | ./p1259 >&-", 3, "", "cannot write"});
}

static void the_marked_lines_can_be_edited(void **state) {
    EXPECT({"sed -e '/INPUT_FILE.*EDIT/ s/\"\"/\"a.in\"/; /OUTPUT_FILE.*EDIT/ s/\"\"/\"a.out\"/' "
            "-e '/LABEL.*EDIT/ s/\"\"/\"%d: \"/; /EDIT/ s/\"o/\"O/; /EDIT/ s/false/true/' "
            "\"$BUILD/submissions/p1259.c\" > school.c && cc -o school school.c",
            0, "", ""},
           {"./school", 3, "", "cannot open a.in"},
           {"echo 4 > a.in && ./school && tail -n 2 a.out", 0, "5: --O*O*O*O*\n5\n", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_short_and_compile_without_a_warning),
        cmocka_unit_test(they_print_the_programs_bytes),
        cmocka_unit_test(they_refuse_what_they_cannot_answer),
        cmocka_unit_test(the_marked_lines_can_be_edited),
    };
    return cmocka_run_group_tests(tests, compile_solutions, NULL);
}
