#include "program/files/same_file.h"

#include "program/files/open.h"

#include <ctype.h>
#include <string.h>

/* Skips the slashes and "./" before a name in a path. */
static const char *next_name(const char *path) {
    while (path[0] == '/' || (path[0] == '.' && path[1] == '/'))
        path++;
    return path;
}

static bool same_path(const char *one, const char *other) {
    if ((*one == '/') != (*other == '/'))
        return false;
    for (;;) {
        one = next_name(one);
        other = next_name(other);
        const size_t length = strcspn(one, "/");
        if (length != strcspn(other, "/") || memcmp(one, other, length) != 0)
            return false;
        if (length == 0)
            return true;
        one += length;
        other += length;
    }
}

/* Windows and macOS ignore the case of letters, and Windows takes either slash. */
static bool same_last_name(const char *one, const char *other) {
    const char *a = one + strlen(one);
    const char *b = other + strlen(other);
    for (;; a--, b--) {
        const bool a_starts = a == one || strchr("/\\:", a[-1]);
        const bool b_starts = b == other || strchr("/\\:", b[-1]);
        if (a_starts || b_starts)
            return a_starts && b_starts;
        if (tolower((unsigned char)a[-1]) != tolower((unsigned char)b[-1]))
            return false;
    }
}

static bool has_bytes(FILE *file) {
    return file && fseek(file, 0, SEEK_END) == 0 && ftell(file) > 0 &&
           fseek(file, 0, SEEK_SET) == 0;
}

bool are_copies(const char *one, const char *other) {
    FILE *a = open_file(one, "rb");
    FILE *b = open_file(other, "rb");
    bool same = has_bytes(a) && has_bytes(b);
    for (int byte = 0; same && byte != EOF;)
        same = (byte = getc(a)) == getc(b);
    if (a)
        fclose(a);
    if (b)
        fclose(b);
    return same;
}

bool is_same_file(const char *one, const char *other) {
    return same_path(one, other) || (same_last_name(one, other) && are_copies(one, other));
}

/* It is first opened to append, which harms nothing. A pipe can be opened only that once. */
FILE *open_unless_kept(const char *path, bool (*must_keep)(FILE *old, void *context), void *context,
                       bool *kept) {
    FILE *file = open_file(path, "ab");
    *kept = false;
    if (!has_bytes(file))
        return file;
    fclose(file);
    FILE *old = open_file(path, "rb");
    if (!old)
        return NULL;
    *kept = must_keep(old, context);
    fclose(old);
    return *kept ? NULL : open_file(path, "wb");
}
