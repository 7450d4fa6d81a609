/* coinshift-stress under each shell, on programs that pass, lie, crash and hang. The programs and
 * ./stress come from stress/setup.sh. */
#include "support/shell.h"

static const char *shell;

static void set_up_with(const char *programs) {
    require_programs(shell);
    require_programs(programs);
    expect_success("sh \"$ROOT/tests/stress/setup.sh\" %s", shell);
}

#define PASSES(arguments, out)                                                                     \
    { "./stress " arguments, 0, out "\n", "" }
#define FAILS(arguments, out)                                                                      \
    { "./stress " arguments, 1, out "\n", "" }
#define REFUSED(arguments, err)                                                                    \
    { "./stress " arguments, 2, "", err }
/* The report, through a filter that leaves out what the checker or a compiler words. */
#define FILTERED(arguments, filter, status, out)                                                   \
    {                                                                                              \
        "./stress " arguments " > said; status=$?; <said " filter "; exit $status", status,        \
            out "\n", ""                                                                           \
    }
#define FIRST_LINE(arguments, line) FILTERED(arguments, "head -n 1", 1, line)
#define FIRST_WORDS(arguments, count, words)                                                       \
    FILTERED(arguments, "head -n 1 | cut -d ' ' -f -" #count, 1, words)
#define REPEATED "sh \"$ROOT/tests/stress/repeat.sh\" "
#define SURVIVORS "sh \"$ROOT/tests/stress/survivors.sh\" "

static void a_right_program_passes(void **state) {
    set_up_with("sh");
    EXPECT(
        PASSES("--judge p1259 -- coinshift -j p1259", "ok: all 97 values of n from 4 to 100 pass"),
        PASSES("-j p5918 --from=199990 coinshift",
               "ok: all 5 values of n from 199990 to 200000 pass"),
        PASSES("-j p1259 --to 5 --total --label \"it's %d \" -- coinshift -j p1259 --total --label "
               "\"it's %d \"",
               "ok: all 2 values of n from 4 to 5 pass"),
        PASSES("-j p5918 --to 9 --to 3 --timeout 0 coinshift",
               "ok: all 1 values of n from 3 to 3 pass"));
}

static void the_smallest_failure_is_named(void **state) {
    set_up_with("sh");
    EXPECT(FIRST_WORDS("-j p5918 --from 90 -- ./mine 1234 'exit 0'", 7,
                       "n = 1234 fails: wrong output format"),
           FIRST_WORDS("-j p5918 --to 999999999 -- ./mine 6 'echo -1; exit'", 6,
                       "n = 6 fails: wrong answer"),
           {REPEATED "-j p5918 -- ./mine 4 'echo 5 77; exit'", 1, "", "77"});
}

#define GIVES_UP_ON_THREE                                                                          \
    "-j cses2427 ./mine 1 'read row; [ $n = 3 ] && echo -1 || echo $n $row | coinshift -j "        \
    "cses2427; exit'"

static void every_judge_supplies_its_inputs(void **state) {
    set_up_with("sh");
    EXPECT(
        PASSES("-j cses2427 --to 3 coinshift -j cses2427",
               "ok: all 37 inputs with n from 1 to 3 pass"),
        PASSES("-j abc361d --from 14 coinshift -j abc361d",
               "ok: all 8 inputs with n from 14 to 14 pass"),
        PASSES("-j baggage --to 5 coinshift -j baggage", "ok: all 3 values of n from 3 to 5 pass"),
        FILTERED(GIVES_UP_ON_THREE, "sed '1s/:.*//; $d'", 1,
                 "n = 3 fails\nThe input is:\n    3\n    ..AABB"),
        {REPEATED GIVES_UP_ON_THREE, 1, "", "the row has a solution"});
}

static void a_sample_answer_can_stand_for_the_judge(void **state) {
    set_up_with("sh");
    EXPECT(
        {"coinshift -j p1259 7 > plain; coinshift -j p1259 --label \"it's %d \" 7 > school", 0, "",
         ""},
        PASSES("--like plain --to 5 right.c", "ok: all 2 values of n from 4 to 5 pass"),
        PASSES("--like school --from 99 coinshift --like school",
               "ok: all 2 values of n from 99 to 100 pass"),
        FIRST_WORDS("--like school right.c", 7, "n = 4 fails: wrong output format"),
        PASSES("--label '' --like school --to 4 right.c", "ok: all 1 values of n from 4 to 4 pass"),
        FILTERED("--like school right.c", "sed -n 's/.*coinshift-stress//p'", 1,
                 " --like school --from 4 --to 4 right.c"),
        PASSES("--variant classic --format boards --to 4 right.c",
               "ok: all 1 values of n from 4 to 4 pass"),
        REFUSED("--like right.c right.c", "no answer starts"));
}

static void a_crash_leads_and_says_whether_the_output_was_right(void **state) {
    set_up_with("sh");
    EXPECT(FIRST_LINE("-j p5918 -- ./mine 5 'kill -SEGV $$'",
                      "n = 5 fails: crash: signal SIGSEGV (there was no output)"),
           FIRST_LINE("-j p5918 -- ./mine 5 'coinshift $n; kill -FPE $$'",
                      "n = 5 fails: crash: signal SIGFPE (the output was right)"),
           FIRST_LINE("-j p5918 -- ./mine 3 'echo -1; exit 1'",
                      "n = 3 fails: crash: exit status 1 (the output was not right)"),
           FIRST_LINE("-j p5918 -- ./mine 5 'coinshift $n; exit 7'",
                      "n = 5 fails: the answer is right, but judges count exit status 7 as a "
                      "crash; return 0"),
           {REPEATED "-j p5918 -- ./mine 3 'kill -SEGV $$'", 0, "exit status 139\n", NULL});
}

static void the_last_lines_of_stderr_are_shown_as_text(void **state) {
    set_up_with("seq");
    EXPECT(
        FILTERED("-j p5918 ./mine 3 'seq 99999 >&2; exit 3'", "sed -n '2,3p; 10p'", 1,
                 "The last lines of its stderr are:\n    99992\n    99999"),
        FILTERED("-j p5918 ./mine 3 'printf \"\\033[2J棋子\\342\\200\\256\\377%%s\" >&2; exit 3'",
                 "sed -n 3p", 1, "    \\x1B[2J棋子\\xE2\\x80\\xAE\\xFF%s"));
}

static void a_script_that_cannot_start_is_named(void **state) {
    set_up_with("sh");
    EXPECT(FIRST_LINE("-j p5918 ./crlf", "n = 3 fails: the script cannot start: its #! line ends "
                                         "in CRLF; save it with LF line ends"),
           FIRST_LINE("-j p5918 ./orphan", "n = 3 fails: the script cannot start: its #! line "
                                           "names no-such-interpreter, which is not installed"),
           FIRST_LINE("-j p5918 ./mine 3 'exit 127'",
                      "n = 3 fails: crash: exit status 127 (there was no output)"));
}

static void the_time_limit_covers_children_and_not_the_checker(void **state) {
    set_up_with("sh");
    EXPECT(FIRST_LINE("-j p5918 --timeout 0.3 ./mine 3 'sleep 9'",
                      "n = 3 fails: time-out: still running after 0.3 s"),
           FIRST_LINE("-j p5918 --timeout 1 ./mine 3 'sleep 8 &'",
                      "n = 3 fails: time-out: the program ended, but a process that it started was "
                      "still running after 1 s"),
           FIRST_LINE("-j p5918 ./mine 3 'exit 124'",
                      "n = 3 fails: crash: exit status 124 (there was no output)"),
           {"SCRIPT=slow/coinshift-stress ./stress -j p5918 --from 99999 --to 99999 --timeout 0.9 "
            "coinshift",
            0, "ok: all 1 values of n from 99999 to 99999 pass\n", ""});
}

static void nothing_is_left_behind(void **state) {
    set_up_with("env");
    EXPECT({SURVIVORS "9 :", 0, "ok: all 1 values of n from 3 to 3 pass\nstatus 0\n", ""},
           {SURVIVORS "0.3 'trap \"\" TERM; sleep 9'", 0,
            "n = 3 fails: time-out: still running after 0.3 s\nstatus 1\n", ""},
           {SURVIVORS "9 'kill -INT $script; sleep 9'", 0, "status 130\n", ""},
           {SURVIVORS "9 'kill -TERM $script; sleep 9'", 0, "status 130\n", ""});
}

static void endless_output_is_cut_off(void **state) {
    set_up_with("yes");
#define FLOOD "yes | head -c 100000000" /* ends by itself, should the limit ever be lost */
#define STOPPED "sed -n '1s/ line 1.*(/ (/p'"
    EXPECT(
        FILTERED("-j p5918 --timeout 0 ./mine 3 '" FLOOD "; exit'", STOPPED, 1,
                 "n = 3 fails: wrong output format (the program kept printing, and was stopped)"),
        FILTERED("-j p5918 --timeout 0 --output a.out ./mine 3 '" FLOOD " >a.out; exit'", STOPPED,
                 1,
                 "n = 3 fails: wrong output format (the program kept printing, and was stopped)"),
        FILTERED("-j p5918 --timeout 1 ./mine 3 'yes | head -c 99999; sleep 9'", STOPPED, 1,
                 "n = 3 fails: wrong output format (the program kept printing, and was stopped)"),
        FIRST_LINE("-j p5918 --timeout 0.3 ./mine 3 'yes >&2'",
                   "n = 3 fails: time-out: still running after 0.3 s"),
        /* A right answer of 49 MB is not endless. */
        PASSES("-j p1259 --from 3500 --to 3500 --timeout 0 coinshift -j p1259",
               "ok: all 1 values of n from 3500 to 3500 pass"));
}

static void only_classic_has_a_textbook_to_leave(void **state) {
    set_up_with("sh");
#define WARNED                                                                                     \
    "ok: all 3 values of n from 4 to 6 pass\nwarning: for n = 5 the answer is legal, but not the " \
    "textbook's; a judge that compares text will reject it"
#define ANOTHER_ANSWER "./mine 3 'coinshift search --all $n | tail -n 2; exit'"
    EXPECT(FILTERED("-j p1259 --to 6 coinshift --variant classic-shortest", "head -n 2", 0, WARNED),
           FILTERED("-j p5918 --variant classic --from 4 --to 6 --no-exact coinshift --variant "
                    "classic-shortest -f moves",
                    "head -n 2", 0, WARNED),
           FIRST_WORDS("-j p1259 --exact coinshift --variant classic-shortest", 6,
                       "n = 5 fails: wrong answer"),
           PASSES("-j p5918 --to 7 " ANOTHER_ANSWER, "ok: all 5 values of n from 3 to 7 pass"),
           FILTERED("-j p5918 --to 7 --exact " ANOTHER_ANSWER, "grep -c 'fails: wrong answer'", 1,
                    "1"));
}

#define FOUR_AND_FIVE "ok: all 2 values of n from 4 to 5 pass"

static void a_right_source_passes(void **state) {
    set_up_with("cc c++ python3");
    EXPECT(
        PASSES("-j p1259 --to 5 right.cpp", FOUR_AND_FIVE),
        PASSES("right.cc -j p1259 --to 5", FOUR_AND_FIVE),
        PASSES("-j p1259 --to 5 p1259.py", FOUR_AND_FIVE),
        PASSES("-j p1259 --to 5 untidy.c", FOUR_AND_FIVE), /* a leak, and 50 MB on the stack */
        PASSES("-j p1259 --to 5 ./on_a_stick.c", FOUR_AND_FIVE), /* executable, but no script */
        PASSES("-j p1259 --to 5 ./script.py -j p1259", FOUR_AND_FIVE),
        {"./stress -j p1259 ./script.py p1259.py", 1, NULL, "the files after it are its arguments"},
        {"CC=./no_sanitizers ./stress -j p1259 --to 5 right.c", 0, FOUR_AND_FIVE "\n",
         "no working sanitizers"});
}

#define PLACE "sed -n '1s/crash: .*, at/crash at/p'"

static void a_bug_in_a_source_is_given_its_line(void **state) {
    set_up_with("cc c++ python3");
    EXPECT(
        FILTERED(
            "-j p1259 small_array.c", "sed \"s/ for type '.*'//\"", 1,
            "n = 11 fails: crash: index 24 out of bounds, at small_array.c:39 (there was no "
            "output)\nAn index is outside its array: is the array large enough for this n?\nrepeat "
            "it with: coinshift-stress --judge p1259 --from 11 --to 11 small_array.c"),
        {REPEATED "-j p1259 late_overflow.c | " PLACE, 0,
         "n = 6 fails: crash at late_overflow.c:41 (the output was right)\n", ""},
        FIRST_LINE("-j p1259 aborts.c",
                   "n = 6 fails: crash: signal SIGABRT, at aborts.c:41 (the output was right)"),
        FIRST_LINE("-j p1259 heap.c",
                   "n = 4 fails: crash: heap-buffer-overflow, at heap.c:4 (there was no output)"),
        FILTERED("-j p1259 empty_vector.cpp", PLACE, 1,
                 "n = 4 fails: crash at empty_vector.cpp:4 (there was no output)"),
        FILTERED("-j p1259 --timeout 20 no_base_case.cpp", "head -n 2", 1,
                 "n = 4 fails: crash: stack-overflow, at no_base_case.cpp:1 (there was no "
                 "output)\nThe recursion is too deep: does it always reach its base case?"),
        FILTERED("-j p1259 throws.cpp", "grep -o -e 'throws.cpp:3' -e 'no gap'", 1,
                 "throws.cpp:3\nno gap"),
        FIRST_LINE("-j p1259 typo.py", "n = 4 fails: crash: NameError: name 'm' is not defined, at "
                                       "typo.py:2 (there was no output)"));
}

static void a_compile_error_is_shown_as_one(void **state) {
    set_up_with("c++ python3");
    EXPECT(FIRST_WORDS("-j p1259 broken.cpp", 4, "compile error: broken.cpp:2:12: error:"),
           FILTERED("-j p1259 broken.cpp", "grep -o 'return undeclared'", 1, "return undeclared"),
           FIRST_WORDS("-j p1259 unclosed.py", 3, "compile error: SyntaxError:"));
}

static void a_class_gets_a_line_each(void **state) {
    set_up_with("cc c++ python3");
    EXPECT(
        FILTERED("-j p1259 --to 11 class/*", "sed 's/\\(crash\\|error\\): .*/\\1/'", 1,
                 "class/amy.c: ok\nclass/bo b.c: n = 11 fails: crash\nclass/cy.cpp: compile "
                 "error\nclass/小明.py: n = 4 fails: crash\n1 of 4 programs pass"),
        PASSES("-j p1259 --to 4 right.c p1259.py",
               "right.c: ok\np1259.py: ok\n2 of 2 programs pass"),
        {"ls class tmp | wc -l", 0, "7\n", ""}); /* two headings, a blank line, the four sources */
}

static void a_program_may_use_files(void **state) {
    set_up_with("cc");
    EXPECT(PASSES("-j p1259 --to 5 --input chess.in --output chess.out files.c", FOUR_AND_FIVE),
           PASSES("-j p1259 --to 5 local_files.c", FOUR_AND_FIVE), /* under #ifndef ONLINE_JUDGE */
           PASSES("-j p1259 --to 5 --output chess.out ./mine 3 'exec >chess.out' '-j p1259'",
                  FOUR_AND_FIVE),
           FIRST_LINE(
               "-j p1259 --output chess.out ./mine 3 '[ $n = 5 ] || exec >chess.out' '-j p1259'",
               "n = 5 fails: the program wrote no file named chess.out"),
           FILTERED("-j p1259 files.c", "sed -n 2p", 1,
                    "The source mentions freopen: if it uses files, give --input chess.in --output "
                    "chess.out."),
           {"ls chess.*", 2, "", NULL});
}

#define HINT(arguments, words) FILTERED("-j p1259 " arguments, "grep -c '" words "'", 1, "1")

static void common_crashes_get_a_hint(void **state) {
    set_up_with("gcc g++ python3");
    EXPECT(HINT("negative_index.c", "index is negative"), HINT("no_ampersand.c", "scanf lack"),
           HINT("no_return.cpp", "declare it void"), HINT("pauses.py", "only a pause"),
           HINT("full_width.c", "full-width?"), HINT("gbk.py", "saved as UTF-8"),
           HINT("--input chess.in right.c", "^The source does not mention chess.in"),
           REFUSED("-j p1259 class", "give class/*.cpp"),
           {"cp \"$BUILD/coinshift\" class/a; ./stress -j p1259 class/a class/amy.c", 1, NULL,
            "only it is tested"});
}

static void it_speaks_chinese(void **state) {
    set_up_with("sh");
    EXPECT(
        PASSES("--lang zh -j p5918 --to 4 coinshift", "ok: 测试了 2 个 n（从 3 到 4），全部通过"),
        FAILS("--lang zh -j p5918 false",
              "n = 3 fails: 运行时错误：退出码为 1（没有任何输出）\n重现这个错误：echo 3 | false; "
              "echo \"exit status $?\""),
        FIRST_WORDS("--lang zh -j p5918 true", 8, "n = 3 fails: wrong output format 第"),
        PASSES("--help --lang zh | head -n 1", "示例："),
        REFUSED("--lang=zh -j p1259 nobody.c", "无法读取文件 nobody.c"),
        {"LC_ALL= LANG=zh_CN.UTF-8 ./stress --help | head -n 1", 0, "示例：\n", NULL},
        {"LC_ALL= LANG=zh_CN.UTF-8 ./stress --lang en -h | head -n 1", 0, "Example:\n", NULL});
}

static void bad_usage_exits_with_2(void **state) {
    set_up_with("sh");
    EXPECT(REFUSED("-- ./mine", "expected --judge"), REFUSED("-j nope -- ./mine", "nope"),
           REFUSED("-j p1259 -- ./", "cannot run"), REFUSED("-j p1259 -- ./missing", "cannot run"),
           REFUSED("-j p1259 -- right.c", "cannot run"),
           REFUSED("-j p1259 right.c missing.c", "cannot read the file missing.c"),
           REFUSED("-j p1259 right.c mine", "mine is not a .c, .cpp, .cc or .py file"),
           REFUSED("-j p1259 --to x -- ./mine", "whole number"),
           REFUSED("-j p1259 --from 200 -- ./mine", "no n from 200 to 100"),
           REFUSED("-j p1259 --from 3 -- true", "no solution for n = 3"),
           REFUSED("-j p1259 --timeout x -- ./mine", "seconds"),
           REFUSED("-j p1259 --output ../a right.c", "without a folder"),
           REFUSED("-j p1259 --lang fr right.c", "zh or en"),
           REFUSED("--nope 1 -- ./mine", "unknown option"), REFUSED("--judge", "needs a value"),
           {"CXX=no-such-compiler ./stress -j p1259 right.cpp", 2, "", "install it"},
           PASSES("--help | head -n 1", "Example:"),
           {"[ \"$(./stress --version)\" = \"$(coinshift --version | sed 's/ /-stress /')\" ]", 0,
            "", ""});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_program_passes),
        cmocka_unit_test(the_smallest_failure_is_named),
        cmocka_unit_test(every_judge_supplies_its_inputs),
        cmocka_unit_test(a_sample_answer_can_stand_for_the_judge),
        cmocka_unit_test(a_crash_leads_and_says_whether_the_output_was_right),
        cmocka_unit_test(the_last_lines_of_stderr_are_shown_as_text),
        cmocka_unit_test(a_script_that_cannot_start_is_named),
        cmocka_unit_test(the_time_limit_covers_children_and_not_the_checker),
        cmocka_unit_test(nothing_is_left_behind),
        cmocka_unit_test(endless_output_is_cut_off),
        cmocka_unit_test(only_classic_has_a_textbook_to_leave),
        cmocka_unit_test(a_right_source_passes),
        cmocka_unit_test(a_bug_in_a_source_is_given_its_line),
        cmocka_unit_test(a_compile_error_is_shown_as_one),
        cmocka_unit_test(a_class_gets_a_line_each),
        cmocka_unit_test(a_program_may_use_files),
        cmocka_unit_test(common_crashes_get_a_hint),
        cmocka_unit_test(it_speaks_chinese),
        cmocka_unit_test(bad_usage_exits_with_2),
    };
    const char *const shells[] = {"dash", "bash", "busybox"};
    int failures = 0;
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        shell = shells[i];
        print_message("Under %s:\n", shell);
        failures += cmocka_run_group_tests_name(shell, tests, NULL, NULL);
    }
    return failures != 0;
}
