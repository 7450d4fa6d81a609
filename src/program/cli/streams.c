#include "program/cli/streams.h"

#include "program/files/open.h"

#include <errno.h>
#include <string.h>

FILE *open_stream(const char *path, const char *mode, FILE *standard, struct message *why) {
    if (!path || strcmp(path, "-") == 0)
        return standard;
    FILE *file = open_file(path, mode);
    if (!file) {
        const char *reason = reason_for(errno);
        *why = SAY(CANNOT_OPEN, quote_path(path).text, reason);
    }
    return file;
}

bool close_stream(FILE *file) {
    return !file || file == stdin || file == stdout || fclose(file) == 0;
}

coinshift_status identify_file(const char *path, struct identity *identity, struct message *why) {
    FILE *file = open_stream(path, "rb", stdin, why);
    if (!file)
        return COINSHIFT_FAILED;
    const coinshift_status status = identify(source_of_file(file), identity, why);
    close_stream(file);
    return status;
}
