/* Plays one case of a coin puzzle on a board. It knows the rules, the goal, the minimum and the
 * moves to compare with. It reads no text: `place` only passes through it, to faults. */
#ifndef REFEREE_H
#define REFEREE_H

#include "coinshift/board.h"
#include "program/check/check.h"

/* Where an answer first leaves another sequence. A move of 0 is the end of either. */
struct departure {
    long long index; /* of the move, from 1; 0 while the two agree */
    struct place place;
    long long move, expected;
    struct picture picture;
};

struct referee {
    const struct case_check *check;
    coinshift_board board;
    long long moves;
    coinshift_solution ours;
    coinshift_cursor in_ours;
    struct departure from_ours, from_jury;
    struct trail trail; /* of use only if wants_trail says so */
};

/* The referee points into itself, so do not copy it. Close it even if this fails. */
bool open_referee(struct referee *referee, const struct case_check *check, struct fault *fault);
void close_referee(struct referee *referee);

static inline bool at_goal(const struct referee *referee) {
    return coinshift_board_solved(&referee->board);
}

/* More moves than this come from a program stuck in a loop. */
long long move_limit(const struct referee *referee);

/* `last` is the place of the last of the moves, and the others' places are counted back from it. */
bool play_moves(struct referee *referee, const long long *moves, size_t count, struct place last,
                struct fault *fault);

/* `cells` has the two that the pair comes from, and then the two that it goes to. */
bool play_arrow(struct referee *referee, const long long cells[4], struct place place,
                struct fault *fault);

/* In these two, `cells` is as long as the board. */
bool is_start_row(const struct referee *referee, const char *cells);
long long move_to_row(const struct referee *referee, const char *cells); /* 0 if there is none */

/* Where the answer is before the move at `place`, for a diagnosis. */
struct scene scene_at(const struct referee *referee, struct place place);

/* The three things asked of an answer once its moves have ended, in this order. */
bool judge_goal(const struct referee *referee, struct place place, struct fault *fault);
bool judge_total(const struct referee *referee, long long total, struct place place,
                 struct fault *fault);
bool judge_length_and_moves(struct referee *referee, struct place place, struct summary *summary,
                            struct fault *fault);

/* A student's bug is usually where the answer left the textbook, not where that showed. So if it
 * did leave it, this makes the fault start there. */
void trace_to_departure(const struct referee *referee, struct fault *fault);

/* Whether a mistake is to be named: the check asks for one, and the variant has a textbook. */
bool wants_trail(const struct referee *referee);

/* If so, this sets the check's mistake to what the trail shows. */
void look_for_mistake(const struct referee *referee);

#endif
