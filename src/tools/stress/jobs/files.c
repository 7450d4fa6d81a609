#include "tools/stress/jobs/files.h"

#include "program/files/open.h"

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
    const size_t length = fseek(file, (long)offset, SEEK_SET) ? 0 : fread(buffer, 1, size, file);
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
    FILE *file = open_file(path, "rb");
    char *bytes = file ? malloc(size + 1) : NULL;
    *length = bytes ? fread(bytes, 1, size, file) : 0;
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
    char *bytes = kind_of_path(path) == PATH_IS_FILE ? load_file(path, &length) : NULL;
    bool found = false;
    for (struct span rest = {bytes, bytes ? length : 0}; !found && rest.length > 0;)
        if (!(found = take_prefix(&rest, sought)))
            rest = span_after(rest, 1);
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
    for (size_t size; (size = fread(buffer, 1, sizeof buffer, from)) > 0;)
        if (fwrite(buffer, 1, size, to) != size)
            return false;
    return !ferror(from);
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

bool has_exact_name(const char *folder, const char *name) {
    struct strings names;
    bool found = false;
    list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++)
        found = found || strcmp(names.items[i], name) == 0;
    free_strings(&names);
    return found;
}

struct message say_unwritten(const char *path) {
    const char *reason = reason_for(errno);
    return SAY(CANNOT_WRITE_FILE, quote_path(path).text, reason);
}
