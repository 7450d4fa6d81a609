/* The little of Unicode that reading and quoting people's text needs. */
#ifndef UNICODE_H
#define UNICODE_H

#include "text/text.h"

enum {
    NO_BREAK_SPACE = 0xA0,
    IDEOGRAPHIC_SPACE = 0x3000,
    BYTE_ORDER_MARK = 0xFEFF,
    FULL_WIDTH_SHIFT = 0xFEE0 /* from a visible ASCII character to its full-width form */
};

struct character {
    long code;     /* -1 for a byte that is not UTF-8 */
    size_t length; /* in bytes */
};

/* The first character of a text that is not empty. */
struct character first_character(struct span text);

/* Writes up to 4 bytes, and returns how many. */
size_t write_utf8(char *text, long code);

/* False for control characters, and for those that are invisible or turn the text's direction. */
bool is_printable(long code);

static inline bool is_continuation(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* Whether the text is not UTF-8, and its bytes beyond ASCII pair up as GBK's do. */
bool looks_like_gbk(struct span text);

#endif
