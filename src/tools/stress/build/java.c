#include "tools/stress/build/steps.h"

#include <string.h>

bool rename_for_javac(struct build *build, const struct job *compile) {
    struct span text = compiler_text(compile), name;
    if (!skip_past(&text, " is public, should be declared in a file named ") ||
        !take_line(&text, &name) || span_before(name, "/\\?").length < name.length)
        return false;
    remove_entry(path_of_copy(build).text);
    snprintf(build->copy, sizeof build->copy, "%.*s", (int)name.length, name.text);
    return write_file(path_of_copy(build).text, build->text);
}

/* A class file holds each name as the tag 1, two bytes of length and the letters. The second text
 * is the type of a method that takes String[] and returns void. */
static bool has_main(const char *path) {
    return file_holds(path, (struct span){"\1\0\4main", 7}) &&
           file_holds(path, span_of("([Ljava/lang/String;)V"));
}

struct path choose_java_class(const struct build *build) {
    const size_t skipped = strlen(path_in(build->folder.text, "").text);
    struct path chosen = path_of("");
    struct strings files = {0};
    list_tree(build->folder.text, NULL, &files);
    for (size_t i = 0; i < files.count && strcmp(base_name(chosen.text), "Main") != 0; i++) {
        char *path = files.items[i];
        if (strcmp(suffix_of(path), ".class") == 0 && has_main(path)) {
            path[suffix_of(path) - path] = '\0';
            if (!there_is(chosen) || strcmp(base_name(path), "Main") == 0)
                chosen = path_of(path + skipped);
        }
    }
    free_strings(&files);
    for (char *at = chosen.text; *at; at++)
        if (*at == '/' || *at == '\\')
            *at = '.'; /* school/Main is the class school.Main */
    return there_is(chosen) ? chosen : path_of("Main");
}
