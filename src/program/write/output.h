/* Few, large, checked writes. After one fails the rest are dropped, so a caller looks at `failed`
 * only to leave a long loop, and once at the end. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "program/text/message.h"

enum { OUTPUT_SIZE = 1 << 16 }; /* what a Linux pipe holds */

struct output {
    FILE *file;
    bool failed;
    int error; /* the failure's errno */
    size_t used;
    char buffer[OUTPUT_SIZE];
};

/* Takes over the buffering of a stream that has not been written to. */
void open_output(struct output *output, FILE *file);

void put_bytes(struct output *output, const char *bytes, size_t size);
void put_text(struct output *output, const char *text);
void put_number(struct output *output, long long value);
void put_repeated(struct output *output, char byte, long long count);

/* Writes text for people, and ends the line. */
void put_sentence(struct output *output, const char *utf8);

/* Like put_bytes, without the copy: for blocks larger than the buffer. */
void put_block(struct output *output, const char *bytes, size_t size);

/* Returns false if any write so far has failed. */
bool flush_output(struct output *output);

#endif
