/* The single files and the problem packages, used as each judge would use them. */
#include "support/shell.h"

static const char *const judges[] = {"p5918", "p1259", "ybt1327"};

static void single_files_compile_alone_without_a_warning(void **state) {
    require_programs("gcc g++ clang clang++");
    EXPECT({"set -e; for file in \"$BUILD\"/submissions/*; do\n"
            "    [ $(wc -c < \"$file\") -lt 65536 ]\n"
            "    cp \"$file\" alone\n"
            "    for compiler in g++ clang++; do $compiler -x c++ -std=c++14 -O2 -Wall -c alone; "
            "done\n"
            "    case $file in *.c) for c in gcc clang; do $c -x c -std=c99 -O2 -Wall -c alone; "
            "done; esac\n"
            "    echo compiled\n"
            "done | grep -c .",
            0, "6\n", ""});
}

static void solutions_print_the_sample_answers(void **state) {
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        expect_success(
            "j=%s; s=\"$ROOT/tests/data/$j\"; cc -std=c99 -o mine \"$BUILD/submissions/$j.c\" &&"
            "./mine < \"$s.in\" | cmp - \"$s.out\"",
            judges[i]);
    EXPECT({"echo x | ./mine", 2, "", "found \"x\""},
           {"echo 4 | ./mine >&-", 3, "", "cannot write"});
}

static void the_marked_lines_can_be_edited(void **state) {
    require_programs("g++");
    EXPECT(
        {"sed '/EDIT/ { /INPUT/ s/\"\"/\"a.in\"/; /OUTPUT/ s/\"\"/\"a.out\"/; /LABEL/ s/\"\"/\"%d: "
         "\"/;"
         " s/\"o/\"O/; s/false/true/; }' \"$BUILD/submissions/p1259.c\" > school.c\n"
         "cc -o school school.c && echo 4 > a.in && ./school && tail -n 2 a.out",
         0, "5: --O*O*O*O*\n5\n", ""},
        {"sed '/EDIT/ s/\"testlib\"/\"cms\"/' \"$BUILD/submissions/p5918-checker.cpp\" > cms.cpp\n"
         "g++ -o cms cms.cpp && coinshift 4 > right && ./cms a.in right right",
         0, "1.0\n", "ok "});
}

static void every_layout_accepts_ours_and_rejects_each_wrong_one(void **state) {
    require_programs("gcc g++ zip unzip");
    for (size_t i = 0; i < COUNT_OF(judges); i++)
        expect_success("sh \"$ROOT/tests/judge_package.sh\" %s", judges[i]);
}

static void packages_are_the_same_bytes_on_every_run(void **state) {
    require_programs("zip");
    EXPECT({"set -e; here=$PWD; cd \"$ROOT\"\n"
            "sh src/kit/packages.sh coinshift p1259 \"$here/first\"\n"
            "sleep 2; umask 077 # a zip's clock ticks every two seconds\n"
            "TZ=CST-8 sh src/kit/packages.sh coinshift p1259 \"$here/second\"\n"
            "diff -r \"$here/first\" \"$here/second\"",
            0, "", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_files_compile_alone_without_a_warning),
        cmocka_unit_test(solutions_print_the_sample_answers),
        cmocka_unit_test(the_marked_lines_can_be_edited),
        cmocka_unit_test(every_layout_accepts_ours_and_rejects_each_wrong_one),
        cmocka_unit_test(packages_are_the_same_bytes_on_every_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
