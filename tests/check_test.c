/* coinshift check: each kind of answer, and what its author is told. */
#include "support/shell.h"

/* Checks printf's output for P5918 at n = 4. */
#define MOVES(text, status, message)                                                               \
    { "printf -- '" text "' | coinshift check -n 4", status, "", message }

/* Checks our own answer, after a filter has edited it. */
#define EDITED(options, filter, status, message)                                                   \
    { "coinshift " options " | " filter " | coinshift check " options, status, "", message }

#define P1259 "-j p1259 -n 7"
#define YBT "-j ybt1327 -n 7"
#define ARROWS "-j p1259 -f arrows -n 4"

static void harmless_differences_are_accepted(void **state) {
    EXPECT(
        MOVES("5\\n1 4 8 6 9\\n", 0, "ok 5 moves, the minimum"),
        MOVES("\\357\\273\\2775\\r\\n1 4 8 6 9 \\r\\n\\r\\n", 0, "ok "),
        MOVES("\\n5 1\\n4\\t8  6\\n9", 0, "ok "),
        EDITED(P1259, "cat", 0, "ok 11 moves, as in the textbook"),
        EDITED(YBT, "awk '{ printf \"%s \\t\\r\\n\", $0 } END { print \"\" }'", 0, "ok "),
        EDITED(P1259, "awk '{ printf \"%s%5000s\\n\", $0, \"\" }'", 0, "ok "),
        EDITED(P1259, "awk 'NR > 1 { print \"\" } { printf \"%s\", $0 }'", 0, "ok "),
        EDITED("-f boards --label '%4d ' --symbols 'O*-' --total -n 300", "cat", 0, "ok 301 moves"),
        EDITED("-f arrows -n 1", "cat", 0, "ok 0 moves"), EDITED("-n 1", "cat", 0, "ok 0 moves"),
        EDITED("-n 100000", "cat", 0, "ok 100001 moves"),
        EDITED("-f arrows -n 100000", "cat", 0, "ok 100001 moves"));
}

static void malformed_moves_are_wrong_format(void **state) {
    EXPECT(MOVES("", 2, "wrong output format line 1: the output is empty"),
           MOVES("5\\n1 x 8 6 9", 2, "move 2: found \"x\", which is not a whole number"),
           MOVES("5\\n1 004 8 6 9                ", 2,
                 "move 2: found \"004\", which has a leading zero"),
           MOVES("+5\\n1 4 8 6 9", 2, "line 1: found \"+5\", which has a plus sign"),
           MOVES("5\\n1.0 4 8 6 9", 2, "\"1.0\""), MOVES("5\\n-0", 2, "\"-0\""),
           MOVES("5\\n9223372036854775808", 2, "too large for 64 bits"),
           MOVES("5\\n1 4 8 6", 2, "line 1: the count says 5 moves, but it is followed by 4\n"),
           MOVES("4\\n1 4 8 6 9", 2, "the count says 4 moves, but it is followed by 5\n"),
           MOVES("5\\n1 4 8 6 9\\n1 9", 2, "the count says 5 moves, but it is followed by 7\n"),
           MOVES("5\\n1 4 8 6 9\\ndone", 2, "line 3: found \"done\" after the answer"),
           MOVES("5\\n1 4 8 6 9\\n\\032", 2, "\"\\x1A\" after the answer"),
           MOVES("\\377\\3765\\0\\n\\0", 2, "UTF-16"), MOVES("5\\0\\n\\0001\\0", 2, "UTF-16"));
}

static void illegal_moves_name_the_rule(void **state) {
    EXPECT(
        MOVES("5\\n1 4 10 6 9", 1,
              "wrong answer move 3: a pair at cell 10 is off the board; expected 1 to 9"),
        MOVES("5\\n1 4 5 6 9                ", 1, "move 3: cells 5-6 overlap the gap at cells 4-5"),
        MOVES("5\\n1 123456789 6 9          ", 1, "move 2: a pair at cell 123456789 is"),
        MOVES("5\\n1 1234567891 6 9         ", 1, "move 2: a pair at cell 1234567891 is"),
        MOVES("5\\n-9223372036854775808", 1, "off the board"), MOVES("-1", 1, "a negative count"),
        MOVES("10401 1", 1, "too many moves: found 10401, expected 0 to 10400"),
        MOVES("7\\n1 9 1 4 8 6 9", 1, "reaches the goal in 7, but the minimum is 5"),
        {"echo 5 1 6 3 9 1 | coinshift check --variant classic -f moves -n 4", 1, "",
         "the board after 5 moves is not the goal"},
        {"echo 5 2 5 8 4 1 | coinshift check --variant tait -f moves -n 4", 1, "", "move 5"},
        {"echo 5 2 5 8 1 1 | coinshift check --variant tait -f moves -n 4", 1, "", "overlap"},
        MOVES("4\\n1 4 8 6", 1,
              "found \"10101__001\", expected \"10101010__\"; only the last move"),
        {"printf 'oooo****--\\noooo**--**\\n' | coinshift check -j p1259 -n 4", 1, "",
         "wrong answer line 2: cells 7-8 slid into the gap next to them; a move must jump at "
         "least one coin"});
}

