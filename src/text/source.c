#include "text/source.h"

#include <errno.h>
#include <string.h>

coinshift_source coinshift_source_of_file(FILE *file) {
    const coinshift_source source = {file, "", 0, false, 0};
    return source;
}

coinshift_source coinshift_source_of_bytes(const char *bytes, size_t size) {
    const coinshift_source source = {NULL, bytes, size, false, 0};
    return source;
}

size_t coinshift_source_read(coinshift_source *source, char *buffer, size_t size) {
    if (!source->file) {
        const size_t count = size < source->size ? size : source->size;
        memcpy(buffer, source->bytes, count);
        source->bytes += count;
        source->size -= count;
        return count;
    }
    const size_t count = fread(buffer, 1, size, source->file);
    if (count < size) {
        source->error = errno;
        source->failed = !feof(source->file);
        source->file = NULL; /* asking a terminal again would wait for a second end of input */
    }
    return count;
}

bool coinshift_is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}
