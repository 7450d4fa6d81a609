/* The single-file checkers: their verdicts, their protocols, and the files that they must keep. */
#include "support/shell.h"

static void build(const char *program_judge_and_settings) {
    require_programs("g++");
    expect_success("sh \"$ROOT/tests/kit/build_checker.sh\" %s", program_judge_and_settings);
}

/* Builds ./PROTOCOL, a P5918 checker, and writes the files to call it on. */
static void prepare(const char *protocol) {
    char arguments[64];
    snprintf(arguments, sizeof arguments, "%s p5918 PROTOCOL '\"%s\"'", protocol, protocol);
    build(arguments);
    expect_success(
        "echo 4 > in; coinshift 4 > ans; cp ans right; echo 5 1 4 5 6 9 > wrong; : > empty");
}

/* LemonLime and UOJ allow 51,200 bytes. These stay under half of that. */
static void they_are_small_and_compile_without_a_warning(void **state) {
    require_programs("g++ clang++");
    EXPECT({"find \"$BUILD/submissions\" -name '*.cpp' -size -24576c | grep -c .", 0, "3\n", ""},
           {"sh \"$ROOT/tests/kit/compile_cleanly.sh\" \"$BUILD\"/submissions/*.cpp", 0, "", ""});
}

static void a_verdict_on_moves_names_the_place_and_the_rule(void **state) {
    prepare("testlib");
    EXPECT(
        {"./testlib in right", 0, "", "ok 5 moves"},
        {"./testlib in wrong", 1, "",
         "wrong answer move 3: cells 5-6 overlap the gap at cells 4-5"},
        {"echo 7 1 9 1 4 8 6 9 | ./testlib in -", 1, "", "found 7, but the minimum is 5"},
        {"echo 4 1 4 8 6 | ./testlib in -", 1, "", "cell 6 holds _; expected 0"},
        {"echo 5 0 | ./testlib in -", 1, "", "cell 0 is off the board; expected 1 to 9"},
        {"echo 6 1 4 8 6 9 | ./testlib in -", 2, "",
         "the count says 6, but the number of moves is 5"},
        {"printf '5 \\001' | ./testlib in -", 2, "", "move 1: found \"\\x01\"; expected"},
        {"./testlib in missing", 2, "", "cannot open OUT"},
        {"coinshift search --all 7 | tail -n 2 > other; echo 7 | ./testlib - other", 0, "",
         "ok 8 moves"},
        {"echo 4 4 > two; cat right wrong | ./testlib two -", 1, "", "move 3 (case 2, n = 4): "});
}

static void a_verdict_on_boards_names_the_place_and_the_rule(void **state) {
    build("ybt ybt1327");
    EXPECT(
        {"echo 4 > in; coinshift -j ybt1327 4 > ans; ./ybt in ans", 0, "", "ok 5 moves"},
        {"sed 1d ans | ./ybt in -", 2, "",
         "line 1: wrong label: found \"step 1:ooo--***o*\"; expected it to start with \"step 0:\""},
        {"sed '2s/o.$/*o/' ans | ./ybt in -", 1, "",
         "found \"ooo--****o\"; expected \"ooo--***o*\""},
        {"sed '2s/:.*/:oooo**--**/' ans | ./ybt in -", 1, "",
         "line 2: the gap goes from cell 9 to cell 7"},
        {"sed '3s/$/o/' ans | ./ybt in -", 2, "",
         "line 3: the row has 11 cells; expected 2n + 2 = 10"},
        {"coinshift replay -j ybt1327 4 1 9 4 8 2 7 1 > long; ./ybt in long ans", 1, "",
         "move 1 lifts cells 1-2; expected cells 4-5"},
        {"./ybt in long long", 0, "", "ok 7 moves"});
}

static void any_file_may_have_crlf_and_a_mark_but_not_utf16(void **state) {
    prepare("testlib");
    EXPECT({"printf '\\357\\273\\2774\\r\\n' > dos.in\n"
            "printf '\\357\\273\\2775\\r\\n1 4 8 6 9\\r\\n' > dos; ./testlib dos.in dos dos",
            0, "", "ok "},
           {"printf '\\377\\3764\\000' > wide; ./testlib in wide", 2, "",
            "line 1: the file is saved as UTF-16"},
           {"./testlib wide right", 3, "", "IN: line 1: the file is saved as UTF-16"},
           {"./testlib in right wide", 3, "", "ANS: line 1: the file is saved as UTF-16"});
}

static void an_endless_output_gets_a_verdict(void **state) {
    prepare("testlib");
    build("boards p1259");
    EXPECT(
        {"./testlib in /dev/zero", 2, "", "line 1: "},
        {"./boards in /dev/zero", 2, "", "far too long"},
        {"yes '' 2>&- | ./testlib in -", 2, "", "1 MB of white space"},
        {"yes ' ' 2>&- | ./boards in -", 2, "", "1 MB of white space"},
        {"{ cat right; yes 1 2>&-; } | ./testlib in -", 2, "", "the count says 5"},
        {"yes 'oooo****--\n--oo****oo' 2>&- | ./boards in -", 1, "", "line 10402: too many moves"});
}

