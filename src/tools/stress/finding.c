#include "tools/stress/finding.h"

#include "tools/stress/call_sentences.inc"
#include "tools/stress/cause_sentences.inc"
#include "tools/stress/compilers.h"
#include "tools/stress/hints.h"
#include "tools/stress/judging.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static char tool_text[1 << 18];

static bool is_over_memory(const struct terms *terms, const struct job *job) {
    return terms->megabytes > 0 && job->ending.peak_memory > terms->megabytes * MEGABYTE;
}

bool is_accepted(const struct terms *terms, const struct attempt *attempt) {
    return succeeded(&attempt->judged) && !is_over_memory(terms, &attempt->judged) &&
           attempt->verdict.outcome == ACCEPTED;
}

const char *word_for(enum grade grade) {
    static const char *const words[] = {
        [PASSED] = "ok",
        [ANSWER_IS_WRONG] = "wrong answer",
        [FORMAT_IS_WRONG] = "wrong output format",
        [CRASHED] = "crash",
        [TIMED_OUT] = "time-out",
        [OVER_MEMORY] = "memory limit",
        [OVER_OUTPUT] = "output limit",
        [NOT_COMPILED] = "compile error",
        [NOTHING_HANDED_IN] = "no source",
        [SEVERAL_HANDED_IN] = "several sources",
        [UNKNOWN_HANDED_IN] = "unknown file",
        [NOT_TESTED] = "not tested",
    };
    return words[grade];
}

static bool line_has_index(const struct build *build, long long number) {
    size_t length;
    char *bytes = load_file(path_in(build->folder.text, build->copy).text, &length);
    struct span text = {bytes, length}, line = span_of("[");
    while (number-- > 0 && take_line(&text, &line))
        continue;
    const bool has_index = holds(line, "[");
    free(bytes);
    return has_index;
}

/* A command may be anything, so it gets the readers of the two likeliest kinds. */
struct error read_error(const struct build *build, const struct job *job) {
    const struct span text = read_tail(errors_of(job).text, tool_text, sizeof tool_text);
    struct error error = build->language ? build->language->read_error(text, build->copy)
                                         : read_sanitizer_error(text, NULL);
    if (error.needs_index && !line_has_index(build, error.line))
        error.gravity = DOUBTFUL; /* Pascal checks an assignment's range in the same way */
    return error.what.text[0] || build->language ? error : read_python_error(text, NULL);
}

struct message say_error(const struct build *build, const struct error *error) {
    if (error->line == 0)
        return error->what;
    return SAY(ERROR_AT, error->what.text, printable(span_of(base_name(build->source.text))).text,
               error->line);
}

static struct message say_seconds(const struct sentence *sentence, double seconds) {
    char number[32];
    snprintf(number, sizeof number, "%g", seconds);
    return SAY(sentence, number);
}

static struct message say_ending(const struct ending *ending) {
    static const struct {
        const char *code;
        const struct sentence *meaning;
    } exceptions[] = {{"0xC0000005", BAD_ADDRESS},
                      {"0xC0000094", DIVISION_BY_ZERO},
                      {"0xC00000FD", STACK_OVERFLOW},
                      {"0xC0000135", MISSING_DLL}};
    for (size_t i = 0; i < sizeof exceptions / sizeof exceptions[0]; i++)
        if (strcmp(ending->crash, exceptions[i].code) == 0)
            return SAY(exceptions[i].meaning);
    if (!ending->crash[0])
        return SAY(EXIT_STATUS, ending->status);
    return SAY(on_windows ? EXIT_STATUS : SIGNAL_NAME, ending->crash);
}

/* Says what is wrong with a script's #! line, or nothing. */
static struct message why_script_cannot_start(const char *program) {
    struct path buffer, interpreter;
    struct span line = span_before(read_head(program, buffer.text, 200), "\n");
    if (!take_prefix(&line, span_of("#!")))
        return nothing();
    if (holds(line, "\r"))
        return SAY(SCRIPT_HAS_CRLF);
    skip_past(&line, "/env ");
    take_prefix(&line, span_of(" "));
    line = span_before(line, " \t");
    snprintf(interpreter.text, sizeof interpreter.text, "%.*s", (int)line.length, line.text);
    if (interpreter.text[0] == '-' || find_program(interpreter.text).text[0])
        return nothing();
    return SAY(SCRIPT_LACKS_INTERPRETER, printable(line).text);
}

