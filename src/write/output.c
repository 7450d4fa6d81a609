#include "write/output.h"

#include "text/decimal.h"

#include <errno.h>
#include <string.h>

void coinshift_output_init(coinshift_output *output, FILE *file) {
    setvbuf(file, NULL, _IONBF, 0);
    output->file = file;
    output->failed = false;
    output->error = 0;
    output->used = 0;
}

static void write_through(coinshift_output *output, const char *bytes, size_t size) {
    if (output->failed || size == 0)
        return;
    if (fwrite(bytes, 1, size, output->file) != size || fflush(output->file) != 0) {
        output->failed = true;
        output->error = errno;
    }
}

bool coinshift_flush(coinshift_output *output) {
    write_through(output, output->buffer, output->used);
    output->used = 0;
    return !output->failed;
}

void coinshift_put(coinshift_output *output, const char *bytes, size_t size) {
    while (size > COINSHIFT_OUTPUT_SIZE - output->used) {
        const size_t room = COINSHIFT_OUTPUT_SIZE - output->used;
        memcpy(output->buffer + output->used, bytes, room);
        output->used += room;
        bytes += room;
        size -= room;
        coinshift_flush(output);
    }
    memcpy(output->buffer + output->used, bytes, size);
    output->used += size;
}

void coinshift_put_text(coinshift_output *output, const char *text) {
    coinshift_put(output, text, strlen(text));
}

void coinshift_put_number(coinshift_output *output, long long value) {
    char digits[COINSHIFT_MAX_DIGITS];
    coinshift_put(output, digits, coinshift_write_digits(digits, value));
}

void coinshift_put_block(coinshift_output *output, const char *bytes, size_t size) {
    coinshift_flush(output);
    write_through(output, bytes, size);
}
