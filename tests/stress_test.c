/* coinshift-stress, on programs that pass, lie, crash and hang. */
#include "support/shell.h"

static int write_program(void **state) {
    expect_success("printf '#!/bin/sh\\nread -r n\\n[ $n -lt $1 ] || eval \"$2\"\\n"
                   "exec coinshift $3 $n\\n' > mine; chmod +x mine");
    return 0;
}

static void a_right_program_passes(void **state) {
    require_programs("timeout");
    EXPECT({"coinshift-stress --judge p1259 -- coinshift -j p1259", 0,
            "ok: all 97 values of n from 4 to 100 pass\n", ""},
           {"coinshift-stress -j p5918 --from=199990 coinshift", 0,
            "ok: all 5 values of n from 199990 to 200000 pass\n", ""},
           {"coinshift-stress -j p1259 --to 5 --total --label \"it's %d \" -- "
            "coinshift -j p1259 --total --label \"it's %d \"",
            0, "ok: all 2 values of n from 4 to 5 pass\n", ""});
}

#define FIRST_LINE(arguments, line)                                                                \
    {                                                                                              \
        "coinshift-stress " arguments " > said; status=$?; head -n 1 said; exit $status", 1,       \
            line "\n", ""                                                                          \
    }

static void the_smallest_failure_is_named(void **state) {
    require_programs("timeout");
    EXPECT(
        FIRST_LINE("-j p5918 --from 90 -- ./mine 1234 'exit 0'",
                   "n = 1234 fails: wrong output format line 1: the output is empty; expected the "
                   "number of moves"),
        FIRST_LINE("-j p5918 -- ./mine 5 'kill -SEGV $$'", "n = 5 fails: crash: signal SIGSEGV"),
        FIRST_LINE("-j p5918 -- ./mine 5 'coinshift $n; exit 7'",
                   "n = 5 fails: the answer is right, but judges count exit status 7 as a crash; "
                   "return 0"),
        FIRST_LINE("-j p5918 --timeout 1 -- ./mine 3 'sleep 9'",
                   "n = 3 fails: time-out: still running after 1 s"),
        FIRST_LINE("-j p5918 -- ./mine 3 'echo -1; exit 1'",
                   "n = 3 fails: wrong answer line 1: a negative count: found -1, expected 0 to "
                   "10300 (the program ended with exit status 1)"),
        {"coinshift-stress -j p5918 -- ./mine 3 'kill -SEGV $$' | sed -n 's/^repeat it with: //p' "
         "| sh",
         0, "exit status 139\n", NULL},
        FIRST_LINE("-j p5918 -- yes", "n = 3 fails: wrong output format line 1: found \"y\", which "
                                      "is not a whole number; expected the number of moves"),
        {"coinshift-stress -j p5918 -- ./mine 4 'echo 5 77; exit' | sed -n 's/^repeat it with: "
         "//p' | sh",
         1, "", "cell 77"});
}

static void bad_usage_exits_with_2(void **state) {
    require_programs("timeout");
    EXPECT({"coinshift-stress -- ./mine", 2, "", "expected --judge"},
           {"coinshift-stress -j nope -- ./mine", 2, "", "unknown judge"},
           {"coinshift-stress -j p1259 -- ./", 2, "", "cannot run"},
           {"coinshift-stress -j p1259 -- ./missing", 2, "", "cannot run"},
           {"coinshift-stress -j p1259 --to x -- ./mine", 2, "", "whole number"},
           {"coinshift-stress -j p1259 --from 200 -- ./mine", 2, "", "no n from 200 to 100"},
           {"coinshift-stress -j p1259 --from 3 -- true", 2, "", "no solution"},
           {"coinshift-stress -j p1259 --timeout x -- ./mine", 2, "", "seconds"},
           {"coinshift-stress --nope 1 -- ./mine", 2, "", "unknown option"},
           {"coinshift-stress --help | head -n 1", 0, "Example:\n", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_passes),
        cmocka_unit_test(the_smallest_failure_is_named),
        cmocka_unit_test(bad_usage_exits_with_2),
    };
    return cmocka_run_group_tests(tests, write_program, NULL);
}
