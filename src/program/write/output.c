#include "program/write/output.h"

#include "program/text/platform.h"

#include <errno.h>
#include <string.h>

void open_output(struct output *output, FILE *file) {
    setvbuf(file, NULL, _IONBF, 0);
    output->file = file;
    output->failed = false;
    output->error = 0;
    output->used = 0;
}

static void write_through(struct output *output, const char *bytes, size_t size) {
    if (output->failed || size == 0)
        return;
    if (!write_bytes(output->file, bytes, size)) {
        output->failed = true;
        output->error = errno;
    }
}

bool flush_output(struct output *output) {
    write_through(output, output->buffer, output->used);
    output->used = 0;
    return !output->failed;
}

void put_bytes(struct output *output, const char *bytes, size_t size) {
    while (size > OUTPUT_SIZE - output->used) {
        const size_t room = OUTPUT_SIZE - output->used;
        memcpy(output->buffer + output->used, bytes, room);
        output->used += room;
        bytes += room;
        size -= room;
        flush_output(output);
    }
    memcpy(output->buffer + output->used, bytes, size);
    output->used += size;
}

void put_text(struct output *output, const char *text) {
    put_bytes(output, text, strlen(text));
}

void put_number(struct output *output, long long value) {
    char digits[MAX_DIGITS];
    put_bytes(output, digits, write_digits(digits, value));
}

void put_repeated(struct output *output, char byte, long long count) {
    char block[256];
    memset(block, byte, sizeof block);
    for (; count > 0; count -= (long long)sizeof block)
        put_bytes(output, block, count < (long long)sizeof block ? (size_t)count : sizeof block);
}

void put_sentence(struct output *output, const char *utf8) {
    put_text(output, utf8);
    put_text(output, "\n");
}

void put_block(struct output *output, const char *bytes, size_t size) {
    flush_output(output);
    write_through(output, bytes, size);
}
