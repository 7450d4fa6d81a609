/* Few, large, checked writes. After one fails the rest are dropped, so a caller looks at `failed`
 * only to leave a long loop, and once at the end. */
#ifndef COINSHIFT_OUTPUT_H
#define COINSHIFT_OUTPUT_H

#include <stdbool.h>
#include <stdio.h>

enum { COINSHIFT_OUTPUT_SIZE = 1 << 16 }; /* what a Linux pipe holds */

typedef struct {
    FILE *file;
    bool failed;
    int error; /* the failure's errno */
    size_t used;
    char buffer[COINSHIFT_OUTPUT_SIZE];
} coinshift_output;

/* Takes over the buffering of a stream that has not been written to. */
void coinshift_output_init(coinshift_output *output, FILE *file);

void coinshift_put(coinshift_output *output, const char *bytes, size_t size);
void coinshift_put_text(coinshift_output *output, const char *text);
void coinshift_put_number(coinshift_output *output, long long value);

/* Like coinshift_put, without the copy: for blocks larger than the buffer. */
void coinshift_put_block(coinshift_output *output, const char *bytes, size_t size);

/* Returns false if any write so far has failed. */
bool coinshift_flush(coinshift_output *output);

#endif
