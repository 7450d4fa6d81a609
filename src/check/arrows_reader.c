/* Reads a line for each move, such as 4,5-->9,10. */
#include "check/lines.h"
#include "text/decimal.h"

#include <string.h>

static bool parse_arrow(const coinshift_span *line, long long cells[4]) {
    static const char *const separators[] = {",", "-->", ",", ""};
    const char *at = line->text;
    const char *end = at + line->length;
    for (int i = 0; i < 4; i++) {
        const char *number = at;
        at += at < end && *at == '-';
        while (at < end && *at >= '0' && *at <= '9')
            at++;
        const size_t separator = strlen(separators[i]);
        if (coinshift_parse_integer(number, (size_t)(at - number), &cells[i]) ||
            (size_t)(end - at) < separator || memcmp(at, separators[i], separator) != 0)
            return false;
        at += separator;
    }
    return at == end && !line->cut;
}

static long long read_arrow(coinshift_answer *answer) {
    const long long gap = answer->board.gap;
    coinshift_span line;
    long long cells[4];
    if (coinshift_board_solved(&answer->board))
        return coinshift_end_lines(answer);
    if (!coinshift_read_line(answer, answer->moves == 0, "a move", &line))
        return 0;

    if (!parse_arrow(&line, cells)) {
        const coinshift_quoted found = coinshift_quote(line.text, line.length);
        long long total;
        if (answer->rules->style.total && !coinshift_parse_integer(line.text, line.length, &total))
            return coinshift_reject_last_board(answer);
        return coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                                "found %s; expected a move in the form 4,5-->9,10", found.text);
    }
    if (cells[1] <= cells[0] || cells[1] - 1 != cells[0])
        return coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                                "found cells %lld,%lld; expected a cell and the one to its right",
                                cells[0], cells[1]);
    if (cells[2] != gap || cells[3] != gap + 1)
        return coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                                "the pair goes to cells %lld,%lld, but the gap is at %lld,%lld%s",
                                cells[2], cells[3], gap, gap + 1,
                                answer->moves == 0 && cells[2] == gap - 1
                                    ? " (cells are counted from 1, not from 0)"
                                    : "");
    return coinshift_play(answer, cells[0]);
}

const coinshift_reader coinshift_arrows_reader = {false, NULL, read_arrow, NULL};