static void one_move_over_the_minimum_is_too_many(void **state) {
    EXPECT(
        {"coinshift -j p1259 -f moves 5 | coinshift check --variant classic-shortest -f moves -n 5",
         1, "", "reaches the goal in 7, but the minimum is 6"});
}

static void real_mistakes_point_at_their_cause(void **state) {
    EXPECT(
        EDITED(P1259, "sed 1d", 1, "line 1: the start board is missing"),
        EDITED(YBT, "sed 1d", 2, "the start board is missing"),
        EDITED(P1259, "sed 8d", 1,
               "line 8: the row is not one move from the row before: it is two moves away, so a "
               "board is missing"),
        EDITED(P1259, "sed 9d", 1, "a board is missing"),
        EDITED(P1259, "sed 10d", 1, "a board is missing"),
        EDITED(P1259, "sed 11d", 1, "a board is missing"),
        EDITED(YBT, "sed 11d", 2, "a board is missing"),
        EDITED(P1259, "sed 12d", 1, "only the last board is missing"),
        EDITED(P1259, "sed 's/$/-/'", 2, "line 1: the row has 17 cells, 1 too many; expected 16"),
        EDITED(P1259, "sed 's/.$//'", 2, "the row has 15 cells, 1 too few"),
        EDITED(P1259, "sed 's/$/@/' | tr @ '\\0'", 2, "line 1: the row ends in a NUL byte (\\x00)"),
        EDITED("-j p1259 -n 50", "sed '2s/.$/@/' | tr @ '\\1'", 2,
               "\"o*-\"; if the program is right for small n, an array may overflow"),
        EDITED("-j p1259 -n 60", "cut -c 1-101", 2,
               "an array may overflow: this row needs 122 cells"),
        EDITED(YBT, "sed 's/step /step/'", 2,
               "line 1: wrong label: found \"step0:ooooooo*******--\", expected it to start \"step "
               "0:\""),
        EDITED(YBT, "sed 's/step10/step 10/'", 2, "line 11: wrong label: found \"step 10:"),
        EDITED(P1259, "sed '3s/^o/*/'", 1,
               "line 3: the row is not one move from the row before: a move only"),
        {"coinshift replay -j p1259 7 7 13 5 11 4 8 2 7 1 2>/dev/null | coinshift check " P1259, 1,
         "", "after 9 moves; found"},
        {"coinshift replay -j p1259 6 6 11 4 8 2 7 1 2>/dev/null | coinshift check -j p1259 -n 6",
         1, "", "the textbook takes 9 moves; the recursion may skip a level"},
        MOVES("5\\n0 3 7 5 8", 1, "cells are counted from 1, not from 0"),
        {"echo 8 12 1 9 5 8 13 2 14 | coinshift check -n 7", 1, "", "may count cells from 0"});
}

/* A message that ends in a newline here must have no hint after it. */
static void hints_are_given_only_where_they_fit(void **state) {
    EXPECT(
        EDITED("-j p1259 -n 51", "cut -c 1-92", 2, "an array may overflow"),
        EDITED("-j p1259 -n 63", "sed 's/.*/&&/'", 2, "an array may overflow"),
        EDITED("-j p1259 -n 60", "sed 1d", 1, "(cells 99-122)\n"),
        EDITED("-j p1259 -n 60", "sed 3d", 1, "99-122); the textbook moves cells 119-120 here\n"),
        EDITED("-j p1259 -n 49", "cut -c 1-92", 2, "expected 100\n"),
        EDITED(P1259, "sed 7q", 1, "the textbook takes 11 moves\n"),
        EDITED(P1259, "sed 's/^/n? /'", 2, "cell 1 is \"n\", in \"n? ooooooo*******--\""),
        EDITED(YBT, "sed 's/.*://'", 2, "expected it to start \"step 0:\"; this is p1259"),
        MOVES("3 1 4 8", 1, "the minimum is 5\n"), MOVES("0", 1, "the minimum is 5\n"));
}

