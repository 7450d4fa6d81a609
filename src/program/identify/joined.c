/* Splits an answer whose lines a web page has joined with spaces. */
#include "program/identify/page.h"

#include <string.h>

/* Each of these three breaks a line of one layout, if it is one. */

static void split_arrows(char *line, size_t length) {
    if (!resembles_arrow((struct span){line, length}))
        return;
    for (size_t i = 1; i < length; i++)
        if (line[i] == ' ' && is_digit(line[i - 1]) && is_digit(line[i + 1]))
            line[i] = '\n';
}

static void split_moves(char *line, size_t length) {
    enum { FEWEST_MOVES = 4 };
    struct span rest = {line, length};
    long long left = count_numbers(rest);
    for (long long count, move;
         take_number(&rest, &count) && count >= FEWEST_MOVES && count < left;) {
        line[rest.text - line] = '\n';
        for (left -= count + 1; count > 0; count--)
            take_number(&rest, &move);
        line[rest.text - line] = '\n';
    }
}

static bool ends_in_symbols(struct span word, const char *symbols) {
    enum { SHORTEST_ROW = 8 };
    size_t cells = 0;
    while (cells < word.length && memchr(symbols, word.text[word.length - 1 - cells], 3))
        cells++;
    return cells >= SHORTEST_ROW;
}

/* A start row's label has as many spaces as the next row's. What is before it is another line. */
static void split_before_label(const char *line, char *start_end, const char *next_end) {
    size_t spaces = 0;
    for (const char *at = start_end + 1; at < next_end; at++)
        spaces += *at == ' ';
    for (char *at = start_end - 1; at > line && *at != '\n'; at--)
        if (*at == ' ' && spaces-- == 0)
            *at = '\n';
}

static void split_rows(char *line, size_t length) {
    char symbols[4] = "";
    char *start_end = NULL; /* of a start row, which is split off only once a row follows it */
    for (size_t start = 0, end = 0; end <= length; end++) {
        if (end < length && line[end] != ' ')
            continue;
        const struct span word = {line + start, end - start};
        char found[4];
        start = end + 1;
        if (start_row_in(word, found) >= 3) {
            memcpy(symbols, found, sizeof symbols);
            start_end = line + end;
        } else if (symbols[0] && ends_in_symbols(word, symbols)) {
            if (start_end) {
                split_before_label(line, start_end, line + end);
                *start_end = '\n';
                start_end = NULL;
            }
            line[end] = '\n';
        }
    }
}

struct line split_joined(struct sample *sample, struct line line) {
    char *text = sample->text + (line.text.text - sample->text);
    const size_t length = line.text.length;
    split_rows(text, length);
    if (!memchr(text, '\n', length))
        split_moves(text, length);
    if (!memchr(text, '\n', length))
        split_arrows(text, length);

    /* Lines that ended in spaces leave them at the start of the next, unless all start so. */
    for (size_t i = 1; i < length && text[0] != ' '; i++)
        if (text[i - 1] == '\n' && text[i] == ' ')
            text[i] = '\n';

    sample->joined_line = line.number;
    sample->added_lines = 0;
    for (size_t i = 0; i < length; i++)
        sample->added_lines += text[i] == '\n';
    const struct line first = line_at(line.rest, line.number);
    char symbols[4];
    const bool after_words = sample->added_lines > 0 && start_row_in(first.text, symbols) < 3 &&
                             start_row_in(line_after(first).text, symbols) >= 3;
    return after_words ? line_after(first) : first;
}

void rejoin(struct sample *sample, struct line line) {
    char *text = sample->text + (line.text.text - sample->text);
    for (size_t i = 0; i < line.text.length; i++)
        if (text[i] == '\n')
            text[i] = ' ';
    sample->added_lines = 0;
}

long long number_in_file(const struct sample *sample, long long number) {
    const long long below = number - sample->added_lines;
    return number <= sample->joined_line ? number
           : below > sample->joined_line ? below
                                         : sample->joined_line;
}
