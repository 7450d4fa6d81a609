#include "program/check/scanner.h"

#include <stdlib.h>
#include <string.h>

enum { READ_SIZE = 1 << 16, LONGEST_TOKEN = 64, PADDING = 8 };

static size_t bytes_held(const struct scanner *scanner) {
    return (size_t)(scanner->end - scanner->at);
}

/* Refills the buffer if it holds fewer than `wanted` bytes. Returns `wanted`, or fewer at the end
 * of the text. */
static size_t hold(struct scanner *scanner, size_t wanted) {
    size_t held = bytes_held(scanner);
    if (held < wanted && !scanner->ended) {
        memmove(scanner->buffer, scanner->at, held);
        held += read_source(&scanner->source, scanner->buffer + held, scanner->capacity - held);
        scanner->ended = held < scanner->capacity;
        scanner->at = scanner->buffer;
        scanner->end = scanner->buffer + held;
        memset(scanner->end, '\0', PADDING); /* plain_numbers.c stops at these NULs */
    }
    return held < wanted ? held : wanted;
}

bool open_scanner(struct scanner *scanner, struct source source, size_t longest) {
    *scanner = (struct scanner){
        .source = source, .next_line = 1, .longest = longest, .capacity = READ_SIZE + 4 * longest};
    /* Past the capacity is room for the padding, and to set one line aside. */
    scanner->buffer = malloc(scanner->capacity + PADDING + longest);
    if (!scanner->buffer)
        return false;
    scanner->at = scanner->end = scanner->buffer;
    if (hold(scanner, 3) == 3 && memcmp(scanner->at, "\xEF\xBB\xBF", 3) == 0)
        scanner->at += 3;
    return true;
}

void close_scanner(struct scanner *scanner) {
    free(scanner->buffer);
    scanner->buffer = NULL;
}

void number_lines_from(struct scanner *scanner, long long first_line) {
    scanner->next_line = first_line;
}

bool is_exhausted(const struct scanner *scanner) {
    return scanner->ended && bytes_held(scanner) == 0 && !scanner->flooded &&
           !scanner->source.failed;
}

bool ends_line(const struct scanner *scanner) {
    const char *at = scanner->at;
    while (*at != '\n' && is_space(*at))
        at++;
    return *at == '\n';
}

struct span text_ahead(const struct scanner *scanner) {
    return (struct span){scanner->at, bytes_held(scanner)};
}

struct span look_ahead(struct scanner *scanner, bool *is_all) {
    hold(scanner, scanner->capacity / 2);
    *is_all = scanner->ended;
    return text_ahead(scanner);
}

struct span rest_of_line(const struct scanner *scanner, struct span token) {
    const char *newline = memchr(scanner->at, '\n', bytes_held(scanner));
    token.length = (size_t)((newline ? newline : scanner->end) - token.text);
    return trimmed(token);
}

static void count_blanks(struct scanner *scanner, size_t count) {
    scanner->blanks += count;
    if (scanner->blanks > MAX_BLANKS) {
        scanner->flooded = scanner->ended = true;
        scanner->at = scanner->end;
    }
}

/* Returns whether it stopped at a visible byte. With `one_line`, it stops after a line break. */
static bool skip_blanks(struct scanner *scanner, bool one_line) {
    while (hold(scanner, 1)) {
        const char byte = *scanner->at;
        if (!is_space(byte))
            return true;
        scanner->at++;
        scanner->next_line += byte == '\n';
        count_blanks(scanner, 1);
        if (one_line && byte == '\n')
            break;
    }
    return false;
}

bool has_token(struct scanner *scanner) {
    return skip_blanks(scanner, false);
}

bool scan_token(struct scanner *scanner, struct span *token) {
    if (!has_token(scanner))
        return false;
    const size_t held = hold(scanner, LONGEST_TOKEN);
    *token = (struct span){scanner->at, 0};
    while (token->length < held && !is_space(token->text[token->length]))
        token->length++;
    scanner->at += token->length;
    scanner->line = scanner->next_line;
    scanner->blanks = 0;
    scanner->saw_text = true;
    return true;
}

bool scan_line(struct scanner *scanner, struct span *line) {
    const size_t held = hold(scanner, scanner->longest);
    if (held == 0)
        return false;
    const char *newline = memchr(scanner->at, '\n', held);
    const size_t taken = newline ? (size_t)(newline - scanner->at) : held;
    *line = trimmed((struct span){scanner->at, taken});
    if (line->length > 0)
        scanner->blanks = 0;
    scanner->line = scanner->next_line;
    scanner->at += taken;
    count_blanks(scanner, taken - line->length);

    /* The line may go on with any amount of white space. Skipping that can refill the buffer, so
     * the line is set aside first. */
    if (!newline)
        line->text =
            memcpy(scanner->buffer + scanner->capacity + PADDING, line->text, line->length);
    scanner->cut = skip_blanks(scanner, true);
    scanner->saw_text = scanner->saw_text || line->length > 0 || scanner->cut;
    return true;
}
