#include "program/layouts/play.h"

bool referee_case(case_player *play, const struct case_check *check, struct summary *summary,
                  struct fault *fault) {
    struct referee referee;
    bool right = open_referee(&referee, check, fault) && play(check->reader, &referee, fault);
    if (right)
        right = judge_length_and_moves(&referee, check->reader->place, summary, fault);
    else
        trace_to_departure(&referee, fault);
    close_referee(&referee);
    return right;
}

bool end_lines(struct reader *reader, const struct referee *referee, struct fault *fault) {
    long long total;
    if (!judge_goal(referee, reader->place, fault))
        return false;
    return !referee->check->settings->style.total ||
           (read_number_line(reader, THE_TOTAL, &total, fault) &&
            judge_total(referee, total, reader->place, fault));
}
