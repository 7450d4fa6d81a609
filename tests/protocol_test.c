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
    EXPECT({"coinshift check in right", 0, "", OK_LINE},
           {"coinshift check in wrong right", 1, "", WRONG_LINE},
           {"coinshift check in junk empty", 2, "", "wrong output format line 1: found"},
           {"coinshift check - right < in", 0, "", OK_LINE},
           {"coinshift check in missing right", 2, "",
            "the output is missing: cannot open \"missing\""},
           {"coinshift check --testset tests in right --group 1 right", 0, "", OK_LINE},
           {"coinshift check in right right report", 0, "", OK_LINE},
           HOLDS("report", "5 moves, the minimum\n"),
           {"coinshift check in right right report -APPES", 0, "", OK_LINE},
           HOLDS("report", XML "\"accepted\">5 moves, the minimum</result>\n"),
           {"coinshift check in junk right report -appes", 2, "", "wrong output format "},
           HOLDS("report", XML "\"presentation-error\">line 1: found "
                               "&quot;&lt;&amp;score(100)&gt;&quot;, which is not a "
                               "whole number; expected the number of moves</result>\n"),
           {"coinshift check in wrong right report -appes", 1, "", WRONG_LINE},
           {"grep -c '\"wrong-answer\"' report", 0, "1\n", ""},
           {"coinshift check --nope in right right report -appes", 3, "", FAULT},
           {"grep -c '\"fail\"' report", 0, "1\n", ""});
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
           {"coinshift check -j p1259 out.txt", 3, "",
            "FAIL check needs the input too: give n with -n"},
           {"coinshift check --protocol testlib in", 3, "", "expected IN OUT"},
           {"coinshift check junk right", 3, "", "the first file must be the input"},
           {"coinshift check in right right report extra", 3, "", "wrong arguments"},
           {"coinshift check in right right report -appes extra", 3, "", "wrong arguments"},
           {"coinshift check in right right missing/report", 3, "", FAULT "cannot write"},
           {"coinshift check -n '4 4' right", 3, "", "expected one n"},
           {"coinshift check - -", 3, "", "only one of"},
           {"coinshift check -j nope in right", 3, "", FAULT "unknown judge"},
           {"coinshift check --protocol nope in right", 3, "",
            "testlib kattis hustoj lemon cms qduoj syzoj"},
           {"coinshift check -f svg in right", 3, "", "cannot be checked"},
           {"coinshift check --exact --no-exact in right", 3, "", "only one of"},
           {"coinshift check -n 100000001 right", 3, "", "at most 100000000,"},
           {"coinshift check -j p1259 -n 1000001 right", 3, "", "at most 1000000,"});
}

#define KEPT "REPORT is not overwritten"
#define RIGHT "5\n1 4 8 6 9\n"

static void a_file_in_the_place_of_report_is_kept(void **state) {
    EXPECT({"echo mine > note; cp right copy; coinshift check --jugde p5918 in wrong note", 3, "",
            KEPT},
           {"coinshift check p5918 in wrong note", 3, "", KEPT},
           {"coinshift check in cms right note", 2, "", KEPT},
           {"coinshift check in wrong true note", 3, "", KEPT},
           {"coinshift check -j nope in right right note", 3, "", KEPT},
           {"coinshift check -n 4 in empty note", 2, "", KEPT},
           {"coinshift check junk right wrong note", 3, "", KEPT}, /* as with *.out */
           {"coinshift check in right in note", 3, "", KEPT},      /* as with two cases */
           HOLDS("note", "mine\n"), {"coinshift check in right right copy", 0, "", KEPT},
           HOLDS("copy", RIGHT), {"coinshift check in right right note", 0, "", OK_LINE},
           HOLDS("note", "5 moves, the minimum\n"),
           {"coinshift check -n 4 right right new", 0, "", OK_LINE},
           HOLDS("new", "5 moves, the minimum\n"));
}

#define READ "is to be read"

static void nothing_is_written_to_a_file_that_is_read(void **state) {
    EXPECT({"coinshift check in right right in", 3, "", READ},
           {"coinshift check in right right ./right -appes", 3, "", READ},
           {"coinshift check --protocol lemon in right right 10 .//in message", 3, "", READ},
           {"coinshift check --protocol lemon in right right 10 score right", 3, "", READ},
           {"cp in dir/teammessage.txt; coinshift check --protocol kattis dir/teammessage.txt "
            "right dir/ < right",
            3, "", READ},
           HOLDS("in dir/teammessage.txt right", "4\n4\n" RIGHT),
           {"rm dir/*; coinshift check in right /dev/null /dev/null", 0, "", "ok "},
           {"mkdir -p dev; cp right dev/null; coinshift check in right dev/null /dev/null", 0, "",
            OK_LINE},
           {"coinshift check in right right inn", 0, "", OK_LINE});
}

#define IGNORED "ok 5 moves, the minimum; ANS is blank, and was ignored\n"

static void a_blank_answer_file_is_ignored_and_a_swapped_one_suspected(void **state) {
    EXPECT({"coinshift check in right empty", 0, "", IGNORED},
           {"yes '' | head -n 60000 | coinshift check in right -", 0, "", IGNORED},
           {"yes '' | head -n 70000 | coinshift check in right -", 0, "", IGNORED},
           {"yes '' | head -n 70000 > blank; coinshift -j ybt1327 4 | coinshift check -j ybt1327 "
            "in - blank",
            0, "", "ignored"},
           {"echo 5 >> blank; coinshift check in right blank", 3, "", FAULT "ANS: line 70001"},
           {"coinshift check in right wrong", 3, "", "OUT and ANS may have been swapped\n"},
           {"coinshift check in wrong wrong", 3, "", "expected 1 to 9\n"});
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
           {"coinshift check --protocol hustoj in right junk", 1, "", "wrong output format"},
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

static void qduoj(void **state) {
    EXPECT({"coinshift check --protocol qduoj in right", 0, "", OK_LINE},
           {"coinshift check --protocol qduoj in wrong", 1, "", WRONG_LINE},
           {"coinshift check --protocol qduoj in empty", 1, "", "wrong output format"},
           {"coinshift check --protocol qduoj junk right", 3, "", FAULT},
           {"coinshift check --protocol qduoj in right right", 3, "", "expected IN OUT"});
}

#define SYZOJ "coinshift check --protocol syzoj"

static void syzoj(void **state) {
    EXPECT({"cp in input; cp right answer; cp right user_out; " SYZOJ, 0, "100\n", OK_LINE},
           {"cp wrong user_out; " SYZOJ, 0, "0\n", WRONG_LINE},
           {"cp wrong answer; " SYZOJ, 3, "", FAULT},
           {SYZOJ " in right", 3, "", "wrong arguments"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(testlib),
        cmocka_unit_test(the_jury_is_blamed_for_its_own_faults),
        cmocka_unit_test(a_file_in_the_place_of_report_is_kept),
        cmocka_unit_test(nothing_is_written_to_a_file_that_is_read),
        cmocka_unit_test(a_blank_answer_file_is_ignored_and_a_swapped_one_suspected),
        cmocka_unit_test(kattis),
        cmocka_unit_test(hustoj),
        cmocka_unit_test(lemon),
        cmocka_unit_test(cms),
        cmocka_unit_test(qduoj),
        cmocka_unit_test(syzoj),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
