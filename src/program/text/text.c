#include "program/text/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct source source_of_file(FILE *file) {
    return (struct source){.file = file, .bytes = ""};
}

struct source source_of_bytes(const char *bytes, size_t size) {
    return (struct source){.bytes = bytes, .size = size};
}

size_t read_source(struct source *source, char *buffer, size_t size) {
    if (!source->file) {
        const size_t count = size < source->size ? size : source->size;
        memcpy(buffer, source->bytes, count);
        source->bytes += count;
        source->size -= count;
        return count;
    }
    const size_t count = fread(buffer, 1, size, source->file);
    if (count < size) {
        source->error = errno;
        source->failed = !feof(source->file);
        source->file = NULL; /* asking a terminal again would wait for a second end of input */
    }
    return count;
}

struct span span_of(const char *string) {
    return (struct span){string, strlen(string)};
}

struct span span_after(struct span span, size_t count) {
    return (struct span){span.text + count, span.length - count};
}

struct span trimmed(struct span span) {
    while (span.length > 0 && is_space(span.text[span.length - 1]))
        span.length--;
    return span;
}

bool take_prefix(struct span *span, struct span start) {
    if (span->length < start.length || memcmp(span->text, start.text, start.length) != 0)
        return false;
    *span = span_after(*span, start.length);
    return true;
}

struct span span_before(struct span text, const char *stops) {
    size_t length = 0;
    while (length < text.length && !(text.text[length] && strchr(stops, text.text[length])))
        length++;
    return (struct span){text.text, length};
}

bool take_piece(struct span *text, const char *separators, struct span *piece) {
    if (text->length == 0)
        return false;
    *piece = span_before(*text, separators);
    *text = span_after(*text, piece->length + (piece->length < text->length));
    return true;
}

bool take_line(struct span *text, struct span *line) {
    if (!take_piece(text, "\n", line))
        return false;
    while (line->length > 0 && line->text[line->length - 1] == '\r')
        line->length--;
    return true;
}

struct span line_of(struct span text, long long number) {
    struct span line = span_of("");
    while (number-- > 0)
        if (!take_line(&text, &line))
            return span_of("");
    return line;
}

bool skip_past(struct span *text, const char *words) {
    const struct span sought = span_of(words);
    for (struct span rest = *text; rest.length > 0; rest = span_after(rest, 1)) {
        if (take_prefix(&rest, sought)) {
            *text = rest;
            return true;
        }
    }
    return false;
}

bool holds(struct span text, const char *words) {
    return skip_past(&text, words);
}

bool holds_any(struct span text, const char *const *signs, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (holds(text, signs[i]))
            return true;
    return false;
}

bool has_word(struct span text, const char *name) {
    for (struct span rest = text; name[0] && skip_past(&rest, name);) {
        const size_t start = text.length - rest.length - strlen(name);
        if ((start == 0 || !is_name_byte(text.text[start - 1])) &&
            (rest.length == 0 || !is_name_byte(rest.text[0])))
            return true;
    }
    return false;
}

bool starts_with(struct span text, const char *words) {
    return take_prefix(&text, span_of(words));
}

struct span without_bom(struct span text) {
    take_prefix(&text, span_of("\xEF\xBB\xBF"));
    return text;
}

bool is_name_byte(char byte) {
    return isalnum((unsigned char)byte) || byte == '_';
}

struct span name_at(struct span text) {
    size_t length = 0;
    while (length < text.length && is_name_byte(text.text[length]))
        length++;
    return (struct span){text.text, length};
}

bool same_text(struct span one, struct span other) {
    return take_prefix(&one, other) && one.length == 0;
}

bool starts_in_any_case(struct span text, const char *word) {
    size_t same = 0;
    while (word[same] && same < text.length &&
           tolower((unsigned char)text.text[same]) == tolower((unsigned char)word[same]))
        same++;
    return word[same] == '\0';
}

bool same_name(const char *name, const char *typed) {
    return starts_in_any_case(span_of(typed), name) && strlen(typed) == strlen(name);
}

bool has_in_any_case(struct span text, const char *word) {
    for (; text.length > 0; text = span_after(text, 1))
        if (starts_in_any_case(text, word))
            return true;
    return false;
}

size_t common_length(struct span one, struct span other) {
    size_t same = 0;
    while (same < one.length && same < other.length && one.text[same] == other.text[same])
        same++;
    return same;
}

uint64_t add_to_hash(uint64_t hash, struct span text) {
    for (size_t i = 0; i < text.length; i++)
        hash = hash * 1099511628211U + (unsigned char)text.text[i] + 1;
    return hash;
}

size_t count_digits(long long value) {
    size_t count = value < 0 ? 2 : 1;
    while ((value /= 10) != 0)
        count++;
    return count;
}

size_t write_digits(char *text, long long value) {
    const size_t count = count_digits(value);
    unsigned long long rest = value < 0 ? 0 - (unsigned long long)value : (unsigned long long)value;
    for (size_t i = count; i > 0; i--, rest /= 10)
        text[i - 1] = (char)('0' + rest % 10);
    if (value < 0)
        text[0] = '-';
    return count;
}

enum spelling parse_integer(struct span digits, long long *value) {
    const bool negative = digits.length > 1 && digits.text[0] == '-';
    if (digits.length == 0)
        return NOT_A_NUMBER;
    if (digits.length > 1 && digits.text[0] == '+')
        return PLUS_SIGN;
    long long negated = 0; /* the negative range is the larger one */
    for (size_t i = negative; i < digits.length; i++) {
        const int digit = digits.text[i] - '0';
        if (!is_digit(digits.text[i]))
            return NOT_A_NUMBER;
        if (negated < ((negative ? LLONG_MIN : -LLONG_MAX) + digit) / 10)
            return OVER_64_BITS;
        negated = negated * 10 - digit;
    }
    if (digits.length > 1 && digits.text[negative] == '0')
        return LEADING_ZERO;
    *value = negative ? negated : -negated;
    return PLAIN_NUMBER;
}

bool take_integer(struct span *span, long long *value) {
    size_t length = span->length > 0 && span->text[0] == '-';
    while (length < span->length && is_digit(span->text[length]))
        length++;
    if (parse_integer((struct span){span->text, length}, value) != PLAIN_NUMBER)
        return false;
    *span = span_after(*span, length);
    return true;
}
