/* The scanner's fast path, for the moves of a long answer. scan_token and parse_integer are the
 * plain path, and a test holds the two to the same numbers on the same lines. */
#include "program/check/scanner.h"

#include <stdint.h>

/* Eight bytes with the first in the lowest bits, on any machine. Compilers make this one load. */
static inline uint64_t load_eight(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

#define IN_EACH_BYTE(byte) (0x0101010101010101U * (uint64_t)(byte))

/* Takes up to eight digits at once, and gives their value. */
static inline uint64_t take_digits(char **text) {
    uint64_t digits = load_eight(*text) ^ IN_EACH_BYTE('0');
    uint64_t above_nine = (digits | (digits + IN_EACH_BYTE(6))) & IN_EACH_BYTE(0xF0);
    /* Until only digits are left, each shift drops the last byte and brings in a leading zero. A
     * loop beats computing the length, because lengths repeat, and so the processor can guess where
     * the next number starts. */
    for (*text += 8; above_nine != 0; --*text) {
        digits <<= 8;
        above_nine <<= 8;
    }
    /* Neighbours join: into four numbers of two digits, two of four, and one of eight. */
    digits = (digits * (1 + (10 << 8)) >> 8) & 0x00FF00FF00FF00FFU;
    digits = (digits * (1 + (100 << 16)) >> 16) & 0x0000FFFF0000FFFFU;
    return digits * (1 + ((uint64_t)10000 << 32)) >> 32;
}

/* The white space between two numbers, if it has fewer than eight bytes. */
struct separator {
    uint64_t bytes, mask;
    size_t length; /* 0 if there is no white space, or too much */
    long long newlines;
};

static inline struct separator separator_at(const char *text) {
    struct separator found = {0};
    for (; is_space(text[found.length]); found.length++)
        found.newlines += text[found.length] == '\n';
    if (found.length >= 8)
        return (struct separator){0};
    found.mask = ((uint64_t)1 << 8 * found.length) - 1;
    found.bytes = load_eight(text) & found.mask;
    return found;
}

/* Takes numbers for as long as each has the same separator before it, which is nearly always. */
static size_t scan_evenly_spaced(struct scanner *scanner, struct separator separator,
                                 long long *values, size_t most) {
    char *taken = scanner->at; /* the separator after the last number */
    size_t count = 0;
    /* A sign, a leading zero and the NULs at the buffer's end are all at most '0'. Any other byte
     * that is no digit ends the loop below, since it is no white space either. */
    while (count < most && (unsigned char)taken[separator.length] > '0') {
        char *at = taken + separator.length;
        uint64_t value = take_digits(&at);
        if ((load_eight(at) & separator.mask) != separator.bytes) {
            if (is_digit(*at)) /* a cell of the largest board has a ninth digit */
                value = value * 10 + (unsigned)(*at++ - '0');
            if (!is_space(*at))
                break;
            most = count + 1; /* another separator follows, so this number is the last */
        }
        values[count++] = (long long)value;
        taken = at;
    }
    scanner->at = taken;
    scanner->line += (long long)count * separator.newlines;
    scanner->next_line = scanner->line;
    return count;
}

size_t scan_plain_numbers(struct scanner *scanner, long long last_line, long long *values,
                          size_t most) {
    size_t count = 0;
    while (count < most) {
        const struct separator separator = separator_at(scanner->at);
        const long long lines_left = last_line - scanner->line;
        size_t room = most - count;
        if (separator.newlines > 0 && lines_left < separator.newlines * (long long)room)
            room = (size_t)(lines_left / separator.newlines);
        const size_t taken =
            separator.length ? scan_evenly_spaced(scanner, separator, values + count, room) : 0;
        if (taken == 0)
            break;
        count += taken;
    }
    return count;
}
