/* How harnesses call the checker, and what they get back. */
#include "support/shell.h"

#define FAULT "FAIL the jury's or the checker's fault, not the contestant's: "
#define OK_LINE "ok 5 moves, the minimum\n"
#define WRONG_LINE "wrong answer move 1: a pair at cell 77 is off the board; expected 1 to 9\n"
#define XML "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = "

static int write_files(void **state) {
    expect_success(
        "echo 4 > in; coinshift 4 > right; echo 5 77 > wrong; echo '<&score(100)>' > junk;"
        "echo 2 > unsolvable; : > empty; rm -rf dir score message; mkdir dir");
    return 0;
}

static void testlib(void **state) {
    EXPECT(
        {"coinshift check in right", 0, "", OK_LINE},
        {"coinshift check in wrong right", 1, "", WRONG_LINE},
        {"coinshift check in junk empty", 2, "", "wrong output format line 1: found"},
        {"coinshift check - right < in", 0, "", OK_LINE},
        {"coinshift check in missing right", 2, "",
         "the output is missing: cannot open \"missing\""},
        {"coinshift check --testset tests in right --group 1 right", 0, "", OK_LINE},
        {"coinshift check in right right report; cat report", 0, "5 moves, the minimum\n", OK_LINE},
        {"coinshift check in right right report -APPES; cat report", 0,
         XML "\"accepted\">5 moves, the minimum</result>\n", OK_LINE},
        {"coinshift check in junk right report -appes; cat report", 0,
         XML
         "\"presentation-error\">line 1: found &quot;&lt;&amp;score(100)&gt;&quot;, which is not a "
         "whole number; expected the number of moves</result>\n",
         "wrong output format "},
        {"coinshift check in wrong right report -appes; grep -c '\"wrong-answer\"' report", 0,
         "1\n", WRONG_LINE},
        {"coinshift check --nope in right right report -appes; grep -c '\"fail\"' report", 0, "1\n",
         FAULT});
}

static void the_jury_is_blamed_for_its_own_faults(void **state) {
    EXPECT({"coinshift check missing right", 3, "", FAULT "IN: cannot open"},
           {"coinshift check junk right", 3, "", FAULT "IN: expected n"},
           {"coinshift check unsolvable right", 3, "", "no solution"},
           {"echo 4 x | coinshift check - wrong", 3, "", FAULT "IN: expected n"},
           {"coinshift check in right missing", 3, "", FAULT "ANS: cannot open"},
           {"coinshift check in right wrong", 3, "", FAULT "ANS: move 1"},
           {"echo 4 4 | coinshift check - junk right", 3, "", FAULT "ANS: line 3"},
           {"echo 7 1 9 1 4 8 6 9 | coinshift check in right -", 3, "", "the minimum is 5"},
           {"coinshift check in missing wrong", 3, "", FAULT "ANS: "},
           {"coinshift check in dir", 3, "", FAULT "OUT: a read failed"},
           {"coinshift check in", 3, "", "expected IN OUT"},
           {"coinshift check in right right report extra", 3, "", "wrong arguments"},
           {"coinshift check in right right report -appes extra", 3, "", "wrong arguments"},
           {"coinshift check in right right missing/report", 3, "", FAULT "cannot write"},
           {"coinshift check -n '4 4' right", 3, "", "expected one n"},
           {"coinshift check - -", 3, "", "only one of"},
           {"coinshift check -j nope in right", 3, "", FAULT "unknown judge"},
           {"coinshift check --protocol nope in right", 3, "", "testlib kattis hustoj lemon cms"},
           {"coinshift check -f svg in right", 3, "", "cannot be checked"},
           {"coinshift check --exact --no-exact in right", 3, "", "only one of"},
           {"coinshift check -n 100000001 right", 3, "", "at most 100000000,"},
           {"coinshift check -j p1259 -n 1000001 right", 3, "", "at most 1000000,"});
}

static void slipped_arguments_overwrite_no_file(void **state) {
    EXPECT({"coinshift check --jugde p5918 in wrong right; coinshift check in right", 0, "", NULL},
           {"coinshift check p5918 in wrong right; coinshift check in right", 0, "", NULL},
           {"coinshift check in cms wrong right; coinshift check in right", 0, "", NULL},
           {"coinshift check in wrong true right", 3, "", "REPORT is not overwritten"},
           {"echo old > new; coinshift check -j nope in right right new; grep -c 'unknown judge' "
            "new; rm new",
            0, "1\n", FAULT},
           {"coinshift check -n 4 in empty right; coinshift check in right", 0, "", NULL},
           {"coinshift check -n 4 right right new; cat new", 0, "5 moves, the minimum\n", OK_LINE});
}

#define KATTIS "coinshift check --protocol kattis "

static void kattis(void **state) {
    EXPECT({KATTIS "in right dir/ case_sensitive 1 < right", 42, "", ""},
           {"cat dir/judgemessage.txt dir/teammessage.txt; rm dir/*", 0, OK_LINE OK_LINE, ""},
           {KATTIS "in right dir < wrong", 43, "", ""},
           {"cat dir/judgemessage.txt dir/teammessage.txt; rm dir/*", 0, WRONG_LINE WRONG_LINE, ""},
           {KATTIS "in wrong dir < right", 3, "", FAULT}, {"ls dir", 0, "judgemessage.txt\n", ""},
           {KATTIS "in right dir < empty", 43, "", ""}, {KATTIS "in right < right", 3, "", FAULT},
           {"coinshift check --nope --protocol KATTIS in right dir < right", 3, "", FAULT},
           {KATTIS "in right missing < right", 3, "", "cannot write"});
}

static void hustoj(void **state) {
    EXPECT({"coinshift check --protocol hustoj in right right", 0, "", OK_LINE},
           {"coinshift check --protocol hustoj in right wrong", 1, "", WRONG_LINE},
           {"coinshift check --protocol hustoj in right junk", 2, "", "wrong output format"},
           {"coinshift check --protocol hustoj in wrong right", 3, "", FAULT});
}

#define LEMON "coinshift check --protocol lemon "

static void lemon(void **state) {
    EXPECT({LEMON "in right right 10 score message && cat score message", 0, "10\n" OK_LINE, ""},
           {LEMON "in wrong right 10 score message && cat score message", 0, "0\n" WRONG_LINE, ""},
           {LEMON "in right wrong 10 score message", 3, "", FAULT},
           {"grep -c ^FAIL message", 0, "1\n", ""},
           {LEMON "in right right ten score message", 3, "", "FULL_SCORE"},
           {LEMON "in right right 10 missing/score message", 3, "", "cannot write"});
}

static void cms(void **state) {
    EXPECT({"coinshift check --protocol cms in right right", 0, "1.0\n", OK_LINE},
           {"coinshift check --protocol cms in right wrong", 0, "0.0\n", WRONG_LINE},
           {"coinshift check --protocol cms in right junk", 0, "0.0\n", "wrong output format"},
           {"coinshift check --protocol cms in wrong right", 3, "", FAULT},
           {"coinshift check --protocol cms --nope in right right", 3, "", FAULT},
           {"coinshift check --protocol cms in right right >&-", 3, "", "cannot write"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(testlib),
        cmocka_unit_test(the_jury_is_blamed_for_its_own_faults),
        cmocka_unit_test(slipped_arguments_overwrite_no_file),
        cmocka_unit_test(kattis),
        cmocka_unit_test(hustoj),
        cmocka_unit_test(lemon),
        cmocka_unit_test(cms),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
