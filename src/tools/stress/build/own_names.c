/* A compiler speaks of /tmp/coinshift-x/1/submitted.c, and a student knows that file as chess.c.
 * This takes our folders out of what tools write, and puts the source's own name in. */
#include "tools/stress/build/steps.h"

#include <stdlib.h>
#include <string.h>

static bool take_separators(struct span *text) {
    const size_t length = text->length;
    while (text->length > 0 && text->text[0] && strchr("/\\", text->text[0]))
        *text = span_after(*text, 1);
    return text->length < length;
}

/* Removes the folder from the start of a path, with the separator after it. Tools mix both kinds of
 * separator, and Python doubles a backslash. */
static bool take_folder(struct span *text, const char *folder) {
    struct span rest = *text, wanted = span_of(folder);
    if (wanted.length < 2)
        return false;
    while (wanted.length > 0) {
        if (take_separators(&wanted)) {
            if (!take_separators(&rest))
                return false;
        } else {
            if (!take_prefix(&rest, (struct span){wanted.text, 1}))
                return false;
            wanted = span_after(wanted, 1);
        }
    }
    if (!take_separators(&rest) && rest.length > 0 && !strchr("'\"\r\n", rest.text[0]))
        return false; /* it is only the start of another name */
    *text = rest;
    return true;
}

void add_without_folders(struct buffer *buffer, const struct build *build, struct span text) {
    const struct path home = home_folder();
    const char *temporary = build->setup ? build->setup->folder.text : "";
    const struct path neighbours = neighbours_of(build);
    while (text.length > 0) {
        if (take_folder(&text, folder_of_copy(build)) || take_folder(&text, neighbours.text) ||
            take_folder(&text, build->folder.text) || take_folder(&text, temporary))
            continue;
        if (take_folder(&text, home.text)) {
            add_text(buffer, "~/");
        } else {
            add_bytes(buffer, text.text, 1);
            text = span_after(text, 1);
        }
    }
}

struct message show_line(const struct build *build, struct span line) {
    if (!build->language)
        return printable(line);
    struct buffer plain = {0};
    add_without_folders(&plain, build, line);
    struct span rest = {text_in(&plain), plain.size};
    struct message shown = printable(rest);
    if (skip_past(&rest, build->copy)) {
        const struct span before = {plain.bytes, plain.size - rest.length - strlen(build->copy)};
        shown = join(printable(before).text, own_name(build).text, printable(rest).text);
    }
    free(plain.bytes);
    return shown;
}

struct message own_name(const struct build *build) {
    return show_name(base_name(build->source.text));
}
