/* Usage: transcript FILE...
 * Types the files' commands into one shell, and compares what they print with what is shown.
 * The commands run in the new folder work/, so that they do not see this program's own files. */
#define _POSIX_C_SOURCE 200809L /* NOLINT: the name is reserved for just this use */

#include "runner/transcript.h"

#include <locale.h>
#include <signal.h>
#include <sys/stat.h>

struct result {
    char *out, *err;
    size_t out_size, err_size;
    int status;
};

static struct transcript transcript;
static FILE *keyboard, *statuses;

/* A shell cannot undo what it inherits as ignored, as under nohup or in the background. */
static void restore_signals(void) {
    static const int signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXFSZ};
    for (size_t i = 0; i < sizeof signals / sizeof signals[0]; i++)
        signal(signals[i], SIG_DFL);
}

static int start_shell(void **state) {
    remove(".statuses");
    assert_int_equal(mkfifo(".statuses", 0600), 0);
    restore_signals();
    keyboard = popen("exec sh >.statuses", "w");
    assert_non_null(keyboard);
    statuses = fopen(".statuses", "r");
    assert_non_null(statuses);
    signal(SIGPIPE, SIG_IGN); /* a shell that has ended must not end this program too */
    fputs("readonly transcript_files=\"$PWD\"; mkdir -p work && cd work || exit\n", keyboard);
    return 0;
}

static int stop_shell(void **state) {
    pclose(keyboard);
    fclose(statuses);
    return remove(".statuses");
}

/* New files each time, because a command may have left a process that still writes to the old. */
static char *take_file(const char *name, size_t *size) {
    char *text = slurp(fopen(name, "rb"), size);
    remove(name);
    return text;
}

/* False if the shell has ended. */
static bool run(const char *command, bool one_stream, struct result *result) {
    FILE *script = fopen(".command", "wb");
    assert_non_null(script);
    fprintf(script, "%s\n", command);
    assert_int_equal(fclose(script), 0);
    /* "command" keeps the shell alive after a syntax error. */
    fprintf(keyboard,
            "command . \"$transcript_files/.command\" </dev/null "
            ">\"$transcript_files/.stdout\" 2>\"$transcript_files/.stderr\" %s; echo $?\n",
            one_stream ? "2>&1" : "");
    if (fflush(keyboard) != 0 || fscanf(statuses, "%d", &result->status) != 1)
        return false;
    result->out = take_file(".stdout", &result->out_size);
    result->err = take_file(".stderr", &result->err_size);
    return true;
}

static void show_result(const char *indent, const char *command, const struct result *found) {
    fprintf(stderr, "%s$ ", indent);
    for (const char *at = command; *at; at++) {
        fputc(*at, stderr);
        if (*at == '\n')
            fprintf(stderr, "%s> ", indent);
    }
    fputc('\n', stderr);
    show_as_lines(indent, "", found->out, found->out_size);
    show_as_lines(indent, "! ", found->err, found->err_size);
    if (found->status != 0)
        fprintf(stderr, "%s[%d]\n", indent, found->status);
}

static bool example_holds(const struct section *section, const struct example *example) {
    struct result found;
    if (!run(example->command, section->on_page, &found)) {
        fprintf(stderr, "%s:%d: the shell has ended; put \"exit\" and \"set -e\" inside ( )\n",
                section->path, example->line);
        return false;
    }
    if (section->on_page)
        found.status = 0;
    const char *wrong = !pattern_matches(&example->out, found.out, found.out_size)   ? "stdout"
                        : !pattern_matches(&example->err, found.err, found.err_size) ? "stderr"
                        : found.status != example->status ? "the exit status"
                                                          : NULL;
    if (wrong) {
        fprintf(stderr, "%s:%d: %s is not as shown. This is what happened:\n", section->path,
                example->line, wrong);
        show_result(section->on_page ? "" : "  ", example->command, &found);
    }
    free(found.out);
    free(found.err);
    return !wrong;
}

static void run_section(void **state) {
    const struct section *section = *state;
    if (section->needs)
        require_programs(section->needs);
    if (section->condition && system(section->condition) != 0)
        skip();
    int failures = 0;
    for (size_t i = 0; i < section->count; i++)
        failures += !example_holds(section, &section->examples[i]);
    if (failures > 0)
        fail();
}

int main(int argc, char **argv) {
    setlocale(LC_CTYPE, "C.UTF-8");
    for (int i = 1; i < argc; i++)
        read_transcript(argv[i], &transcript);
    if (transcript.count == 0) {
        fputs("usage: transcript FILE...\n", stderr);
        return 2;
    }
    struct CMUnitTest *tests = calloc(transcript.count, sizeof *tests);
    if (!tests)
        abort();
    for (size_t i = 0; i < transcript.count; i++)
        tests[i] = (struct CMUnitTest){transcript.sections[i].name, run_section,
                                       .initial_state = &transcript.sections[i]};
    const int failures =
        _cmocka_run_group_tests(argv[argc - 1], tests, transcript.count, start_shell, stop_shell);
    free(tests);
    return failures != 0;
}
