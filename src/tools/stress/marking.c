#include "tools/stress/marking.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/jobs/screen.h"
#include "tools/stress/report/keep.h"
#include "tools/stress/report/report.h"
#include "tools/stress/report/spelling.h"
#include "tools/stress/sentences/causes.inc"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

/* Excel reads UTF-8 only after a byte order mark. */
static const char heading[] =
    "\xEF\xBB\xBFstudent,verdict,score,first_failure,time_ms,memory_mb,reason\r\n";

/* What the workers share. */
static struct marking {
    struct setup *setup;
    struct build *trusted; /* NULL without --against */
    struct roster roster;
    struct saving table, reports;

    struct schedule schedule;
    struct mark **marks; /* for each entry that is a program, until it is in a row */
    size_t in_rows;      /* the entries before this index */
    size_t examined;     /* programs */
    size_t rows, passed; /* but for the rows that only say "several attempts" */
    struct strings wrapped_classes;
    struct buffer unprinted, table_text;
    struct message trouble; /* why something could not be saved, or nothing */
    bool has_untested, out_of_memory, lacked_sanitizers;
} all;

static void take_row(const struct marked_row *row) {
    add_table_line(&all.table_text, row);
    if (all.roster.is_class)
        add_screen_line(&all.unprinted, row, all.setup->has_table);
    if (row->mark.grade == SEVERAL_ATTEMPTS)
        return;
    all.rows++;
    all.passed += row->mark.grade == PASSED;
    all.has_untested |= row->mark.grade == NOT_TESTED;
    if (there_is(all.reports.path) && row->mark.grade != PASSED)
        keep_row(&all.reports, &all.roster, row, &all.trouble);
}

static void free_marks(size_t first, size_t end) {
    for (size_t i = first; all.marks && i < end; i++) {
        free(all.marks[i] ? all.marks[i]->report : NULL);
        free(all.marks[i]);
    }
}

/* The next entries are the students in this wrapper. For zip/week/answers the note names only the
 * innermost folder. */
static void enter_class(const struct entry *wrapper) {
    drop_string(&all.wrapped_classes, folder_of(wrapper->path).text);
    all.out_of_memory |= !add_string(&all.wrapped_classes, wrapper->path);
    all.in_rows++;
}

/* Rows come in the order of the class. Returns false if the next student's are not ready. */
static bool take_next_rows(void) {
    const struct work work = {all.roster.entries, all.marks, all.in_rows};
    const struct entry *entry = &all.roster.entries[work.top];
    if (is_a_class(&work)) {
        enter_class(entry);
        return true;
    }
    if (!has_all_marks(&work))
        return false;
    if (entry->kind != UNPACKED_ARCHIVE) /* which is the zip that a whole class came in */
        all.out_of_memory |= !list_rows(&work, take_row);
    all.in_rows = entry->end;
    free_marks(work.top, entry->end);
    return true;
}

/* Printing may block while other workers go on. Their lines then wait in `unprinted`, for the
 * worker that is printing. */
static void take_finished_rows(void) {
    while (all.in_rows < all.roster.count && take_next_rows())
        continue;
    all.out_of_memory |= all.unprinted.failed || all.table_text.failed;
    while (!is_printing() && all.unprinted.size > 0) {
        const struct buffer lines = all.unprinted;
        all.unprinted = (struct buffer){0};
        print(stdout, lines.bytes);
        free(lines.bytes);
    }
    if (all.roster.is_class && all.in_rows < all.roster.count)
        show_progress(SAY(PROGRESS_OF_CLASS, all.examined, all.roster.programs));
}

static bool take_mark(const struct exam *exam, size_t index) {
    const bool passed = exam->finding.grade == PASSED;
    struct mark *mark = all.marks[index] = malloc(sizeof *mark);
    if (!mark)
        return false;
    *mark = mark_of(exam);
    all.examined++;
    all.lacked_sanitizers |= exam->build.lacks_sanitizers && passed;
    if (!all.roster.is_class)
        print_report(exam, all.roster.operands);
    if (!there_is(all.reports.path) || passed)
        return true;
    if (mark->first_failure)
        keep_run(&all.reports, &all.roster, &all.roster.entries[index], exam, &all.trouble);
    mark->report = spell_students_report(exam, all.roster.operands);
    return mark->report != NULL;
}

