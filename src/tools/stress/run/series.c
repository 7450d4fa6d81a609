#include "tools/stress/run/series.h"

#include "construct/construct.h"
#include "program/problems/test_inputs.h"
#include "tools/stress/jobs/screen.h"
#include "tools/stress/run/checks.h"
#include "tools/stress/run/judging.h"
#include "tools/stress/run/plan.h"
#include "tools/stress/sentences/usage.inc"

/* Of runs that we had to stop, for their time or their output. Each is a long wait. */
enum { MOST_STOPPED_IN_A_ROW = 3 };

/* A run is slow if it takes over 1/80 of the time limit. The checks may slow it down that much. */
enum { SLOW_RUNS_IN_LIMIT = 80 };

/* A series while it is under way. */
struct walk {
    struct series *series;
    struct build *build, *trusted;
    long long last_checked; /* past this n only the probes get the checks */
    int stopped_in_a_row;
};

static bool next(const struct walk *walk, struct step *step) {
    return !there_is(walk->series->trouble) && !was_interrupted() &&
           take_step(step, &walk->build->setup->settings, walk->series->range);
}

static struct tally *tally_of(struct series *series, long long n) {
    return n <= LAST_SMALL_N || series->range.every_n ? &series->small : &series->spread;
}

static void note_pass(const struct walk *walk, const struct test *test) {
    struct series *series = walk->series;
    struct settings exact = walk->build->setup->settings;
    const struct path errors = errors_of(&test->judged);
    if (!series->risky_n && test->error.severity == RISKY) {
        series->risky_n = test->input.n;
        series->risk = test->error;
    }
    if (!series->stderr_n && size_of_file(errors.text) > 0) {
        series->stderr_n = test->input.n;
        series->pauses = file_holds(errors.text, span_of("not found")) &&
                         (file_holds(errors.text, span_of(" pause: ")) ||
                          file_holds(errors.text, span_of(" PAUSE: ")));
    }
    if (!series->unlike_n && !walk->trusted && !exact.exact &&
        exact.variant == &coinshift_classic) {
        exact.exact = true;
        const struct verdict verdict =
            judge_file(&exact, &test->input, output_of(&test->judged).text);
        series->unlike_n = verdict.outcome == ACCEPTED ? 0 : test->input.n;
        series->unlike = say_verdict(&verdict);
    }
}

static void note_time(struct series *series, const struct test *test) {
    const struct job *job = &test->judged;
    const struct timing timing = {test->input.n, job->usage.seconds};
    raise_usage(&series->most, job->usage);
    if (job->state == LATE)
        raise_usage(&series->most, (struct usage){.seconds = job->seconds});
    if (series->failure.input.n || job->state != ENDED)
        return;
    if (!series->first_slow.n && timing.seconds > job->seconds / SLOW_RUNS_IN_LIMIT)
        series->first_slow = timing;
    if (timing.n > series->latest.n || timing.seconds > series->latest.seconds)
        series->latest = timing;
}

/* The checks also explain the failure that will be reported, unless it is only too slow. */
static bool needs_checks(const struct walk *walk, const struct step *step, const struct test *test,
                         bool would_be_smallest) {
    if (walk->build->checked.words.count == 0 || there_is(test->trouble))
        return false;
    if (is_accepted(test))
        return step->is_probe || step->input.n <= walk->last_checked;
    if (there_is(doubt_about(test)))
        return true;
    return would_be_smallest && (step->is_probe || test->judged.state != LATE);
}

static void check(struct walk *walk, struct test *test) {
    check_test(test, walk->build);
    walk->series->had_light_checks |= test->had_light_checks;
    walk->series->unchecked += test->is_unchecked;
    if (test->checked.state == LATE && test->input.n <= walk->last_checked)
        walk->last_checked = test->input.n - 1;
}

