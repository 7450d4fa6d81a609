#include "tools/stress/build/steps.h"

#include "program/text/unicode.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

static bool names_its_encoding(const struct build *build) {
    return build->language->id == PYTHON &&
           (holds(line_of(build->text, 1), "coding") || holds(line_of(build->text, 2), "coding"));
}

/* A source that is pasted into a judge's page arrives as UTF-8, however it was saved. */
static void turn_into_utf8(struct build *build) {
    if (is_utf8(build->text) || names_its_encoding(build))
        return;
    const size_t size = 3 * build->text.length;
    char *utf8 = malloc(size);
    const size_t length = utf8 ? decode_gbk(build->text, utf8, size) : 0;
    free(length > 0 ? (char *)build->text.text : utf8);
    if (length > 0)
        build->text = (struct span){utf8, length};
}

static bool read_text(struct build *build) {
    const char *source = build->source.text;
    size_t length;
    if (size_of_file(source) > MOST_SOURCE_MEGABYTES * MEGABYTE) {
        build->trouble = SAY(SOURCE_IS_TOO_LARGE, quote_name(source).text, MOST_SOURCE_MEGABYTES);
        return false;
    }
    char *bytes = load_file(source, &length);
    if (!bytes) {
        build->trouble = SAY(CANNOT_READ_SOURCE, quote_name(source).text);
        return false;
    }
    const struct span text = without_bom((struct span){bytes, length});
    build->text = (struct span){memmove(bytes, text.text, text.length), text.length};
    turn_into_utf8(build);
    return true;
}

bool copy_source(struct build *build) {
    if (!read_text(build))
        return false;
    snprintf(build->copy, sizeof build->copy, "%s", build->language->copy);
    if (make_folder(build->folder.text) &&
        write_file(path_in(build->folder.text, build->copy).text, build->text) &&
        bring_neighbours(build))
        return true;
    build->trouble = say_unwritten(build->folder.text);
    return false;
}
