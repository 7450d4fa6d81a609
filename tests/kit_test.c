/* The problem packages, used as each judge would use them. */
#include "support/shell.h"

static const char *const judges[] = {"p5918", "p1259", "ybt1327"};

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
        cmocka_unit_test(every_layout_accepts_ours_and_rejects_each_wrong_one),
        cmocka_unit_test(packages_are_the_same_bytes_on_every_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
