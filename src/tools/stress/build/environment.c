/* A compile and a run have only the variables that their language needs. So the user's stay
 * private, though Pascal can quote any that its compiler has. Nor do they move a program's stack.
 */
#include "tools/stress/build/steps.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool add_variable(struct strings *list, const char *name, const char *start,
                         const char *rest) {
    struct buffer variable = {0};
    add_text(&variable, join(name, "=", "").text);
    add_text(&variable, start);
    add_text(&variable, rest);
    const bool added = !variable.failed && add_string(list, variable.bytes);
    free(variable.bytes);
    return added;
}

static bool has_variable(const struct strings *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (same_text(span_before(span_of(list->items[i]), "="), span_of(name)))
            return true;
    return false;
}

/* Adds one of the user's, if it is set, unless the list has its own. */
static bool pass_on(struct strings *list, const char *name) {
    return !get_variable(name)[0] || has_variable(list, name) ||
           add_variable(list, name, get_variable(name), "");
}

/* Each word is NAME=value, or the name of one of the user's. */
static bool add_variables(struct strings *list, const char *text) {
    struct strings words = {0};
    bool added = add_words(&words, text ? text : "");
    for (size_t i = 0; added && i < words.count; i++) {
        const char *word = words.items[i];
        added = strchr(word, '=') ? add_string(list, word) : pass_on(list, word);
    }
    free_strings(&words);
    return added;
}

/* A script that wraps a compiler gets each variable whose name stands in it, in capitals. */
static bool pass_on_to_script(struct strings *list, const char *path) {
    char start[1 << 14];
    struct span text = read_head(path, start, sizeof start);
    bool added = true;
    if (!starts_with(text, "#!"))
        return true;
    while (added && text.length > 0) {
        const struct span word = name_at(text);
        if (word.length > 1 && isupper((unsigned char)word.text[0]))
            added = pass_on(list, path_from(word).text);
        text = span_after(text, word.length > 0 ? word.length : 1);
    }
    return added;
}

/* A compiler speaks English, which the hints read. A cache would hold other students' builds. GCC
 * for Windows finds its DLLs only in the PATH. */
static bool choose_for_compiles(struct strings *list, const struct strings *compiler,
                                const char *tools) {
    bool added = add_variables(list, "LANGUAGE=C CCACHE_DISABLE=1");
    if (on_windows)
        return added &&
               add_variable(list, "PATH", path_with(tools, ";").text, get_variable("PATH")) &&
               add_variables(list, "SystemRoot SystemDrive ComSpec PATHEXT");
    added = added &&
            add_variables(list, "PATH HOME LANG LC_ALL LC_CTYPE LD_LIBRARY_PATH DYLD_LIBRARY_PATH");
    for (size_t i = 0; added && i < compiler->count; i++)
        added = pass_on_to_script(list, compiler->items[i]);
    return added;
}

/* Clang's sanitizers need a tool from its folder. On Windows neither ComSpec nor the PATH leads to
 * cmd, so that system("pause") does nothing, as on a judge. */
static bool choose_for_runs(struct strings *list, const char *tools) {
    return add_variable(list, "PATH", tools, on_windows ? "" : ":/usr/bin:/bin") &&
           add_variables(list, on_windows ? "SystemRoot ComSpec=.\\none TMP=. TEMP=."
                                          : "LANG=C.UTF-8 TMPDIR=.");
}

bool choose_variables(struct toolchain *tools, const struct source_language *language) {
    const struct path folder = folder_of(tools->compiler.items[0]);
    struct strings *of_compiles = &tools->of_compiles.variables;
    struct strings *of_runs = &tools->of_runs.variables;
    free_strings(of_compiles);
    free_strings(of_runs);
    return add_variables(of_compiles, language->compile_variables) &&
           choose_for_compiles(of_compiles, &tools->compiler, folder.text) &&
           choose_for_runs(of_runs, folder.text) && add_variables(of_runs, language->run_variables);
}
