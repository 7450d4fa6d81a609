#include "check/check.h"

#include "construct/variant.h"

#include <string.h>

enum { BATCH = 256 };

/* Where an answer first leaves another sequence. A move of 0 is the end. */
typedef struct {
    bool found;
    coinshift_place place;
    long long n, index, move, other_move;
} divergence;

typedef struct {
    coinshift_answer out;
    coinshift_answer ans;
    bool has_ans;
    bool exact;
    divergence from_ours;
    divergence from_ans;
} judging;

coinshift_admission coinshift_check_admission(const coinshift_rules *rules) {
    const coinshift_admission boards = {rules->variant, COINSHIFT_MAX_PRINTED_N, "board formats"};
    const coinshift_admission held = {rules->variant, COINSHIFT_MAX_BOARD_N, "a board in memory"};
    return rules->reader->reads_boards ? boards : held;
}

coinshift_verdict coinshift_jury_fault(const char *what, const char *why) {
    coinshift_verdict verdict = {COINSHIFT_JURY_FAULT, {""}};
    coinshift_say(&verdict.message, "the jury's or the checker's fault, not the contestant's: %s%s",
                  what, why);
    return verdict;
}

/* `back` is how many moves the answer has played since this one. */
static void note_divergence(divergence *first, const coinshift_answer *answer, long long back,
                            long long move, long long other_move) {
    if (move != other_move && !first->found) {
        const divergence here = {true,      {answer->place.unit, answer->place.number - back},
                                 answer->n, answer->moves - back + (move == 0),
                                 move,      other_move};
        *first = here;
    }
}

static long long next_move_of(coinshift_answer *answer) {
    long long move;
    return coinshift_answer_read(answer, &move, 1) ? move : 0;
}

static void say_move(coinshift_message *message, long long move) {
    if (move == 0)
        coinshift_say(message, "no further move");
    else
        coinshift_say(message, "cells %lld-%lld", move, move + 1);
}

static void say_divergence(coinshift_message *message, const divergence *first, const char *whose) {
    coinshift_say(message, "differs from %s, first in move %lld: found ", whose, first->index);
    say_move(message, first->move);
    coinshift_say(message, ", expected ");
    say_move(message, first->other_move);
}

static void judge_length(coinshift_answer *answer, const coinshift_solution *ours) {
    const bool shortest = answer->rules->variant->shortest;
    if (answer->verdict.outcome == COINSHIFT_ACCEPTED && shortest && answer->moves > ours->length)
        coinshift_reject(answer, COINSHIFT_WRONG_ANSWER,
                         "too many moves: the answer is legal and reaches the goal in %lld, but "
                         "the minimum is %lld",
                         answer->moves, ours->length);
    if (answer->missed_goal && answer->moves < ours->length)
        coinshift_say(&answer->verdict.message, "; %s %lld%s",
                      shortest ? "the minimum is" : "the textbook takes", ours->length,
                      answer->moves > 0 && answer->board.gap == answer->board.goal_gap
                          ? ": does the recursion skip a level?"
                          : "");
    answer->missed_goal = false;
}

static void judge_exactness(judging *judge) {
    const divergence *first = judge->has_ans ? &judge->from_ans : &judge->from_ours;
    const char *ours = judge->out.rules->variant->shortest ? "coinshift's" : "the textbook's";
    if (!first->found || judge->out.verdict.outcome != COINSHIFT_ACCEPTED)
        return;
    judge->out.place = first->place;
    coinshift_reject(&judge->out, COINSHIFT_WRONG_ANSWER,
                     "the answer is legal and reaches the goal, but ");
    say_divergence(&judge->out.verdict.message, first, judge->has_ans ? "the jury's" : ours);
}

static void judge_case(judging *judge, long long n) {
    const coinshift_variant *variant = judge->out.rules->variant;
    const bool follow_ans = judge->exact && judge->has_ans;
    const bool follow_ours = !variant->shortest || (judge->exact && !judge->has_ans);
    coinshift_solution ours;
    coinshift_solve(&ours, variant, n);
    coinshift_cursor cursor = coinshift_walk(&ours);

    coinshift_answer_begin(&judge->out, n);
    if (judge->has_ans)
        coinshift_answer_begin(&judge->ans, n);
    long long moves[BATCH];
    bool more = true;
    while (more) {
        size_t count = coinshift_answer_read(&judge->out, moves, BATCH);
        more = count > 0;
        if (!more)
            moves[count++] = 0; /* the end is compared too */
        for (size_t i = 0; follow_ours && i < count; i++)
            note_divergence(&judge->from_ours, &judge->out, (long long)(count - 1 - i), moves[i],
                            coinshift_next_move(&cursor));
        for (size_t i = 0; follow_ans && i < count; i++)
            note_divergence(&judge->from_ans, &judge->out, (long long)(count - 1 - i), moves[i],
                            next_move_of(&judge->ans));
    }
    /* A wrong ANS outranks any fault in OUT, so it is always read to its end. */
    while (coinshift_answer_read(&judge->ans, moves, BATCH) > 0)
        continue;

    judge_length(&judge->ans, &ours);
    judge_length(&judge->out, &ours);
    if (judge->exact)
        judge_exactness(judge);
}

static void say_accepted(judging *judge) {
    coinshift_answer *out = &judge->out;
    coinshift_message *message = &out->verdict.message;
    const divergence *first = &judge->from_ours;
    if (out->case_count > 1)
        coinshift_say(message, "%lld cases", (long long)out->case_count);
    else
        coinshift_say(message, "%lld move%s", out->moves, coinshift_plural(out->moves));

    if (out->rules->variant->shortest) {
        coinshift_say(message, out->case_count > 1 ? ", each a minimum" : ", the minimum");
    } else if (!first->found) {
        coinshift_say(message, ", as in the textbook");
    } else {
        coinshift_say(message, "; legal, but for n = %lld it ", first->n);
        say_divergence(message, first, "the textbook's");
        coinshift_say(message, "; a judge that compares with the textbook would reject it");
    }
}

coinshift_verdict coinshift_check(const coinshift_rules *rules, bool exact,
                                  const coinshift_cases *cases, coinshift_source out,
                                  coinshift_source ans) {
    long long largest_n = 0;
    for (size_t i = 0; i < cases->count; i++)
        largest_n = cases->values[i] > largest_n ? cases->values[i] : largest_n;

    judging judge;
    memset(&judge, 0, sizeof judge);
    coinshift_answer_open(&judge.out, rules, out, cases->count, largest_n);
    coinshift_answer_open(&judge.ans, rules, ans, cases->count, largest_n);
    judge.has_ans = !judge.ans.is_blank;
    judge.exact = exact;
    for (size_t i = 0; i < cases->count; i++)
        judge_case(&judge, cases->values[i]);
    coinshift_answer_close(&judge.out);
    coinshift_answer_close(&judge.ans);

    if (judge.ans.verdict.outcome != COINSHIFT_ACCEPTED)
        return coinshift_jury_fault("ANS: ", judge.ans.verdict.message.text);
    if (judge.out.verdict.outcome == COINSHIFT_JURY_FAULT)
        return coinshift_jury_fault("OUT: ", judge.out.verdict.message.text);
    if (judge.out.verdict.outcome == COINSHIFT_ACCEPTED)
        say_accepted(&judge);
    return judge.out.verdict;
}
