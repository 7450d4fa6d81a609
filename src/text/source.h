/* Bytes from a stream or from memory, so that files and arguments share their readers. */
#ifndef COINSHIFT_SOURCE_H
#define COINSHIFT_SOURCE_H

#include <stdbool.h>
#include <stdio.h>

/* More white space than this in a row comes from a program stuck in a loop. */
enum { COINSHIFT_MAX_BLANKS = 1 << 20 };

typedef struct {
    FILE *file; /* NULL for memory */
    const char *bytes;
    size_t size;
    bool failed; /* a failed read looks like the end, and sets this */
    int error;   /* its errno */
} coinshift_source;

coinshift_source coinshift_source_of_file(FILE *file);
coinshift_source coinshift_source_of_bytes(const char *bytes, size_t size);

/* Reads `size` bytes, or fewer at the end. */
size_t coinshift_source_read(coinshift_source *source, char *buffer, size_t size);

bool coinshift_is_space(char byte);

#endif
