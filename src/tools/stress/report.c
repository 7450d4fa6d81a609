#include "tools/stress/report.h"

#include "program/text/platform.h"
#include "tools/stress/call_sentences.inc"
#include "tools/stress/cause_sentences.inc"
#include "tools/stress/warnings.h"

#include <stdlib.h>
#include <string.h>

enum { COMPILER_LINES = 20, STDERR_LINES = 8, PROGRESS_COLUMNS = 40 };

static const char red[] = "\033[1;31m", green[] = "\033[1;32m", yellow[] = "\033[33m";

static char tool_text[1 << 16];

struct reporter make_reporter(const struct request *request, const char *own_name,
                              struct output *output) {
    const char *no_colour = getenv("NO_COLOR");
    return (struct reporter){request, own_name, output,
                             .colours = !(no_colour && no_colour[0]) && enable_escapes(stdout),
                             .shows_progress = is_terminal(stderr)};
}

static void draw_progress(struct message text) {
    struct message line;
    snprintf(line.text, sizeof line.text, "\r%-*.100s\r", PROGRESS_COLUMNS, text.text);
    write_bytes(stderr, line.text, strlen(line.text));
}

void show_progress(struct reporter *reporter, const struct exam *exam, size_t done, size_t count) {
    const double now = seconds_now();
    if (!reporter->shows_progress || now - reporter->last_progress < 0.1)
        return;
    reporter->last_progress = now;
    if (count > 1)
        draw_progress(SAY(PROGRESS_OF_CLASS, done, count));
    else
        draw_progress(SAY(exam->stage == BUILDING ? PROGRESS_OF_BUILD : PROGRESS_OF_RUNS,
                          exam->attempt.input.n));
}

void clear_progress(struct reporter *reporter) {
    if (reporter->last_progress > 0)
        draw_progress(nothing());
    reporter->last_progress = 0;
}

static void put_in_colour(const struct reporter *reporter, const char *colour, const char *text) {
    put_text(reporter->output, reporter->colours ? colour : "");
    put_text(reporter->output, text);
    put_text(reporter->output, reporter->colours ? "\033[0m" : "");
}

static void put_indented(struct output *output, struct message line) {
    put_text(output, "    ");
    put_sentence(output, line.text);
}

/* GCC lists the headers through which another was included, which can fill a screen. */
static bool is_include_chain(struct span line) {
    return starts_with(line, "In file included from ") ||
           starts_with(line, "                 from ");
}

static void put_lines(struct output *output, const struct build *build, struct span text,
                      int most) {
    for (struct span line; most > 0 && take_line(&text, &line);) {
        if (line.length > 0 && !is_include_chain(line)) {
            put_indented(output, show_line(build, line));
            most--;
        }
    }
}

