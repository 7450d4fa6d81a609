/* A compile and a run never see the folder that the source came from, which may hold a classmate's
 * work. They get copies of the headers and modules that the source names. */
#include "tools/stress/build/steps.h"

#include "tools/stress/class/leftovers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 16 };

bool reads_input(struct span text) {
    static const char *const words[] = {"scanf", "cin",  "getchar", "gets", "stdin",
                                        "input", "open", "Scanner", "read", "readln"};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (has_word(text, words[i]))
            return true;
    return false;
}

static bool defines_main(struct span text) {
    while (skip_past(&text, "main")) {
        while (text.length > 0 && is_space(text.text[0]))
            text = span_after(text, 1);
        if (starts_with(text, "("))
            return true;
    }
    return false;
}

/* Whether a line of Python at the left margin does more than define something. */
static bool starts_work(struct span text) {
    for (struct span line; take_line(&text, &line);) {
        const struct span first = span_before(line, " ");
        if (first.length > 0 && is_name_byte(line.text[0]) &&
            !is_among(path_from(first).text, "def class import from") &&
            (holds(span_before(line, "=#"), "(") ||
             is_among(path_from(first).text, "if for while") || reads_input(line)))
            return true;
    }
    return false;
}

/* A whole program is another attempt, and no part of this one. */
static bool is_part(const struct build *build, const char *path, struct span text) {
    const struct source_language *language = language_of(path);
    if (build->language->id == PYTHON)
        return language == build->language && !(reads_input(text) && starts_work(text));
    if (is_header(path))
        return true;
    return !defines_main(text) && (language ? is_c_family(language)
                                            : build->owned == ALL_NEIGHBOURS && !is_leftover(path));
}

static bool is_named_in(const struct build *build, struct span text, const char *name) {
    if (build->language->id != PYTHON)
        return has_word(text, name);
    return strcmp(name, "__init__.py") == 0 ||
           has_word(text, path_from((struct span){name, length_without_suffix(name)}).text);
}

struct path neighbours_of(const struct build *build) {
    return path_in(build->folder.text, "neighbours");
}

static bool bring_named(struct build *build, struct span text, const char *within, int depth);

/* What it names may lie beside itself, or beside the source. */
static bool bring_file(struct build *build, const char *from, const char *to, const char *within,
                       int depth) {
    size_t length;
    const bool may_be_part =
        is_new_name(to) && size_of_file(from) <= MOST_SOURCE_MEGABYTES * MEGABYTE;
    char *bytes = may_be_part ? load_file(from, &length) : NULL;
    const struct span text = {bytes, bytes ? length : 0};
    const bool brought =
        !bytes || !is_part(build, from, text) ||
        (write_file(to, text) && add_string(&build->parts, real_path(from).text) &&
         bring_named(build, text, within, depth + 1) && bring_named(build, text, ".", depth + 1));
    free(bytes);
    return brought;
}

/* `within` is a path from the source's folder on. */
static bool bring_named(struct build *build, struct span text, const char *within, int depth) {
    const struct path origin = path_in(folder_of(build->source.text).text, within);
    const struct path target = path_in(neighbours_of(build).text, legible(within).text);
    struct strings names = {0};
    bool brought = is_folder(target.text) || make_folder(target.text);
    if (depth < MOST_DEPTH)
        list_folder(origin.text, &names);
    for (size_t i = 0; brought && i < names.count; i++) {
        const char *name = names.items[i];
        const struct path from = path_in(origin.text, name);
        const struct path in_utf8 = legible(name); /* as the source now spells it */
        if (!is_named_in(build, text, in_utf8.text) ||
            (build->owned == ALL_NEIGHBOURS && is_link(from.text)))
            continue;
        brought = is_folder(from.text)
                      ? bring_named(build, text, path_in(within, name).text, depth + 1)
                      : bring_file(build, from.text, path_in(target.text, in_utf8.text).text,
                                   within, depth);
    }
    free_strings(&names);
    return brought;
}

bool bring_neighbours(struct build *build) {
    return make_folder(neighbours_of(build).text) &&
           (build->owned == NO_NEIGHBOURS || bring_named(build, build->text, ".", 0));
}