/* Returns false if memory runs out. */
static bool do_task(struct task *task) {
    struct exam *exam = examine(all.setup, all.roster.operands, task, all.trusted);
    const bool is_final = finish_task(&all.schedule, task, exam && has_earned_points(&exam->series),
                                      exam && may_need_neighbours(exam));
    const bool done = exam && (!is_final || was_interrupted() ||
                               take_mark(exam, (size_t)(task->entry - all.roster.entries)));
    free_exam(exam);
    return done;
}

/* Once stdout has been closed, as by head, only a table is worth going on for. */
static bool is_worth_going_on(void) {
    return !was_interrupted() && (!error_of_stdout() || all.setup->has_table);
}

static void work(void) {
    take_finished_rows();
    for (struct task task; is_worth_going_on() && take_task(&all.schedule, &task);) {
        all.out_of_memory |= !do_task(&task);
        take_finished_rows();
    }
}

static void print_line(FILE *stream, struct message line) {
    print(stream, join(line.text, "\n", "").text);
}

/* The notes that hold for the whole class. Windows always lacks the sanitizers, so it gets no note
 * of that. */
static void sum_up(void) {
    const bool is_class = all.roster.is_class;
    for (size_t i = 0; i < all.wrapped_classes.count; i++)
        tell_note(SAY(CLASS_IS_IN, quote_name(all.wrapped_classes.items[i]).text));
    if (is_class)
        print_line(stdout, SAY(COUNT_OF_PASSES, all.passed, all.rows));
    if (all.lacked_sanitizers && !on_windows)
        print_line(stderr, SAY(NOTE, wording(NO_SANITIZERS)));
}

/* If everybody has passed, the earlier reports are still moved aside, lest they pass for new. */
static bool save_reports(void) {
    struct saving *reports = &all.reports;
    const bool has_reports = all.passed < all.rows;
    if (!there_is(reports->path) || (!has_reports && !is_our_folder(reports->path.text)))
        return true;
    if (!begin_draft(reports, &all.trouble) || !save_draft(reports, &all.trouble))
        return false;
    if (has_reports && !all.roster.is_class && !there_is(all.trouble))
        tell_note(SAY(FILES_ARE_KEPT, quote_name(reports->path.text).text));
    return !there_is(all.trouble);
}

static bool save_table(struct message *why) {
    struct saving *table = &all.table;
    if (!there_is(table->path))
        return true;
    if (!begin_draft(table, why))
        return false;
    if (!write_file(table->draft.text, span_of(text_in(&all.table_text))))
        return refuse(why, say_unwritten(table->path.text));
    if (!save_draft(table, why))
        return false;
    if (all.setup->was_dropped)
        print_line(stdout, SAY(TABLE_IS_IN, show_name(table->path.text).text));
    return true;
}

/* Tells how far the programs will be confined, before any of them runs. On Windows, where reading
 * never is, a single source is most often the user's own, and gets no note. */
static void find_toolchains(void) {
    const struct toolchain *weakest = NULL;
    for (size_t i = 0; i < all.roster.count; i++) {
        const struct entry *entry = &all.roster.entries[i];
        if (entry->kind != PROGRAM)
            continue;
        const struct toolchain *tools = find_toolchain(all.setup, language_of(entry->path));
        if (!there_is(tools->trouble) && (!weakest || tools->confinement < weakest->confinement))
            weakest = tools;
    }
    if (!weakest || weakest->confinement == CONFINED_IN_ALL || was_interrupted() ||
        (on_windows && !all.roster.is_class))
        return;
    const struct message what =
        SAY(weakest->confinement == UNCONFINED ? NOT_CONFINED : READING_NOT_CONFINED);
    const struct message why =
        there_is(weakest->obstacle) ? SAY(WHEN_CONFINED, weakest->obstacle.text) : nothing();
    print_line(stderr, SAY(NOTE, also(what, why).text));
}

