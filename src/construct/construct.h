/* A construction is a recursion, written as a rule that says what one level does: some moves on
 * the way down, a smaller puzzle, and some moves on the way back up. */
#ifndef CONSTRUCT_H
#define CONSTRUCT_H

#include "coinshift/solution.h"

#include <stdbool.h>

/* One function of a recursion. A call of it works on k white and k black coins and the gap, which
 * are the 2k + 2 cells from the cell s on. */
struct rule {
    const char *name;
    struct level (*level)(long long s, long long k);
    long long least_k;
    bool takes_s; /* if not, s is always 1 */
    /* Those cells before and after the call, with 1 for white, 0 for black and _ for empty. */
    const char *given, *leaves;
};

struct call_of_rule {
    const struct rule *rule; /* NULL: nothing is left to solve */
    long long s, k;
    const char *s_formula, *k_formula;
};

/* What a move achieves. */
enum purpose {
    PART_OF_BASE_CASE,
    MIDDLE_PAIR_TO_END,
    BLACKS_TO_END,
    WHITES_TO_RIGHT,
    TWO_FILL_IN,
    CLOSE_INNER_GAP,
    FINISH_RIGHT_END,
    FINISH_LEFT_END,
    GAP_TO_GOAL
};

struct move {
    long long cell; /* 0 ends a list of moves */
    enum purpose purpose;
    const char *formula; /* NULL in a base case */
};

/* These keep the very expression that they compute, so students are shown what really runs. */
#define MOVE(cell, purpose) ((struct move){cell, purpose, #cell})
#define CALL(rule, s, k) ((struct call_of_rule){rule, s, k, #s, #k})

enum { LONGEST_BASE_CASE = 7 };

/* What one call does. */
struct level {
    struct move down[LONGEST_BASE_CASE + 1];
    struct call_of_rule rest;
    struct move up[4];
    /* A promise to runs.c, from a rule that calls itself: for every k above this, the formulas are
     * the same, and there are two moves or none each way. construct_test holds each rule to it. */
    long long alike_above;
};

/* A level that needs no recursion. Its moves count the call's cells from 1, and 0 ends them. */
static inline struct level base_case(long long s, const int *moves) {
    struct level level = {0};
    for (int i = 0; moves[i] != 0; i++)
        level.down[i].cell = s - 1 + moves[i];
    return level;
}

static inline struct level level_of(struct call_of_rule call) {
    return call.rule->level(call.s, call.k);
}

struct coinshift_variant {
    const char *name;
    const struct rule *rule;
    const char *symbols; /* white, black, empty */
    bool gap_ends_left;  /* in the goal, the gap is at the left end, not the right */
    bool black_leads;    /* and the first coin is black, not white */
    long long least_n;   /* every n from this one on has a solution */
    bool slides;         /* a pair that touches the gap may move */
    bool shortest;       /* a right answer is as short as the construction's */
    bool textbook;       /* the construction's moves are those that the textbook teaches */
    const char *format;  /* the one that it is printed in by default */
};

extern const coinshift_variant coinshift_fjoi, coinshift_classic, coinshift_classic_shortest,
    coinshift_tait;

/* All of them, the default first, then NULL. */
extern const coinshift_variant *const coinshift_variants[];

bool coinshift_has_solution(const coinshift_variant *variant, long long n);

/* The number of moves, or 0 if there is no solution. */
static inline long long length_for(const coinshift_variant *variant, long long n) {
    coinshift_solution solution;
    coinshift_solve(&solution, variant, n);
    return solution.length;
}

static inline struct call_of_rule first_call(const coinshift_variant *variant, long long n) {
    return CALL(variant->rule, 1, n);
}

/* What the recursion tells as it goes. */
struct listener {
    void *context;
    void (*enter)(void *context, struct call_of_rule call, const struct level *level);
    void (*move)(void *context, struct move move);
    void (*resume)(void *context, struct call_of_rule call); /* back from the smaller puzzle */
};

/* The plain recursion, with one call for each level, so the stack limits its depth. The call must
 * have a solution. coinshift_solve gives the same moves for any n. */
void coinshift_recurse(struct call_of_rule call, const struct listener *listener);

/* The move of a run at `index`, counted from 0. */
static inline long long move_of_run(const coinshift_run *run, long long index) {
    return run->first[index % 2] + index / 2 * run->stride[index % 2];
}

/* The next run, or NULL after the last. The writers print a run at a time. */
const coinshift_run *coinshift_next_run(coinshift_cursor *cursor);

#endif