static void other_wrong_rows_are_explained(void **state) {
    EXPECT(
        EDITED(P1259, "sed 2,8d", 1, "a move only carries"),
        EDITED(P1259, "sed 2p", 1, "it repeats that row"),
        EDITED(P1259, "sed '2s/o\\*$/*o/'", 1, "the two coins swapped places"),
        EDITED(P1259, "sed '2s/--/-o/'", 1, "exactly two empty cells"),
        EDITED(P1259, "sed '2s/--/oo/'", 1, "exactly two empty cells"),
        EDITED(P1259, "sed '1s/^o/*/'", 1, "the first row must be the start board"),
        EDITED(P1259, "sed 's/^/ /'", 2, "a leading space"),
        EDITED(P1259, "tr '\\n' '\\r'", 2, "a lone CR"),
        EDITED(P1259, "tr o O", 2, "cell 1 is \"O\""),
        EDITED(P1259, "sed 2G", 2, "line 3: found a blank line"),
        EDITED(P1259, "{ echo; cat; }", 2, "line 1: found a blank line"),
        EDITED(P1259, "sed '$p'", 2, "line 13: found \"--o*o*o*o*o*o*o*\" after the answer"),
        EDITED(P1259, "awk '{ printf \"%s%5000s\\n\", $0, \"o\" }'", 2, "far too long"),
        EDITED(
            "-j p1259 -n 40", "sed '2s/o/*/20'", 1,
            "found \"oooooooooooo*ooooooooooo\", after \"oooooooooooooooooooooooo\" (cells 8-31)"),
        EDITED(P1259 " --total", "sed '$s/11/12/'", 1,
               "the total says 12, but the answer makes 11"),
        EDITED(P1259 " --total", "sed '$d'", 2, "ends early; expected the total"),
        EDITED(P1259 " --total", "sed '$s/$/!/'", 2, "found \"11!\"; expected the total"),
        EDITED(P1259 " --total", "sed 12d", 1, "only the last board is missing"));
}

static void wrong_arrows_are_explained(void **state) {
    EXPECT(EDITED(ARROWS, "sed 's/-->/->/'", 2, "expected a move in the form 4,5-->9,10"),
           EDITED(ARROWS, "sed '2s/$/x/'", 2, "line 2"),
           EDITED(ARROWS, "awk '{ printf \"%s%5000s\\n\", $0, \"x\" }'", 2,
                  "line 1: found \"4,5-->9,10\""),
           EDITED(ARROWS " --total", "awk 'NR == 6 { $0 = sprintf(\"5%5000s\", 5) } 1'", 2,
                  "expected the total"),
           EDITED(ARROWS, "sed '1s/4,5/4,6/'", 1, "found cells 4,6"),
           EDITED(ARROWS, "sed '1s/10/11/'", 1, "the gap is at 9,10"),
           EDITED(ARROWS, "sed '1s/9,/7,/'", 1, "the gap is at 9,10"),
           EDITED(ARROWS, "sed '1s/.*/3,4-->8,9/'", 1, "not from 0"),
           EDITED(ARROWS, "sed '$d'", 1, "only the last move is missing"),
           EDITED(ARROWS " --total", "sed 5d", 1, "only the last move is missing"));
}

#define CASES(options, filter, status, message)                                                    \
    {                                                                                              \
        "echo 4 5 > in; coinshift " options " < in | " filter " | coinshift check " options        \
        " in -",                                                                                   \
            status, "", message                                                                    \
    }

static void several_cases_are_told_apart(void **state) {
    EXPECT(
        CASES("", "tr '\\n' ' '", 0, "ok 2 cases"), CASES("-j ybt1327", "sed 6G", 0, "ok 2 cases"),
        CASES("", "sed 2q", 2, "line 3 (case 2, n = 5): the output ends early"),
        CASES("", "sed 1s/5/4/", 2,
              "line 1 (case 1, n = 4): the count says 4 moves, but it is followed by 5\n"),
        CASES("", "sed '1s/5/6/; 2s/$/ /'", 2, "the count says 6 moves, but it is followed by 5\n"),
        CASES("", "sed '2s/ 9//'", 2, "the count says 5 moves, but it is followed by 4\n"),
        CASES("", "awk 'NR == 2 { $0 = \"1 4\\n5 6 9\" } 1'", 1, "move 3 (case 1"),
        CASES("", "sed 1s/5/12/", 2, "the count says 12 moves, but it is followed by 5\n"),
        CASES("", "sed 4s/7/70/", 1, "move 2 (case 2, n = 5)"),
        CASES("-j p1259", "sed 6d", 1, "(case 1, n = 4): the answer stops short of the goal"),
        CASES("-j ybt1327", "sed 6d", 1, "only the last board is missing"));
}

