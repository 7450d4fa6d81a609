/* Bytes from a stream or from memory, pieces of them, and numbers as judges spell them. */
#ifndef TEXT_H
#define TEXT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A message or a path whose text is empty stands for none. */
#define there_is(message_or_path) ((message_or_path).text[0] != '\0')

struct source {
    FILE *file; /* NULL for memory */
    const char *bytes;
    size_t size;
    bool failed; /* a failed read looks like the end, and sets this */
    int error;   /* its errno */
};

struct source source_of_file(FILE *file);
struct source source_of_bytes(const char *bytes, size_t size);

/* Reads `size` bytes, or fewer at the end. */
size_t read_source(struct source *source, char *buffer, size_t size);

/* More white space than this in a row comes from a program stuck in a loop. */
enum { MAX_BLANKS = 1 << 20 };

static inline bool is_space(char byte) {
    return byte <= ' ' &&
           (byte == ' ' || (byte >= '\t' && byte <= '\r')); /* most bytes fail at once */
}

static inline bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool is_name_byte(char byte);

/* A piece of somebody's text, which may hold any bytes. */
struct span {
    const char *text;
    size_t length;
};

struct span span_of(const char *string);

/* What is left after the first `count` bytes, which it must have. */
struct span span_after(struct span span, size_t count);

/* Without the white space at its end. */
struct span trimmed(struct span span);

/* Removes `start` from the front of the span, if the span starts so. */
bool take_prefix(struct span *span, struct span start);

/* The start of a text, up to any of these bytes. */
struct span span_before(struct span text, const char *stops);

/* Removes a text's start and the separator after it, which is any of these bytes, and gives that
 * start. Returns false if nothing is left. */
bool take_piece(struct span *text, const char *separators, struct span *piece);

/* The letters, digits and underscores with which a text starts. */
struct span name_at(struct span text);

/* Removes a text's first line, and gives it without its end. Returns false if none is left. */
bool take_line(struct span *text, struct span *line);

/* A line of a text, from 1. It is empty past the end. */
struct span line_of(struct span text, long long number);

/* Removes everything up to and including the first `words`, if the text has them. */
bool skip_past(struct span *text, const char *words);

/* A text without the byte order mark that some editors put in front. */
struct span without_bom(struct span text);

bool holds(struct span text, const char *words);
bool holds_any(struct span text, const char *const *signs, size_t count);
bool has_word(struct span text, const char *name); /* as a whole name, not a part of one */
bool starts_with(struct span text, const char *words);
bool same_text(struct span one, struct span other);

/* These three ignore the case of ASCII letters. */
bool same_name(const char *name, const char *typed);
bool starts_in_any_case(struct span text, const char *word);
bool has_in_any_case(struct span text, const char *word);

/* How many bytes the two have in common at the start. */
size_t common_length(struct span one, struct span other);

/* Gives the hash of a text, from that of the text before it. That of no text is 0. */
uint64_t add_to_hash(uint64_t hash, struct span text);

/* The longest spelling of a long long. */
enum { MAX_DIGITS = 20 };

/* These two count a minus sign as a digit. Writing adds no NUL, and returns the length. */
size_t count_digits(long long value);
size_t write_digits(char *text, long long value);

enum spelling { PLAIN_NUMBER, NOT_A_NUMBER, PLUS_SIGN, LEADING_ZERO, OVER_64_BITS };

/* Sets the value only if it has its one plain spelling. */
enum spelling parse_integer(struct span digits, long long *value);

/* Removes a plainly spelled integer from the front of the span, if the span starts with one. */
bool take_integer(struct span *span, long long *value);

#endif
