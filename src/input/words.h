/* Splits text into words, however an editor, a shell or an input method saved it. It never reads
 * past the byte that ends a word, so a person at a terminal is not kept waiting. */
#ifndef COINSHIFT_WORDS_H
#define COINSHIFT_WORDS_H

#include "text/source.h"

/* A longer word is cut, so that endless junk is refused at once. */
enum { COINSHIFT_MAX_WORD = 64 };

typedef struct {
    char text[COINSHIFT_MAX_WORD];
    size_t length;
    long long line;
} coinshift_word;

typedef struct {
    coinshift_source source;
    bool started;
    bool utf16;
    bool big_endian;
    unsigned char queue[2]; /* bytes that are decoded but not yet taken, the next one last */
    int queued;
    long long line;
    bool after_cr;
    bool after_ctrl_z;
    bool flooded; /* too much white space ended the text */
} coinshift_words;

coinshift_words coinshift_words_of(coinshift_source source);

/* Returns false at the end of the text. */
bool coinshift_next_word(coinshift_words *words, coinshift_word *word);

#endif
