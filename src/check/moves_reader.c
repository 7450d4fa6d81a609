/* Reads the number of moves, then the moves. Line breaks matter only to explain a fault. */
#include "check/answer.h"
#include "text/decimal.h"

static bool parse_token(coinshift_answer *answer, const coinshift_span *token, const char *expected,
                        long long *value) {
    const char *flaw = coinshift_parse_integer(token->text, token->length, value);
    if (flaw) {
        const coinshift_quoted found = coinshift_quote(token->text, token->length);
        coinshift_reject(answer, COINSHIFT_WRONG_FORMAT, "found %s, which %s; expected %s",
                         found.text, flaw, expected);
    }
    return !flaw;
}

static void read_count(coinshift_answer *answer) {
    coinshift_span token;
    long long count;
    if (!coinshift_scan_token(&answer->scanner, &token)) {
        coinshift_reject_early_end(answer, "the number of moves");
        return;
    }
    answer->count_line = answer->scanner.line;
    answer->moves_on_line = 0;
    coinshift_place_at(answer, "line", answer->count_line);
    if (!parse_token(answer, &token, "the number of moves", &count))
        return;
    if (count < 0 || count > coinshift_move_limit(answer))
        coinshift_reject(answer, COINSHIFT_WRONG_ANSWER, "%s: found %lld, expected 0 to %lld",
                         count < 0 ? "a negative count" : "too many moves", count,
                         coinshift_move_limit(answer));
    else
        answer->count = count;
}

static long long reject_count(coinshift_answer *answer, long long following) {
    const long long limit = coinshift_move_limit(answer);
    coinshift_place_at(answer, "line", answer->count_line);
    return coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                            "the count says %lld move%s, but %s%lld follow%s", answer->count,
                            coinshift_plural(answer->count), following > limit ? "more than " : "",
                            following > limit ? limit : following, following == 1 ? "s" : "");
}

/* Blames the count if numbers are left over. Before another case, only those on the same line can
 * be this case's. */
static long long end_case(coinshift_answer *answer) {
    coinshift_scanner *scanner = &answer->scanner;
    const bool solved = coinshift_board_solved(&answer->board);
    const bool last_case = answer->case_number == answer->case_count;
    if (solved && !last_case)
        return 0;

    const long long line = scanner->line;
    long long following = answer->moves;
    long long ignored;
    coinshift_span token;
    bool junk = false;
    while (!junk && following <= coinshift_move_limit(answer) &&
           coinshift_scan_token(scanner, &token) && (last_case || scanner->line == line)) {
        junk = coinshift_parse_integer(token.text, token.length, &ignored) != NULL;
        following += !junk;
    }
    if (following > answer->moves)
        return reject_count(answer, following);
    if (!solved)
        return coinshift_reject_last_board(answer);
    if (junk)
        coinshift_reject_leftover(answer, &token);
    return 0;
}

static long long read_and_play(coinshift_answer *answer) {
    if (answer->moves == answer->count)
        return end_case(answer);
    coinshift_place_at(answer, "move", answer->moves + 1);
    const long long line = answer->scanner.line;
    coinshift_span token;
    long long move;
    if (!coinshift_scan_token(&answer->scanner, &token))
        return reject_count(answer, answer->moves);
    /* A line of moves, then a number on a line of its own, is how the next case would begin. */
    if (answer->case_number < answer->case_count && answer->moves > 1 &&
        line == answer->count_line + 1 && answer->scanner.line > line &&
        coinshift_scanner_sees_line_end(&answer->scanner))
        answer->moves_on_line = answer->moves;
    if (!parse_token(answer, &token, "the number of a cell", &move))
        return 0;
    return coinshift_play(answer, move);
}

/* A count that is too large runs on into the next case and fails there, but it is the cause. */
static long long read_move(coinshift_answer *answer) {
    const long long move = read_and_play(answer);
    if (answer->verdict.outcome != COINSHIFT_ACCEPTED && answer->moves_on_line > 0)
        return reject_count(answer, answer->moves_on_line);
    return move;
}

static size_t read_plain_moves(coinshift_answer *answer, long long *moves, size_t most) {
    const long long left = answer->count - answer->moves;
    if (answer->moves_on_line > 0)
        return 0; /* read_move has to see what follows */
    const size_t count = coinshift_scan_plain_numbers(&answer->scanner, moves,
                                                      left < (long long)most ? (size_t)left : most);
    if (count == 0)
        return 0;
    size_t played = 0;
    while (played < count && coinshift_board_move(&answer->board, moves[played]) == COINSHIFT_LEGAL)
        played++;
    answer->moves += (long long)played;
    coinshift_place_at(answer, "move", answer->moves + (played < count));
    if (played < count)
        coinshift_play(answer, moves[played]); /* which names the rule that it breaks */
    return played;
}

const coinshift_reader coinshift_moves_reader = {false, read_count, read_move, read_plain_moves};
