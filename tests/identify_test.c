/* coinshift identify and --like. */
#include "support/naive.h"
#include "support/shell.h"

#define PICK(seed, array) (array)[random_below(seed, COUNT_OF(array))]

/* The label goes through a file, so that this test does no quoting of its own. */
static void write_random_label(uint64_t *seed) {
    static const char *const pieces[] = {"step", " ",    "0",  "1",        "42", "%%",   "o",
                                         "*",    "-",    "_",  ":",        "第", "步：", "'",
                                         "\\",   "$(x)", "\t", "\xB5\xDA", "😀",  ","};
    static const char *const numbers[] = {"", "%d", "%d", "%2d", "%3d", "%02d", "%04d"};
    FILE *file = fopen("label", "wb");
    assert_non_null(file);
    for (int side = 0; side < 2; side++) {
        for (int count = random_below(seed, 4); count > 0; count--)
            fputs(PICK(seed, pieces), file);
        fputs(side == 0 ? PICK(seed, numbers) : "", file);
    }
    assert_int_equal(fclose(file), 0);
}

static void the_printed_options_reproduce_the_sample(void **state) {
    static const char *const formats[] = {"moves",  "arrows", "arrows --total",
                                          "boards", "steps",  "trace --total"};
    static const char *const symbols[] = {"o*-", "10_", "O*.", "WB.", "012", "-*o", "\\$\"", "%d,"};
    static const char *const sizes[] = {"4",  "5",  "6",   "7",   "9",
                                        "12", "60", "130", "4 4", "7 5 11"};
    uint64_t seed = 6;
    for (int round = 0; round < 600; round++) {
        char options[100];
        const char *format = PICK(&seed, formats);
        const char *n = PICK(&seed, sizes);
        write_random_label(&seed);
        if (round % 3 == 0)
            snprintf(options, sizeof options, "-f %s", format);
        else
            snprintf(options, sizeof options,
                     "-f boards --label \"$(cat label)\" --symbols '%s' %s", PICK(&seed, symbols),
                     round % 2 ? "--total" : "");
        expect_success("set -e; cat label; coinshift --variant %s %s %s > sample\neval \"coinshift "
                       "$(coinshift identify sample) %s\" | cmp - sample\ncoinshift --like sample "
                       "%s | cmp - sample",
                       PICK(&seed, naive_variants).name, options, n, n, n);
    }
}

#define NAMED(command, options, note)                                                              \
    { command " | coinshift identify", 0, options "\n", note }

static void a_judge_is_named_where_one_fits(void **state) {
    EXPECT(NAMED("cat \"$ROOT/tests/data/p5918.out\"", "--judge p5918", ""),
           NAMED("cat \"$ROOT/tests/data/p1259.out\"", "--judge p1259", ""),
           NAMED("cat \"$ROOT/tests/data/ybt1327.out\"", "--judge ybt1327", ""),
           NAMED("coinshift -f trace 12", "--variant fjoi --format boards --label 'step %d:'", ""),
           NAMED("coinshift -j p1259 --label 'step %d: ' --total 7",
                 "--variant classic --format boards --label 'step %d: ' --total", ""),
           NAMED("coinshift --variant classic-shortest 7",
                 "--variant classic-shortest --format boards", ""),
           NAMED("coinshift --variant tait -f moves 3 5", "--variant tait --format moves", ""),
           NAMED("coinshift 1", "--judge p5918", ""),
           NAMED("coinshift -f boards --label '%d:' 1",
                 "--variant fjoi --format boards --label '%d:'", ""),
           NAMED("coinshift -f trace 1 12 1", "--variant fjoi --format boards --label 'step %d:'",
                 ""));
}

#define SAVED(filter, note) NAMED("coinshift -j ybt1327 7 9 | " filter, "--judge ybt1327", note)

