/* Reads a source, and writes the copy that is compiled. */
#include "tools/stress/build/steps.h"

#include "program/text/unicode.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

static bool names_its_encoding(struct span text, const struct source_language *language) {
    return language->id == PYTHON &&
           (holds(line_of(text, 1), "coding") || holds(line_of(text, 2), "coding"));
}

/* A source that is pasted into a judge's page arrives as UTF-8, however it was saved. */
struct span load_code(const char *path, const struct source_language *language) {
    size_t length;
    char *bytes = load_file(path, &length);
    if (!bytes)
        return (struct span){NULL, 0};
    struct span text = without_bom((struct span){bytes, length});
    text.text = memmove(bytes, text.text, text.length);
    if (is_utf8(text) || names_its_encoding(text, language))
        return text;
    const size_t size = 3 * text.length;
    char *utf8 = malloc(size);
    length = utf8 ? decode_gbk(text, utf8, size) : 0;
    free(length > 0 ? bytes : utf8);
    return length > 0 ? (struct span){utf8, length} : text;
}

static bool read_text(struct build *build) {
    const char *source = build->source.text;
    if (size_of_file(source) > MOST_SOURCE_MEGABYTES * MEGABYTE)
        return refuse(&build->trouble,
                      SAY(SOURCE_IS_TOO_LARGE, quote_name(source).text, MOST_SOURCE_MEGABYTES));
    build->text = load_code(source, build->language);
    return build->text.text ||
           refuse(&build->trouble, SAY(CANNOT_READ_SOURCE, quote_name(source).text));
}

const char *folder_of_copy(const struct build *build) {
    return build->searched.count > 0 ? build->searched.items[0] : build->folder.text;
}

struct path path_of_copy(const struct build *build) {
    return path_in(folder_of_copy(build), build->copy);
}

bool copy_source(struct build *build, const struct neighbourhood *around) {
    if (!read_text(build))
        return false;
    snprintf(build->copy, sizeof build->copy, "%s", build->language->copy);
    return (make_folder(build->folder.text) && (!around || bring_neighbours(build, around)) &&
            write_file(path_of_copy(build).text, build->text)) ||
           refuse(&build->trouble, say_unwritten(build->folder.text));
}
