#include "program/check/formulas.h"

#include "construct/construct.h"

/* The formula that gives `cell` at k, and `next_cell` at k + 1. */
static struct formula line_through(long long k, long long cell, long long next_cell) {
    const long long multiple = next_cell - cell;
    return (struct formula){multiple, cell - multiple * k};
}

struct textbook read_textbook(void) {
    const struct rule *rule = coinshift_classic.rule;
    const long long k = rule->least_k + 1;
    const struct level base = rule->level(1, rule->least_k);
    const struct level level = rule->level(1, k), larger = rule->level(1, k + 1);
    struct textbook textbook = {.base_k = rule->least_k};
    for (int i = 0; i < MOVES_OF_LEVEL; i++)
        textbook.lifts[i] = line_through(k, level.down[i].cell, larger.down[i].cell);
    for (int i = 0; i < MOVES_OF_BASE_CASE; i++)
        textbook.lifts[MOVES_OF_LEVEL + i] = (struct formula){0, base.down[i].cell};

    /* A pair is dropped where the one before it was lifted. For the first move of a call, that was
     * in the last move of the call for k + 1. */
    for (int i = 1; i < MOVES_OF_RULE; i++)
        textbook.drops[i] = textbook.lifts[i - 1];
    const struct formula last = textbook.lifts[MOVES_OF_LEVEL - 1];
    textbook.drops[0] = (struct formula){last.multiple, last.offset + last.multiple};
    textbook.drops[MOVES_OF_LEVEL] = (struct formula){0, level.down[MOVES_OF_LEVEL - 1].cell};
    return textbook;
}

struct formula with_slip(struct formula right, enum slip slip, long long amount, long long n) {
    switch (slip) {
    case SHIFTED:
        return (struct formula){right.multiple, right.offset + amount};
    case OTHER_MULTIPLE:
        if (right.multiple == 0) /* a cell of the base case has no k to get wrong */
            return right;
        return (struct formula){right.multiple == 1 ? 2 : 1, amount};
    case N_FOR_K:
        return (struct formula){0, right.multiple * n + right.offset};
    case FIXED_CELL:
        return (struct formula){0, amount};
    case LAST_TWO_CELLS:
        return (struct formula){0, 2 * n + 1};
    default:
        return right;
    }
}
