/* A compiler has the user's variables. A source's run has only what its language needs, so that the
 * user's stay private, and do not move its stack. */
#include "tools/stress/build/steps.h"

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

/* Each word is NAME=value, or the name of one of the user's, which may not be set. */
static bool add_variables(struct strings *list, const char *text) {
    struct strings words = {0};
    bool added = add_words(&words, text ? text : "");
    for (size_t i = 0; added && i < words.count; i++) {
        const char *word = words.items[i];
        if (strchr(word, '='))
            added = add_string(list, word);
        else if (get_variable(word)[0])
            added = add_variable(list, word, get_variable(word), "");
    }
    free_strings(&words);
    return added;
}

/* It speaks English, which the hints read. A cache would hold other students' builds. GCC for
 * Windows finds its DLLs only in the PATH. */
static bool choose_for_compiles(struct strings *list, const char *tools) {
    return add_variables(list, "LANGUAGE=C CCACHE_DISABLE=1") &&
           (!on_windows ||
            add_variable(list, "PATH", path_with(tools, ";").text, get_variable("PATH")));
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
    free_strings(&tools->compile_variables);
    free_strings(&tools->variables);
    return choose_for_compiles(&tools->compile_variables, folder.text) &&
           choose_for_runs(&tools->variables, folder.text) &&
           add_variables(&tools->variables, language->run_variables);
}
