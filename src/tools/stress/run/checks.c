#include "tools/stress/run/checks.h"

#include "tools/stress/jobs/trouble.h"
#include "tools/stress/run/judging.h"
#include "tools/stress/sentences/causes.inc"

/* A crash loses what the judged program had yet to write. The checked one writes it first, and so
 * may show the mistake. */
static void recover_answer(struct test *test, const struct setup *setup) {
    if (succeeded(&test->judged) || test->verdict.outcome == ACCEPTED || setup->against ||
        there_is(test->verdict.mistake.words))
        return;
    const struct verdict verdict =
        judge_file(&setup->settings, &test->input, output_of(&test->checked).text);
    if (there_is(verdict.mistake.words) && !verdict.mistake.is_a_stop)
        test->verdict = verdict;
}

/* The checks cost time and memory, so they get more of both. They do not if the judged program has
 * already passed that limit. After too much memory the stack is made small, so that an endless
 * recursion overflows it, and is named. */
static void prepare_checks(struct job *job, struct build *build, const struct test *test) {
    const enum job_state judged = test->judged.state;
    prepare_run(job, build, &test->input);
    job->seconds *= judged == LATE ? 1 : 10;
    if (judged == TOO_LARGE && job->most_memory / 4 < job->stack)
        job->stack = job->most_memory / 4;
    if (job->most_memory > 0)
        job->most_memory = (judged == TOO_LARGE ? 1 : 3) * job->most_memory + 64 * MEGABYTE;
}

static bool has_same_answer(const struct test *test) {
    return compare_files(output_of(&test->judged).text, output_of(&test->checked).text).outcome ==
           ACCEPTED;
}

/* In old C, a main without a return ends with any status at all. So a run with the same answer has
 * ended well, unless the status is that of the checks, or on Windows the 3 of an abort. */
static bool came_to_its_end(const struct test *test) {
    const struct job *job = &test->checked;
    const bool has_died = job->state != ENDED || job->ending.crash[0] ||
                          job->ending.status == STATUS_OF_CHECKS ||
                          (on_windows && job->ending.status == 3);
    return succeeded(job) || (!has_died && has_same_answer(test));
}

/* Whether the time, stack or memory that the checks take may have ended the run. Pascal ends at its
 * range error too, which is only a warning. */
static bool is_harmless_death(const struct build *build, const struct job *job,
                              const struct error *error) {
    return job->state != ENDED || ended_by(job, "SIGKILL") || ended_by(job, "0xC00000FD") ||
           there_is(limit_to_suspect(job)) ||
           (there_is(error->what) && error->severity == HARMLESS) ||
           (build->language->id == PASCAL && error->severity == RISKY);
}

/* Whether the run has ended early, with nothing to show that the program is to blame. The
 * sanitizers cannot live with a program that limits its own memory, for one. */
static bool may_be_sanitizers_fault(const struct test *test, const struct build *build,
                                    const struct error *error) {
    const enum job_state state = test->checked.state;
    const bool has_sanitizers = is_c_family(build->language) && !build->lacks_sanitizers;
    const bool is_named =
        there_is(error->what) && (error->severity == FATAL || error->severity == HARMLESS);
    if (!has_sanitizers || is_named || came_to_its_end(test))
        return false;
    if (succeeded(&test->judged))
        return state == ENDED || state == TOO_LARGE;
    return error->severity == OF_SANITIZER && test->judged.state == ENDED;
}

static struct error unknown_death(const struct build *build, const struct job *job,
                                  const struct error *error) {
    const bool is_reported = error->severity == UNKNOWN;
    const struct message words = last_words(errors_in(build, job));
    struct message how = is_reported ? error->what : say_ending(job);
    if (there_is(words))
        how = join(how.text, SAY(IN_BRACKETS, words.text).text, "");
    return (struct error){SAY(CHECKS_END_IT, how.text), FATAL,
                          .line = is_reported ? error->line : 0};
}

static bool has_right_answer(const struct test *test, const struct setup *setup) {
    return !setup->against &&
           judge_file(&setup->settings, &test->input, output_of(&test->checked).text).outcome ==
               ACCEPTED;
}

/* What the checked run means for a right answer, where it has named no fatal error. */
static void weigh_checks(struct test *test, struct build *build, const struct checks *checks) {
    const struct job *job = &test->checked;
    const bool has_ended = came_to_its_end(test);
    if (!has_ended && !is_harmless_death(build, job, &test->error) &&
        can_checks_run(build, checks)) {
        test->error = unknown_death(build, job, &test->error);
        return;
    }
    test->is_unchecked =
        !has_ended && (is_c_family(build->language) || test->error.severity != RISKY);
    if (!succeeded(job) || !test->builds_differ || has_right_answer(test, build->setup))
        return;
    if (there_is(warning_in(build, BUG_ON_ANY_RUN, 0)) ||
        there_is(warning_in(build, BUG_IF_BUILDS_DIFFER, 0)))
        test->error = (struct error){SAY(RIGHT_BY_LUCK), .severity = FATAL};
    else if (test->error.severity != RISKY)
        test->error = (struct error){SAY(CHECKED_ANSWER_IS_WRONG), .severity = RISKY};
}

static struct error run_checks(struct test *test, struct build *build,
                               const struct checked_program *program) {
    prepare_checks(&test->checked, build, test);
    run_with_room(&test->checked, program->words.items);
    return read_error(build, &test->checked);
}

void check_test(struct test *test, struct build *build) {
    const struct job *job = &test->checked;
    const struct checked_program *program = &build->checked;
    struct error error = run_checks(test, build, program);
    if (may_be_sanitizers_fault(test, build, &error)) {
        clear_job(job);
        if (!build_light_program(build)) {
            test->is_unchecked = true;
            return;
        }
        program = &build->light;
        const struct error of_light = run_checks(test, build, program);
        test->had_light_checks = succeeded(job);
        /* If it aborts in both builds, the sanitizer has told where. */
        if (error.severity != UNKNOWN || !ended_by(job, "SIGABRT") || there_is(of_light.what))
            error = of_light;
    }
    /* Any error but a risky one ends the program. If it has gone on, it wrote those words itself.
     */
    if (there_is(error.what) && (error.severity == RISKY || !succeeded(job)))
        test->error = error;
    if (!succeeded(job) && error.severity != FATAL)
        test->trouble = trouble_with(job);
    recover_answer(test, build->setup);
    test->builds_differ =
        succeeded(job) != succeeded(&test->judged) || (succeeded(job) && !has_same_answer(test));
    if (is_accepted(test) && test->error.severity != FATAL && !there_is(test->trouble))
        weigh_checks(test, build, program->checks);
}

/* A report of a bad index has no list of calls, since that takes a tenth of a second. So the
 * program is run once more, and asked for it. */
void trace_calls(struct test *test, struct build *build) {
    const struct job *stopped = there_is(test->checked.name) ? &test->checked : &test->judged;
    if (!build->language || !there_is(test->error.what))
        return;
    const struct span errors = errors_in(build, stopped);
    test->chain = longest_chain(errors, build->copy);
    if (!holds(errors, "runtime error: index") || build->lacks_sanitizers ||
        build->checked.words.count == 0)
        return;
    struct job job;
    prepare_checks(&job, build, test);
    job.variable = "UBSAN_OPTIONS=print_stacktrace=1";
    start_job(&job, build->checked.words.items);
    finish_job(&job);
    test->chain = longest_chain(errors_in(build, &job), build->copy);
}
