#include "cli/streams.h"

#include "coinshift/solution.h"

#include <errno.h>
#include <string.h>

FILE *open_stream(const char *path, const char *mode, FILE *standard, coinshift_message *why) {
    if (!path || strcmp(path, "-") == 0)
        return standard;
    FILE *file = fopen(path, mode);
    if (!file) {
        const char *reason = strerror(errno);
        coinshift_say(why, "cannot open %s: %s", coinshift_quote_path(path, false).text, reason);
    }
    return file;
}

bool close_stream(FILE *file) {
    return file == stdin || file == stdout || fclose(file) == 0;
}

void tell(const coinshift_message *message) {
    fprintf(stderr, "coinshift: %s\n", message->text);
}

int out_of_memory(coinshift_message *why) {
    coinshift_say(why, "out of memory");
    return COINSHIFT_FAILED;
}
