/* The order of a build's steps. */
#include "tools/stress/build/steps.h"

#include <stdlib.h>
#include <string.h>

struct path name_job(struct build *build) {
    return path_in(build->folder.text, say_number(++build->jobs).text);
}

const char *view_for(const struct build *build) {
    return build->setup->needs_view || build->runs_in_view ? build->setup->view.text : NULL;
}

struct job job_for_run(const struct build *build, struct path name, struct path folder) {
    const struct toolchain *tools = build->tools;
    if (!tools)
        return (struct job){name, folder, uses_files(build->setup), OF_COMMAND,
                            .inherits_variables = true};
    return (struct job){
        name,
        folder,
        .owns_folder = true,
        .kind = OF_SOURCE,
        .confined = tools->confinement != UNCONFINED,
        .readable = tools->confinement >= CONFINED_IN_RUNS ? tools->of_runs.readable.items : NULL,
        .also_readable = build->language->id == PYTHON ? build->also_readable.items : NULL,
        .view = view_for(build),
        .variables = tools->of_runs.variables.items};
}

static void compile_both(struct build *build, bool wants_checks) {
    struct checked_build checked = {.job.alive = false};
    build->dialect = build->tools->usual;
    if (wants_checks)
        begin_checked(build, &checked);
    const bool compiled = compile_judged(build);
    if (compiled)
        compare_with_linux(build);
    if (compiled && wants_checks && !there_is(build->refusal))
        finish_checked(build, &checked);
    cancel_job(&checked.job);
    if (!compiled && !there_is(build->trouble))
        blame_confinement(build);
    if (!compiled || there_is(build->refusal)) {
        build->is_cxx_saved_as_c =
            !there_is(build->trouble) && !there_is(build->refusal) && compiles_as_cxx(build);
        return;
    }
    if (build->language->id == JAVA)
        build->java_class = choose_java_class(build);
    spell_run(build, (struct compile){0}, &build->judged);
}

void build_source(struct build *build, const struct setup *setup, const char *source,
                  const char *folder, const struct neighbourhood *around, bool wants_checks) {
    *build = (struct build){setup, language_of(source), .source = path_of(source),
                            .folder = path_of(folder)};
    if (!copy_source(build, around))
        return;
    build->tools = find_toolchain(setup, build->language);
    build->trouble = build->tools->trouble;
    if (!there_is(build->trouble))
        compile_both(build, wants_checks);
}

static bool is_named(const char *word, const char *name) {
    return name && strcmp(word, name) == 0;
}

/* With --input or --output it runs in another folder, and must still find the files it names. */
void adopt_command(struct build *build, const struct setup *setup, const char *program,
                   const struct strings *words, const char *folder) {
    *build = (struct build){.setup = setup, .folder = path_of(folder)};
    bool adopted = make_folder(folder) && add_string(&build->judged, program);
    for (size_t i = 1; adopted && i < words->count; i++) {
        const char *word = words->items[i];
        const bool moves = uses_files(setup) && kind_of_path(word) == PATH_IS_FILE &&
                           !is_named(word, setup->input_name) &&
                           !is_named(word, setup->output_name);
        adopted = add_string(&build->judged, moves ? absolute_path(word).text : word);
    }
    if (!adopted)
        build->trouble = say_unwritten(folder);
}

void free_build(struct build *build) {
    if (there_is(build->folder)) {
        remove_tree(build->folder.text);
        remove_tree(neighbours_of(build).text);
    }
    free_strings(&build->searched);
    free_strings(&build->withheld);
    free_strings(&build->withheld_data);
    free_strings(&build->also_readable);
    free_strings(&build->judged);
    free_strings(&build->checked.words);
    free_strings(&build->light.words);
    free((char *)build->text.text);
}
