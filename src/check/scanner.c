#include "check/scanner.h"

#include <stdlib.h>
#include <string.h>

enum { READ_SIZE = 1 << 16, LONGEST_TOKEN = 64 };

static size_t bytes_held(const coinshift_scanner *scanner) {
    return (size_t)(scanner->end - scanner->at);
}

/* Reads on if fewer than `wanted` bytes are held. Returns how many of them there are. */
static size_t hold(coinshift_scanner *scanner, size_t wanted) {
    size_t held = bytes_held(scanner);
    if (held < wanted && !scanner->ended) {
        memmove(scanner->buffer, scanner->at, held);
        held += coinshift_source_read(&scanner->source, scanner->buffer + held,
                                      scanner->capacity - held);
        scanner->ended = held < scanner->capacity;
        scanner->at = scanner->buffer;
        scanner->end = scanner->buffer + held;
    }
    return held < wanted ? held : wanted;
}

bool coinshift_scanner_open(coinshift_scanner *scanner, coinshift_source source, size_t longest) {
    memset(scanner, 0, sizeof *scanner);
    scanner->source = source;
    scanner->longest = longest;
    scanner->capacity = READ_SIZE + 4 * longest;
    scanner->next_line = 1;
    /* Past the capacity is room to set one line aside. */
    scanner->buffer = scanner->at = scanner->end = (char *)malloc(scanner->capacity + longest);
    if (!scanner->buffer)
        return false;
    if (hold(scanner, 3) == 3 && memcmp(scanner->at, "\xEF\xBB\xBF", 3) == 0)
        scanner->at += 3;
    return true;
}

void coinshift_scanner_close(coinshift_scanner *scanner) {
    free(scanner->buffer);
    scanner->buffer = NULL;
}

bool coinshift_scanner_sees_utf16(const coinshift_scanner *scanner) {
    const char *at = scanner->at;
    if (bytes_held(scanner) >= 2 && (!memcmp(at, "\xFF\xFE", 2) || !memcmp(at, "\xFE\xFF", 2)))
        return true;
    /* With no byte order mark, every other byte is NUL. */
    return bytes_held(scanner) >= 4 && !at[0] != !at[1] && !at[0] == !at[2] && !at[1] == !at[3];
}

bool coinshift_scanner_sees_nothing(const coinshift_scanner *scanner) {
    const char *at = scanner->at;
    while (at < scanner->end && coinshift_is_space(*at))
        at++;
    return at == scanner->end && scanner->ended;
}

bool coinshift_scanner_sees_line_end(const coinshift_scanner *scanner) {
    const char *at = scanner->at;
    while (at < scanner->end && *at != '\n' && coinshift_is_space(*at))
        at++;
    return at < scanner->end && *at == '\n';
}

static void count_blanks(coinshift_scanner *scanner, size_t count) {
    scanner->blanks += count;
    if (scanner->blanks > COINSHIFT_MAX_BLANKS) {
        scanner->flooded = scanner->ended = true;
        scanner->at = scanner->end;
    }
}

/* Returns whether it stopped at a visible byte. */
static bool skip_blanks(coinshift_scanner *scanner, bool one_line) {
    while (hold(scanner, 1)) {
        const char byte = *scanner->at;
        if (!coinshift_is_space(byte))
            return true;
        scanner->at++;
        scanner->next_line += byte == '\n';
        count_blanks(scanner, 1);
        if (one_line && byte == '\n')
            break;
    }
    return false;
}

bool coinshift_scan_token(coinshift_scanner *scanner, coinshift_span *token) {
    if (!skip_blanks(scanner, false))
        return false;
    const size_t held = hold(scanner, LONGEST_TOKEN);
    token->text = scanner->at;
    token->length = 0;
    while (token->length < held && !coinshift_is_space(token->text[token->length]))
        token->length++;
    token->cut = token->length == LONGEST_TOKEN;
    scanner->at += token->length;
    scanner->line = scanner->next_line;
    scanner->blanks = 0;
    return true;
}

bool coinshift_scan_line(coinshift_scanner *scanner, coinshift_span *line) {
    const size_t held = hold(scanner, scanner->longest);
    if (held == 0)
        return false;
    const char *newline = (const char *)memchr(scanner->at, '\n', held);
    const size_t taken = newline ? (size_t)(newline - scanner->at) : held;
    line->text = scanner->at;
    line->length = taken;
    while (line->length > 0 && coinshift_is_space(line->text[line->length - 1]))
        line->length--;
    if (line->length > 0)
        scanner->blanks = 0;
    scanner->line = scanner->next_line;
    scanner->at += taken;
    count_blanks(scanner, taken - line->length);

    /* What is left may be any amount of trailing space, and reading it overwrites the buffer. */
    if (!newline)
        line->text = (char *)memcpy(scanner->buffer + scanner->capacity, line->text, line->length);
    line->cut = skip_blanks(scanner, true);
    return true;
}

size_t coinshift_scan_plain_numbers(coinshift_scanner *scanner, long long *values, size_t most) {
    enum { MOST_DIGITS = 9 }; /* of a cell on the largest board */
    char *at = scanner->at;
    size_t count = 0;
    while (count < most && scanner->end - at >= MOST_DIGITS + 2 && at[0] == ' ' && at[1] != '0') {
        long long value = 0;
        size_t end = 1;
        for (; end <= MOST_DIGITS && at[end] >= '0' && at[end] <= '9'; end++)
            value = value * 10 + (at[end] - '0');
        if (value == 0 || at[end] != ' ')
            break;
        values[count++] = value;
        at += end;
    }
    scanner->at = at;
    return count;
}
