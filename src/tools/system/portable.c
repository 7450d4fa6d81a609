/* The part of system.h that is the same on every system. */
#include "tools/system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static struct path joined(const char *first, const char *second, const char *third) {
    struct path path;
    const int length = snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third);
    if (length < 0 || (size_t)length >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

struct path path_of(const char *text) {
    return joined(text, "", "");
}

struct path path_from(struct span text) {
    struct path path;
    snprintf(path.text, sizeof path.text, "%.*s",
             text.length < sizeof path.text ? (int)text.length : 0, text.text);
    return path;
}

struct path path_with(const char *path, const char *suffix) {
    return joined(path, suffix, "");
}

struct path path_in(const char *folder, const char *name) {
    if (!folder[0])
        return path_of("");
    if (!base_name(folder)[0]) /* it ends with a separator already */
        return joined(folder, "", name);
    return joined(folder, on_windows ? "\\" : "/", name);
}

static const char *next_separator(const char *path) {
    return strpbrk(path, on_windows ? "\\/" : "/");
}

const char *base_name(const char *path) {
    for (const char *separator = next_separator(path); separator; separator = next_separator(path))
        path = separator + 1;
    return path;
}

struct path folder_of(const char *path) {
    struct path folder = path_of(path);
    const size_t length = (size_t)(base_name(folder.text) - folder.text);
    folder.text[length > 1 ? length - 1 : length] = '\0';
    return length > 0 ? folder : path_of(".");
}

bool is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    const bool starts_so =
        on_windows ? starts_in_any_case(span_of(path), folder) : starts_with(span_of(path), folder);
    if (length == 0 || !starts_so)
        return false;
    /* The folder's name must end there too, since /home/amy2 is not within /home/amy. */
    const char *rest = path + length;
    return !rest[0] || !base_name(folder)[0] || next_separator(rest) == rest;
}

bool is_within_any(const char *path, const struct strings *folders) {
    for (size_t i = 0; i < folders->count; i++)
        if (is_within(path, folders->items[i]))
            return true;
    return false;
}

const char *suffix_of(const char *path) {
    const char *dot = strrchr(base_name(path), '.');
    return dot ? dot : strchr(path, '\0');
}

bool is_among(const char *name, const char *names) {
    for (struct span rest = span_of(names), each; take_piece(&rest, " ", &each);)
        if (each.length == strlen(name) && starts_in_any_case(each, name))
            return true;
    return false;
}

struct path home_folder(void) {
    return path_of(get_variable(on_windows ? "USERPROFILE" : "HOME"));
}

struct path take_free_name(const char *path, const char *suffix, name_taker *take,
                           const char *entry) {
    const int stem = (int)(strlen(path) - strlen(suffix));
    for (int number = 1;; number++) {
        struct path name;
        const int length =
            snprintf(name.text, sizeof name.text, "%.*s-%d%s", stem, path, number, path + stem);
        errno = ENAMETOOLONG; /* the reason, if the name cannot even be offered */
        if (path[0] && (size_t)length < sizeof name.text && take(entry, name.text))
            return name;
        if (errno != EEXIST)
            return path_of("");
    }
}

/* On Windows an apostrophe quotes nothing, and may be part of a path. */
bool add_words(struct strings *words, const char *text) {
    for (text += strspn(text, " \t\n"); *text; text += strspn(text, " \t\n")) {
        struct path word;
        size_t length = 0;
        for (char quote = '\0'; *text && (quote || !is_space(*text)); text++) {
            if (*text == quote)
                quote = '\0';
            else if (!quote && (*text == '"' || (*text == '\'' && !on_windows)))
                quote = *text;
            else if (length + 1 < sizeof word.text)
                word.text[length++] = *text;
        }
        word.text[length] = '\0';
        if (length > 0 && !add_string(words, word.text))
            return false;
    }
    return true;
}

static struct path as_program(const char *path) {
    const struct path with_suffix = path_with(path, on_windows ? ".exe" : "");
    return is_executable(with_suffix.text) ? with_suffix : path_of(is_executable(path) ? path : "");
}

