#include "tools/stress/marking.h"

#include "tools/stress/jobs/screen.h"
#include "tools/stress/report/keep.h"
#include "tools/stress/report/report.h"
#include "tools/stress/report/row.h"
#include "tools/stress/report/table.h"
#include "tools/stress/sentences/causes.inc"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

/* What the workers share. */
static struct marking {
    struct setup *setup;
    struct build *trusted; /* NULL without --against */
    struct roster roster;
    struct table table;
    struct keep keep;

    char **lines, **rows; /* for each student; NULL until that exam is over */
    size_t begun, printed, passed;
    struct message trouble; /* why something could not be saved, or nothing */
    bool has_untested, out_of_memory, lacked_sanitizers;
} all;

/* A worker that finds another printing leaves its line to that one. */
static void print_finished_lines(void) {
    const size_t students = all.setup->students;
    while (!is_printing() && all.printed < students && all.lines[all.printed]) {
        print(stdout, all.lines[all.printed++]);
        if (all.printed < students && !all.lines[all.printed])
            show_progress(SAY(PROGRESS_OF_CLASS, all.printed, students));
    }
}

/* Only its text is kept, so that we stay small however many students wait for a slow one. */
static void take_result(const struct exam *exam, size_t student) {
    const char *name = all.roster.names.items[student];
    const bool passed = exam->finding.grade == PASSED;
    all.rows[student] = spell_row(exam, name);
    all.lines[student] = spell_line(exam, name, all.setup->has_table);
    all.out_of_memory |= !all.rows[student] || !all.lines[student];
    all.passed += passed;
    all.has_untested |= exam->finding.grade == NOT_TESTED;
    all.lacked_sanitizers |= exam->build.lacks_sanitizers && passed;
    if (all.keep.folder.text[0] && !passed)
        keep_failure(&all.keep, exam, &all.roster, student, &all.trouble);
    if (all.roster.is_class)
        print_finished_lines();
    else
        print_report(exam, all.roster.operands);
}

/* If the reader of the report has had enough, only a table is worth going on for. */
static void work(void) {
    while (all.begun < all.setup->students && !was_interrupted() &&
           (!error_of_stdout() || all.setup->has_table)) {
        const size_t student = all.begun++;
        struct exam *exam = examine(all.setup, &all.roster, student, all.trusted);
        all.out_of_memory |= !exam;
        if (exam && !was_interrupted())
            take_result(exam, student);
        free_exam(exam);
    }
}

static void print_line(FILE *stream, struct message line) {
    print(stream, join(line.text, "\n", "").text);
}

/* What holds for every student is said once. Windows always lacks the sanitizers, so it gets no
 * note of that. */
static void sum_up(void) {
    const bool is_class = all.roster.is_class;
    if (is_class)
        print_line(stdout, SAY(COUNT_OF_PASSES, all.passed, all.setup->students));
    if (all.lacked_sanitizers && !on_windows)
        print_line(stderr, SAY(NOTE, wording(NO_SANITIZERS)));
    if (is_class && !all.setup->confines)
        print_line(stderr, SAY(NOTE, wording(NOT_CONFINED)));
    if (all.keep.is_made && !is_class && !all.trouble.text[0])
        tell_note(SAY(FILES_ARE_KEPT, quote_path(all.keep.folder.text).text));
}

static enum status test_all(struct message *why) {
    const struct setup *setup = all.setup;
    all.lines = calloc(setup->students, sizeof *all.lines);
    all.rows = calloc(setup->students, sizeof *all.rows);
    all.out_of_memory = !all.lines || !all.rows;
    if (!all.out_of_memory)
        work_side_by_side(work,
                          setup->students < setup->workers ? setup->students : setup->workers);
    if (was_interrupted())
        return INTERRUPTED;
    if (all.out_of_memory) {
        *why = SAY(OUT_OF_MEMORY);
        return NOT_ALL_TESTED;
    }
    sum_up();
    complain(all.trouble);
    if (setup->has_table && !save_table(&all.table, all.rows, setup->students, why))
        return NOT_ALL_TESTED;
    if (setup->has_table && setup->was_dropped)
        print_line(stdout, SAY(TABLE_IS_IN, printable(span_of(all.table.path.text)).text));
    if (all.keep.is_made && all.keep.may_move)
        print_line(stdout, SAY(REPORTS_ARE_IN, printable(span_of(all.keep.folder.text)).text));
    if (all.has_untested || all.trouble.text[0])
        return NOT_ALL_TESTED;
    return all.passed == setup->students ? ALL_PASSED : ONE_FAILED;
}

/* What a dropped class gets stands beside its folder, as in class-p1259.csv. */
static struct path beside(const char *class, const char *suffix) {
    const struct online_judge *judge = all.setup->settings.judge;
    struct path folder = absolute_path(class);
    if (!base_name(folder.text)[0] && strlen(folder.text) > sizeof "C:")
        folder = folder_of(folder.text);
    return path_with(folder.text, join("-", judge ? judge->name : "marks", suffix).text);
}

/* `first` is the first operand. */
static bool plan_files(const char *first, struct message *why) {
    struct setup *setup = all.setup;
    const bool is_dropped_class = setup->was_dropped && is_folder(first);
    all.keep.may_move = is_dropped_class && !setup->keep;
    all.keep.folder =
        all.keep.may_move ? beside(first, "-reports") : path_of(setup->keep ? setup->keep : "");
    setup->has_table = setup->csv || is_dropped_class;
    if (setup->csv)
        return plan_table(&all.table, setup->csv, false, why);
    return !is_dropped_class || plan_table(&all.table, beside(first, ".csv").text, true, why);
}

static bool build_trusted(struct message *why) {
    const struct setup *setup = all.setup;
    if (!all.trusted->setup)
        build_source(all.trusted, setup, setup->against,
                     path_in(setup->folder.text, "trusted").text, true, false);
    if (all.trusted->judged.count == 0)
        *why = SAY(SUBJECT_AND_TEXT, "--against", explain_build(all.trusted).cause.text);
    return all.trusted->judged.count > 0;
}

enum status mark(struct setup *setup, struct build *trusted, const struct operands *operands,
                 char *const *words, size_t count) {
    struct message why = nothing();
    enum status status = NOT_ALL_TESTED;
    all = (struct marking){setup, .trusted = setup->against ? trusted : NULL};
    const bool has_roster = make_roster(&all.roster, operands, words, count, &why);
    setup->students = all.roster.paths.count;
    for (size_t i = 0; i < all.roster.notes.count; i++)
        tell_note(join(all.roster.notes.items[i], "", ""));
    if (has_roster && plan_files(words[0], &why) && (!all.trusted || build_trusted(&why)))
        status = test_all(&why);
    complain(why);
    for (size_t i = 0; i < all.begun; i++) {
        free(all.lines[i]);
        free(all.rows[i]);
    }
    free(all.lines);
    free(all.rows);
    free_roster(&all.roster);
    return status;
}
