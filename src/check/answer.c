#include "check/answer.h"

#include <string.h>

/* Enough past a right line's end to say how much too long a wrong one is. */
enum { LINE_SLACK = 256 };

long long coinshift_reject(coinshift_answer *answer, coinshift_outcome outcome, const char *format,
                           ...) {
    coinshift_message *message = &answer->verdict.message;
    answer->verdict.outcome = outcome;
    answer->playing = false;
    message->text[0] = '\0';
    coinshift_say(message, "%s %lld", answer->place.unit, answer->place.number);
    if (answer->case_count > 1 && answer->case_number > 0)
        coinshift_say(message, " (case %lld, n = %lld)", (long long)answer->case_number, answer->n);
    coinshift_say(message, ": ");

    va_list arguments;
    va_start(arguments, format);
    coinshift_vsay(message, format, arguments);
    va_end(arguments);
    return 0;
}

void coinshift_place_at(coinshift_answer *answer, const char *unit, long long number) {
    answer->place.unit = unit;
    answer->place.number = number;
}

long long coinshift_reject_early_end(coinshift_answer *answer, const char *expected) {

    coinshift_place_at(answer, "line", answer->scanner.next_line);
    return coinshift_reject(answer, COINSHIFT_WRONG_FORMAT, "the output %s; expected %s",
                            answer->is_blank ? "is empty" : "ends early", expected);
}

void coinshift_reject_leftover(coinshift_answer *answer, const coinshift_span *token) {
    const coinshift_quoted found = coinshift_quote(token->text, token->length);
    coinshift_place_at(answer, "line", answer->scanner.line);
    coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                     "found %s after the answer; expected the end of the output", found.text);
}

size_t coinshift_excerpt_start(const coinshift_board *board, size_t fault) {
    const size_t size = (size_t)board->size;
    if (size <= COINSHIFT_EXCERPT || fault < COINSHIFT_EXCERPT / 2)
        return 0;
    const size_t start = fault - COINSHIFT_EXCERPT / 2;
    return start < size - COINSHIFT_EXCERPT ? start : size - COINSHIFT_EXCERPT;
}

static size_t excerpt_length(const coinshift_board *board) {
    return board->size < COINSHIFT_EXCERPT ? (size_t)board->size : (size_t)COINSHIFT_EXCERPT;
}

void coinshift_say_difference(coinshift_answer *answer, size_t start, const char *found,
                              const char *relation, const char *other) {
    const size_t length = excerpt_length(&answer->board);
    const coinshift_quoted found_cells = coinshift_quote(found, length);
    const coinshift_quoted other_cells = coinshift_quote(other, length);
    coinshift_say(&answer->verdict.message, "; found %s, %s %s", found_cells.text, relation,
                  other_cells.text);
    if (answer->board.size > COINSHIFT_EXCERPT)
        coinshift_say(&answer->verdict.message, " (cells %lld-%lld)", (long long)start + 1,
                      (long long)start + COINSHIFT_EXCERPT);
}

long long coinshift_reject_last_board(coinshift_answer *answer) {
    const coinshift_board *board = &answer->board;
    long long cell = 1;
    while (board->cells[cell - 1] == coinshift_board_goal(board, cell))
        cell++;
    const size_t start = coinshift_excerpt_start(board, (size_t)cell - 1);
    char goal[COINSHIFT_EXCERPT];
    for (size_t i = 0; i < excerpt_length(board); i++)
        goal[i] = coinshift_board_goal(board, (long long)(start + i) + 1);

    coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                     "the answer stops short of the goal, after %lld move%s", answer->moves,
                     coinshift_plural(answer->moves));
    coinshift_say_difference(answer, start, board->cells + start, "expected", goal);
    const bool one_cell_early = answer->moves >= answer->n && board->gap == board->goal_gap - 1;
    coinshift_board trial = *board; /* the cells are not needed again, but the gap is */
    if (coinshift_board_move(&trial, board->goal_gap) == COINSHIFT_LEGAL &&
        coinshift_board_solved(&trial))
        coinshift_say(&answer->verdict.message, "; only the last %s is missing",
                      answer->rules->reader->reads_boards ? "board" : "move");
    else if (one_cell_early && !answer->rules->reader->reads_boards)
        coinshift_say(&answer->verdict.message,
                      "; the last move must be %lld, not %lld: are cells counted from 0, not 1?",
                      board->goal_gap, board->goal_gap - 1);
    else
        answer->missed_goal = true;
    return 0;
}