static struct message why_not_started(const struct job *job) {
    const bool shell_gave_up = job->ending.status == 126 || job->ending.status == 127;
    if (job->state != UNSTARTED && !shell_gave_up)
        return nothing();
    const struct message flaw = why_script_cannot_start(job->words[0]);
    if (flaw.text[0] || job->state != UNSTARTED)
        return flaw;
    return SAY(CANNOT_START, quote_path(job->words[0]).text, reason_for(job->error));
}

static struct message say_verdict(const struct verdict *verdict) {
    return join(first_words_of(verdict->outcome), verdict->message.text, "");
}

static struct finding explain_crash(const struct attempt *attempt, struct message error) {
    const struct job *job = &attempt->judged;
    const bool right = attempt->verdict.outcome == ACCEPTED;
    const bool printed = size_of_file(output_of(job).text) > 0;
    const bool silent = size_of_file(errors_of(job).text) == 0;
    struct finding finding = {CRASHED, .shows_verdict = printed && !right,
                              .shows_stderr =
                                  !error.text[0] ||
                                  (attempt->error.gravity == HARMLESS && !attempt->error.hint)};
    if (right && silent && !error.text[0] && !job->ending.crash[0])
        finding.cause = SAY(ONLY_STATUS_IS_WRONG, job->ending.status);
    else
        finding.cause = SAY(right     ? CRASH_WITH_RIGHT_OUTPUT
                            : printed ? CRASH_WITH_WRONG_OUTPUT
                                      : CRASH_WITH_NO_OUTPUT,
                            error.text[0] ? error.text : say_ending(&job->ending).text);
    return finding;
}

/* A slow printer meets the time limit first, and is known by a size that no right answer needs. */
static bool kept_printing(const struct terms *terms, const struct attempt *attempt) {
    const struct job *job = &attempt->judged;
    return job->state == FLOODED ||
           (job->state == LATE && attempt->verdict.outcome != ACCEPTED &&
            size_of_file(output_of(job).text) > longest_answer(terms->settings, attempt->input.n));
}

/* What a judge would say, which knows nothing of the checks. */
static struct finding as_judged(const struct terms *terms, const struct attempt *attempt) {
    const struct job *job = &attempt->judged;
    if (kept_printing(terms, attempt))
        return (struct finding){OVER_OUTPUT,
                                .cause = SAY(KEPT_PRINTING, say_verdict(&attempt->verdict).text)};
    if (is_over_memory(terms, job))
        return (struct finding){
            OVER_MEMORY,
            .cause = SAY(TOO_MUCH_MEMORY, megabytes_of(job->ending.peak_memory), terms->megabytes)};
    if (job->state == LATE)
        return (struct finding){TIMED_OUT, .cause = say_seconds(STILL_RUNNING, job->seconds)};
    if (!succeeded(job))
        return explain_crash(attempt, nothing());
    if (kind_of_path(output_of(job).text) != PATH_IS_FILE && terms->output_name)
        return (struct finding){
            FORMAT_IS_WRONG,
            .cause = SAY(NO_OUTPUT_FILE, printable(span_of(terms->output_name)).text)};
    return (struct finding){attempt->verdict.outcome == WRONG_FORMAT ? FORMAT_IS_WRONG
                                                                     : ANSWER_IS_WRONG,
                            .cause = say_verdict(&attempt->verdict)};
}

/* A program whose writing failed for lack of room looks just like a wrong one. */
static bool disk_is_full(const struct job *job) {
    if (job->state != UNSTORED)
        return !write_file(path_with(job->stem.text, ".room").text, span_of("room"));
    errno = job->error;
    return true;
}

struct finding explain_attempt(const struct build *build, const struct attempt *attempt) {
    const struct job *judged = &attempt->judged;
    if (disk_is_full(judged))
        return (struct finding){NOT_TESTED, .cause = say_unwritten(build->folder.text)};
    if (attempt->verdict.outcome == JURY_FAULT)
        return (struct finding){NOT_TESTED, .cause = SAY(CANNOT_JUDGE, attempt->input.n,
                                                         attempt->verdict.message.text)};
    const struct message unstarted = why_not_started(judged);
    if (unstarted.text[0])
        return (struct finding){build->language ? NOT_TESTED : CRASHED, .cause = unstarted};

