#include "tools/stress/build/steps.h"

#include <errno.h>
#include <string.h>

enum { COMPILE_SECONDS = 60 };

static const char *file_name_of(const struct compile *compile) {
    if (!compile->checks)
        return "judged.exe";
    return compile->checks->is_light ? "light.exe" : "checked.exe";
}

struct path judged_file(const struct build *build) {
    return path_in(build->folder.text, file_name_of(&(struct compile){0}));
}

/* The PATH may lead to the javac of one JDK and the java of another. */
static struct path java_beside(const char *javac) {
    const struct path own =
        find_program(path_in(folder_of(real_path(javac).text).text, "java").text);
    return there_is(own) ? own : path_in(folder_of(javac).text, "java");
}

/* The folders that do not fit are left out. */
static struct path source_path_of(const struct build *build) {
    struct path joined = path_of(folder_of_copy(build));
    for (size_t i = 1; i < build->searched.count; i++) {
        const struct path longer = path_with(path_with(joined.text, on_windows ? ";" : ":").text,
                                             build->searched.items[i]);
        if (strlen(longer.text) > strlen(joined.text))
            joined = longer;
    }
    return joined;
}

/* What a name in braces stands for. */
static struct path value_for(struct span name, const struct build *build,
                             const struct compile *compile) {
    const struct source_language *language = build->language;
    if (starts_with(name, "{source}"))
        return compile->source ? path_of(compile->source) : path_of_copy(build);
    if (starts_with(name, "{program}") && compile->makes)
        return path_of(compile->makes);
    if (starts_with(name, "{program}"))
        return path_in(build->folder.text, file_name_of(compile));
    /* A run's folder lies in the build's. A relative path has one length on every computer, and so
     * leaves the program's stack in one place. */
    if (starts_with(name, "{start}"))
        return path_in(on_windows ? build->folder.text : "..", file_name_of(compile));
    if (starts_with(name, "{handlers}"))
        return compile->checks && !compile->makes ? supply_handlers(build, compile->checks)
                                                  : path_of("");
    if (starts_with(name, "{online_judge}")) /* students put their freopen under #ifndef of it */
        return path_of(uses_files(build->setup) ? "" : language->online_judge);
    if (starts_with(name, "{source_path}"))
        return source_path_of(build);
    if (starts_with(name, "{compiler}"))
        return path_of(build->tools->compiler.items[0]);
    if (starts_with(name, "{java}"))
        return java_beside(build->tools->compiler.items[0]);
    return starts_with(name, "{class}") ? build->java_class : build->folder;
}

/* Adds a word with a value in the place of its name in braces, unless it is then empty. */
static bool add_with_value(struct strings *words, const char *word, const char *value) {
    char filled[2 * sizeof(struct path)];
    snprintf(filled, sizeof filled, "%.*s%s%s", (int)strcspn(word, "{"), word, value,
             strchr(word, '}') + 1);
    return !filled[0] || add_string(words, filled);
}

static bool add_filled_word(struct strings *words, const char *word, const struct build *build,
                            const struct compile *compile) {
    const char *name = strchr(word, '{');
    if (!name)
        return add_string(words, word);
    if (!starts_with(span_of(name), "{searched}"))
        return add_with_value(words, word, value_for(span_of(name), build, compile).text);
    bool added = true;
    for (size_t i = 0; added && i < build->searched.count; i++)
        added = add_with_value(words, word, build->searched.items[i]);
    return added;
}

/* Adds the words of a command in a language's row, which may be NULL. */
static bool add_filled(struct strings *words, const char *command, const struct build *build,
                       const struct compile *compile) {
    struct strings unfilled = {0};
    bool added = add_words(&unfilled, command ? command : "");
    for (size_t i = 0; added && i < unfilled.count; i++)
        added = add_filled_word(words, unfilled.items[i], build, compile);
    free_strings(&unfilled);
    return added;
}

const char *user_flags(const struct build *build) {
    const char *variable = build->language->flags_variable;
    return variable ? get_variable(variable) : "";
}

struct path dependencies_of(const struct build *build, const struct compile *compile) {
    return path_with(path_in(build->folder.text, file_name_of(compile)).text, ".d");
}

static bool lists_headers(const struct build *build, const struct compile *compile) {
    return is_c_family(build->language) && (!compile->makes || compile->only_lists);
}

static bool ask_for_dependencies(const struct build *build, const struct compile *compile,
                                 struct strings *words) {
    return !lists_headers(build, compile) ||
           (add_words(words, compile->only_lists ? "-M -MG" : "-MD") &&
            add_words(words, "-MT program -MF") &&
            add_string(words, dependencies_of(build, compile).text));
}

