/* coinshift solve: answers, options and failures. */
#include "support/shell.h"

#define FOUR "5\n1 4 8 6 9\n"

static void the_samples_match_to_the_byte(void **state) {
    static const char *const samples[][2] = {{"p5918", ""},
                                             {"p5918", "-j bzoj4139"},
                                             {"p1259", "-j p1259"},
                                             {"ybt1327", "-j ybt1327"},
                                             {"fjoi-trace", "-f trace"}};
    for (size_t i = 0; i < COUNT_OF(samples); i++)
        expect_success("s=\"$ROOT/tests/data/%s\"; coinshift %s < \"$s.in\" | cmp - \"$s.out\"",
                       samples[i][0], samples[i][1]);
}

static void the_published_hashes_match(void **state) {
    EXPECT({"hash() { sha256sum 2>/dev/null || shasum -a 256; }\n"
            "sed 1d \"$ROOT/tests/data/published.tsv\" | while IFS='\t' read -r options n sum; do\n"
            "    coinshift $options $n | hash | grep -c $sum\n"
            "done | grep -c 1",
            0, "26\n", ""});
}

static void options_combine_in_any_order(void **state) {
    EXPECT(
        {"coinshift solve -n 4", 0, FOUR, ""}, {"coinshift -n4 --", 0, FOUR, ""},
        {"coinshift -- 4 1 3", 0, FOUR "0\n\n4\n2 6 4 7\n", ""},
        {"coinshift 4 --format=MOVES -j P1259", 0, "5\n4 8 2 7 1\n", ""},
        {"coinshift --variant tait -j p5918 4", 0, "4\n2 5 8 1\n", ""},
        {"coinshift -jp5918 --variant=Tait solve 3", 0, "5\n1 6 3 7 1\n", ""},
        {"coinshift --variant tait 4 | tail -n 1", 0, "--*o*o*o*o\n", ""},
        {"coinshift --variant fjoi -j ybt1327 4 | head -n 1", 0, "step 0:11110000__\n", ""},
        {"coinshift -f arrows --total 3", 0, "2,3-->7,8\n6,7-->2,3\n4,5-->6,7\n7,8-->4,5\n4\n", ""},
        {"coinshift -f arrows 1", 0, "", ""},
        {"coinshift -f arrows --total 100 | tail -n 1", 0, "101\n", ""},
        {"coinshift -j p1259 --symbols 'O*-' --total 4 | tail -n 2", 0, "--O*O*O*O*\n5\n", ""},
        {"coinshift --version", 0, "coinshift 1.1.0\n", ""},
        {"coinshift judges P1259 | cut -f 1-7", 0,
         "judge\tvariant\tformat\tmin\tmax\texact\tsymbols\n"
         "p1259\tclassic\tboards\t4\t100\tfalse\to*-\n",
         ""},
        {"coinshift judges | grep -c .", 0, "9\n", ""});
}

static void labels_are_expanded_as_text(void **state) {
    EXPECT({"coinshift -f boards --label 'step %d\xEF\xBC\x9A' 1", 0,
            "step 0\xEF\xBC\x9A"
            "10__\n",
            ""},
           {"coinshift -f trace --label '%%%03d%%d ' 1", 0, "%000%d 10__\n", ""},
           {"coinshift -f trace --label '%20d' 1", 0, "                   010__\n", ""},
           {"coinshift -f trace --label '' 1", 0, "10__\n", ""},
           {"coinshift -f boards --label '> ' 1", 0, "> 10__\n", ""},
           {"coinshift -f trace --label '%s%n' 1", 2, "", "may hold only one %d"},
           {"coinshift -f trace --label '%d%d' 1", 2, "", "may hold only one %d"},
           {"coinshift -f trace --label '50%' 1", 2, "", "may hold only one %d"},
           {"coinshift -f trace --label '%21d' 1", 2, "", "width over 20"},
           {"coinshift -f trace --label 'a\nb' 1", 2, "", "\"a\\nb\" holds a line break"},
           {"coinshift -f trace --label $(printf %0201d 0) 1", 2, "", "longer than 200 bytes"});
}

