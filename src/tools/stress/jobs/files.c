#include "tools/stress/jobs/files.h"

#include "program/files/open.h"
#include "program/text/unicode.h"
#include "tools/stress/sentences/usage.inc"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

FILE *open_plain_file(const char *path) {
    return kind_of_path(path) == PATH_IS_FILE ? open_file(path, "rb") : NULL;
}

static struct span read_from(const char *path, long long offset, char *buffer, size_t size) {
    FILE *file = open_plain_file(path);
    if (!file)
        return span_of("");
    size_t length = 0;
    if (fseek(file, (long)offset, SEEK_SET) == 0)
        length = fread(buffer, 1, size, file);
    fclose(file);
    return (struct span){buffer, length};
}

struct span read_head(const char *path, char *buffer, size_t size) {
    return read_from(path, 0, buffer, size);
}

struct span read_tail(const char *path, char *buffer, size_t size) {
    const long long excess = size_of_file(path) - (long long)size;
    return read_from(path, excess > 0 ? excess : 0, buffer, size);
}

char *load_file(const char *path, size_t *length) {
    const size_t size = (size_t)size_of_file(path);
    FILE *file = open_plain_file(path);
    char *bytes = file ? malloc(size + 1) : NULL;
    *length = bytes ? fread(bytes, 1, size, file) : 0;
    if (bytes)
        bytes[*length] = '\0';
    if (bytes && ferror(file)) {
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}

bool file_holds(const char *path, struct span sought) {
    size_t length;
    char *bytes = load_file(path, &length);
    bool found = false;
    for (size_t i = 0; bytes && !found && i < length; i++) {
        struct span rest = {bytes + i, length - i};
        found = take_prefix(&rest, sought);
    }
    free(bytes);
    return found;
}

bool write_file(const char *path, struct span text) {
    FILE *file = open_file(path, "wb");
    if (!file)
        return false;
    const bool written = fwrite(text.text, 1, text.length, file) == text.length;
    return fclose(file) == 0 && written;
}

static bool copy_rest(FILE *from, FILE *to) {
    static char buffer[1 << 16];
    for (;;) {
        const size_t size = fread(buffer, 1, sizeof buffer, from);
        if (size == 0)
            return !ferror(from);
        if (fwrite(buffer, 1, size, to) != size)
            return false;
    }
}

bool copy_file(const char *from, const char *to) {
    if (kind_of_path(from) != PATH_IS_FILE)
        return write_file(to, span_of(""));
    FILE *original = open_file(from, "rb");
    if (!original)
        return false;
    FILE *copy = open_file(to, "wb");
    const bool copied = copy && copy_rest(original, copy);
    fclose(original);
    return copy && fclose(copy) == 0 && copied;
}

/* It keeps a list of folders and does not recurse, since they may be nested to any depth. */
void list_tree(const char *top, bool (*is_left_out)(const char *path), struct strings *files) {
    struct strings folders = {0};
    add_string(&folders, top);
    for (size_t next = 0; next < folders.count; next++) {
        struct strings names;
        list_folder(folders.items[next], &names);
        for (size_t i = 0; i < names.count; i++) {
            const struct path path = path_in(folders.items[next], names.items[i]);
            if (!is_left_out || !is_left_out(path.text))
                add_string(is_folder(path.text) && !is_link(path.text) ? &folders : files,
                           path.text);
        }
        free_strings(&names);
    }
    free_strings(&folders);
}

bool has_exact_name(const char *folder, const char *name) {
    struct strings names;
    bool found = false;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        found = found || strcmp(names.items[i], name) == 0;
    free_strings(&names);
    return found;
}

/* Each name in the path is decoded by itself, since a student's folder in GBK may lie within a
 * teacher's in UTF-8. */
struct path legible(const char *path) {
    struct path shown = path_of("");
    size_t length = 0;
    for (struct span rest = span_of(path); rest.length > 0;) {
        struct span name = span_before(rest, "/");
        if (name.length < rest.length)
            name.length++; /* with its slash */
        const size_t room = sizeof shown.text - 1 - length;
        const size_t decoded = is_utf8(name) ? 0 : decode_gbk(name, shown.text + length, room);
        if (!decoded && name.length > room)
            return path_of(path);
        if (!decoded)
            memcpy(shown.text + length, name.text, name.length);
        length += decoded ? decoded : name.length;
        rest = span_after(rest, name.length);
    }
    shown.text[length] = '\0';
    return shown;
}

struct message show_name(const char *path) {
    return printable(span_of(legible(path).text));
}

struct message quote_name(const char *path) {
    return quote_path(legible(path).text);
}

struct message say_unwritten(const char *path) {
    const char *reason = reason_for(errno);
    return SAY(CANNOT_WRITE_FILE, quote_name(path).text, reason);
}