/* Returns whether the input passes. If it is the smallest that does not, it becomes the failure. */
static bool try_input(struct walk *walk, const struct step *step) {
    struct series *series = walk->series;
    const long long n = step->input.n;
    const bool would_be_smallest = series->failure.input.n == 0 || n < series->failure.input.n;
    struct test test;
    if (walk->build->setup->programs == 1)
        show_progress(SAY(PROGRESS_OF_RUNS, n));
    make_test(&test, walk->build, walk->trusted, &step->input);
    if (!series->failure.input.n)
        retry_in_view(&test, walk->build, walk->trusted);
    if (needs_checks(walk, step, &test, would_be_smallest))
        check(walk, &test);
    series->trouble = there_is(test.trouble) ? test.trouble : doubt_about(&test);
    note_time(series, &test);
    const bool passes = is_accepted(&test) && test.error.severity != FATAL;
    if (passes)
        note_pass(walk, &test);
    const bool was_stopped = test.judged.state == LATE || test.judged.state == FLOODED;
    walk->stopped_in_a_row = was_stopped ? walk->stopped_in_a_row + 1 : 0;
    clear_test(!passes && would_be_smallest ? &series->failure : &test);
    if (!passes && would_be_smallest)
        series->failure = test;
    return passes;
}

/* After too many stopped runs in a row, an input counts as failed without a run. */
static bool count_input(struct walk *walk, const struct step *step) {
    struct tally *tally = tally_of(walk->series, step->input.n);
    const bool passes = walk->stopped_in_a_row < MOST_STOPPED_IN_A_ROW && try_input(walk, step);
    walk->series->inputs++;
    walk->series->values += step->index == 0;
    tally->inputs++;
    tally->passes += passes;
    return passes;
}

/* Goes over the first `count` inputs again. They have passed, but only the probes had the checks.
 */
static void check_passes(struct walk *walk, long long count, bool for_score) {
    const int stopped_in_a_row = walk->stopped_in_a_row;
    struct step step = step_before(walk->series->range.first);
    for (long long i = 0; i < count && next(walk, &step) && step.input.n <= walk->last_checked;
         i++) {
        if (step.is_probe || try_input(walk, &step))
            continue;
        tally_of(walk->series, step.input.n)->passes--;
        if (!for_score)
            break;
    }
    walk->stopped_in_a_row = stopped_in_a_row;
}

/* A spread skips values of n. If 1000 has passed and 2000 has failed, this finds the first failure
 * between them by halving. It stops at a time-out, whose exact n depends on the computer. */
static void halve_gap(struct walk *walk) {
    const struct test *failure = &walk->series->failure;
    const struct range range = walk->series->range;
    long long passed = range.first;
    while (next_n(range, passed) < failure->input.n)
        passed = next_n(range, passed);
    while (failure->input.n - passed > 1 && failure->judged.state != LATE) {
        struct step middle = step_before((passed + failure->input.n) / 2);
        if (!next(walk, &middle) || middle.input.n >= failure->input.n)
            return;
        if (try_input(walk, &middle))
            passed = middle.input.n;
    }
}

/* To check the slow inputs of a program that then times out would take minutes, so they are left
 * out. The small n of a coin puzzle never are, so that their score is the same on a slow computer.
 */
static long long last_n_to_check(const struct series *series, const struct problem *problem) {
    if (series->failure.judged.state != LATE || !series->first_slow.n)
        return series->range.last;
    const long long last_quick = series->first_slow.n - 1;
    return problem->has_variants && last_quick < LAST_SMALL_N ? LAST_SMALL_N : last_quick;
}

void try_range(struct series *series, struct build *build, struct build *trusted,
               struct range range, bool for_score) {
    struct walk walk = {series, build, trusted, .last_checked = 0};
    struct step step = step_before(range.first);
    *series = (struct series){.range = range};
    while (next(&walk, &step) && count_input(&walk, &step))
        continue;
    if (!series->failure.input.n)
        return;

    series->fails_at_once = series->inputs == 1;
    walk.last_checked = last_n_to_check(series, build->setup->settings.problem);
    if (build->checked.words.count > 0)
        check_passes(&walk, series->inputs - 1, for_score);
    while (for_score && next(&walk, &step))
        count_input(&walk, &step);
    halve_gap(&walk);
    trace_calls(&series->failure, build);
}

int score_of(const struct series *series) {
    const struct tally small = series->small, spread = series->spread;
    if (small.inputs > 0 && spread.inputs > 0)
        return (int)(50 * (small.passes * spread.inputs + spread.passes * small.inputs) /
                     (small.inputs * spread.inputs));
    return series->inputs > 0 ? (int)(100 * (small.passes + spread.passes) / series->inputs) : 100;
}
