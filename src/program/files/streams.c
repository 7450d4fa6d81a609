#include "program/files/streams.h"

#include "program/files/open.h"

#include <errno.h>
#include <string.h>

bool names_standard_stream(const char *path) {
    return !path || strcmp(path, "-") == 0;
}

FILE *open_input(const char *path, struct message *why) {
    static bool stdin_is_taken;
    if (!names_standard_stream(path)) {
        FILE *file = open_file(path, "rb");
        if (!file)
            *why = say_unopened(path);
        return file;
    }
    if (stdin_is_taken) {
        *why = SAY(STDIN_TWICE);
        return NULL;
    }
    stdin_is_taken = true;
    return stdin;
}

void close_input(FILE *file) {
    if (file && file != stdin)
        fclose(file);
}

struct message say_unopened(const char *path) {
    const char *reason = reason_for(errno);
    return SAY(CANNOT_OPEN, quote_path(path).text, reason);
}