static void bad_usage_is_refused(void **state) {
    EXPECT({"coinshift -j nope 4", 2, "",
            "\"nope\"; the valid names are: p5918 bzoj4139 p1259 ybt1327"},
           {"coinshift -f nope 4", 2, "", "moves boards steps trace arrows explain recursion svg"},
           {"coinshift --variant nope 4", 2, "", "fjoi classic classic-shortest tait"},
           {"coinshift --nope 4", 2, "", "\"--nope\" is unknown"},
           {"coinshift 4 --judge", 2, "", "needs a value"},
           {"coinshift -f trace --total=1 4", 2, "", "takes no value"},
           {"coinshift -n 4 -n 5", 2, "", "only once"}, {"coinshift -n 4 5", 2, "", "one way only"},
           {"coinshift -n '4 5'", 2, "", "expected one n"},
           {"coinshift --input a 5", 2, "", "one way only"},
           {"coinshift chek", 2, "", "the commands are: solve check"},
           {"coinshift stress -j p1259 --timeout 1 mine.c", 2, "", "run coinshift-stress --help"},
           {"coinshift --lang fr 4", 2, "", "the valid names are: en zh"},
           {"coinshift --exact 4", 2, "", "--exact does not apply to solve"},
           {"coinshift --total 4", 2, "", "--total does not apply to the format moves"},
           {"coinshift --symbols abc 4", 2, "", "--symbols does not apply"},
           {"coinshift -f arrows --label x 4", 2, "", "--label does not apply"},
           {"coinshift -f trace --symbols aba 4", 2, "", "three different visible"},
           {"coinshift -f trace --symbols 'a b' 4", 2, "", "three different visible"},
           {"coinshift -f trace --symbols abcd 4", 2, "", "three different visible"},
           {"coinshift -f trace --symbols '\xE2\x97\x8B' 4", 2, "", "three different visible"},
           {"coinshift judges nope", 2, "", "unknown judge"},
           {"coinshift judges p1259 p5918", 2, "", "at most one"});
}

