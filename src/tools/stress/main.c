/* coinshift-stress. The folders here are the stages that each student's work goes through:
 *
 *     class -> build -> run (for each input) -> finding -> report
 *
 * exam.c leads one student through them. Several workers do so side by side, and their results are
 * printed in the order of the class. */
#include "program/text/unicode.h"
#include "tools/stress/jobs/progress.h"
#include "tools/stress/report/command_line.h"
#include "tools/stress/report/keep.h"
#include "tools/stress/report/report.h"
#include "tools/stress/report/table.h"
#include "tools/stress/sentences/causes.inc"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

enum status { ALL_PASSED = 0, ONE_FAILED = 1, NOT_ALL_TESTED = 2, INTERRUPTED = 130 };

/* What the workers share. */
static struct {
    const struct request *request;
    struct output *output;
    struct setup setup;
    struct roster roster;
    struct build trusted;

    char **lines, **rows; /* for each student; NULL until that exam is over */
    size_t begun, printed, passed;
    bool troubled; /* something could not be tested or saved */
    bool out_of_memory, lacked_sanitizers;
} all;

static bool has_several(void) {
    return all.roster.kind == A_FOLDER || all.setup.students > 1 ||
           is_folder(all.roster.paths.items[0]);
}

static void print_finished_lines(void) {
    clear_progress();
    for (; all.printed < all.setup.students && all.lines[all.printed]; all.printed++)
        put_text(all.output, all.lines[all.printed]);
    flush_output(all.output);
    if (all.printed < all.setup.students)
        show_progress(SAY(PROGRESS_OF_CLASS, all.printed, all.setup.students));
}

/* Only its text is kept, so that we stay small however many students wait for a slow one. */
static void take_result(const struct exam *exam, const char *student, size_t index) {
    struct message why;
    all.rows[index] = spell_row(exam, student);
    all.lines[index] = spell_line(exam, student, all.setup.csv != NULL);
    all.out_of_memory |= !all.rows[index] || !all.lines[index];
    if (has_several())
        print_finished_lines();
    else
        report_in_full(all.output, exam, all.request, &all.roster);
    if (all.setup.keep && exam->series.failure.input.n &&
        !keep_failure(exam, has_several() ? student : NULL, &why)) {
        complain(why);
        all.troubled = true;
    }
    all.passed += exam->finding.grade == PASSED;
    all.troubled |= exam->finding.grade == NOT_TESTED;
    all.lacked_sanitizers |= exam->build.lacks_sanitizers && exam->finding.grade == PASSED;
}

/* If the reader of the report has had enough, only a table is worth going on for. */
static void work(void) {
    while (all.begun < all.setup.students && !was_interrupted() &&
           (!all.output->failed || all.setup.csv)) {
        const size_t index = all.begun++;
        struct submission submission;
        struct exam exam;
        read_submission(&submission, &all.roster, index);
        examine(&exam, &all.setup, &all.roster, &submission,
                all.setup.against ? &all.trusted : NULL);
        if (!was_interrupted())
            take_result(&exam, submission.student.text, index);
        free_exam(&exam);
        free_submission(&submission);
    }
}

/* Compilers speak English, which the hints read. The sanitizers overlook leaks and mismatched
 * deletes, as judges do, and hold back little freed memory. */
static void prepare_for_sources(void) {
    set_variable("ASAN_OPTIONS", "detect_leaks=0:alloc_dealloc_mismatch=0:handle_abort=1:"
                                 "new_delete_type_mismatch=0:quarantine_size_mb=16");
    set_variable("UBSAN_OPTIONS", "");
    set_variable("LANGUAGE", "C");
    struct label *label = &all.setup.settings.style.label;
    if (!is_utf8((struct span){label->text, label->length})) /* which every source will print */
        *label = recode_label(label, decode_gbk);
    all.setup.confines = can_confine(all.setup.folder.text);
}

static bool build_trusted(struct message *why) {
    build_source(&all.trusted, &all.setup, all.setup.against,
                 path_in(all.setup.folder.text, "trusted").text, true, false);
    if (all.trusted.judged.count == 0)
        *why = SAY(SUBJECT_AND_TEXT, "--against", explain_build(&all.trusted).cause.text);
    return all.trusted.judged.count > 0;
}

