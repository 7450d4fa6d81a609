#include "tools/stress/finding/hints.h"

#include "tools/stress/finding/comments.h"
#include "tools/stress/finding/compile_hints.h"
#include "tools/stress/sentences/advice.inc"

#include <stdlib.h>

/* Whether an index or a depth of calls is more than a right program would need. A row has about 2n
 * cells, so 4n + 20 is generous. A problem whose input has rows is solved by a search, which may
 * need any amount. */
static bool is_beyond_need(const struct build *build, const struct test *test, long long amount) {
    return !build->setup->settings.problem->read_rows && amount > 4 * test->input.n + 20;
}

bool runs_away(const struct build *build, const struct test *test) {
    enum { NEARLY_WHOLE_TRACE = 200 }; /* the sanitizers list about 250 calls at most */
    return test->chain.depth >= NEARLY_WHOLE_TRACE &&
           is_beyond_need(build, test, test->chain.depth);
}

/* The compiler's warning that a variable which is used on this line has no value, or nothing. */
static struct message unset_variable_on(const struct build *build, long long line) {
    if (line == 0)
        return nothing();
    const struct message certain = warning_in(build, BUG_ON_ANY_RUN, line);
    return there_is(certain) ? certain : warning_in(build, BUG_IF_BUILDS_DIFFER, line);
}

/* A variable with no value, on the line of a bad access, explains it better than a short array. */
static struct message hint_for_error(const struct build *build, const struct test *test) {
    const struct error *error = &test->error;
    const struct message withheld = hint_for_withheld(build, span_of(error->what.text));
    if (error->is_failed_import && there_is(withheld))
        return withheld;
    if (runs_away(build, test))
        return SAY(RECURSION_HINT);
    const struct message unset = unset_variable_on(build, error->line);
    if (there_is(unset))
        return unset;
    if (is_beyond_need(build, test, error->index))
        return SAY(FAR_INDEX_HINT);
    return error->hint ? SAY(error->hint) : nothing();
}

static bool may_have_lost_output(const struct build *build, const struct job *run) {
    if (!build->language || !succeeded(run) || size_of_file(output_of(run).text) > 0)
        return false;
    struct buffer code = without_comments(build);
    const struct span text = span_of(text_in(&code));
    const bool has_both = holds(text, "sync_with_stdio") && holds(text, "fclose(stdout)");
    free(code.bytes);
    return has_both;
}

/* The most telling of the compiler's warnings that could explain this failure, or nothing. */
static struct message likely_warning(const struct build *build, const struct test *test,
                                     bool at_once) {
    struct message warning = warning_in(build, BUG_ON_ANY_RUN, 0);
    if (!there_is(warning) && test->builds_differ)
        warning = warning_in(build, BUG_IF_BUILDS_DIFFER, 0);
    if (!there_is(warning))
        warning = warning_in(build, BUG_IF_IT_FAILS, 0);
    if (!there_is(warning) && at_once)
        warning = warning_in(build, BUG_IF_NOTHING_WORKS, 0);
    return warning;
}

/* If no input passes, a bug that the compiler has seen may well have led to the error, so the
 * warning comes first. Otherwise the error's own hint does. */
struct hint hint_for_run(const struct build *build, const struct test *test, bool at_once,
                         bool error_is_the_cause) {
    const struct message of_error = error_is_the_cause ? hint_for_error(build, test) : nothing();
    const struct message warning = likely_warning(build, test, at_once);
    if (there_is(warning) && (at_once || !there_is(of_error)))
        return (struct hint){warning, .is_the_cause = true};
    if (there_is(of_error))
        return (struct hint){of_error, .is_the_cause = true};
    if (at_once && may_have_lost_output(build, &test->judged))
        return (struct hint){SAY(FCLOSE_HINT), .is_the_cause = true};
    if (error_is_the_cause)
        return (struct hint){nothing(), .is_the_cause = false};
    return (struct hint){warning_in(build, MAY_BE_THE_BUG, 0), .is_the_cause = false};
}

struct message hint_at_judge(const struct setup *setup, const struct online_judge *other) {
    return SAY(setup->was_dropped ? OTHER_BATCH_FILE_HINT : OTHER_JUDGE_HINT, other->name);
}

static void add_remark(struct message *hint, struct message line) {
    *hint = join(hint->text, there_is(*hint) ? "\n" : "", line.text);
}

struct message say_unchecked(const struct build *build, const struct series *series) {
    if (build->lacks_sanitizers && !build->checked.checks)
        return SAY(CHECKS_DID_NOT_COMPILE);
    return also(series->had_light_checks ? SAY(ONLY_LIGHT_CHECKS) : nothing(),
                series->unchecked ? SAY(SOME_WERE_UNCHECKED, series->unchecked, series->inputs)
                                  : nothing());
}

void add_remarks(struct message *hint, const struct build *build, const struct series *series) {
    const struct setup *setup = build->setup;
    const struct timing earlier = series->first_slow, later = series->latest;
    if (series->failure.judged.state == LATE && earlier.n && later.n > earlier.n &&
        later.seconds > 2 * earlier.seconds)
        add_remark(hint, SAY(TIME_GREW, milliseconds_of(earlier.seconds), earlier.n,
                             milliseconds_of(later.seconds), later.n));
    if (setup->sample_n && series->failure.input.n > setup->sample_n)
        add_remark(hint, SAY(RANGE_WAS_ASSUMED, setup->sample_n, setup->settings.range.last));
    const struct message unchecked = say_unchecked(build, series);
    if (there_is(unchecked))
        add_remark(hint, SAY(NOTE, unchecked.text));
}
