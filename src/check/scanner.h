/* Cuts untrusted text into tokens or lines, in constant memory. */
#ifndef COINSHIFT_SCANNER_H
#define COINSHIFT_SCANNER_H

#include "text/source.h"

/* Valid until the scanner's next call. */
typedef struct {
    const char *text;
    size_t length;
    bool cut; /* it goes on, beyond anything that could be right */
} coinshift_span;

typedef struct {
    coinshift_source source;
    char *buffer;
    char *at;
    char *end;
    size_t capacity;
    bool ended;     /* nothing more will be read */
    size_t longest; /* a longer line is cut */
    long long line; /* the line of the last span */
    long long next_line;
    size_t blanks; /* white space since the last visible byte */
    bool flooded;  /* there was too much of it, and the text ends there */
} coinshift_scanner;

/* Skips a UTF-8 byte order mark. Returns false if memory ran out; close it even then. */
bool coinshift_scanner_open(coinshift_scanner *scanner, coinshift_source source, size_t longest);
void coinshift_scanner_close(coinshift_scanner *scanner);

/* These two look at the start of a text that has just been opened. */
bool coinshift_scanner_sees_utf16(const coinshift_scanner *scanner);
bool coinshift_scanner_sees_nothing(const coinshift_scanner *scanner);

/* Whether the last token ends its line. */
bool coinshift_scanner_sees_line_end(const coinshift_scanner *scanner);

/* Both return false at the end of the text. A line comes without its trailing white space. */
bool coinshift_scan_token(coinshift_scanner *scanner, coinshift_span *token);
bool coinshift_scan_line(coinshift_scanner *scanner, coinshift_span *line);

/* The fast path, for use after a token: takes up to `most` positive numbers that stand between
 * single spaces, and returns how many. It leaves anything else to coinshift_scan_token. */
size_t coinshift_scan_plain_numbers(coinshift_scanner *scanner, long long *values, size_t most);

#endif
