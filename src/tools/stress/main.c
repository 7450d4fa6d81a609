/* coinshift-stress. The folders here are the stages that each source goes through:
 *
 *     class -> build -> run (for each input) -> finding -> report
 *
 * exam.c leads one source through them. marking.c has several workers do so side by side, and
 * prints their results in the order of the class. */
#include "program/text/unicode.h"
#include "tools/stress/jobs/screen.h"
#include "tools/stress/marking.h"
#include "tools/stress/report/command_line.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

static struct strings typed; /* the command line, which parsing reorders */
static struct setup setup;
static struct operands operands;
static struct build trusted;

/* A label may come from a sample in GBK. Sources are tested as UTF-8, and will print it so. */
static void turn_label_into_utf8(void) {
    struct label *label = &setup.settings.style.label;
    if (!is_utf8((struct span){label->text, label->length}))
        *label = recode_label(label, decode_gbk);
}

static bool is_marked_apart(size_t index) {
    return setup.was_dropped && !setup.csv && !there_is(operands.program) &&
           is_folder(operands.words.items[index]);
}

/* The operands are usually marked together. But each folder that is dropped on a batch file gets a
 * table of its own, so it is marked apart from the operands before and after it. */
static enum status mark_all(void) {
    const struct strings *words = &operands.words;
    enum status worst = ALL_PASSED;
    size_t first = 0;
    while (first < words->count && !was_interrupted()) {
        size_t end = first + 1;
        while (!is_marked_apart(first) && end < words->count && !is_marked_apart(end))
            end++;
        if (is_marked_apart(first) && words->count > 1)
            print(stdout, join("== ", show_name(words->items[first]).text, "\n").text);
        const enum status status =
            mark(&setup, &trusted, &operands, words->items + first, end - first);
        worst = status > worst ? status : worst;
        first = end;
    }
    return worst;
}

static bool list_private_paths(void) {
    const char *const ours[] = {setup.folder.text, setup.against, setup.csv, setup.keep};
    bool listed = true;
    for (size_t i = 0; listed && i < COUNT_OF(ours); i++)
        listed = !ours[i] || add_string(&setup.private_paths, real_path(ours[i]).text);
    for (size_t i = 0; listed && !there_is(operands.program) && i < operands.words.count; i++)
        listed = add_string(&setup.private_paths, real_path(operands.words.items[i]).text);
    return listed;
}

static bool prepare(const struct request *request, struct message *why) {
    if (!make_setup(&setup, request, why) ||
        (setup.against && !can_read_source(setup.against, why)) ||
        !read_operands(&operands, &request->given, why))
        return false;
    tell_note(request->note);
    setup.home = real_path(home_folder().text);
    setup.current = real_path(".");
    if (prepare_for_processes() && make_temporary_folder(&setup.folder) && list_private_paths())
        return true;
    *why = say_unwritten(folder_of(setup.folder.text).text);
    return false;
}

/* A view takes longer to set up for each run, so it is the second choice. */
static void find_confinement(void) {
    const char *folder = setup.folder.text;
    setup.view = path_in(real_path(folder).text, "view");
    make_folder(setup.view.text);
    const bool has_usual_way = can_confine(folder, NULL);
    setup.needs_view = !has_usual_way && can_confine(folder, setup.view.text);
    setup.confines = has_usual_way || setup.needs_view;
}

static void show_mended_command(const struct request *request, struct message *why) {
    struct buffer line = {0};
    complain(*why);
    *why = nothing();
    add_mended_command(&line, request, &operands, &typed);
    write_bytes(stderr, text_in(&line), line.size);
    free(line.bytes);
}

static int run_stress(const struct request *request, struct output *output, struct message *why) {
    if (!prepare(request, why)) {
        if (operands.lacks_dashes)
            show_mended_command(request, why);
        return NOT_ALL_TESTED;
    }
    tell_through(print);
    if (!there_is(operands.program))
        turn_label_into_utf8();
    if (!there_is(operands.program) || setup.against)
        find_confinement();
    const enum status status = mark_all();
    remove_tree(setup.folder.text);
    if (was_interrupted())
        _Exit(INTERRUPTED); /* exit would wait for a write that is blocked */
    output->error = error_of_stdout();
    output->failed = output->error != 0;
    return (int)status;
}

/* Bad options always give the status 2, since 1 means that a program has failed. */
static int refuse_stress(const struct arguments *given, struct message why) {
    (void)given;
    complain(why);
    return NOT_ALL_TESTED;
}

static const struct program stress_program;

/* An unknown option, as in ./mine -x, may be the program's. So it is left for operands.c. */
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
    take_arguments_as_utf8(&argc, &argv);
    for (int i = 0; i < argc; i++)
        add_string(&typed, argv[i]);
    return run_program(&stress_program, argc, argv);
}
