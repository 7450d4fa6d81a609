/* Finds a compiler that works. The witness is an empty program, which it must build and run. After
 * that, a source that does not is its author's fault. */
#include "tools/stress/build/steps.h"

#include "tools/stress/jobs/trouble.h"
#include "tools/stress/languages/compilers.h"
#include "tools/stress/sentences/causes.inc"

#include <string.h>

/* The judge's, or NULL if the language has none or the user has named one. */
static const struct dialect *wanted_dialect(const struct build *build) {
    const struct online_judge *judge = build->setup->settings.judge;
    const struct dialect *dialects = build->language->dialects;
    const struct strings *compiler = &build->tools->compiler;
    char wanted[16];
    for (size_t i = 0; i <= compiler->count; i++)
        if (strstr(i < compiler->count ? compiler->items[i] : user_flags(build), "-std="))
            return NULL;
    snprintf(wanted, sizeof wanted, "C++%d", judge ? judge->cxx_standard : 0);
    for (const struct dialect *dialect = dialects; dialect && dialect->name; dialect++)
        if (strcmp(dialect->name, wanted) == 0)
            return dialect;
    return dialects;
}

/* An old compiler may lack the judge's standard, and then the next older one is tried. The list for
 * C++ runs 14, 17, 20, 23, 11, so that is the one before it, or the last. */
static const struct dialect *older_than(const struct dialect *dialect, const struct dialect *list) {
    if (dialect == list)
        while (dialect->name)
            dialect++;
    return dialect - 1;
}

static struct message say_failed(const struct build *empty, const struct sentence *what,
                                 const struct job *job) {
    char start[1000];
    struct message words = trouble_with(job);
    if (!there_is(words))
        words = printable(
            first_compile_error(read_head(errors_of(job).text, start, sizeof start), NULL).words);
    return SAY(what, show_name(empty->tools->compiler.items[0]).text,
               there_is(words) ? words.text : SAY(EXIT_STATUS, job->ending.status).text);
}

/* Says why it cannot be built and run, or nothing. */
static struct message try_empty_program(struct build *empty, const struct checks *checks) {
    const struct compile compile = {empty->tools->usual, .checks = checks};
    struct job job;
    empty->refusal = nothing();
    if (!run_compile(empty, compile, &job))
        return say_failed(empty, COMPILER_FAILS, &job);
    free_strings(&empty->judged);
    spell_run(empty, compile, &empty->judged);
    const struct path name = name_job(empty);
    job = job_for_run(empty, name, name);
    job.seconds = 60;
    job.most_output = MEGABYTE;
    if (empty->judged.count == 0)
        return SAY(OUT_OF_MEMORY);
    run_job(&job, empty->judged.items);
    return succeeded(&job) ? nothing() : say_failed(empty, EMPTY_PROGRAM_FAILS, &job);
}

/* Gives the most confinement under which the empty program works, or else says why it does not. */
static struct message find_confinement(struct toolchain *tools, struct build *empty) {
    const bool can_hide = tools->of_runs.readable.count > 0;
    tools->confinement = !empty->setup->confines ? UNCONFINED
                         : can_hide              ? CONFINED_IN_ALL
                                                 : CONFINED_IN_WRITING;
    struct message trouble = try_empty_program(empty, NULL);
    tools->obstacle = trouble;
    while (there_is(trouble) && tools->confinement != UNCONFINED) {
        tools->confinement--;
        trouble = try_empty_program(empty, NULL);
    }
    return trouble;
}

/* If no standard works, the trouble is that of the wanted one. */
static struct message find_working_settings(struct toolchain *tools, struct build *empty) {
    const struct dialect *wanted = wanted_dialect(empty);
    tools->usual = wanted;
    const struct message trouble = find_confinement(tools, empty);
    if (!there_is(trouble) || !wanted)
        return trouble;
    for (;;) {
        tools->usual = older_than(tools->usual, empty->language->dialects);
        if (tools->usual == wanted)
            return trouble;
        if (!there_is(find_confinement(tools, empty)))
            return nothing();
    }
}

static bool name_compiler(struct toolchain *tools, const struct build *empty, const char *program,
                          const struct strings *arguments) {
    free_strings(&tools->compiler);
    return add_string(&tools->compiler, program) && add_strings(&tools->compiler, arguments) &&
           choose_variables(tools, empty->language);
}

/* Asks the compiler for its folders. Python also names the real interpreter, which is then used. */
static bool locate(struct toolchain *tools, struct build *empty) {
    const struct span located = empty->language->locate ? run_locate(empty) : span_of("");
    struct span line = line_of(located, 1);
    const bool names_itself = empty->language->id == PYTHON && take_prefix(&line, span_of(" "));
    if (names_itself && !name_compiler(tools, empty, path_from(line).text, &(struct strings){0}))
        return false;
    return list_needed_paths(tools, empty, located);
}

static struct message try_compiler(struct toolchain *tools, struct build *empty,
                                   const char *program, const struct strings *arguments) {
    struct job handlers;
    if (!name_compiler(tools, empty, program, arguments))
        return SAY(OUT_OF_MEMORY);
    begin_handlers(empty, wanted_dialect(empty), &handlers);
    const struct message trouble =
        locate(tools, empty) ? find_working_settings(tools, empty) : SAY(OUT_OF_MEMORY);
    finish_handlers(empty, &handlers);
    return trouble;
}

/* A compiler that does not work is passed over. If none does, the trouble is that of the first. */
static struct message try_compilers(struct toolchain *tools, struct build *empty) {
    struct strings programs = {0}, arguments = {0};
    find_compilers(empty->language, &programs, &arguments);
    struct message trouble = say_no_compiler(empty->language);
    for (size_t i = 0; i < programs.count && there_is(trouble); i++) {
        const struct message own = try_compiler(tools, empty, programs.items[i], &arguments);
        trouble = i == 0 || !there_is(own) ? own : trouble;
    }
    free_strings(&programs);
    free_strings(&arguments);
    return trouble;
}

static bool write_empty_program(struct build *empty, const struct setup *setup,
                                const struct source_language *language,
                                const struct toolchain *tools) {
    static int count;
    *empty = (struct build){
        setup, language, tools, .java_class = path_of("Main"),
        .folder = path_in(setup->folder.text, join("Empty", say_number(++count).text, "").text)};
    snprintf(empty->copy, sizeof empty->copy, "%s", language->copy);
    return make_folder(empty->folder.text) &&
           write_file(path_in(empty->folder.text, empty->copy).text,
                      span_of(language->empty_program));
}

bool can_checks_run(struct build *build, const struct checks *checks) {
    if (build->witness == NOT_ASKED) {
        struct build empty;
        const bool runs =
            write_empty_program(&empty, build->setup, build->language, build->tools) &&
            !there_is(try_empty_program(&empty, checks));
        build->witness = runs ? CHECKS_RUN : CHECKS_FAIL;
        free_build(&empty);
    }
    return build->witness == CHECKS_RUN;
}

const struct toolchain *find_toolchain(const struct setup *setup,
                                       const struct source_language *language) {
    static struct toolchain all[LANGUAGE_COUNT];
    static bool is_known[LANGUAGE_COUNT];
    struct toolchain *tools = &all[language->id];
    if (is_known[language->id])
        return tools;
    struct build empty;
    if (language->id == CXX)
        supply_all_headers(setup);
    tools->trouble = write_empty_program(&empty, setup, language, tools)
                         ? try_compilers(tools, &empty)
                         : say_unwritten(empty.folder.text);
    free_build(&empty);
    is_known[language->id] = true;
    return tools;
}