static void put_stderr(struct output *output, const struct exam *exam) {
    struct span text = before_report(
        read_tail(errors_of(&exam->failure.judged).text, tool_text, sizeof tool_text));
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

static bool needs_quotes(const char *word) {
    const char *plain_signs = shell_is_cmd() ? ".\\:+-" : "./=+-";
    const char *rest = word;
    while (*rest && (is_name_byte(*rest) || strchr(plain_signs, *rest)))
        rest++;
    return *rest || !*word;
}

/* A long word is quoted in pieces, which the shell joins again. */
static void put_word(struct output *output, const char *before, const char *word) {
    char piece[400];
    const bool quoted = needs_quotes(word);
    const char *rest = word;
    put_text(output, before);
    do {
        snprintf(piece, sizeof piece, "%.*s", (int)sizeof piece - 1, rest);
        put_text(output, quoted ? quote_for_shell(piece, true).text : piece);
        rest += strlen(piece);
    } while (*rest);
}

static void put_repeat(const struct reporter *reporter, const struct exam *exam, bool is_command) {
    const struct arguments *given = &reporter->request->given;
    struct output *output = reporter->output;
    put_text(output, wording(REPEAT_IT_WITH));
    put_word(output, "", reporter->own_name);
    for (int i = 0; i < given->option_count; i++) {
        const struct given_option *option = &given->options[i];
        if (!belongs_in_rerun(given, option))
            continue;
        put_word(output, " ", option->name);
        if (takes_value(option))
            put_word(output, " ", option->value);
    }
    for (int i = 0; i < 2; i++) {
        put_text(output, i == 0 ? " --from " : " --to ");
        put_number(output, exam->failure.input.n);
    }
    put_text(output, is_command ? " --" : "");
    for (int i = 0; i < given->operand_count; i++)
        put_word(output, " ", given->operands[i]);
    put_text(output, "\n");
}

static struct message say_failure(const struct exam *exam) {
    const long long n = exam->failure.input.n;
    return n ? SAY(N_FAILS, n, exam->finding.cause.text) : exam->finding.cause;
}

static void put_failure(const struct reporter *reporter, const struct exam *exam, bool is_command) {
    const struct finding *finding = &exam->finding;
    const struct attempt *failure = &exam->failure;
    struct output *output = reporter->output;
    char input[MAX_CASE_TEXT];
    put_in_colour(reporter, red, say_failure(exam).text);
    put_text(output, "\n");
    if (finding->shows_verdict)
        put_sentence(output, SAY(THE_CHECKER_SAYS, failure->verdict.message.text).text);
    if (finding->shows_picture && failure->verdict.picture.heading) {
        put_text(output, "\n");
        put_sentence(output, draw_picture(&failure->verdict.picture).text);
        put_text(output, "\n");
    }
    if (finding->hint.text[0]) {
        put_in_colour(reporter, yellow, finding->hint.text);
        put_text(output, "\n");
    }
    if (finding->grade == NOT_COMPILED) {
        const struct path text = output_of(&exam->build.refusal);
        put_lines(output, &exam->build, read_head(text.text, tool_text, sizeof tool_text),
                  COMPILER_LINES);
        return;
    }
    if (finding->shows_stderr)
        put_stderr(output, exam);
    if (failure->input.rows[0][0]) {
        put_sentence(output, wording(THE_INPUT_IS));
        put_lines(output, &exam->build, spell_case(&failure->input, input), COMPILER_LINES);
    }
    put_repeat(reporter, exam, is_command);
}

/* They go to stderr, so that a script finds only the verdict on stdout. */
static void tell_warnings(const struct reporter *reporter, const struct exam *exam,
                          const char *name) {
    const struct warnings warnings = warnings_of(exam);
    flush_output(reporter->output);
    for (size_t i = 0; i < warnings.count; i++)
        tell("", name ? join(name, ": ", warnings.lines[i].text) : warnings.lines[i]);
}

void report_in_full(struct reporter *reporter, const struct exam *exam,
                    const struct roster *roster) {
    const struct tour *tour = &exam->tour;
    const struct range range = exam->terms->settings->range;
    clear_progress(reporter);
    if (exam->finding.grade == NOT_TESTED) {
        complain(exam->finding.cause);
    } else if (exam->finding.grade != PASSED) {
        put_failure(reporter, exam, roster->kind == ONE_COMMAND);
    } else {
        put_in_colour(reporter, green,
                      SAY(tour->inputs == tour->values ? ALL_VALUES_PASS : ALL_INPUTS_PASS,
                          tour->inputs, range.first, range.last)
                          .text);
        put_text(reporter->output, "\n");
        flush_output(reporter->output);
        tell("", SAY(TIME_AND_MEMORY, milliseconds_of(exam->longest_time),
                     megabytes_of(exam->most_memory)));
        tell_warnings(reporter, exam, NULL);
    }
    flush_output(reporter->output);
}

void report_in_a_line(struct reporter *reporter, const struct exam *exam,
                      const struct roster *roster) {
    const struct submission *submission = &exam->submission;
    const struct message name = printable(
        span_of(roster->kind == A_CLASS ? submission->student.text : submission->path.text));
    const struct finding *finding = &exam->finding;
    clear_progress(reporter);
    put_text(reporter->output, join(name.text, ": ", "").text);
    if (finding->grade == PASSED)
        put_in_colour(reporter, green, "ok");
    else
        put_in_colour(reporter, red, say_failure(exam).text);
    put_text(reporter->output, finding->hint.text[0] ? "  " : "");
    put_sentence(reporter->output, finding->hint.text);
    tell_warnings(reporter, exam, name.text);
}

void report_count(struct reporter *reporter, size_t passed, size_t count) {
    put_sentence(reporter->output, SAY(COUNT_OF_PASSES, passed, count).text);
}
