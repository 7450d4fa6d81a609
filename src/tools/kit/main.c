/* coinshift-kit writes a problem, or a teacher's variation of it, for several sites:
 *
 *     settings -> plan -> test data -> facts -> each package's table of files -> folder or zip  */
#include "program/text/unicode.h"
#include "tools/kit/delivery.h"
#include "tools/kit/facts.h"
#include "tools/kit/kit_sentences.inc"

#include <errno.h>

struct kit {
    const char *folder;
    const struct package *only; /* NULL for all of them */
    struct plan plan;
    struct test_data data;
    struct facts facts;
};

static struct message package_names(const struct command *command) {
    (void)command;
    struct message names = nothing();
    for (const struct package *package = packages; package->name; package++)
        add_name(&names, package->name);
    return names;
}

static const struct option for_option = {
    "--for",
    {"NAME", "系统"},
    .help = {"write only what this site needs, and print its steps:\n",
             "只生成这个评测系统需要的文件，并显示导入步骤：\n"},
    .choices = package_names};

static coinshift_status read_request(struct kit *kit, const struct request *request,
                                     struct message *why) {
    const struct arguments *given = &request->given;
    const char *name = value_of(given, &for_option);
    for (const struct package *package = packages; name && package->name; package++)
        if (same_name(package->name, name))
            kit->only = package;
    if (name && !kit->only)
        return REFUSE(why, UNKNOWN_PACKAGE, quote(span_of(name)).text, package_names(NULL).text);
    if (!make_plan(&kit->plan, request, why))
        return COINSHIFT_BAD_INPUT;
    if (given->operand_count != 1 || !given->operands[0][0])
        return REFUSE(why, NAME_ONE_FOLDER);
    kit->folder = given->operands[0];
    return COINSHIFT_OK;
}

static coinshift_status make_data(struct kit *kit, const struct arguments *given,
                                  struct message *why) {
    set_language(CHINESE); /* for the editorial */
    const bool made = solve_cases(&kit->data, &kit->plan) && view_recursion(&kit->data, &kit->plan);
    const int error = errno;
    choose_language(given, A_PERSON);
    return made ? COINSHIFT_OK
                : GIVE_UP(why, NOTHING_IS_WRITTEN, quote_path(kit->folder).text, reason_for(error));
}

static struct message objection_of(const struct package *package, const struct kit *kit) {
    return package->objection ? package->objection(&kit->plan, &kit->data) : nothing();
}

/* The limits go into every package, so every site must take them. Any other objection stops only
 * a run for that one site; a run for all of them tells it as a note. */
static coinshift_status hear_objections(const struct kit *kit, struct message *why) {
    const struct package *only = kit->only;
    for (const struct package *package = packages; package->name; package++) {
        if (only && package != only)
            continue;
        *why = objection_to_limits(package, &kit->plan, &kit->data);
        if (there_is(*why))
            return only ? COINSHIFT_BAD_INPUT : REFUSE(why, OR_NAME_ANOTHER_SITE, why->text);
    }
    if (only && names_files(&kit->plan) && !only->opens_files)
        return REFUSE(why, SITE_OPENS_NO_FILES, only->title);
    *why = only ? objection_of(only, kit) : nothing();
    return there_is(*why) ? COINSHIFT_BAD_INPUT : COINSHIFT_OK;
}

/* Writes files whose programs and statements use stdin and stdout as the package does. */
static void deliver_for(const struct package *package, const struct file *files,
                        const struct kit *kit, struct delivery *delivery) {
    const bool opens_files = package->opens_files && package->opens_files(&kit->plan);
    const struct slots names = {{
        SLOT(INPUT_FILE, opens_files ? kit->plan.input_file.text : ""),
        SLOT(OUTPUT_FILE, opens_files ? kit->plan.output_file.text : ""),
    }};
    deliver(delivery, files, &(struct scope){&names, &kit->facts.scope});
}

static coinshift_status write_problem(struct kit *kit, struct message *why) {
    struct delivery delivery;
    const struct package *first = kit->only ? kit->only : &loose_programs;
    gather_facts(&kit->facts, &kit->plan, &kit->data);
    begin_delivery(&delivery, kit->folder);
    deliver_for(first, editorial, kit, &delivery);
    deliver_for(first, first->files, kit, &delivery);
    if (first->borrowed)
        deliver_for(first, first->borrowed, kit, &delivery);
    for (const struct package *package = packages; !kit->only && package->name; package++)
        deliver_for(package, package->files, kit, &delivery);
    return finish_delivery(&delivery, why);
}

static void tell_what_is_left(const struct kit *kit, struct output *output) {
    const struct plan *plan = &kit->plan;
    const struct package *only = kit->only;
    put_sentence(output, SAY(PROBLEM_IS_WRITTEN, quote_path(kit->folder).text, plan->smallest_n,
                             plan->largest_n, kit->data.count)
                             .text);
    if (only)
        put_sentence(
            output,
            SAY(only->steps, kit->facts.name, kit->facts.seconds.text, plan->megabytes).text);
    if (only && only->step_for_files && names_files(plan))
        put_sentence(output, wording(only->step_for_files));
    flush_output(output);

    if (!kit->data.has_sample)
        tell_note(SAY(STATEMENT_HAS_NO_SAMPLE));
    if (plan->settings.exact && (!kit->data.has_sample || plan->largest_n < plan->stock->sample_n))
        tell_note(SAY(NO_SAMPLE_SHOWS_THE_PATTERN, plan->stock->sample_n));
    if (!only && names_files(plan))
        tell_note(SAY(FILES_NEED_SETTING_UP));
    for (const struct package *package = packages; !only && package->name; package++)
        tell_note(objection_of(package, kit));
    if ((!only || only->has_tex) && !(is_ascii_text(span_of(plan->label.text)) &&
                                      is_ascii_text(span_of(plan->english_title.text))))
        tell_note(SAY(TEX_NEEDS_A_FONT));
}

static int run_kit(const struct request *request, struct output *output, struct message *why) {
    static struct kit kit;
    if (!prepare_for_processes()) /* so that Ctrl-C lets us take back what is written */
        return GIVE_UP(why, SUBJECT_AND_TEXT, request->program->name, reason_for(errno));
    coinshift_status status = read_request(&kit, request, why);
    if (status == COINSHIFT_OK)
        status = make_data(&kit, &request->given, why);
    if (status == COINSHIFT_OK)
        status = hear_objections(&kit, why);
    if (status == COINSHIFT_OK)
        status = write_problem(&kit, why);
    if (status == COINSHIFT_OK) {
        tell_note(request->note);
        tell_what_is_left(&kit, output);
    }
    free_test_data(&kit.data);
    return (int)status;
}

/* A sample that cannot be read is bad usage too, since 3 means that writing failed. */
static int refuse_options(const struct arguments *given, struct message why) {
    (void)given;
    complain(why);
    return COINSHIFT_BAD_INPUT;
}

static const struct command command = {
    .name = "coinshift-kit",
    .help = HELP_OF_KIT,
    .options =
        OPTIONS(&judge_option, &like_option, &for_option, &smallest_n_option, &largest_n_option,
                &title_option, &time_option, &memory_option, &input_file_option,
                &output_file_option, STYLE_OPTIONS, &exact_option, &no_exact_option),
    .run = run_kit,
    .default_format = "boards",
    .takes = is_stock_problem,
    .refuse = refuse_options,
};

int main(int argc, char **argv) {
    static const struct command *const commands[] = {&command, NULL};
    return run_program(&(struct program){"coinshift-kit", commands}, argc, argv);
}
