/* Makes each allocation and each write of a command fail in turn. */
#include "support/shell.h"

/* Either the command says that it failed, or it does without and gives the very same result. */
static void fail_each_call(const char *arguments) {
    char command[512];
    shell_result clean = {0};
    for (int call = 0;; call++) {
        snprintf(command, sizeof command,
                 "rm -f injected made/*; FAIL_CALL=%d faulty-coinshift %s; status=$?\n"
                 "cat made/* 2>/dev/null; exit $status",
                 call, arguments);
        shell_result faulty = run_shell(command);
        if (call == 0) {
            assert_int_not_equal(faulty.status, 3);
            clean = faulty;
            continue;
        }
        const bool told = faulty.status == 3 &&
                          (strstr(faulty.err, "out of memory") || strstr(faulty.err, "cannot "));
        const bool unharmed = faulty.status == clean.status && strcmp(faulty.out, clean.out) == 0 &&
                              strcmp(faulty.err, clean.err) == 0;
        if (!told && !unharmed)
            fail_msg("call %d of \"%s\": status %d, %s", call, arguments, faulty.status,
                     faulty.err);
        free_result(&faulty);
        if (remove("injected") != 0) {
            assert_true(call > 1);
            break;
        }
    }
    free_result(&clean);
}

static void every_failure_is_told_or_harmless(void **state) {
    static const char *const commands[] = {
        "100000",
        "-f arrows 60000",
        "-j p1259 4 100",
        "--input in --output made/out",
        "-f svg 30",
        "-f recursion 9",
        "identify right",
        "--like right 4",
        "inputs -j cses2427 --to 3",
        "-j baggage -f boards 5",
        "-j cses2427 --input letters",
        "-j abc361d --input stones",
        "check -j baggage -n 5 bags",
        "check -j cses2427 letters none",
        "check -j abc361d stones none",
        "--help",
        "judges",
        "replay 4 1 4 8 6 9",
        "replay -f moves 300000 < long",
        "check --exact -n 300000 long long",
        "search --all -f trace 4",
        "search --count 6",
        "check in right right made/report",
        "check in right right made/report -appes",
        "check --protocol kattis in right made < right",
        "check --protocol lemon in right right 5 made/score made/message",
        "check --protocol cms in right right"};
    expect_success("mkdir made; echo 4 5 > in; coinshift < in > right; coinshift 300000 > long");
    expect_success("echo 3 ABAB.. > letters; echo 4 BWBW BBWW > stones; echo -1 > none; coinshift "
                   "-j baggage 5 > bags");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fail_each_call(commands[i]);
}

/* The failed fclose really wrote the file, so only the exit status shows that it was noticed. */
static void a_failed_close_of_the_output_is_told(void **state) {
    EXPECT({"FAIL_CALL=5 faulty-coinshift --output out 4", 3, "", "cannot write the output"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_failure_is_told_or_harmless),
        cmocka_unit_test(a_failed_close_of_the_output_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
