#include "check/wrong_row.h"

#include "check/lines.h"
#include "check/row.h"
#include "construct/variant.h"
#include "text/decimal.h"

#include <string.h>

/* Whether the line belongs after the case: it is a total, or the start board of another n. */
static bool follows_case(const coinshift_answer *answer, coinshift_span line) {
    const char *symbols = answer->board.symbols;
    long long total;
    if (answer->rules->style.total && line.length < (size_t)answer->board.size &&
        !coinshift_parse_integer(line.text, line.length, &total))
        return true;
    if (answer->case_number == answer->case_count || !coinshift_strip_label(answer, &line, 0) ||
        line.length < 4)
        return false;
    const size_t n = (line.length - 2) / 2;
    for (size_t i = 0; i < line.length; i++)
        if (line.text[i] != symbols[(i >= n) + (i >= 2 * n)])
            return false;
    return true;
}

static void reject_label(coinshift_answer *answer, coinshift_span line, long long step) {
    char label[COINSHIFT_LABEL_ROOM];
    const size_t length = coinshift_expand_label(&answer->rules->style.label, step, label);
    const coinshift_quoted expected = coinshift_quote(label, length);
    const coinshift_quoted found = coinshift_quote(line.text, line.length);
    coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                     "wrong label: found %s, expected it to start %s", found.text, expected.text);
    if (coinshift_strip_label(answer, &line, step + 1))
        coinshift_say(&answer->verdict.message, "%s",
                      step == 0 ? "; the start board is missing, or steps are counted from 1"
                                : "; a board is missing before this one");
    else if (line.length > (size_t)answer->board.size && line.text[0] == label[0])
        coinshift_say(&answer->verdict.message, "; every space and digit counts");
}

static void reject_symbol(coinshift_answer *answer, const coinshift_span *row, size_t index) {
    const coinshift_quoted found = coinshift_quote(row->text + index, 1);
    const coinshift_quoted symbols = coinshift_quote(answer->board.symbols, 3);
    const size_t start = index > COINSHIFT_EXCERPT ? index - COINSHIFT_EXCERPT : 0;
    const coinshift_quoted around = coinshift_quote(row->text + start, row->length - start);
    const char byte = row->text[index];
    if (byte == '\0' && index == (size_t)answer->board.size)
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "the row ends in a NUL byte (\\x00); expected a line break after %lld "
                         "cells: is the string's terminator printed too?",
                         answer->board.size);
    else if (byte == '\r')
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "found a lone CR (\\r); expected lines to end in LF or CRLF");
    else if (index == 0 && coinshift_is_space(byte))
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "found a leading space (%s) before the first cell; expected none",
                         found.text);
    else
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "cell %lld is %s, in %s; expected one of the symbols %s",
                         (long long)index + 1, found.text, around.text, symbols.text);
}

static void reject_length(coinshift_answer *answer, const coinshift_span *row) {
    const long long length = (long long)row->length;
    const long long size = answer->board.size;
    if (row->cut)
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "the row is far too long; expected 2n + 2 = %lld cells, then a line break",
                         size);
    else
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "the row has %lld cell%s, %lld too %s; expected 2n + 2 = %lld", length,
                         coinshift_plural(length), length > size ? length - size : size - length,
                         length > size ? "many" : "few", size);
}

/* Whether the row is the board after one move, but for the order of the moved coins. */
static bool shows_reversed_pair(const coinshift_board *board, const char *row) {
    const long long from = coinshift_row_gap(board, row) - 1;
    const long long to = board->gap - 1;
    for (long long i = 0; i < board->size; i++) {
        const bool lifted = i == from || i == from + 1;
        const bool dropped = i == to || i == to + 1;
        if (row[i] != board->cells[lifted ? to : dropped ? from + 1 - (i - to) : i])
            return false;
    }
    return true;
}

static bool has_one_gap(const coinshift_board *board, const char *row) {
    const char empty = board->symbols[COINSHIFT_EMPTY];
    const long long gap = coinshift_row_gap(board, row);
    return gap > 0 && gap < board->size && row[gap] == empty &&
           !memchr(row + gap + 1, empty, (size_t)(board->size - gap - 1));
}

/* NULL if no usual mistake explains it. */
static const char *why_not_a_move(const coinshift_board *board, const char *row) {
    if (!has_one_gap(board, row))
        return "it must have exactly two empty cells, side by side";
    if (memcmp(row, board->cells, (size_t)board->size) == 0)
        return "it repeats that row";
    if (coinshift_move_skipped(board, row))
        return "it is two moves away, so a board is missing between them";
    if (shows_reversed_pair(board, row))
        return "the two coins swapped places, and a move keeps their order";
    return NULL;
}

/* The first changed cell that the move to the row's gap does not account for. */
static size_t cell_to_show(const coinshift_board *board, const char *row) {
    const long long from = coinshift_row_gap(board, row) - 1;
    const long long to = board->gap - 1;
    for (long long i = 0; i < board->size; i++)
        if (row[i] != board->cells[i] && i != from && i != from + 1 && i != to && i != to + 1)
            return (size_t)i;
    return (size_t)to;
}

/* Returns whether it could name the mistake. */
static bool reject_cells(coinshift_answer *answer, const char *row, long long step) {
    const coinshift_board *board = &answer->board;
    const size_t start = coinshift_excerpt_start(board, cell_to_show(board, row));
    const char *cause = NULL;
    if (step > 0) {
        cause = why_not_a_move(board, row);
        coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                         "the row is not one move from the row before: %s",
                         cause ? cause : "a move only carries two adjacent coins into the gap");
    } else {
        if (coinshift_move_shown(board, row))
            cause = "the start board is missing: this row has made a move already";
        coinshift_reject(answer, COINSHIFT_WRONG_ANSWER, "%s",
                         cause ? cause : "the first row must be the start board");
    }
    coinshift_say_difference(answer, start, row + start, step > 0 ? "after" : "expected",
                             board->cells + start);
    return cause != NULL;
}

long long coinshift_reject_row(coinshift_answer *answer, const coinshift_span *line,
                               long long step) {
    enum { USUAL_ARRAY = 101 }; /* the textbook's, which is too small from n = 50 */
    const size_t size = (size_t)answer->board.size;
    coinshift_span row = *line;
    if (step > 0 && follows_case(answer, row))
        return coinshift_reject_last_board(answer);
    if (!coinshift_strip_label(answer, &row, step)) {
        reject_label(answer, row, step);
        return 0;
    }

    size_t symbols = 0;
    while (symbols < row.length && memchr(answer->board.symbols, row.text[symbols], 3))
        symbols++;
    bool like_garbage = true;
    if (symbols < row.length) {
        reject_symbol(answer, &row, symbols);
        like_garbage = symbols > 0 && (symbols != size || row.length != size + 1);
    } else if (row.cut || row.length != size) {
        reject_length(answer, &row);
    } else {
        like_garbage = !reject_cells(answer, row.text, step);
    }
    if (like_garbage && size > USUAL_ARRAY)
        coinshift_say(&answer->verdict.message,
                      "; if small n pass, an array may overflow: this row needs %lld cells",
                      answer->board.size);
    return 0;
}