/* On Windows, a program must carry its libraries and the size of its stack. */
static bool spell_compile(const struct build *build, const struct compile *compile,
                          struct strings *words) {
    const struct source_language *language = build->language;
    const bool for_windows = is_c_family(language) && on_windows;
    return add_words(words, compile->dialect ? compile->dialect->flags : "") &&
           add_words(words, compile->makes ? "-c" : "") &&
           ask_for_dependencies(build, compile, words) &&
           (language->id != CXX || (compile->makes && !compile->is_unconfined) ||
            add_string(words, path_with("-idirafter", supplied_headers(build->setup).text).text)) &&
           (!compile->precompiled ||
            add_string(words, path_with("-I", compile->precompiled).text)) &&
           add_words(words, for_windows ? "-static -Wl,--stack=268435456" : "") &&
           add_filled(words, language->judged, build, compile) &&
           add_filled(words, language->compile, build, compile) &&
           add_words(words, user_flags(build)) &&
           add_words(words, compile->checks ? compile->checks->flags : "");
}

/* Contests prescribe -static, and the sanitizers cannot be linked so. */
static void drop_static_linking(struct strings *words) {
    static const char *const flags[] = {"-static", "--static", "-static-pie"};
    for (size_t i = 0; i < COUNT_OF(flags); i++)
        while (has_string(words, flags[i]))
            drop_string(words, flags[i]);
}

/* With the user's flags a compiler runs in the user's folder, since they may name files. */
void start_compiler(struct build *build, const struct strings *arguments, struct compile compile,
                    struct job *job) {
    const struct toolchain *tools = build->tools;
    const bool has_own_words = user_flags(build)[0] || tools->compiler.count > 1;
    const bool is_confined = tools->confinement == CONFINED_IN_ALL && !compile.is_unconfined;
    struct strings words = {0};
    *job = (struct job){.name = name_job(build),
                        .folder = path_of(has_own_words ? "." : folder_of_copy(build)),
                        .kind = OF_COMPILER,
                        .readable = is_confined ? tools->of_compiles.readable.items : NULL,
                        .also_readable = build->also_readable.items,
                        .view = view_for(build),
                        .variables = tools->of_compiles.variables.items,
                        .inherits_variables = compile.inherits_variables,
                        .is_alone = compile.is_alone,
                        .seconds = COMPILE_SECONDS,
                        .most_output = 4 * MEGABYTE,
                        .most_memory = 1024 * MEGABYTE,
                        .state = UNSTARTED,
                        .error = ENOMEM};
    const bool spelled =
        arguments && add_strings(&words, &tools->compiler) && add_strings(&words, arguments);
    if (compile.checks && !compile.checks->is_light)
        drop_static_linking(&words);
    if (spelled)
        start_job(job, words.items);
    free_strings(&words);
}

void start_compile(struct build *build, struct compile compile, struct job *job) {
    struct strings words = {0};
    remove_entry(dependencies_of(build, &compile).text);
    start_compiler(build, spell_compile(build, &compile, &words) ? &words : NULL, compile, job);
    free_strings(&words);
}

bool finish_compile(struct build *build, struct compile compile, struct job *job) {
    finish_job(job);
    const bool needs_room = lacked_room(job) && !compile.is_alone;
    const bool has_list = !needs_room && lists_headers(build, &compile);
    if (has_list && !succeeded(job) && error_in(build, job).lacks_header &&
        grant_headers(build, compile))
        return run_compile(build, compile, job);
    if (has_list)
        check_includes(build, &compile, job);
    if (!needs_room && (succeeded(job) || !compile.precompiled))
        return succeeded(job) && !there_is(build->refusal);
    compile.precompiled = NULL;
    compile.is_alone = needs_room;
    return run_compile(build, compile, job);
}

bool run_compile(struct build *build, struct compile compile, struct job *job) {
    start_compile(build, compile, job);
    return finish_compile(build, compile, job);
}

/* A version manager, such as pyenv, may need any of the user's variables to choose a program. */
struct span run_locate(struct build *build) {
    struct strings words = {0};
    struct job job;
    const bool spelled = add_words(&words, user_flags(build)) &&
                         ask_for_dependencies(build, &(struct compile){0}, &words) &&
                         add_filled(&words, build->language->locate, build, &(struct compile){0});
    start_compiler(build, spelled ? &words : NULL,
                   (struct compile){.is_unconfined = true, .inherits_variables = true}, &job);
    free_strings(&words);
    finish_job(&job);
    return compiler_text(&job);
}

struct compile_error error_in(const struct build *build, const struct job *job) {
    return first_compile_error(compiler_text(job), build->copy);
}

struct message warning_in(const struct build *build, enum bug_kind kind, long long line) {
    if (!build->language || !is_c_family(build->language))
        return nothing();
    return explain_warning(compiler_text(&build->compile), build->copy, build->text, kind, line);
}

void spell_run(struct build *build, struct compile compile, struct strings *words) {
    if (!add_filled(words, build->language->run, build, &compile))
        build->trouble = SAY(OUT_OF_MEMORY);
}

struct span compiler_text(const struct job *compile) {
    static char text[1 << 18];
    const size_t length = read_head(output_of(compile).text, text, sizeof text).length;
    return (struct span){text, straighten_quotes(text, length)};
}
