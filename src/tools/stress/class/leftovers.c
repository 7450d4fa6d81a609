#include "tools/stress/class/leftovers.h"

#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"

#include <string.h>

static bool is_among(const char *name, const char *const *list) {
    while (*list && !same_name(*list, name))
        list++;
    return *list != NULL;
}

static const char *suffix_of(const char *path) {
    const char *name = base_name(path), *dot = strrchr(name, '.');
    return dot ? dot : "";
}

static bool has_file(const char *folder, const char *name) {
    return kind_of_path(path_in(folder, name).text) == PATH_IS_FILE;
}

/* --keep writes three files, in its folder or in a subfolder for each student. */
static bool was_written_by_keep(const char *folder, bool may_have_subfolders) {
    struct strings names;
    list_folder(folder, &names);
    const bool has_the_files = names.count == 3 && has_file(folder, "input.txt") &&
                               has_file(folder, "output.txt") && has_file(folder, "answer.txt");
    bool has_such_folders = may_have_subfolders && names.count > 0;
    for (size_t i = 0; has_such_folders && i < names.count; i++)
        has_such_folders = was_written_by_keep(path_in(folder, names.items[i]).text, false);
    free_strings(&names);
    return has_the_files || has_such_folders;
}

/* Some students run CMake in the very folder of their source, which then has its CMakeLists.txt. */
bool is_generated(const char *folder) {
    return has_file(folder, "pyvenv.cfg") ||
           (has_file(folder, "CMakeCache.txt") && !has_file(folder, "CMakeLists.txt"));
}

/* A student may have had the tool write into the folder that is handed in. */
static bool has_source_at_top(const char *folder) {
    struct strings names;
    bool found = false;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        found = found || language_of(names.items[i]);
    free_strings(&names);
    return found;
}

bool is_leftover(const char *path) {
    static const char *const names[] = {"__MACOSX",    "__pycache__", "Thumbs.db",
                                        "desktop.ini", "CMakeFiles",  NULL};
    static const char *const tables[] = {".csv", ".xls", ".xlsx", NULL};
    const char *name = base_name(path);
    if (name[0] == '.' || starts_with(span_of(name), "~$") || is_among(name, names))
        return true;
    return is_folder(path)
               ? (is_generated(path) && !has_source_at_top(path)) || was_written_by_keep(path, true)
               : is_among(suffix_of(path), tables);
}

bool is_archive(const char *path) {
    static const char *const suffixes[] = {".zip", ".rar", ".7z", NULL};
    return is_among(suffix_of(path), suffixes) && !is_folder(path);
}

bool is_copy_of_another(const char *path, const struct strings *names) {
    static const char *const by_products[] = {"",       ".exe", ".o",   ".obj", ".out",    ".in",
                                              ".class", ".bak", ".ppu", ".dev", ".layout", NULL};
    const char *name = base_name(path);
    const struct span start = {name, strlen(name) - strlen(suffix_of(name))};
    if (is_folder(path) || (!is_archive(path) && !is_among(suffix_of(name), by_products)))
        return false;
    for (size_t i = 0; i < names->count; i++) {
        const char *other = names->items[i];
        const bool is_whole_name = same_text(start, span_of(other));
        if (language_of(other) &&
            (is_whole_name || same_text(start, (struct span){other, length_without_suffix(other)})))
            return true;
        if (is_whole_name && is_archive(path) &&
            is_folder(path_in(folder_of(path).text, other).text))
            return true;
    }
    return false;
}
