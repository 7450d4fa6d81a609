#include "tools/stress/class/leftovers.h"

#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"

#include <string.h>

static bool has_file(const char *folder, const char *name) {
    return kind_of_path(path_in(folder, name).text) == PATH_IS_FILE;
}

static bool is_systems_own(const char *name) {
    static const char names[] = "__MACOSX __pycache__ Thumbs.db desktop.ini CMakeFiles";
    return name[0] == '.' || starts_with(span_of(name), "~$") || is_among(name, names);
}

static bool has_byte_order_mark(const char *path) {
    char start[3];
    const struct span head = read_head(path, start, sizeof start);
    return without_bom(head).length < head.length;
}

/* --keep writes its files in its folder, or in a subfolder for each student. Only in a subfolder is
 * a lone report.txt taken for ours, since a student may hand in a file of that name. */
static bool was_written_by_keep(const char *folder, bool is_subfolder) {
    static const char runs[] = "input.txt output.txt answer.txt";
    size_t entries = 0, of_run = 0, reports = 0, subfolders = 0;
    struct strings names;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count && entries == of_run + reports + subfolders; i++) {
        const char *name = names.items[i];
        const struct path path = path_in(folder, name);
        entries += !is_systems_own(name);
        of_run += is_among(name, runs);
        reports += strcmp(name, "report.txt") == 0 && has_byte_order_mark(path.text);
        subfolders += !is_subfolder && was_written_by_keep(path.text, true);
    }
    free_strings(&names);
    return entries == of_run + reports + subfolders &&
           (of_run == 3 || subfolders > 0 || (is_subfolder && reports > 0));
}

static bool is_generated(const char *folder) {
    return has_file(folder, "pyvenv.cfg") || has_file(folder, "CMakeCache.txt");
}

/* Some students run venv or CMake in the very folder of their work, so only the subfolders that
 * those fill are leftovers. */
bool is_leftover(const char *path) {
    static const char tables[] = ".csv .xls .xlsx";
    static const char filled[] = "lib lib64 bin Scripts include share _deps";
    if (is_systems_own(base_name(path)))
        return true;
    if (!is_folder(path))
        return is_among(suffix_of(path), tables);
    return (is_among(base_name(path), filled) && is_generated(folder_of(path).text)) ||
           was_written_by_keep(path, false);
}

static bool holds_source(const char *path) {
    if (!is_folder(path))
        return language_of(path) != NULL;
    struct strings files = {0};
    bool found = false;
    list_tree(path, is_leftover, &files);
    for (size_t i = 0; i < files.count; i++)
        found = found || language_of(files.items[i]);
    free_strings(&files);
    return found;
}

bool is_doubtful_leftover(const char *path) {
    return holds_source(path) || was_written_by_keep(path, false);
}

bool is_only_generated(const char *folder) {
    return is_generated(folder) && !holds_source(folder);
}

bool is_archive(const char *path) {
    static const char suffixes[] = ".zip .rar .7z";
    return is_among(suffix_of(path), suffixes) && !is_folder(path);
}

bool is_copy_of_another(const char *path, const struct strings *names) {
    static const char by_products[] = " .exe .o .obj .out .in .class .bak .ppu .dev .layout";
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
            holds_source(path_in(folder_of(path).text, other).text))
            return true;
    }
    return false;
}