/* Removes the first folder from a PATH. On Windows it may be in quotes. */
static struct path take_folder(const char **list) {
    struct path folder;
    size_t length = 0;
    const char *at = *list;
    for (bool quoted = false; *at && (quoted || *at != (on_windows ? ';' : ':')); at++) {
        if (on_windows && *at == '"')
            quoted = !quoted;
        else if (length + 1 < sizeof folder.text)
            folder.text[length++] = *at;
    }
    folder.text[length] = '\0';
    *list = *at ? at + 1 : at;
    return length > 0 ? folder : path_of(".");
}

void find_programs(const char *name, struct strings *found) {
    const char *list = next_separator(name) ? "" : get_variable("PATH");
    if (next_separator(name) && there_is(as_program(name)))
        add_string(found, as_program(name).text);
    while (*list) {
        const struct path program = as_program(path_in(take_folder(&list).text, name).text);
        if (there_is(program))
            add_string(found, program.text);
    }
}

struct path find_program(const char *name) {
    struct strings found = {0};
    find_programs(name, &found);
    const struct path first = path_of(found.count > 0 ? found.items[0] : "");
    free_strings(&found);
    return first;
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

bool list_folder(const char *path, struct strings *names) {
    *names = (struct strings){0};
    if (!add_names_in(path, names))
        return false;
    if (names->count > 1)
        qsort(names->items, names->count, sizeof *names->items, compare_names);
    return true;
}

bool is_new_name(const char *path) {
    return path[0] && kind_of_path(path) == PATH_IS_MISSING && !is_link(path);
}

bool is_empty_folder(const char *path) {
    struct strings names;
    const bool empty = list_folder(path, &names) && names.count == 0;
    free_strings(&names);
    return empty;
}

/* Returns whether the entry could be removed. If not, as for a folder that is not empty, it lists
 * what that holds. */
static bool remove_or_list(const char *path, struct strings *names) {
    *names = (struct strings){0};
    if (remove_entry(path))
        return true;
    if (is_link(path))
        return false;
    allow_removal(path);
    list_folder(path, names);
    return names->count == 0 && remove_entry(path);
}

/* Moves an entry into the folder under a new name. The count makes the first name that is tried a
 * free one, even after thousands of moves. */
static bool move_into(const char *path, const char *folder) {
    static long long moved;
    char name[MAX_DIGITS + 2];
    snprintf(name, sizeof name, "~%lld", ++moved);
    return there_is(take_free_name(path_in(folder, name).text, "", rename_file, path));
}

/* Removes an entry of `top`, or moves what it holds up into `top`. Returns whether anything was
 * removed or moved. */
static bool dissolve(const char *path, const char *top) {
    struct strings names;
    bool changed = remove_or_list(path, &names);
    for (size_t i = 0; i < names.count; i++) {
        const struct path inner = path_in(path, names.items[i]);
        if (is_link(inner.text)) { /* Wine would move the link's target, and not the link */
            changed |= remove_entry(inner.text);
            continue;
        }
        allow_removal(inner.text);
        changed |= remove_entry(inner.text) || move_into(inner.text, top);
    }
    free_strings(&names);
    return changed;
}

/* A program may nest folders deeper than a path or the stack can reach. So this never goes far
 * down: each round moves what lies two levels down up to the top, until nothing is left. */
bool remove_tree(const char *path) {
    struct strings names;
    bool changed = true;
    while (changed && !remove_or_list(path, &names)) {
        changed = false;
        for (size_t i = 0; i < names.count; i++)
            changed |= dissolve(path_in(path, names.items[i]).text, path);
        free_strings(&names);
    }
    return changed;
}

static struct {
    FILE *stream;
    char *text; /* a copy, since the write may outlast its caller */
    int error;
} aside;

static void write_what_is_aside(void) {
    aside.error = write_bytes(aside.stream, aside.text, strlen(aside.text)) ? 0 : errno;
}

bool write_aside(FILE *stream, const char *text) {
    if (was_interrupted())
        return true;
    aside.stream = stream;
    aside.text = copy_of(text);
    if (!aside.text)
        return false;
    call_aside(write_what_is_aside);
    if (was_interrupted())
        return true;
    free(aside.text);
    errno = aside.error;
    return errno == 0;
}

void raise_usage(struct usage *usage, struct usage seen) {
    if (seen.seconds > usage->seconds)
        usage->seconds = seen.seconds;
    if (seen.peak_memory > usage->peak_memory)
        usage->peak_memory = seen.peak_memory;
}
