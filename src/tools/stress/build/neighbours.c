/* A compile and a run never see the folder that the source came from. If the source needs more than
 * itself, they get a copy of that folder's code, with the source in its own place there. */
#include "tools/stress/build/steps.h"

#include "tools/stress/class/leftovers.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 32, MOST_SEARCHED = 40 };

struct copying {
    struct build *build;
    const struct neighbourhood *around;
    struct buffer code; /* of a source that is an operand, and of all that has been copied for it */
    struct strings folders; /* the subfolders that have been made */
};

struct path neighbours_of(const struct build *build) {
    return path_with(build->folder.text, "-neighbours");
}

static bool can_include(const struct source_language *language) {
    return is_c_family(language) || language->id == PASCAL;
}

static bool is_code_for(const struct source_language *language, const char *path) {
    const struct source_language *own = language_of(path);
    if (own == language || (own && is_c_family(own) && is_c_family(language)))
        return true;
    return can_include(language) && is_header(path);
}

static bool is_binary(const char *path) {
    char start[1000];
    const struct span head = read_head(path, start, sizeof start);
    return memchr(head.text, '\0', head.length) != NULL;
}

/* Such as a table that C includes, or that a module of Python's reads. */
static bool is_data_for(const struct source_language *language, const char *path) {
    if (language->id == PYTHON)
        return !language_of(path) && !is_archive(path);
    return can_include(language) && !is_binary(path) && !is_our_table(path);
}

/* A link in a student's folder may lead to a file of the teacher's. Other operands are private, but
 * may be this source's modules. */
static bool is_out_of_bounds(const struct copying *copying, const char *path) {
    const struct setup *setup = copying->build->setup;
    const struct path real = real_path(path);
    const bool is_trusted =
        setup->against && strcmp(real.text, real_path(setup->against).text) == 0;
    return base_name(path)[0] == '.' || is_among(base_name(path), "site-packages") ||
           (copying->around->is_students_folder && is_link(path)) ||
           (has_string(&setup->private_paths, real.text) && (is_trusted || !language_of(path)));
}

static bool copy_neighbour(struct copying *copying, const char *from, const char *to) {
    struct build *build = copying->build;
    if (has_string(&copying->around->withheld, real_path(from).text))
        return add_string(&build->withheld, base_name(to));
    if (size_of_file(from) > MOST_SOURCE_MEGABYTES * MEGABYTE)
        return true;
    if (!can_include(build->language) && !is_code_for(build->language, from))
        return copy_file(from, to);
    const struct span text = load_code(from, build->language);
    if (!text.text)
        return true;
    if (!copying->around->is_students_folder)
        add_bytes(&copying->code, text.text, text.length);
    const bool written = write_file(to, text);
    free((char *)text.text);
    return written;
}

/* A student's folder is taken whole. An operand may lie among the teacher's files, so beside it no
 * data is taken, and a subfolder only if the code names it. So the code comes first. Names are
 * spelled in UTF-8, as the code is. */
static bool copy_folder(struct copying *copying, const char *from, const char *to, int depth) {
    struct build *build = copying->build;
    const bool is_whole = copying->around->is_students_folder;
    struct strings names = {0}, rest = {0};
    bool copied = is_folder(to) || make_folder(to);
    if (depth <= MOST_DEPTH)
        list_folder(from, &names);
    for (size_t i = 0; copied && i < names.count; i++) {
        const struct path path = path_in(from, names.items[i]);
        if (is_out_of_bounds(copying, path.text) ||
            (depth > 0 && is_link(path.text) && is_folder(path.text)))
            continue;
        if (!is_folder(path.text) && is_code_for(build->language, path.text))
            copied =
                copy_neighbour(copying, path.text, path_in(to, legible(names.items[i]).text).text);
        else
            copied = add_string(&rest, path.text);
    }
    for (size_t i = 0; copied && i < rest.count; i++) {
        const char *path = rest.items[i];
        const struct path name = legible(base_name(path)), copy = path_in(to, name.text);
        const struct span code = {text_in(&copying->code), copying->code.size};
        if (is_folder(path) && (is_whole || has_word(code, name.text)))
            copied = add_string(&copying->folders, copy.text) &&
                     copy_folder(copying, path, copy.text, depth + 1);
        else if (!is_folder(path) && !is_whole)
            copied = add_string(&build->withheld_data, name.text);
        else if (!is_folder(path) && is_data_for(build->language, path))
            copied = copy_neighbour(copying, path, copy.text);
    }
    free_strings(&names);
    free_strings(&rest);
    return copied;
}

/* Its parts are looked for beside it, then in each folder above, and then in the others, since an
 * IDE may have been told of one such as include/. An old GCC for Windows takes only the short
 * spelling of a Chinese name. */
static bool place_source(struct build *build, const char *within, const struct strings *others) {
    const struct path top = neighbours_of(build);
    const struct path place = path_in(top.text, legible(within).text);
    bool placed = write_file(place.text, build->text);
    for (struct path folder = folder_of(place.text); placed && is_within(folder.text, top.text);
         folder = folder_of(folder.text))
        placed = add_string(&build->searched, short_path(folder.text).text);
    for (size_t i = 0; placed && i < others->count && build->searched.count < MOST_SEARCHED; i++)
        if (!is_within(place.text, others->items[i]))
            placed = add_string(&build->searched, short_path(others->items[i]).text);
    return placed;
}

bool bring_neighbours(struct build *build, const struct neighbourhood *around) {
    const char *source = build->source.text, *folder = around->folder.text;
    const struct path top = neighbours_of(build);
    struct copying copying = {build, around, .code = {0}};
    add_bytes(&copying.code, build->text.text, build->text.length);
    const bool copied = there_is(around->folder) ? copy_folder(&copying, folder, top.text, 0)
                                                 : make_folder(top.text);
    const char *within =
        around->is_students_folder ? source + strlen(path_in(folder, "").text) : base_name(source);
    const bool brought = copied && !copying.code.failed &&
                         add_string(&build->also_readable, top.text) &&
                         place_source(build, within, &copying.folders);
    free(copying.code.bytes);
    free_strings(&copying.folders);
    return brought;
}

/* A compiler or Python ends a missing file's name with a quote or a colon. */
bool names_withheld_data(const struct build *build, struct span words) {
    for (size_t i = 0; i < build->withheld_data.count; i++) {
        struct span rest = words;
        const char *name = build->withheld_data.items[i];
        if (has_word(words, name) && skip_past(&rest, name) && rest.length > 0 &&
            strchr("'\":", rest.text[0]))
            return true;
    }
    return false;
}

/* A header of the student's may have the name of one of the system's, which was taken instead. */
bool may_lack_parts(const struct build *build) {
    if (build->lacks_hidden_part)
        return true;
    if (!build->language || there_is(build->trouble) || build->judged.count > 0)
        return false;
    if (there_is(build->refusal) || error_in(build, &build->compile).lacks_part)
        return true;
    for (struct span text = build->text, line; take_line(&text, &line);)
        if (is_c_family(build->language) && there_is(included_name(line)) && !holds(line, "<"))
            return true;
    return false;
}