static void a_sample_as_people_bring_it_is_read_as_a_clean_one(void **state) {
    require_programs("iconv");
    EXPECT(SAVED("awk '{ printf \"%s\\r\\n\", $0 }'", ""), SAVED("tr '\\n' '\\r'", ""),
           SAVED("{ printf '\\357\\273\\277'; cat; printf '\\032'; }", ""),
           SAVED("{ printf '\\377\\376'; iconv -f UTF-8 -t UTF-16LE; }", ""),
           SAVED("{ printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE; }", ""),
           SAVED("sed 's/$/ \t\xE3\x80\x80/'", ""), SAVED("{ echo; sed G; }", ""),
           SAVED("sed 's/ /\xC2\xA0/; s/$/\xC2\xA0/'", ""),
           SAVED("{ printf '%s\\n' 输入样例 7 '' 输出样例 复制; cat; }", "skipped lines 1 to 5"),
           NAMED("{ echo 1200; coinshift 1200; }", "--judge p5918", "skipped line 1 (\"1200\")"),
           NAMED("{ echo 4 5; coinshift 4 5; }", "--judge p5918", "skipped line 1"),
           NAMED("coinshift -f trace --label '😀%d' 12 | { printf '\\377\\376'; iconv -f UTF-8 -t "
                 "UTF-16LE; }",
                 "--variant fjoi --format boards --label '😀%d'", ""));
}

static void no_guess_is_silent(void **state) {
    EXPECT(NAMED("coinshift -j ybt1327 6", "--judge ybt1327",
                 "the label 'step %d:' fits as well as 'step%2d:'; they differ from step 10 on, so "
                 "a sample with n of 7 or more"),
           NAMED("coinshift -f boards --label '%4d|' 20",
                 "--variant fjoi --format boards --label '%4d|'", "'  %2d|' fits as well"),
           NAMED("coinshift -j p1259 7 | sed 's/^/  /'",
                 "--variant classic --format boards --label '  '", "the page's indentation"),
           NAMED("coinshift -j p1259 --label '\xB5\xDA' 7",
                 "--variant classic --format boards --label \"$(printf '\\265\\332')\"",
                 "save the sample as UTF-8"),
           NAMED("coinshift -j p1259 4", "--judge p1259",
                 "classic-shortest fits as well as classic; a sample with n of 5 or more"),
           NAMED("coinshift search --all 6 | tail -n 2", "--judge p5918",
                 "first in move 1: found cells 10-11"),
           /* ybt1327 would reject this detour. */
           NAMED("coinshift replay -j ybt1327 7 7 13 1 13 6 11 5 9 4 8 2 7 1",
                 "--variant classic --format boards --label 'step%2d:'", "first in move 3"));
}

#define REFUSED(command, message)                                                                  \
    { command " | coinshift identify", 2, "", message }
#define EDITED(filter, message) REFUSED("coinshift -j p1259 7 | " filter, message)

static void a_bad_sample_is_refused_with_its_line_and_cause(void **state) {
    EXPECT(
        EDITED("sed 's/--/–/'",
               "line 1: \"ooooooo*******\\xE2\\x80\\x93\" cannot be the start row"),
        EDITED("sed 's/--/–/'", "an en dash (U+2013)"),
        EDITED("sed '4s/--/–/; G'", "line 7: the sample is not a right answer: cell 6"),
        EDITED("sed 's/o/\xA1\xF0/g; s/[*]/\xA1\xF1/g'", "GBK"),
        EDITED("awk '{ print NR \": \" $0 }'", "line 1: the label \"1: \" counts steps from 1"),
        EDITED("awk '{ printf \"%201s%s\\n\", \"x\", $0 }'", "longer than 200 bytes"),
        EDITED("sed 5d", "line 5: the sample is not a right answer: the row is not one move"),
        EDITED("awk 'NR != 5 { printf \"%s\\r\\n\", $0 }'", "line 5: the sample"),
        EDITED("sed '$d'", "only the last board is missing"),
        EDITED("{ cat; echo 12; }", "line 13: the sample is not a right answer: the total says 12"),
        EDITED("{ cat; echo Hint; }", "line 13: the sample is not a right answer: found \"Hint\" "
                                      "after the answer; if it is no part"),
        REFUSED("coinshift -j p1259 7 5 | sed 1d", "line 2"),
        REFUSED("coinshift 9 | sed 's/ 2 / 17 /'",
                "line 2: the sample is not a right answer: move 2"),
        REFUSED("echo 1,2--\\>99999999,100000000", "line 1"),
        REFUSED("echo 2,3--\\>1,4", "line 1"), /* ends as if n were 1, which has no move */
        REFUSED("{ yes 0 | head -n 500000; echo x; }", "found \"x\""),
        REFUSED("echo 7", "line 1: no answer starts"), REFUSED("echo", "the sample is empty"),
        REFUSED("yes 2>/dev/null", "larger than 16 MB"),
        {"coinshift identify missing", 3, "", "cannot open"},
        {"coinshift identify .", 3, "", "cannot"},
        {"coinshift identify a b", 2, "", "at most one file"});
}