static void the_jurys_faults_are_fail(void **state) {
    prepare("testlib");
    EXPECT({"./testlib in right empty", 3, "", "swapped from testlib's order?"},
           {"./testlib in right wrong", 3, "", "swapped from testlib's order?"},
           {"./testlib in empty empty", 3, "", "are the arguments in testlib's order?"},
           {"./testlib in right missing", 3, "", "cannot open ANS"},
           {"./testlib missing right", 3, "", "cannot open IN"},
           {"./testlib empty right", 3, "", "IN: line 1: "},
           {"echo 2 | ./testlib - right", 3, "", "IN: line 1: found \"2\""},
           {"./testlib in .", 3, "", "OUT: line 1: the file cannot be read"},
           {"./testlib in", 3, "", "wrong arguments"}, {"./testlib - -", 3, "", "wrong arguments"},
           {"./testlib in right ans report -x", 3, "", "wrong arguments"});
    prepare("domjudge");
    EXPECT({"./domjudge in right", 3, "", "unknown protocol domjudge"});
}

static void testlib_writes_a_report(void **state) {
    prepare("testlib");
    EXPECT({"./testlib in wrong ans report", 1, "", "wrong answer move 3: "},
           {"./testlib --testset t in right ans report --group 1 && cat report", 0, "5 moves\n",
            "ok "},
           {"echo '<&' | ./testlib in - ans report -appes", 2, "", "wrong output format "},
           {"cat report", 0,
            "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = "
            "\"presentation-error\">"
            "line 1: found &quot;&lt;&amp;&quot;; expected the number of moves in plain "
            "digits</result>\n",
            ""},
           {"./testlib in right ans no/report", 3, "", "cannot write \"no/report\""});
}

static void a_file_that_may_be_an_answer_is_kept(void **state) {
    prepare("testlib");
    EXPECT({"echo mine > one; ./testlib right right right one", 3, "", "REPORT is kept"},
           {"./testlib in missing ans one", 2, "", "REPORT is kept"},
           {"cp ans two; ./testlib in right ans two", 0, "", "REPORT is kept"},
           {"./testlib in wrong ans ./wrong", 3, "", "nothing is written"},
           {"./testlib .//in right ans in -appes", 3, "", "nothing is written"},
           {"./testlib in /dev/null ans /dev/null", 2, "", "wrong output format "},
           {"cat one two wrong in", 0, "mine\n5\n1 4 8 6 9\n5 1 4 5 6 9\n4\n", ""});
}

static void kattis(void **state) {
    prepare("kattis");
    EXPECT({"mkdir a b c; ./kattis in ans a/ some flags < right", 42, "", ""},
           {"./kattis in ans b < empty", 43, "", ""},
           {"./kattis in wrong c < right", 3, "", "FAIL "},
           {"cut -c 1-4 a/* b/* c/*", 0, "ok 5\nok 5\nwron\nwron\nFAIL\n", ""},
           {"./kattis in a/teammessage.txt a/ < right", 3, "", "nothing is written"});
}

static void hustoj_and_qduoj(void **state) {
    prepare("hustoj");
    prepare("qduoj");
    EXPECT({"./hustoj in ans right", 0, "", "ok "},
           {"./hustoj in ans wrong", 1, "", "wrong answer "},
           {"./hustoj in ans empty", 1, "", "wrong output format "},
           {"./hustoj in empty right", 3, "", "FAIL "}, {"./qduoj in right", 0, "", "ok "},
           {"./qduoj in wrong", 1, "", "wrong answer "},
           {"./qduoj in empty", 1, "", "wrong output format "},
           {"./qduoj in right ans", 3, "", "FAIL "});
}

static void cms_and_syzoj(void **state) {
    prepare("cms");
    prepare("syzoj");
    EXPECT({"./cms in ans right", 0, "1.0\n", "ok "}, {"./cms in ans empty", 0, "0.0\n", "wrong "},
           {"./cms in wrong right", 3, "", "FAIL "},
           {"./cms in ans right > /dev/full", 3, "", "FAIL "}, {"./syzoj", 3, "", "FAIL "},
           {"cp in input; cp ans answer; cp right user_out; ./syzoj", 0, "100\n", "ok "},
           {"cp wrong user_out; ./syzoj", 0, "0\n", "wrong answer "});
}

static void lemon(void **state) {
    prepare("lemon");
    EXPECT({"./lemon in right ans 10 score note && cat score note", 0, "10\nok 5 moves\n", ""},
           {"./lemon in wrong ans 10 score note && cat score", 0, "0\n", ""},
           {"./lemon in right ans ten score note", 3, "", "wrong arguments"},
           {"./lemon in right ans 10 ans note", 3, "", "nothing is written"},
           {"./lemon in right ans 10 score right", 3, "", "nothing is written"},
           {"cat score ans right", 0, "0\n5\n1 4 8 6 9\n5\n1 4 8 6 9\n", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_are_small_and_compile_without_a_warning),
        cmocka_unit_test(a_verdict_on_moves_names_the_place_and_the_rule),
        cmocka_unit_test(a_verdict_on_boards_names_the_place_and_the_rule),
        cmocka_unit_test(any_file_may_have_crlf_and_a_mark_but_not_utf16),
        cmocka_unit_test(an_endless_output_gets_a_verdict),
        cmocka_unit_test(the_jurys_faults_are_fail),
        cmocka_unit_test(testlib_writes_a_report),
        cmocka_unit_test(a_file_that_may_be_an_answer_is_kept),
        cmocka_unit_test(kattis),
        cmocka_unit_test(hustoj_and_qduoj),
        cmocka_unit_test(cms_and_syzoj),
        cmocka_unit_test(lemon),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