long long coinshift_move_limit(const coinshift_answer *answer) {
    return 100 * answer->n + 10000;
}

static long long reject_move(coinshift_answer *answer, long long move, coinshift_legality why) {
    const long long gap = answer->board.gap;
    if (why == COINSHIFT_SLIDE)
        return coinshift_reject(
            answer, COINSHIFT_WRONG_ANSWER,
            "cells %lld-%lld slid into the gap next to them; a move must jump at least one coin",
            move, move + 1);
    if (why == COINSHIFT_EMPTY_CELL)
        return coinshift_reject(
            answer, COINSHIFT_WRONG_ANSWER,
            "cells %lld-%lld overlap the gap at cells %lld-%lld; a move must lift two coins", move,
            move + 1, gap, gap + 1);
    return coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                            "a pair at cell %lld is off the board; expected 1 to %lld%s", move,
                            answer->board.size - 1,
                            move == 0 ? " (cells are counted from 1, not from 0)" : "");
}

long long coinshift_play(coinshift_answer *answer, long long move) {
    if (answer->moves == coinshift_move_limit(answer))
        return coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                                "too many moves: more than %lld; is the program stuck in a loop?",
                                answer->moves);
    const coinshift_legality legality = coinshift_board_move(&answer->board, move);
    if (legality != COINSHIFT_LEGAL)
        return reject_move(answer, move, legality);
    answer->moves++;
    return move;
}

static void give_up(coinshift_answer *answer, const char *reason, const char *detail) {
    answer->verdict.outcome = COINSHIFT_JURY_FAULT;
    answer->verdict.message.text[0] = '\0';
    answer->playing = false;
    coinshift_say(&answer->verdict.message, "%s%s", reason, detail);
}

void coinshift_answer_open(coinshift_answer *answer, const coinshift_rules *rules,
                           coinshift_source source, size_t case_count, long long largest_n) {
    const size_t row = rules->reader->reads_boards ? 2 * (size_t)largest_n + 2 : 0;
    memset(answer, 0, sizeof *answer);
    answer->rules = rules;
    answer->case_count = case_count;
    answer->count = -1;
    coinshift_place_at(answer, "line", 1);
    if (!coinshift_scanner_open(&answer->scanner, source, COINSHIFT_LABEL_ROOM + row + LINE_SLACK))
        give_up(answer, "out of memory", "");
    else if (coinshift_scanner_sees_utf16(&answer->scanner))
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "the output is saved as UTF-16, as PowerShell's > does; "
                         "expected ASCII or UTF-8");
    else
        answer->is_blank = coinshift_scanner_sees_nothing(&answer->scanner);
}

void coinshift_answer_begin(coinshift_answer *answer, long long n) {
    const coinshift_rules *rules = answer->rules;
    if (answer->verdict.outcome != COINSHIFT_ACCEPTED)
        return;
    answer->case_number++;
    answer->n = n;
    answer->moves = 0;
    answer->playing = true;
    coinshift_board_free(&answer->board);
    if (coinshift_board_init(&answer->board, rules->variant, n, rules->style.symbols) !=
        COINSHIFT_OK)
        give_up(answer, "out of memory", "");
    else if (rules->reader->begin)
        rules->reader->begin(answer);
}

size_t coinshift_answer_read(coinshift_answer *answer, long long *moves, size_t most) {
    const coinshift_reader *reader = answer->rules->reader;
    const size_t count =
        answer->playing && reader->next_many ? reader->next_many(answer, moves, most) : 0;
    if (count > 0 || !answer->playing)
        return count;
    moves[0] = reader->next(answer);
    answer->playing = moves[0] != 0;
    return answer->playing;
}

void coinshift_answer_close(coinshift_answer *answer) {
    coinshift_scanner *scanner = &answer->scanner;
    coinshift_span extra;
    if (answer->verdict.outcome == COINSHIFT_ACCEPTED && coinshift_scan_token(scanner, &extra))
        coinshift_reject_leftover(answer, &extra);
    /* Either of these looked like the end of the text to the reader, so it is the real cause. */
    if (scanner->source.failed) {
        give_up(answer, "a read failed: ", strerror(scanner->source.error));
    } else if (scanner->flooded) {
        coinshift_place_at(answer, "line", scanner->next_line);
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                         "more than 1 MB of white space in a row; is the program stuck in a loop?");
    }
    coinshift_scanner_close(scanner);
    coinshift_board_free(&answer->board);
}
