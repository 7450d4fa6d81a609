#include "tools/stress/class/leftovers.h"

#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"
#include "tools/stress/sentences/causes.inc"

#include <string.h>

static bool has_file(const char *folder, const char *name) {
    return kind_of_path(path_in(folder, name).text) == PATH_IS_FILE;
}

/* A name that starts with a dot is hidden, but a file named just ".cpp" is a student's source. */
static bool is_systems_own(const char *name) {
    const bool is_bare_suffix = language_of(name) && length_without_suffix(name) == 0;
    return (name[0] == '.' && !is_bare_suffix) || starts_with(span_of(name), "~$") ||
           is_among(name, "__MACOSX __pycache__ Thumbs.db desktop.ini CMakeFiles");
}

/* A spreadsheet may have saved it again, with quotes or semicolons, or with columns added. */
bool is_our_table(const char *path) {
    char start[1000];
    const struct span line = span_before(read_head(path, start, sizeof start), "\n");
    return holds(line, "student") && holds(line, "verdict") && holds(line, "first_failure");
}

/* Each report of ours starts with a byte order mark. That is enough if other files of ours lie
 * around it. But anybody may have a lone report.txt, so one that `stands_alone` must also start as
 * ours do for a source that never ran. */
static bool is_our_report(const char *path, bool stands_alone) {
    const char *const openings[] = {COMPILE_ERROR->english, COMPILE_ERROR->chinese,
                                    NOT_MARKED->english, NOT_MARKED->chinese};
    char start[200];
    struct span head = read_head(path, start, sizeof start);
    if (!take_prefix(&head, span_of("\xEF\xBB\xBF")))
        return false;
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (take_prefix(&head, span_before(span_of(openings[i]), "{")))
            return true;
    return !stands_alone;
}

static bool holds_only_reports(const char *folder, bool is_subfolder);

/* Whether an entry of a folder of --keep is ours. A subfolder holds no table or folder. */
static bool is_our_entry(const char *path, bool in_subfolder, bool stands_alone) {
    if (strcmp(base_name(path), "report.txt") == 0)
        return is_our_report(path, stands_alone);
    if (in_subfolder)
        return false;
    return same_name(".csv", suffix_of(path)) ? is_our_table(path) : holds_only_reports(path, true);
}

/* --keep writes its files in its folder, or in a subfolder for each row. */
static bool holds_only_reports(const char *folder, bool is_subfolder) {
    size_t of_run = 0, ours = 0, foreign = 0;
    struct strings names;
    list_folder(folder, &names);
    const bool stands_alone = !is_subfolder && !has_file(folder, "input.txt");
    for (size_t i = 0; i < names.count && !foreign; i++) {
        const char *name = names.items[i];
        const struct path path = path_in(folder, name);
        if (is_among(name, "input.txt output.txt answer.txt"))
            of_run++;
        else if (is_our_entry(path.text, is_subfolder, stands_alone))
            ours++;
        else if (!is_systems_own(name))
            foreign++;
    }
    free_strings(&names);
    return !foreign && (of_run == 3 || ours > 0);
}

bool is_our_folder(const char *path) {
    return holds_only_reports(path, false);
}

/* What --keep wrote for a class: a report in each subfolder. A student's folder may hold files of
 * the same names, or even a report that was handed back, and is still a student's. */
static bool is_kept_folder(const char *path) {
    struct strings names = {0};
    size_t reports = 0, others = 0;
    if (is_our_folder(path))
        list_folder(path, &names);
    for (size_t i = 0; i < names.count; i++) {
        const struct path inner = path_in(path, names.items[i]);
        if (is_our_report(path_in(inner.text, "report.txt").text, false))
            reports++;
        else if (!is_systems_own(names.items[i]) && !is_our_table(inner.text))
            others++;
    }
    free_strings(&names);
    return reports > 0 && others == 0;
}

static bool is_generated(const char *folder) {
    return has_file(folder, "pyvenv.cfg") || has_file(folder, "CMakeCache.txt");
}

bool is_read_me(const char *path) {
    return is_among(base_name(path), "README README.md README.txt");
}

/* Some students run venv or CMake in the very folder of their work, so only the subfolders that
 * those fill are leftovers. */
static bool is_filled_by_tool(const char *path) {
    return is_among(base_name(path), "lib lib64 bin Scripts include share _deps") &&
           is_generated(folder_of(path).text);
}

bool is_leftover(const char *path) {
    if (is_systems_own(base_name(path)))
        return true;
    if (!is_folder(path))
        return is_among(suffix_of(path), ".csv .xls .xlsx");
    return is_filled_by_tool(path) || is_kept_folder(path);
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

/* A Mac adds a file such as ._amy.cpp for each that it copies. */
bool is_doubtful_leftover(const char *path) {
    const char *name = base_name(path);
    return !starts_with(span_of(name), "._") && !is_among(name, "__MACOSX CMakeFiles") &&
           !is_filled_by_tool(path) && (holds_source(path) || is_kept_folder(path));
}

bool is_only_generated(const char *folder) {
    return is_generated(folder) && !holds_source(folder);
}

bool is_archive(const char *path) {
    return is_among(suffix_of(path), ".zip .rar .7z .tar .gz .tgz .bz2 .xz") && !is_folder(path);
}

bool is_header(const char *path) {
    return is_among(suffix_of(path), ".h .hpp .hh .hxx .inc .inl .ipp .tcc .def");
}

bool is_side_file(const char *path) {
    return is_header(path) || is_read_me(path) ||
           is_among(suffix_of(path), ".in .out .ans .o .obj .class .ppu .cfg .dev "
                                     ".layout .win .cbp .depend");
}

struct path unpacked_folder_of(const char *path) {
    struct path folder = path_of(path);
    if (!is_archive(path))
        return path_of("");
    folder.text[suffix_of(folder.text) - folder.text] = '\0';
    if (same_name(".tar", suffix_of(folder.text)))
        folder.text[suffix_of(folder.text) - folder.text] = '\0';
    const bool is_unpacked = base_name(folder.text)[0] && is_folder(folder.text) &&
                             has_exact_name(folder_of(path).text, base_name(folder.text)) &&
                             !is_empty_folder(folder.text) && !is_link(folder.text) &&
                             !is_leftover(folder.text) && !is_only_generated(folder.text);
    return is_unpacked ? folder : path_of("");
}

bool is_by_product(const char *path, const struct strings *names) {
    const char *name = base_name(path), *suffix = suffix_of(name);
    const size_t stem = (size_t)(suffix - name);
    if (is_folder(path) || (suffix[0] && !is_side_file(path) && !is_among(suffix, ".exe .bak")))
        return false;
    for (size_t i = 0; i < names->count; i++) {
        const char *other = names->items[i];
        if (strncmp(other, name, stem) == 0 && language_of(other) &&
            (other[stem] == '\0' || length_without_suffix(other) == stem))
            return true;
    }
    return false;
}
