#include "tools/stress/finding/finding.h"

#include "tools/stress/finding/experiments.h"
#include "tools/stress/finding/hints.h"
#include "tools/stress/finding/openings.h"
#include "tools/stress/jobs/trouble.h"
#include "tools/stress/run/judging.h"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"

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
        [UNKNOWN_HANDED_IN] = "unknown file",
        [SEVERAL_ATTEMPTS] = "several attempts",
        [NOT_TESTED] = "not tested",
    };
    return words[grade];
}

/* Says what is wrong with a script's #! line, or nothing. */
static struct message why_script_cannot_start(const char *program) {
    struct path buffer;
    struct span line = span_before(read_head(program, buffer.text, 200), "\n");
    if (!take_prefix(&line, span_of("#!")))
        return nothing();
    if (holds(line, "\r"))
        return SAY(SCRIPT_HAS_CRLF);
    skip_past(&line, "/env ");
    take_prefix(&line, span_of(" "));
    line = span_before(line, " \t");
    const struct path interpreter = path_from(line);
    if (interpreter.text[0] == '-' || there_is(find_program(interpreter.text)))
        return nothing();
    return SAY(SCRIPT_LACKS_INTERPRETER, printable(line).text);
}

static struct message why_command_cannot_start(const struct build *build, const struct job *job) {
    /* A shell ends with 126 if it cannot run a command, and with 127 if it cannot find one. */
    const bool shell_gave_up = job->ending.status == 126 || job->ending.status == 127;
    if (build->language || (job->state != UNSTARTED && !shell_gave_up))
        return nothing();
    const struct message flaw = why_script_cannot_start(build->judged.items[0]);
    if (there_is(flaw))
        return flaw;
    return job->state == UNSTARTED ? trouble_with(job) : nothing();
}

static bool printed_any(const struct job *job) {
    return size_of_file(output_of(job).text) > 0;
}

static bool wrote_output(const struct job *job) {
    return !job->output_name || kind_of_path(output_of(job).text) == PATH_IS_FILE;
}

/* A program that prints slowly and without end meets the time limit before the output limit. It is
 * known by an output that is longer than any right answer. */
static bool kept_printing(const struct setup *setup, const struct test *test) {
    const struct job *job = &test->judged;
    return job->state == FLOODED ||
           (job->state == LATE && test->verdict.outcome != ACCEPTED &&
            size_of_file(output_of(job).text) > longest_answer(&setup->settings, test->input.n));
}

/* The verdict that a judge would give the judged run. If that run was right, only the checks have
 * failed the program, and that counts as a crash. */
static enum grade grade_of(const struct setup *setup, const struct test *test) {
    const struct job *job = &test->judged;
    if (kept_printing(setup, test))
        return OVER_OUTPUT;
    if (job->state == TOO_LARGE || job->state == LATE)
        return job->state == LATE ? TIMED_OUT : OVER_MEMORY;
    if (!succeeded(job) || test->verdict.outcome == ACCEPTED)
        return CRASHED;
    return test->verdict.outcome == WRONG_FORMAT || !wrote_output(job) ? FORMAT_IS_WRONG
                                                                       : ANSWER_IS_WRONG;
}

/* `error` is what caused the crash, or nothing if that is not known. */
static struct message say_crash(const struct test *test, struct message error) {
    const struct job *job = &test->judged;
    const bool right = test->verdict.outcome == ACCEPTED;
    if (right && size_of_file(errors_of(job).text) == 0 && !there_is(error) &&
        !job->ending.crash[0])
        return SAY(ONLY_STATUS_IS_WRONG, job->ending.status);
    return SAY(right              ? CRASH_WITH_RIGHT_OUTPUT
               : printed_any(job) ? CRASH_WITH_WRONG_OUTPUT
                                  : CRASH_WITH_NO_OUTPUT,
               there_is(error) ? error.text : say_ending(job).text);
}

/* `flaw` is what is wrong with the answer, or nothing. */
static struct message say_grade(enum grade grade, const struct test *test, struct message flaw) {
    const struct job *job = &test->judged;
    if (grade == OVER_OUTPUT)
        return also(SAY(KEPT_PRINTING), flaw);
    if (grade == TIMED_OUT || grade == OVER_MEMORY)
        return say_ending(job);
    if (grade == CRASHED)
        return say_crash(test, nothing());
    if (!wrote_output(job))
        return SAY(NO_OUTPUT_FILE, printable(span_of(job->output_name)).text);
    return join(first_words_of(test->verdict.outcome), flaw.text, "");
}

/* The checker's advice rests on the output alone, and gives way to a cause that has been seen. */
static struct message flaw_of(const struct verdict *verdict, bool with_advice) {
    if (verdict->outcome == ACCEPTED)
        return nothing();
    return also(verdict->message, with_advice ? verdict->hint : nothing());
}

/* Whether the error that the checks found is surely the cause, and so is told first. */
static bool error_leads(const struct test *test) {
    const bool checked_succeeded = there_is(test->checked.name) && succeeded(&test->checked);
    const bool is_only_slow = test->judged.state == LATE && test->error.severity == RISKY;
    return there_is(test->error.what) &&
           (test->error.severity == FATAL ||
            (!succeeded(&test->judged) && !checked_succeeded && !is_only_slow));
}

/* Whether a lesser error, such as an overflow, may have changed the answer. It is then told after
 * what the judge would say. */