    /* An error leads if it is surely the cause, and otherwise follows what the judge would say. */
    const struct message error = say_error(build, &attempt->error);
    const bool no_run_succeeded =
        !succeeded(judged) && !(attempt->checked.words && succeeded(&attempt->checked));
    const bool leads = error.text[0] && (attempt->error.gravity == GRAVE || no_run_succeeded);
    struct finding finding = as_judged(build->terms, attempt);
    if (leads &&
        (is_accepted(build->terms, attempt) || (judged->state == ENDED && !succeeded(judged)))) {
        finding = explain_crash(attempt, error);
    } else if (leads && succeeded(judged) && finding.grade != OVER_MEMORY) {
        finding.cause = SAY(SUBJECT_AND_TEXT, word_for(finding.grade), error.text);
        finding.shows_verdict = true;
    } else if (leads || attempt->error.gravity == DOUBTFUL) {
        finding.cause = also(finding.cause, error);
    }
    finding.shows_picture = finding.shows_verdict || finding.grade == ANSWER_IS_WRONG ||
                            finding.grade == FORMAT_IS_WRONG || finding.grade == OVER_OUTPUT;
    finding.shows_picture &= size_of_file(output_of(judged).text) > 0;
    finding.hint = hint_for_run(build, attempt, leads ? attempt->error.hint : NULL);
    if (leads && !attempt->is_first && attempt->error.gravity == GRAVE)
        finding.hint =
            join(finding.hint.text, "", hint_at_range(build->terms, attempt->input.n).text);
    return finding;
}

struct finding explain_trusted(const struct build *trusted, const struct attempt *attempt) {
    const struct job *job = &attempt->trusted;
    const struct error error = read_error(trusted, job);
    struct message cause =
        error.what.text[0] ? say_error(trusted, &error) : say_ending(&job->ending);
    if (job->state == LATE)
        cause = say_seconds(STILL_RUNNING, job->seconds);
    else if (job->state == FLOODED || succeeded(job))
        cause = SAY(succeeded(job) ? PRINTED_NOTHING : PRINTED_TOO_MUCH);
    return (struct finding){NOT_TESTED,
                            .cause = SAY(TRUSTED_PROGRAM_FAILS, attempt->input.n, cause.text)};
}

struct finding explain_submission(const struct submission *submission) {
    const char *files = submission->files.text;
    if (submission->contents == SEVERAL_SOURCES)
        return (struct finding){SEVERAL_HANDED_IN, .cause = SAY(HANDED_IN_SEVERAL, files)};
    if (submission->contents == UNKNOWN_FILES)
        return (struct finding){UNKNOWN_HANDED_IN,
                                .cause = SAY(HANDED_IN_UNKNOWN, files, known_suffixes().text)};
    return (struct finding){NOTHING_HANDED_IN, .cause = SAY(HANDED_IN_NOTHING)};
}

/* Windows has a stub in the place of a missing Python, and macOS for each missing compiler. */
static bool compiler_is_missing(const struct job *job, struct span text) {
    return job->state == UNSTARTED || job->ending.status == 127 || job->ending.status == 9009 ||
           starts_with(text, "xcode-select: ") || holds(text, "Unable to locate a Java Runtime");
}

struct finding explain_refusal(const struct build *build) {
    const struct job *job = &build->refusal;
    if (!job->words)
        return (struct finding){NOT_TESTED, .cause = SAY(OUT_OF_MEMORY)};
    if (disk_is_full(job))
        return (struct finding){NOT_TESTED, .cause = say_unwritten(build->folder.text)};
    const struct span text = read_head(output_of(job).text, tool_text, sizeof tool_text);
    if (compiler_is_missing(job, text))
        return (struct finding){NOT_TESTED, .cause = say_no_compiler(build->language)};

    long long line;
    const struct span error = first_compile_error(text, build->copy, &line);
    struct message what = show_line(build, error);
    if (job->state == LATE)
        what = say_seconds(COMPILER_IS_LATE, job->seconds);
    else if (is_out_of_memory(error))
        what = SAY(COMPILER_IS_OVER_MEMORY, job->most_memory / MEGABYTE);
    else if (line > 0 && !holds(error, build->copy))
        what = say_error(build, &(struct error){.what = what, .line = line});
    return (struct finding){NOT_COMPILED, .cause = SAY(COMPILE_ERROR, what.text),
                            .hint = hint_for_compile(&build->traits, text, error, line)};
}
