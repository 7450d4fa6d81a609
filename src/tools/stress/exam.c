#include "tools/stress/exam.h"

#include "tools/stress/finding/warnings.h"
#include "tools/stress/jobs/progress.h"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/usage.inc"

/* All have one length, since a program's stack moves with the length of its path. */
static struct path new_folder(const struct setup *setup) {
    static int count;
    char name[16];
    snprintf(name, sizeof name, "%06d", ++count);
    return path_in(setup->folder.text, name);
}

/* A judge that states no largest n is taken to test no more than its known data does. */
static struct range range_that_counts(const struct settings *settings) {
    const long long last = settings->judge ? settings->judge->largest_tested_n : 0;
    struct range range = settings->range;
    if (!range.every_n && range.first <= last)
        range.last = last;
    return range;
}

/* Tries the larger n too. Nothing that happens there changes the mark. */
static void try_whole_range(struct exam *exam, const struct build *trusted) {
    const struct settings *settings = &exam->build.setup->settings;
    struct series whole;
    try_range(&whole, &exam->build, trusted, settings->range, false);
    if (whole.trouble.text[0])
        return;
    if (!whole.failure.input.n) {
        exam->series = whole;
        return;
    }
    const struct message text = SAY(FAILS_BEYOND_DATA, whole.failure.input.n,
                                    explain_failure(&exam->build, &whole).cause.text,
                                    settings->judge->name, exam->series.range.last);
    add_string(&exam->warnings, SAY(WARNING, text.text).text);
}

/* The score is rounded down, so that only a pass has 100. */
static void test_build(struct exam *exam, const struct build *trusted, bool for_score) {
    const struct settings *settings = &exam->build.setup->settings;
    struct series *series = &exam->series;
    if (exam->build.trouble.text[0] || exam->build.judged.count == 0) {
        exam->finding = explain_build(&exam->build);
        exam->score = exam->finding.grade == NOT_TESTED ? -1 : 0;
        return;
    }
    try_range(series, &exam->build, trusted, range_that_counts(settings), for_score);
    if (!series->failure.input.n && !series->trouble.text[0] &&
        series->range.last < settings->range.last)
        try_whole_range(exam, trusted);
    exam->score = series->inputs > 0 ? (int)(100 * series->passes / series->inputs) : 100;
    if (series->trouble.text[0] || was_interrupted()) {
        exam->finding = (struct finding){NOT_TESTED, .cause = series->trouble};
        exam->score = -1;
        series->failure.input.n = series->inputs = 0;
    } else if (series->failure.input.n) {
        exam->finding = explain_failure(&exam->build, series);
    } else {
        add_warnings(&exam->warnings, &exam->build, series);
    }
}

/* Among several sources the best is chosen by its score, with or without a table. */
static void test_source(struct exam *exam, const struct setup *setup,
                        const struct submission *submission, size_t index,
                        const struct build *trusted) {
    const char *source = submission->sources.items[index];
    const bool is_one_of_several = submission->sources.count > 1;
    *exam = (struct exam){0};
    if (is_one_of_several)
        exam->file = printable(span_of(path_within(submission, source)));
    if (setup->students == 1)
        show_progress(SAY(PROGRESS_OF_BUILD));
    build_source(&exam->build, setup, source, new_folder(setup).text, submission->owns_neighbours,
                 setup->sanitize);
    test_build(exam, trusted, setup->csv || is_one_of_several);
}

/* A source that could not be tested might have passed, so only a pass outranks it. */
static int rank_of(const struct exam *exam) {
    enum { ABOVE_ANY_SCORE = 101, HIGHEST };
    if (exam->finding.grade == PASSED)
        return HIGHEST;
    return exam->finding.grade == NOT_TESTED ? ABOVE_ANY_SCORE : exam->score;
}

void examine(struct exam *exam, const struct setup *setup, const struct roster *roster,
             const struct submission *submission, const struct build *trusted) {
    const size_t count = submission->sources.count;
    *exam = (struct exam){0};
    if (roster->kind == ONE_COMMAND) {
        adopt_command(&exam->build, setup, submission->path.text, &roster->operands,
                      new_folder(setup).text);
        test_build(exam, trusted, setup->csv != NULL);
        return;
    }
    const bool can_be_tested = count > 0 && count <= MOST_SOURCES;
    for (size_t i = 0; can_be_tested && i < count && (i == 0 || exam->finding.grade != PASSED);
         i++) {
        struct exam other;
        test_source(&other, setup, submission, i, trusted);
        const bool is_better = i == 0 || rank_of(&other) > rank_of(exam);
        free_exam(is_better ? exam : &other);
        if (is_better)
            *exam = other;
    }
    if (!can_be_tested || (submission->unreadable.text[0] && exam->finding.grade != PASSED)) {
        free_exam(exam);
        *exam = (struct exam){.finding = explain_submission(submission)};
        exam->score = exam->finding.grade == NOTHING_HANDED_IN ? 0 : -1;
    }
}

void free_exam(struct exam *exam) {
    free_build(&exam->build);
    free_strings(&exam->warnings);
}