/* What holds for every student is said once. Nobody on Windows could get the sanitizers. */
static void sum_up(void) {
    if (has_several())
        put_sentence(all.output, SAY(COUNT_OF_PASSES, all.passed, all.setup.students).text);
    flush_output(all.output);
    if (all.lacked_sanitizers && !on_windows)
        tell("", SAY(NOTE, wording(NO_SANITIZERS)));
    if (has_several() && !all.setup.confines)
        tell("", SAY(NOTE, wording(NOT_CONFINED)));
}

static enum status test_all(struct message *why) {
    const struct setup *setup = &all.setup;
    if (all.roster.kind != ONE_COMMAND)
        prepare_for_sources();
    if (setup->against && !build_trusted(why))
        return NOT_ALL_TESTED;
    all.lines = calloc(setup->students, sizeof *all.lines);
    all.rows = calloc(setup->students, sizeof *all.rows);
    all.out_of_memory = !all.lines || !all.rows;
    if (!all.out_of_memory)
        work_side_by_side(work,
                          setup->students < setup->workers ? setup->students : setup->workers);
    clear_progress();
    if (all.out_of_memory || was_interrupted()) {
        *why = SAY(OUT_OF_MEMORY);
        return NOT_ALL_TESTED;
    }
    sum_up();
    if (setup->csv && !save_table(setup->csv, all.rows, setup->students, why))
        return NOT_ALL_TESTED;
    if (setup->csv && setup->was_dropped)
        put_sentence(all.output, SAY(TABLE_IS_IN, printable(span_of(setup->csv)).text).text);
    if (all.troubled)
        return NOT_ALL_TESTED;
    return all.passed == setup->students ? ALL_PASSED : ONE_FAILED;
}

/* A class that is dropped gets its table beside its folder, as in class-p1259.csv. */
static const char *table_for_drop(void) {
    static struct path table;
    const struct online_judge *judge = all.setup.settings.judge;
    table = absolute_path(all.roster.operands.items[0]);
    if (!base_name(table.text)[0] && strlen(table.text) > sizeof "C:")
        table = folder_of(table.text);
    table = path_with(table.text, join("-", judge ? judge->name : "marks", ".csv").text);
    return table.text;
}

static bool prepare(const struct request *request, struct message *why) {
    struct setup *setup = &all.setup;
    if (!make_setup(setup, request, why) ||
        (setup->against && !can_read_source(setup->against, why)) ||
        !make_roster(&all.roster, &request->given, why))
        return false;
    setup->students = all.roster.paths.count;
    if (setup->was_dropped && all.roster.kind == A_FOLDER && !setup->csv)
        setup->csv = table_for_drop();
    if (setup->csv && !can_save_table(setup->csv, why))
        return false;
    tell_note(request->note);
    if (prepare_for_processes() && make_temporary_folder(&setup->folder))
        return true;
    *why = say_unwritten(folder_of(setup->folder.text).text);
    return false;
}

static void show_mended_command(const struct request *request, struct message *why) {
    static struct output errors;
    complain(*why);
    *why = nothing();
    open_output(&errors, stderr);
    put_command_line(&errors, request, &all.roster, 0);
    flush_output(&errors);
}

static int run_stress(const struct request *request, struct output *output, struct message *why) {
    enum status status = NOT_ALL_TESTED;
    all.request = request;
    all.output = output;
    if (prepare(request, why)) {
        status = test_all(why);
        remove_tree(all.setup.folder.text);
    } else if (all.roster.lacks_dashes) {
        show_mended_command(request, why);
    }
    if (!was_interrupted())
        return (int)status;
    *why = nothing();
    return INTERRUPTED;
}

/* Whatever is wrong with the options, 1 would say that a program has failed. */
static int refuse_stress(const struct arguments *given, struct message why) {
    (void)given;
    complain(why);
    return NOT_ALL_TESTED;
}

static const struct program stress_program;

/* An option that is not ours may be meant for a program, which the roster can tell. */
static bool is_unknown_option(const char *word) {
    return word[0] == '-' && word[1] && strcmp(word, "--") != 0 &&
           !find_option(&stress_program, word);
}

static const struct command stress_command = {
    .name = "coinshift-stress",
    .help = HELP_STRESS,
    .options = stress_options,
    .takes = can_be_checked,
    .is_operand = is_unknown_option,
    .refuse = refuse_stress,
    .run = run_stress,
};

static const struct command *const commands[] = {&stress_command, NULL};
static const struct program stress_program = {"coinshift-stress", commands};

int main(int argc, char **argv) {
    return run_program(&stress_program, argc, argv);
}