static enum status test_all(struct message *why) {
    const size_t programs = all.roster.programs, workers = all.setup->workers;
    all.marks = calloc(all.roster.count, sizeof(struct mark *));
    all.schedule = make_schedule(&all.roster);
    add_text(&all.table_text, heading);
    if (!there_is(all.roster.operands->program))
        find_toolchains();
    if (all.marks)
        work_side_by_side(work, programs < workers ? programs : workers);
    if (was_interrupted())
        return INTERRUPTED;
    if (!all.marks || all.schedule.failed || all.out_of_memory) {
        *why = SAY(OUT_OF_MEMORY);
        return NOT_ALL_TESTED;
    }
    sum_up();
    const bool has_reports = save_reports(); /* first, since the table may be in their folder */
    complain(all.trouble);
    const bool has_table = save_table(why);
    if (has_reports && all.roster.is_class && (all.reports.may_move || all.reports.is_second) &&
        all.passed < all.rows)
        print_line(stdout, SAY(REPORTS_ARE_IN, show_name(all.reports.path.text).text));
    if (all.has_untested || !has_reports || !has_table)
        return NOT_ALL_TESTED;
    return all.passed == all.rows ? ALL_PASSED : ONE_FAILED;
}

/* What a dropped class gets stands beside its folder, as in class-p1259.csv. */
static struct path beside(const char *class, const char *suffix) {
    const struct online_judge *judge = all.setup->settings.judge;
    struct path folder = absolute_path(class);
    if (!base_name(folder.text)[0] && strlen(folder.text) > sizeof "C:")
        folder = folder_of(folder.text);
    return path_with(folder.text, join("-", judge ? judge->name : "marks", suffix).text);
}

/* `named` is the value of its option, or NULL. `first` is the first operand. */
static bool plan_file(struct saving *saving, const char *named, const char *first,
                      struct message *why) {
    saving->may_move = !named && all.setup->was_dropped && is_folder(first);
    if (!named && !saving->may_move)
        return true;
    saving->path =
        named ? path_of(named) : beside(first, saving->kind == OF_TABLE ? ".csv" : "-reports");
    return plan_saving(saving, why);
}

static bool build_trusted(struct message *why) {
    const struct setup *setup = all.setup;
    const struct neighbourhood around = {.folder = folder_of(setup->against)};
    if (!all.trusted->setup)
        build_source(all.trusted, setup, setup->against,
                     path_in(setup->folder.text, "trusted").text, &around, false);
    if (all.trusted->judged.count == 0)
        *why = SAY(SUBJECT_AND_TEXT, "--against", explain_build(all.trusted).cause.text);
    return all.trusted->judged.count > 0;
}

enum status mark(struct setup *setup, struct build *trusted, const struct operands *operands,
                 char *const *words, size_t count) {
    struct message why = nothing();
    enum status status = NOT_ALL_TESTED;
    all = (struct marking){setup, .trusted = setup->against ? trusted : NULL,
                           .table.kind = OF_TABLE, .reports.kind = OF_REPORTS};
    const bool has_roster = make_roster(&all.roster, operands, words, count, &why);
    for (size_t i = 0; i < all.roster.notes.count; i++)
        tell_note(join(all.roster.notes.items[i], "", ""));
    if (has_roster && plan_file(&all.table, setup->csv, words[0], &why) &&
        plan_file(&all.reports, setup->keep, words[0], &why)) {
        setup->programs = all.roster.programs;
        setup->is_class = all.roster.is_class;
        setup->has_table = there_is(all.table.path);
        if (!all.trusted || build_trusted(&why))
            status = test_all(&why);
    }
    complain(why);
    drop_draft(&all.table);
    drop_draft(&all.reports);
    free_marks(all.in_rows, all.roster.count);
    free(all.marks);
    free_schedule(&all.schedule);
    free_strings(&all.wrapped_classes);
    free(all.unprinted.bytes);
    free(all.table_text.bytes);
    free_roster(&all.roster);
    return status;
}