static void every_help_fits_a_screen(void **state) {
    static const char *const commands[] = {"",       "check",    "validate", "replay",
                                           "search", "identify", "inputs",   "judges"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        expect_success("coinshift %s -h | awk 'length > 80 || NR > 24 || (NR == 1 && !/^Examples/) "
                       "{ exit 1 } END { if (NR < 5) exit 1 }'",
                       commands[i]);
}

static void limits_and_ranges_are_told(void **state) {
    EXPECT(
        {"coinshift 4 2 4", 1, FOUR, "no solution for n = 2; it has one for n = 1 and n >= 3"},
        {"coinshift -j p1259 3", 1, "", "n >= 4"},
        {"coinshift -j p5918 1 1", 0, "0\n\n0\n\n", "n = 1 is outside p5918's range, 3 to 200000"},
        {"coinshift -j p1259 101 | grep -c .", 0, "200\n", "outside p1259's range"},
        {"coinshift 1000000000001", 2, "", "at most 1000000000000"},
        {"coinshift -f arrows 1000000000001", 2, "", "at most 1000000000000"},
        {"coinshift -f boards 1000001", 2, "", "at most 1000000,"},
        {"coinshift -f boards 1000000 | head -n 1 | wc -c | tr -d ' '", 0, "2000003\n", ""},
        {"coinshift 1000000000000 | head -c 43", 0, "1000000000001\n1999999999999 2 1999999999995",
         ""});
}

static void failed_reads_and_writes_exit_with_3(void **state) {
    EXPECT({"coinshift --input missing", 3, "", "cannot open \"missing\""},
           {"coinshift --input \xE6\xA3\x8B", 3, "", "cannot open \"\xE6\xA3\x8B\""},
           {"coinshift --input $(printf %0100d 7)", 3, "", "cannot open \"...000"},
           {"coinshift --input .", 3, "", "cannot"},
           {"coinshift --output missing/file 4", 3, "", "cannot open"},
           {"coinshift 4 >&-", 3, "", "cannot write"},
           {"coinshift 1000000000000 >&-", 3, "", "cannot write"},
           {"coinshift -f explain 1000000 >&-", 3, "", "cannot write"},
           {"coinshift --help >&-", 3, "", "cannot write"},
           {"trap '' PIPE; coinshift 1000000000000 | head -n 1", 0, "1000000000001\n", ""});
    expect_success("[ ! -e /dev/full ] || { coinshift 4 >/dev/full; [ $? = 3 ]; }");
    expect_success("[ ! -e /dev/full ] || { coinshift --output /dev/full 4; [ $? = 3 ]; }");
}

static void a_refused_run_leaves_the_output_file_alone(void **state) {
    EXPECT({"echo 4 4 > in; coinshift --input in --output out", 0, "", ""},
           {"echo 5 x | coinshift --output out", 2, "", "\"x\""},
           {"coinshift --output out 5 2", 1, "", "no solution"}, HOLDS("out", FOUR FOUR),
           {"coinshift --output new 0", 2, "", "\"0\""}, {"test -e new", 1, "", ""},
           {"coinshift --input in --output in", 0, "", ""}, HOLDS("in", FOUR FOUR),
           {"echo 4 | coinshift --input - --output -", 0, FOUR, ""},
           {"yes 4 2>/dev/null | coinshift --output out", 2, "", "more than 10000000 values"});
}

/* The second n is sent only once the first answer has come back. */
static void each_n_is_answered_while_the_pipe_stays_open(void **state) {
    require_programs("mkfifo timeout");
    EXPECT({"mkfifo back; { echo 3; read -r count < back; echo $count; } | timeout 20 coinshift |\n"
            "{ read -r count; read -r moves; echo $count > back; cat; }",
            0, FOUR, ""});
}

static void pictures_and_explanations(void **state) {
    EXPECT({"coinshift -f explain 3", 0,
            "step 0: 111000__\n"
            "         ^^       cells 2-3 (11) jump right to the gap at 7-8\n"
            "step 1: 1__00011\n"
            "             ^^   cells 6-7 (01) jump left to the gap at 2-3\n"
            "step 2: 10100__1\n"
            "           ^^     cells 4-5 (00) slide right to the gap at 6-7\n"
            "step 3: 101__001\n"
            "              ^^  cells 7-8 (01) jump left to the gap at 4-5\n"
            "step 4: 101010__\n",
            ""},
           {"coinshift -f explain 100 | awk '/cells/ { print index($0, \"cells\") }' | uniq", 0,
            "215\n", ""},
           {"coinshift -f svg 4 | cmp - \"$ROOT/tests/data/fjoi-4.svg\"", 0, "", ""},
           {"coinshift -f svg 50 | grep -c '<circle'", 0, "5304\n", ""},
           {"coinshift -f svg 51", 2, "", "at most 50"},
           {"coinshift -f svg 4 5", 2, "", "one case"},
           {"echo 4 5 | coinshift -f svg", 2, NULL, "one case"});
}

static void help_is_a_command_and_lists_only_what_applies(void **state) {
    EXPECT({"coinshift --help > expected && coinshift help | cmp - expected", 0, "", ""},
           {"coinshift help check | grep -e --format", 0,
            " -f, --format NAME   moves boards steps trace arrows\n", ""});
}

/* No solution is published for these two, but people may have stored ours. */
static void the_other_constructions_keep_their_moves(void **state) {
    EXPECT({"seq 4 200 | coinshift --variant tait -f moves | cksum", 0, "1785841974 71337\n", ""},
           {"seq 4 200 | coinshift --variant classic-shortest -f moves | cksum", 0,
            "1939161155 71950\n", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_match_to_the_byte),
        cmocka_unit_test(the_published_hashes_match),
        cmocka_unit_test(options_combine_in_any_order),
        cmocka_unit_test(labels_are_expanded_as_text),
        cmocka_unit_test(bad_usage_is_refused),
        cmocka_unit_test(every_help_fits_a_screen),
        cmocka_unit_test(limits_and_ranges_are_told),
        cmocka_unit_test(failed_reads_and_writes_exit_with_3),
        cmocka_unit_test(a_refused_run_leaves_the_output_file_alone),
        cmocka_unit_test(each_n_is_answered_while_the_pipe_stays_open),
        cmocka_unit_test(pictures_and_explanations),
        cmocka_unit_test(help_is_a_command_and_lists_only_what_applies),
        cmocka_unit_test(the_other_constructions_keep_their_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
