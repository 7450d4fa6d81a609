/* Cuts untrusted text into tokens or lines, in constant memory. */
#ifndef SCANNER_H
#define SCANNER_H

#include "program/text/text.h"

struct scanner {
    /* Others may read these. */
    struct source source;
    long long line;      /* of the last token or line */
    long long next_line; /* of the next byte */
    bool cut;            /* the last line was too long to be right, and only its start was given */
    bool saw_text;       /* there has been something besides white space */
    bool flooded;        /* there was too much white space in a row, and the text ends there */
    /* The rest is private. */
    char *buffer;
    char *at, *end;
    size_t capacity;
    bool ended;     /* nothing more will be read */
    size_t longest; /* a longer line is cut */
    size_t blanks;  /* white space since the last visible byte */
};

/* Skips a UTF-8 byte order mark. Returns false if memory ran out; close it even then. */
bool open_scanner(struct scanner *scanner, struct source source, size_t longest);
void close_scanner(struct scanner *scanner);

/* For a text that is the end of a longer one. Call it before scanning. */
void number_lines_from(struct scanner *scanner, long long first_line);

/* Whether the whole text has been scanned. */
bool is_exhausted(const struct scanner *scanner);

/* Whether a line break follows the last token, as far as the bytes in the buffer show. */
bool ends_line(const struct scanner *scanner);

/* Every span below is valid until the next scan. */

/* The bytes that have been read ahead. Just after opening, that is 64 KB or the whole text. */
struct span text_ahead(const struct scanner *scanner);

/* The same, after reading on if less than 32 KB is held. `is_all` tells whether the text ends
 * there. */
struct span look_ahead(struct scanner *scanner, bool *is_all);

/* The last token and what is known of its line after it, without trailing white space. */
struct span rest_of_line(const struct scanner *scanner, struct span token);

/* Skips white space, and tells whether a token follows. */
bool has_token(struct scanner *scanner);

/* Both return false at the end of the text. A line comes without its trailing white space. */
bool scan_token(struct scanner *scanner, struct span *token);
bool scan_line(struct scanner *scanner, struct span *line);

/* The fast path, for use after a token. It takes up to `most` tokens that are plain positive
 * numbers, on lines up to `last_line`, and returns how many. It leaves all else to scan_token. */
size_t scan_plain_numbers(struct scanner *scanner, long long last_line, long long *values,
                          size_t most);

#endif
