#include "tools/stress/build/steps.h"

#include <string.h>

bool rename_for_javac(struct build *build, const struct job *compile) {
    struct span text = compiler_text(compile), name;
    if (!skip_past(&text, " is public, should be declared in a file named ") ||
        !take_line(&text, &name) || span_before(name, "/\\?").length < name.length)
        return false;
    const struct path before = path_in(build->folder.text, build->copy);
    snprintf(build->copy, sizeof build->copy, "%.*s", (int)name.length, name.text);
    return rename_file(before.text, path_in(build->folder.text, build->copy).text);
}

/* A class file spells each name after its length, and has the type of each method. */
static bool has_main(const char *path) {
    return file_holds(path, (struct span){"\1\0\4main", 7}) &&
           file_holds(path, span_of("([Ljava/lang/String;)V"));
}

/* `package` is empty, or ends in a dot. */
static void search(const char *folder, const char *package, struct path *chosen) {
    struct strings names;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const struct path path = path_in(folder, names.items[i]);
        struct path name = path_with(package, names.items[i]);
        char *suffix = strrchr(name.text, '.');
        if (is_folder(path.text)) {
            search(path.text, path_with(name.text, ".").text, chosen);
        } else if (suffix && strcmp(suffix, ".class") == 0 && has_main(path.text)) {
            *suffix = '\0';
            if (!chosen->text[0] || strcmp(names.items[i], "Main.class") == 0)
                *chosen = name;
        }
    }
    free_strings(&names);
}

struct path choose_java_class(const struct build *build) {
    struct path chosen = path_of("");
    search(build->folder.text, "", &chosen);
    return chosen.text[0] ? chosen : path_of("Main");
}
