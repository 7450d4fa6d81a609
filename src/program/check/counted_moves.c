/* Reads a count, and then that many moves. */
#include "program/check/reader.h"

#include <limits.h>

bool read_count(struct move_reader *moves, struct reader *reader, long long limit,
                struct fault *fault) {
    *moves = (struct move_reader){.reader = reader};
    if (!read_number(reader, THE_COUNT, &moves->count, fault))
        return false;
    moves->count_line = reader->place.number;
    if (moves->count >= 0 && moves->count <= limit)
        return true;
    return wrong_answer(
        fault, reader->place,
        SAY(moves->count < 0 ? COUNT_NEGATIVE : COUNT_TOO_LARGE, moves->count, limit));
}

static bool reject_count(const struct move_reader *moves, const struct sentence *mismatch,
                         long long following, struct fault *fault) {
    return wrong_format(fault, (struct place){LINE, moves->count_line},
                        SAY(mismatch, moves->count, following));
}

static bool is_last_case(const struct reader *reader) {
    return reader->case_number == reader->case_count;
}

static bool read_one_move(struct move_reader *moves, long long *move, struct fault *fault) {
    struct reader *reader = moves->reader;
    const long long previous_line = reader->scanner.line;
    struct span token;
    if (!scan_token(&reader->scanner, &token))
        return reject_count(moves, COUNT_MISMATCH, moves->read, fault);
    /* A number alone on its line, after one line of moves, may be the next case's count. */
    const bool follows_line_of_moves = moves->read > 1 && previous_line == moves->count_line + 1 &&
                                       reader->scanner.line > previous_line;
    if (!is_last_case(reader) && follows_line_of_moves && ends_line(&reader->scanner))
        moves->on_first_line = moves->read;
    reader->place = (struct place){MOVE, moves->read + 1};
    return parse_token(reader, token, A_CELL_NUMBER, move, fault);
}

size_t read_moves(struct move_reader *moves, long long *batch, size_t most, struct fault *fault) {
    struct reader *reader = moves->reader;
    const long long left = moves->count - moves->read;
    /* The fast path stops at the end of the first line of moves, so that read_one_move can see
     * whether the next case starts there. */
    const long long first_line = moves->count_line + 1;
    const long long last_line = reader->scanner.line <= first_line ? first_line : LLONG_MAX;
    size_t count = scan_plain_numbers(&reader->scanner, last_line, batch,
                                      left < (long long)most ? (size_t)left : most);
    if (count == 0)
        count = read_one_move(moves, batch, fault) ? 1 : 0;
    moves->read += (long long)count;
    reader->place = (struct place){MOVE, moves->read};
    return count;
}

bool read_past_moves(struct move_reader *moves, bool complete, long long limit,
                     struct fault *fault) {
    struct scanner *scanner = &moves->reader->scanner;
    const bool last_case = is_last_case(moves->reader);
    if (complete && !last_case)
        return true;

    /* Before another case, only the numbers on the same line can be this one's. */
    const long long line = scanner->line;
    long long following = moves->read;
    long long ignored;
    struct span token;
    bool found_other_text = false;
    while (following <= limit && scan_token(scanner, &token)) {
        if (!last_case && scanner->line != line)
            break;
        found_other_text = parse_integer(token, &ignored) != PLAIN_NUMBER;
        if (found_other_text)
            break;
        following++;
    }
    if (following > limit)
        return reject_count(moves, COUNT_FAR_TOO_SMALL, limit, fault);
    if (following > moves->read)
        return reject_count(moves, COUNT_MISMATCH, following, fault);
    if (found_other_text && complete)
        return reject_leftover(moves->reader, token, fault);
    return true;
}

bool ran_into_next_case(const struct move_reader *moves) {
    return moves->on_first_line > 0;
}

bool reject_long_count(const struct move_reader *moves, struct fault *fault) {
    return reject_count(moves, COUNT_MISMATCH, moves->on_first_line, fault);
}

void add_moves_ahead(struct reader *reader, long long count, struct trail *trail) {
    bool is_all;
    struct span ahead = look_ahead(&reader->scanner, &is_all);
    for (long long move; count > 0; count--) {
        while (ahead.length > 0 && is_space(ahead.text[0]))
            ahead = span_after(ahead, 1);
        if (!take_integer(&ahead, &move))
            return;
        const bool may_be_cut = ahead.length == 0 && !is_all; /* by the end of the buffer */
        if (may_be_cut || !add_move_to_trail(trail, move))
            return;
    }
    trail->is_whole = trail->move_count < LONGEST_TRAIL;
}