#define OTHER "coinshift --variant classic-shortest -f steps 7"

static void exact_demands_the_same_moves(void **state) {
    EXPECT(
        {OTHER " | coinshift check " YBT, 1, "",
         "line 2: the answer is legal and reaches the goal, but differs from the textbook's, "
         "first in move 1: found cells 10-11, expected cells 7-8"},
        {OTHER " | coinshift check --no-exact " YBT, 0, "",
         "ok 8 moves; the answer is legal, but for n = 7 it differs from the textbook's"},
        {OTHER " > ans; coinshift check " YBT " ans ans", 0, "", "differs from the textbook's"},
        {"coinshift " YBT " | coinshift check " YBT " - ans", 1, "", "differs from the jury's"},
        {"echo > ans; " OTHER " | coinshift check " YBT " - ans", 1, "", "the textbook's"},
        {"echo '8 13 2 10 6 9 14 3 15           ' | coinshift check --exact -n 7", 0, "", "ok "},
        {"echo '7 4 8 2 7 1 5 1' | coinshift check --exact -j p1259 -f moves -n 4", 1, "",
         "first in move 6: found cells 5-6, expected no further move"},
        {"echo '9 4 8 1 8 2 7 1 5 1             ' | coinshift check --exact -j p1259 -f moves -n 4",
         1, "",
         "move 3: the answer is legal and reaches the goal, but differs from the textbook's, first "
         "in move 3"},
        {"echo 7 4 8 2 7 1 5 1 > ans; echo 5 4 8 2 7 1 | coinshift check --exact -j p1259 -f moves "
         "-n 4 - ans",
         1, "", "first in move 6: found no further move"},
        {"coinshift search --all 4 | tail -n 2 | coinshift check --exact -n 4", 1, "",
         "differs from coinshift's"});
}

#define ENDLESS(output, options, status, message)                                                  \
    { "{ " output "; } 2>/dev/null | coinshift check -n 4 " options, status, "", message }

#define BLANK_LINES(count) "yes '' | head -n " count

static void white_space_is_limited_by_the_run(void **state) {
    EXPECT(ENDLESS("printf '5 1 4 8 6 9'; " BLANK_LINES("1048576"), "", 0, "ok "),
           ENDLESS("printf '5 1 4 8 6 9'; " BLANK_LINES("1048577"), "", 2, "more than 1 MB"),
           ENDLESS(
               "coinshift -j p1259 4 | while read -r row; do printf '%s%900000s\\n' \"$row\"; done",
               "-j p1259", 0, "ok "));
}

static void a_program_stuck_in_a_loop_gets_a_verdict(void **state) {
    EXPECT(ENDLESS("yes ''", "", 2, "more than 1 MB of white space"),
           ENDLESS("coinshift 4; yes ' '", "", 2, "more than 1 MB of white space"),
           ENDLESS("echo oooo****--; yes ''", "-j p1259", 2, "more than 1 MB of white space"),
           ENDLESS("tr '\\0' ' ' < /dev/zero", "-j p1259", 2, "more than 1 MB of white space"),
           ENDLESS("coinshift 4 | awk '{ print } { for (i = 0; i < 900000; i++) print \"\" }'", "",
                   0, "ok "),
           ENDLESS("coinshift 4; yes 1", "", 2, "but it is followed by more than 10400\n"),
           ENDLESS("cat /dev/zero", "", 2, "\\x00"),
           ENDLESS("tr '\\0' o < /dev/zero", "-j p1259", 2, "far too long"),
           ENDLESS("yes 'oooo****--\n--oo****oo'", "-j p1259", 1,
                   "line 10402: too many moves: more than 10400"),
           ENDLESS("yes '1,2-->9,10\n9,10-->1,2'", "-f arrows", 1, "too many moves"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harmless_differences_are_accepted),
        cmocka_unit_test(malformed_moves_are_wrong_format),
        cmocka_unit_test(illegal_moves_name_the_rule),
        cmocka_unit_test(one_move_over_the_minimum_is_too_many),
        cmocka_unit_test(real_mistakes_point_at_their_cause),
        cmocka_unit_test(hints_are_given_only_where_they_fit),
        cmocka_unit_test(other_wrong_rows_are_explained),
        cmocka_unit_test(wrong_arrows_are_explained),
        cmocka_unit_test(several_cases_are_told_apart),
        cmocka_unit_test(exact_demands_the_same_moves),
        cmocka_unit_test(white_space_is_limited_by_the_run),
        cmocka_unit_test(a_program_stuck_in_a_loop_gets_a_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