static bool error_follows(const struct test *test) {
    return test->error.severity == RISKY && test->builds_differ && succeeded(&test->judged);
}

static struct message say_errors(const struct build *build, const struct test *test) {
    const struct chain *chain = &test->chain;
    const struct error runaway = {SAY(CALLS_ITSELF, printable(span_of(chain->function)).text),
                                  .line = chain->line};
    return also(runs_away(build, test) ? say_error(build, &runaway) : nothing(),
                say_error(build, &test->error));
}

static struct message say_cause(const struct build *build, const struct test *test,
                                enum grade grade, struct message flaw) {
    const bool leads = error_leads(test);
    const struct message error = leads || error_follows(test) ? say_errors(build, test) : nothing();
    if (leads && grade == CRASHED)
        return say_crash(test, error);
    if (leads && succeeded(&test->judged))
        return SAY(SUBJECT_AND_TEXT, word_for(grade), error.text);
    return also(say_grade(grade, test, flaw), error);
}

/* For a failure in which no wrong file, other problem or usual mistake has been found. */
static struct finding as_seen(const struct build *build, const struct test *test, bool at_once) {
    const enum grade grade = grade_of(build->setup, test);
    const bool leads = error_leads(test), printed = printed_any(&test->judged);
    const struct hint hint = hint_for_run(build, test, at_once, leads || error_follows(test));
    const struct message flaw = flaw_of(&test->verdict, !hint.is_the_cause && !leads);
    const bool cause_lacks_flaw = grade == CRASHED ? printed : leads && succeeded(&test->judged);
    const bool is_explained = leads && (test->error.severity == FATAL ||
                                        test->error.severity == RISKY || test->error.hint);
    return (struct finding){grade,
                            say_cause(build, test, grade, flaw),
                            hint.text,
                            .also_wrong = cause_lacks_flaw ? flaw : nothing(),
                            .shows_picture = printed && there_is(flaw) && grade != TIMED_OUT &&
                                             grade != OVER_MEMORY,
                            .shows_stderr = grade == CRASHED && !is_explained};
}

/* For one of the usual mistakes in the recursion. A crash or a time-out is then only its effect, so
 * that is told second and gets no advice. The compiler's warning stays, since it may give the
 * mistake's line, as for "if (k = 4)". */
static struct finding with_mistake(const struct build *build, const struct test *test,
                                   struct mistake mistake) {
    static const struct sentence *const openings[] = {[CRASHED] = MISTAKE_AND_CRASH,
                                                      [TIMED_OUT] = MISTAKE_AND_TIME,
                                                      [OVER_MEMORY] = MISTAKE_AND_MEMORY,
                                                      [OVER_OUTPUT] = MISTAKE_AND_OUTPUT};
    const enum grade grade = grade_of(build->setup, test);
    const struct message what = say_mistake(&mistake);
    const struct message error = error_leads(test) ? say_error(build, &test->error) : nothing();
    struct message cause = join(first_words_of(test->verdict.outcome), what.text, "");
    if (!succeeded(&test->judged))
        cause = SAY(openings[grade], what.text,
                    there_is(error) ? error.text : say_ending(&test->judged).text);
    else if (there_is(error))
        cause = also(cause, SAY(AND_LATER, error.text));
    return (struct finding){grade, cause, warning_in(build, BUG_IF_IT_FAILS, 0),
                            .shows_picture = true};
}

/* A judge with the same variant differs only in its format, so the picture still helps. */
static struct finding for_other_judge(const struct build *build, const struct test *test,
                                      const struct online_judge *other) {
    const struct setup *setup = build->setup;
    const enum grade grade = grade_of(setup, test);
    const bool is_alike = other->variant == setup->settings.variant;
    const bool shows_flaw = is_alike && succeeded(&test->judged);
    return (struct finding){grade,
                            shows_flaw ? say_grade(grade, test, flaw_of(&test->verdict, true))
                                       : SAY(SOLVES_ANOTHER_PROBLEM),
                            hint_at_judge(setup, other), .shows_picture = shows_flaw};
}

static struct finding with_other_files(const struct build *build, const struct test *test,
                                       struct message hint) {
    const enum grade grade = grade_of(build->setup, test);
    return (struct finding){grade, say_grade(grade, test, flaw_of(&test->verdict, false)),
                            .hint = hint};
}

/* The first cause that is found stands. A program that uses the wrong file, or solves another
 * problem, fails on the first input in any way at all, so nothing else that it does is worth
 * telling. */
struct finding explain_failure(struct build *build, const struct series *series) {
    const struct test *test = &series->failure;
    const struct message unstarted = why_command_cannot_start(build, &test->judged);
    if (there_is(unstarted))
        return (struct finding){CRASHED, .cause = unstarted};

    const bool at_once = series->fails_at_once && test->verdict.outcome != ACCEPTED;
    if (at_once) {
        const struct online_judge *other = try_other_judges(build);
        if (other)
            return for_other_judge(build, test, other);
        const struct message of_files = try_other_files(build, test);
        if (there_is(of_files))
            return with_other_files(build, test, of_files);
    }
    /* After a missing return or a variable with no value, a right recursion may do anything. */
    if (!test->error.is_missing_return && !there_is(warning_in(build, BUG_ON_ANY_RUN, 0))) {
        const struct mistake mistake = find_mistake(build, test);
        if (there_is(mistake.words))
            return with_mistake(build, test, mistake);
    }
    return as_seen(build, test, at_once);
}
