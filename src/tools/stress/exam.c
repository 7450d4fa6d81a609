#include "tools/stress/exam.h"

#include "tools/stress/finding/hints.h"
#include "tools/stress/finding/warnings.h"
#include "tools/stress/jobs/screen.h"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>

/* The names all have one length. The length of a program's path moves its stack, and with it what a
 * variable that has no value holds. */
static struct path new_folder(const struct setup *setup) {
    static int count;
    char name[16];
    snprintf(name, sizeof name, "%06d", ++count);
    return path_in(setup->folder.text, name);
}

/* Where a statement has no largest n, as for ybt 1327, the mark covers the n of the judge's known
 * tests. A score over a wide range is taken from a spread of n, since every n would take too long.
 */
static struct range range_that_counts(const struct settings *settings, bool for_score) {
    enum { MOST_SCORED_VALUES = 1000 };
    const long long last = settings->judge ? settings->judge->largest_tested_n : 0;
    struct range range = settings->range;
    if (!range.every_n && range.first <= last)
        range.last = last;
    if (for_score && range.last - range.first >= MOST_SCORED_VALUES)
        range.every_n = false;
    return range;
}

/* Tries the larger n too. Nothing that happens there changes the mark. */
static void try_whole_range(struct exam *exam, struct build *trusted) {
    const struct settings *settings = &exam->build.setup->settings;
    struct series whole;
    try_range(&whole, &exam->build, trusted, settings->range, false);
    if (there_is(whole.trouble))
        return;
    if (!whole.failure.input.n) {
        exam->series = whole;
        return;
    }
    const struct message text = SAY(FAILS_BEYOND_DATA, whole.failure.input.n,
                                    explain_failure(&exam->build, &whole).cause.text,
                                    settings->judge->name, exam->series.range.last);
    add_string(&exam->warnings, SAY(WARNING, text.text).text);
    clear_test(&whole.failure);
}

static void test_build(struct exam *exam, struct build *trusted, bool has_rivals) {
    const bool has_table = exam->build.setup->has_table;
    const struct settings *settings = &exam->build.setup->settings;
    struct series *series = &exam->series;
    if (there_is(exam->build.trouble) || exam->build.judged.count == 0) {
        exam->finding = explain_build(&exam->build);
        exam->score = exam->finding.grade == NOT_TESTED ? NO_SCORE : 0;
        return;
    }
    try_range(series, &exam->build, trusted, range_that_counts(settings, has_table),
              has_table || has_rivals);
    if (!series->failure.input.n && !there_is(series->trouble) &&
        series->range.last < settings->range.last)
        try_whole_range(exam, trusted);
    exam->score = score_of(series);
    if (there_is(series->trouble) || was_interrupted()) {
        exam->finding = (struct finding){NOT_TESTED, .cause = series->trouble};
        exam->score = NO_SCORE;
        series->failure.input.n = series->inputs = 0;
    } else if (series->failure.input.n) {
        exam->finding = explain_failure(&exam->build, series);
        add_remarks(&exam->finding.hint, &exam->build, series);
    } else {
        add_warnings(&exam->warnings, &exam->build, series);
    }
}

struct exam *examine(const struct setup *setup, const struct operands *operands,
                     const struct task *task, struct build *trusted) {
    const char *path = task->entry->path;
    struct exam *exam = calloc(1, sizeof *exam);
    if (!exam)
        return NULL;
    if (there_is(operands->program)) {
        adopt_command(&exam->build, setup, path, &operands->words, new_folder(setup).text);
    } else {
        if (setup->programs == 1)
            show_progress(SAY(PROGRESS_OF_BUILD));
        build_source(&exam->build, setup, path, new_folder(setup).text,
                     task->is_alone ? NULL : &task->around, setup->sanitize);
    }
    test_build(exam, trusted, task->has_rivals);
    return exam;
}

bool may_need_neighbours(const struct exam *exam) {
    const struct error *error = &exam->series.failure.error;
    const bool is_source = exam->build.language != NULL;
    return may_lack_parts(&exam->build) ||
           (is_source && (error->is_failed_import || error->is_missing_file));
}

void free_exam(struct exam *exam) {
    if (!exam)
        return;
    clear_test(&exam->series.failure);
    free_build(&exam->build);
    free_strings(&exam->warnings);
    free(exam);
}