static void like_stands_for_the_options_and_others_override_it(void **state) {
    EXPECT({"coinshift -j p1259 --label '%d) ' --symbols 'O*-' --total 7 > sample", 0, "", ""},
           {"echo 4 | coinshift --like sample | tail -n 2", 0, "5) --O*O*O*O*\n5\n", ""},
           {"coinshift --like sample --label '' --symbols WB. 4 | tail -n 2", 0, "..WBWBWBWB\n5\n",
            ""},
           {"coinshift --like sample -f moves 4", 0, "5\n4 8 2 7 1\n", ""},
           {"coinshift --like sample -j p5918 4", 0, "5\n1 4 8 6 9\n", ""},
           {"coinshift --like sample 9 | coinshift check --like sample -n 9", 0, "", "ok 15 moves"},
           {"coinshift replay --like sample 4 4 8 2 7 1 | head -n 1", 0, "0) OOOO****--\n", ""},
           {"coinshift search --like sample 4 | head -n 1", 0, "0) OOOO****--\n", ""},
           {"coinshift validate --like sample -n 4", 2, "", "--like does not apply to validate"},
           {"coinshift --like missing 4", 3, "", "--like: cannot open"},
           {"coinshift --like - 4", 2, "", "must be a file"},
           {"coinshift check --like missing -n 4", 3, "", "--like: cannot open"},
           {"coinshift -j ybt1327 5 > small; coinshift --like small 4 | head -n 1", 0,
            "step 0:oooo****--\n", "note: the label 'step %d:' fits"},
           {"coinshift check --like small -n 5 small", 0, "",
            "ok 7 moves, as in the textbook; the label"});
}

static void check_recognises_another_format(void **state) {
    EXPECT({"coinshift -j ybt1327 7 | coinshift check -j p1259 -n 7", 2, "",
            "; this is ybt1327's format; add --judge ybt1327\n"},
           {"coinshift -j ybt1327 7 | sed 9d | coinshift check -j p1259 -n 7", 2, "",
            "--judge ybt1327\n"},
           {"coinshift -j p1259 8 | coinshift check -j p1259 -n 7", 2, "", "expected 16\n"},
           {"coinshift -j p1259 100 | coinshift check -n 100", 2, "", "add --judge p1259\n"},
           {"coinshift -j p1259 --label '第%d步' 7 | coinshift check -j p1259 -n 7", 2, "",
            "--label \"$(printf '\\347\\254\\254\\045d\\346\\255\\245')\"\n"},
           {"coinshift -j p1259 7 | sed '1s/^/x/' | coinshift check -j p1259 -n 7", 2, "",
            "symbols \"o*-\"\n"},
           {"coinshift -j ybt1327 7 | coinshift check -j p1259 --protocol testlib -n 7", 2, "",
            "symbols \"o*-\"\n"});
}

static void a_label_copied_from_a_sample_is_kept_with_a_note(void **state) {
    EXPECT({"coinshift -j p1259 --label 'step 0:' 4 > out", 0, "",
            "note: the label \"step 0:\" is the same on every row; write %d"},
           {"tail -n 1 out", 0, "step 0:--o*o*o*o*\n", ""},
           {"coinshift check -j p1259 --label 'step 0:' -n 4 out", 0, "",
            "ok 5 moves, as in the textbook; the label"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_printed_options_reproduce_the_sample),
        cmocka_unit_test(a_judge_is_named_where_one_fits),
        cmocka_unit_test(a_sample_as_people_bring_it_is_read_as_a_clean_one),
        cmocka_unit_test(no_guess_is_silent),
        cmocka_unit_test(a_bad_sample_is_refused_with_its_line_and_cause),
        cmocka_unit_test(like_stands_for_the_options_and_others_override_it),
        cmocka_unit_test(check_recognises_another_format),
        cmocka_unit_test(a_label_copied_from_a_sample_is_kept_with_a_note),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
