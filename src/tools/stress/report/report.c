#include "tools/stress/report/report.h"

#include "tools/stress/jobs/screen.h"
#include "tools/stress/report/command_line.h"
#include "tools/stress/sentences/causes.inc"

#include <stdlib.h>

enum { COMPILER_LINES = 20, STDERR_LINES = 8 };

void add_in_colour(struct buffer *text, enum colour colour, struct message words) {
    static const char *const codes[] = {"", "\033[1;31m", "\033[1;32m", "\033[33m"};
    const bool is_coloured = colour && !get_variable("NO_COLOR")[0] && enable_escapes(stdout);
    add_text(text, is_coloured ? codes[colour] : "");
    add_text(text, words.text);
    add_text(text, is_coloured ? "\033[0m" : "");
}

/* An empty message adds nothing. */
static void add_line(struct buffer *text, enum colour colour, struct message line) {
    if (there_is(line)) {
        add_in_colour(text, colour, line);
        add_text(text, "\n");
    }
}

static void add_quoted(struct buffer *text, const struct build *build, struct span line) {
    if (line.length > 0)
        add_line(text, NO_COLOUR, join("    ", show_line(build, line).text, ""));
}

/* Whether the compiler's line starts a new message, and is not a quotation from the code. */
static bool starts_message(const struct build *build, struct span line) {
    return is_c_family(build->language) ? !starts_with(line, " ") : holds(line, ": error: ");
}

/* A class's report has only the messages about the source itself. Any other may quote a classmate's
 * code, or with #line any file that the compiler can read. */
static void add_compile_errors(struct buffer *text, const struct build *build) {
    const struct path own = path_with(path_of_copy(build).text, ":");
    struct span rest = error_in(build, &build->compile).rest, line;
    bool is_shown = true;
    for (int i = 0; i < COMPILER_LINES && take_line_of_error(&rest, &line); i++) {
        if (build->setup->is_class && starts_message(build, line))
            is_shown = starts_with(line, own.text);
        if (is_shown)
            add_quoted(text, build, line);
    }
}

static void add_stderr(struct buffer *text, const struct exam *exam) {
    static char buffer[1 << 16];
    struct span errors = before_report(
        read_tail(errors_of(&exam->series.failure.judged).text, buffer, sizeof buffer));
    if (exam->build.setup->is_class && errors.length > MOST_QUOTED_BYTES)
        errors = span_after(errors, errors.length - MOST_QUOTED_BYTES);
    struct span line;
    int count = 0;
    for (struct span rest = errors; take_line(&rest, &line);)
        count++;
    if (count > 0)
        add_line(text, NO_COLOUR, SAY(ITS_STDERR_IS));
    for (; take_line(&errors, &line); count--)
        if (count <= STDERR_LINES)
            add_quoted(text, &exam->build, line);
}

struct message say_failure(long long n, struct message cause) {
    return n ? SAY(N_FAILS, n, cause.text) : cause;
}

static void add_failure(struct buffer *text, const struct exam *exam,
                        const struct operands *operands, bool is_handed_out) {
    const struct finding *finding = &exam->finding;
    const struct test *failure = &exam->series.failure;
    const struct build *build = &exam->build;
    add_line(text, is_handed_out ? NO_COLOUR : RED, say_failure(failure->input.n, finding->cause));
    if (there_is(finding->also_wrong))
        add_line(text, NO_COLOUR, SAY(THE_CHECKER_SAYS, finding->also_wrong.text));
    if (finding->shows_picture && failure->verdict.picture.heading)
        add_line(text, NO_COLOUR, join("\n", draw_picture(&failure->verdict.picture).text, "\n"));
    add_line(text, is_handed_out ? NO_COLOUR : YELLOW, finding->hint);
    if (finding->grade == NOT_COMPILED && !there_is(build->refusal))
        add_compile_errors(text, build);
    if (finding->shows_stderr)
        add_stderr(text, exam);
    if (failure->input.rows[0][0]) {
        add_line(text, NO_COLOUR, SAY(THE_INPUT_IS));
        for (struct span rest = span_of(failure->judged.input), line; take_line(&rest, &line);)
            add_quoted(text, build, line);
    }
    if (failure->input.n && !build->setup->was_dropped) {
        add_text(text, wording(shell_is_cmd() ? REPEAT_IT_IN_CMD : REPEAT_IT_WITH));
        add_rerun(text, build->setup->request, operands,
                  is_handed_out && build->language ? build->source.text : NULL, failure->input.n);
    }
}

char *spell_students_report(const struct exam *exam, const struct operands *operands) {
    struct buffer own = {0}, text = {0};
    add_failure(&own, exam, operands, true);
    add_without_folders(&text, &exam->build, span_of(text_in(&own)));
    free(own.bytes);
    if (!own.failed && !text.failed)
        return text.bytes;
    free(text.bytes);
    return NULL;
}

/* All but the verdict goes to stderr, so that a script finds only that on stdout. */
static void add_pass(struct buffer *text, struct buffer *remarks, const struct exam *exam) {
    const struct series *series = &exam->series;
    add_line(text, GREEN,
             SAY(series->inputs == series->values ? ALL_VALUES_PASS : ALL_INPUTS_PASS,
                 series->inputs, series->range.first, series->range.last));
    if (!exam->build.setup->was_dropped)
        add_line(remarks, NO_COLOUR,
                 SAY(TIME_AND_MEMORY, milliseconds_of(series->most.seconds),
                     megabytes_of(series->most.peak_memory)));
    for (size_t i = 0; i < exam->warnings.count; i++)
        add_line(remarks, NO_COLOUR, join(exam->warnings.items[i], "", ""));
}

void print_report(const struct exam *exam, const struct operands *operands) {
    struct buffer text = {0}, remarks = {0};
    if (exam->finding.grade == NOT_TESTED)
        complain(exam->finding.cause);
    else if (exam->finding.grade == PASSED)
        add_pass(&text, &remarks, exam);
    else
        add_failure(&text, exam, operands, false);
    print(stdout, text_in(&text));
    print(stderr, text_in(&remarks));
    free(text.bytes);
    free(remarks.bytes);
}
