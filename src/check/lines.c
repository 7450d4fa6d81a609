#include "check/lines.h"

#include "text/decimal.h"

#include <string.h>

static bool scan_visible_line(coinshift_scanner *scanner, coinshift_span *line) {
    while (coinshift_scan_line(scanner, line))
        if (line->length > 0 || line->cut)
            return true;
    return false;
}

bool coinshift_read_line(coinshift_answer *answer, bool starts_case, const char *expected,
                         coinshift_span *line) {
    const long long next_line = answer->scanner.next_line;
    if (!scan_visible_line(&answer->scanner, line)) {
        if (starts_case)
            coinshift_reject_early_end(answer, expected);
        else
            coinshift_reject_last_board(answer);
        return false;
    }
    const bool between_cases = starts_case && answer->case_number > 1;
    answer->place.number = between_cases ? answer->scanner.line : next_line;
    if (answer->place.number == answer->scanner.line)
        return true;
    coinshift_reject(answer, COINSHIFT_WRONG_FORMAT, "found a blank line%s; expected %s",
                     starts_case ? "" : " before the goal was reached", expected);
    return false;
}

bool coinshift_strip_label(const coinshift_answer *answer, coinshift_span *line, long long step) {
    char label[COINSHIFT_LABEL_ROOM];
    const size_t length = coinshift_expand_label(&answer->rules->style.label, step, label);
    if (line->length < length || memcmp(line->text, label, length) != 0)
        return false;
    line->text += length;
    line->length -= length;
    return true;
}

long long coinshift_end_lines(coinshift_answer *answer) {
    coinshift_span line;
    long long total;
    if (!answer->rules->style.total)
        return 0;
    if (!scan_visible_line(&answer->scanner, &line))
        return coinshift_reject_early_end(answer, "the total number of moves");
    answer->place.number = answer->scanner.line;
    if (line.cut || coinshift_parse_integer(line.text, line.length, &total)) {
        const coinshift_quoted found = coinshift_quote(line.text, line.length);
        return coinshift_reject(answer, COINSHIFT_WRONG_FORMAT,
                                "found %s; expected the total number of moves, %lld", found.text,
                                answer->moves);
    }
    if (total != answer->moves)
        coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                         "the total says %lld, but the answer makes %lld move%s", total,
                         answer->moves, coinshift_plural(answer->moves));
    return 0;
}
