#include "tools/stress/report/report.h"

#include "tools/stress/jobs/progress.h"
#include "tools/stress/report/command_line.h"
#include "tools/stress/sentences/causes.inc"

#include <stdlib.h>
#include <string.h>

enum { COMPILER_LINES = 20, STDERR_LINES = 8 };

static const char red[] = "\033[1;31m", green[] = "\033[1;32m", yellow[] = "\033[33m";

static struct message in_colour(const char *colour, struct message text) {
    if (get_variable("NO_COLOR")[0] || !enable_escapes(stdout))
        return text;
    return join(colour, text.text, "\033[0m");
}

/* GCC lists the headers through which another was included, which can fill a screen, and the
 * options of ours that only a later version knows. */
static bool is_noise(struct span line) {
    return line.length == 0 || starts_with(line, "In file included from ") ||
           starts_with(line, "                 from ") ||
           (holds(line, "unrecognized command") && holds(line, "-Wno-"));
}

static void put_lines(struct output *output, const struct build *build, struct span text,
                      int most) {
    for (struct span line; most > 0 && take_line(&text, &line);) {
        if (!is_noise(line)) {
            put_text(output, "    ");
            put_sentence(output, show_line(build, line).text);
            most--;
        }
    }
}

static void put_stderr(struct output *output, const struct exam *exam) {
    static char buffer[1 << 16];
    struct span text = before_report(
        read_tail(errors_of(&exam->series.failure.judged).text, buffer, sizeof buffer));
    struct span rest = text, line;
    int count = 0;
    while (take_line(&rest, &line))
        count++;
    for (; count > STDERR_LINES; count--)
        take_line(&text, &line);
    if (count > 0)
        put_sentence(output, wording(ITS_STDERR_IS));
    put_lines(output, &exam->build, text, STDERR_LINES);
}

static struct message say_failure(const struct exam *exam) {
    const long long n = exam->series.failure.input.n;
    return in_colour(red, n ? SAY(N_FAILS, n, exam->finding.cause.text) : exam->finding.cause);
}

static void put_failure(struct output *output, const struct exam *exam) {
    const struct finding *finding = &exam->finding;
    const struct attempt *failure = &exam->series.failure;
    const struct build *build = &exam->build;
    put_sentence(output, say_failure(exam).text);
    if (finding->also_wrong.text[0])
        put_sentence(output, SAY(THE_CHECKER_SAYS, finding->also_wrong.text).text);
    if (finding->shows_picture && failure->verdict.picture.heading) {
        put_text(output, "\n");
        put_sentence(output, draw_picture(&failure->verdict.picture).text);
        put_text(output, "\n");
    }
    if (finding->hint.text[0])
        put_sentence(output, in_colour(yellow, finding->hint).text);
    if (finding->grade == NOT_COMPILED)
        put_lines(output, build,
                  first_compile_error(compiler_text(&build->compile), build->copy).rest,
                  COMPILER_LINES);
    if (finding->shows_stderr)
        put_stderr(output, exam);
    if (failure->input.rows[0][0]) {
        put_sentence(output, wording(THE_INPUT_IS));
        put_lines(output, build, span_of(failure->judged.input), COMPILER_LINES);
    }
}

/* The rest goes to stderr, so that a script finds only the verdict on stdout. */
static void put_pass(struct output *output, const struct exam *exam) {
    const struct series *series = &exam->series;
    const struct message verdict =
        SAY(series->inputs == series->values ? ALL_VALUES_PASS : ALL_INPUTS_PASS, series->inputs,
            series->range.first, series->range.last);
    put_sentence(output, in_colour(green, verdict).text);
    flush_output(output);
    if (!exam->build.setup->was_dropped)
        tell("", SAY(TIME_AND_MEMORY, milliseconds_of(series->most.seconds),
                     megabytes_of(series->most.peak_memory)));
    for (size_t i = 0; i < exam->warnings.count; i++)
        tell(exam->warnings.items[i], nothing());
}

void report_in_full(struct output *output, const struct exam *exam, const struct request *request,
                    const struct roster *roster) {
    const long long n = exam->series.failure.input.n;
    clear_progress();
    if (exam->finding.grade == NOT_TESTED)
        complain(exam->finding.cause);
    else if (exam->finding.grade == PASSED)
        put_pass(output, exam);
    else
        put_failure(output, exam);
    if (n && !exam->build.setup->was_dropped) {
        put_text(output, wording(shell_is_cmd() ? REPEAT_IT_IN_CMD : REPEAT_IT_WITH));
        put_command_line(output, request, roster, n);
    }
    flush_output(output);
}

char *spell_line(const struct exam *exam, const char *student, bool with_score) {
    const struct finding *finding = &exam->finding;
    const struct message score = exam->score < 0 ? join("-", "", "") : say_number(exam->score);
    const struct message verdict =
        finding->grade == PASSED ? in_colour(green, join("ok", "", "")) : say_failure(exam);
    struct message advice = finding->hint;
    for (size_t i = 0; i < exam->warnings.count; i++)
        advice = also(advice, join(exam->warnings.items[i], "", ""));
    const size_t size = 6 * sizeof(struct message);
    char *line = malloc(size);
    if (line)
        snprintf(line, size, "%*s%s%s: %s%s%s%s\n", with_score ? 3 : 0,
                 with_score ? score.text : "", with_score ? "  " : "",
                 printable(span_of(student)).text, verdict.text,
                 exam->file.text[0] ? SAY(IN_THE_FILE, exam->file.text).text : "",
                 advice.text[0] ? "  " : "", advice.text);
    return line;
}
