#include "program/check/imitation.h"

#include "board/row.h"
#include "construct/construct.h"

/* The right ways to write a move. They print the same rows as long as the cells are right, but
 * differ once one is wrong, so each change is tried with all of them. */
static const struct manner {
    enum edit move[5];
    bool drops_by_formula; /* it has no variable for the gap, and writes move(k, 2 * k + 1) */
} manners[] = {
    {.move = {SWAP_LEFT, SWAP_RIGHT}},
    {.move = {SWAP_LEFT, SWAP_RIGHT}, .drops_by_formula = true},
    {.move = {COPY_LEFT, COPY_RIGHT, CLEAR_LEFT, CLEAR_RIGHT}},
    {.move = {COPY_LEFT, COPY_RIGHT, CLEAR_LEFT, CLEAR_RIGHT}, .drops_by_formula = true},
    {.move = {LIFT_THEN_DROP}},
};

/* A student's array has NULs on either side of the row, which a wrong move can reach. */
enum { MARGIN = 2 };

/* One run of a changed program. */
struct imitation {
    const struct evidence *evidence;
    const struct change *change;
    long long amount;
    const struct manner *manner;

    /* The program's own variables */
    char array[MARGIN + 2 * LARGEST_IMITATED_N + 2 + MARGIN];
    long long gap;

    /* How its output compares with the answer. It stops in any state but the first. */
    enum { AGREES, OUTLASTS_TRAIL, IS_UNPREDICTABLE, DIFFERS } state;
    long long matched; /* pieces of the trail; it counts up from -agreed, so it is 0 at the trail */
    coinshift_cursor in_textbook;
};

static bool is_in_trail(const struct imitation *imitation) {
    return imitation->matched >= 0;
}

static char *cell_at(struct imitation *imitation, long long cell) {
    return imitation->array + MARGIN + (cell - 1);
}

static void reset_row(struct imitation *imitation) {
    write_start(cell_at(imitation, 1), imitation->evidence->n, imitation->evidence->symbols);
}

/* Printing */

static bool matches_answer(struct imitation *imitation, const long long *move) {
    const struct trail *trail = imitation->evidence->trail;
    const long long index = imitation->matched, move_count = (long long)trail->move_count;
    if (!is_in_trail(imitation))
        return move && *move == coinshift_next_move(&imitation->in_textbook);
    if (index < move_count)
        return move && *move == trail->moves[index];
    const struct span row = {cell_at(imitation, 1), 2 * (size_t)imitation->evidence->n + 2};
    return hash_of_row(row) == trail->rows[index - move_count];
}

/* Compares a line of the program with the answer's next. `move` is the move that the line shows, or
 * NULL if it is only a row. */
static void print(struct imitation *imitation, const long long *move) {
    if (imitation->state != AGREES)
        return;
    if (imitation->matched == length_of_trail(imitation->evidence->trail))
        imitation->state = OUTLASTS_TRAIL;
    else if (matches_answer(imitation, move))
        imitation->matched++;
    else
        imitation->state = DIFFERS;
}

/* Carrying a pair */

static void swap(char *one, char *other) {
    const char held = *one;
    *one = *other;
    *other = held;
}

static void make_edit(struct imitation *imitation, enum edit edit, char *pair, char *gap) {
    const char empty = imitation->evidence->symbols[EMPTY];
    switch (edit) {
    case COPY_LEFT:
        gap[0] = pair[0];
        break;
    case COPY_RIGHT:
        gap[1] = pair[1];
        break;
    case COPY_THIRD:
        gap[2] = pair[2];
        break;
    case COPY_LEFT_TO_RIGHT:
        gap[1] = pair[0];
        break;
    case COPY_RIGHT_TO_LEFT:
        gap[0] = pair[1];
        break;
    case CLEAR_LEFT:
        pair[0] = empty;
        break;
    case CLEAR_RIGHT:
        pair[1] = empty;
        break;
    case CLEAR_THIRD:
        pair[2] = empty;
        break;
    case CLEAR_GAP:
        gap[0] = gap[1] = empty;
        break;
    case SWAP_LEFT:
        swap(&pair[0], &gap[0]);
        break;
    case SWAP_RIGHT:
        swap(&pair[1], &gap[1]);
        break;
    case SWAP_THIRD:
        swap(&pair[2], &gap[2]);
        break;
    case LIFT_THEN_DROP: {
        const char held[] = {pair[0], pair[1]};
        pair[0] = pair[1] = empty;
        memcpy(gap, held, sizeof held);
        break;
    }
    case PRINT_HALFWAY:
        print(imitation, NULL);
        break;
    case NO_EDIT:
    case END_OF_EDITS:
        break;
    }
}

/* How many cells a pair sticks out past either end of the row. */
static long long overhang_of(long long pair, long long n) {
    const long long last_pair = 2 * n + 1;
    return pair < 1 ? 1 - pair : pair > last_pair ? pair - last_pair : 0;
}

/* If a pair leaves the row or overlaps its target, what is printed depends on details of the
 * student's code. So a row that differs there does not count against the change. */
static void carry_and_print(struct imitation *imitation, long long from, long long to) {
    const struct change *change = imitation->change;
    const long long n = imitation->evidence->n;
    if (overhang_of(from, n) > 1 || overhang_of(to, n) > 1) {
        imitation->state = IS_UNPREDICTABLE;
        return;
    }
    if (change->on_a_copy && is_in_trail(imitation))
        reset_row(imitation);
    const bool carries_wrongly = change->move[0] != END_OF_EDITS && is_in_trail(imitation);
    const enum edit *edits = carries_wrongly ? change->move : imitation->manner->move;
    for (; *edits != END_OF_EDITS; edits++)
        make_edit(imitation, *edits, cell_at(imitation, from), cell_at(imitation, to));
    print(imitation, to == imitation->gap ? &from : NULL);

    const bool leaves_row = overhang_of(from, n) > 0 || overhang_of(to, n) > 0;
    const bool overlaps = llabs(from - to) < 2;
    if (imitation->state == DIFFERS && (leaves_row || overlaps))
        imitation->state = IS_UNPREDICTABLE;
}

/* Choosing the cells. `which` is a move of the rule, as an index of the textbook's formulas. */

static bool has_slip(const struct imitation *imitation, int which) {
    switch (imitation->change->in) {
    case OPENING_MOVE:
        return imitation->matched == -imitation->evidence->agreed;
    case LEVEL_MOVES:
        return which < MOVES_OF_LEVEL;
    case BASE_MOVES:
        return which >= MOVES_OF_LEVEL;
    case SUSPECT_MOVE:
        return which == imitation->evidence->suspect;
    case TRAIL_MOVES:
        return is_in_trail(imitation);
    case FIRST_TRAIL_MOVE:
        return imitation->matched == 0;
    case EVERY_MOVE:
        break;
    }
    return true;
}

static void make_move(struct imitation *imitation, int which, long long k) {
    const struct evidence *evidence = imitation->evidence;
    struct formula lift = evidence->textbook.lifts[which];
    struct formula drop = imitation->manner->drops_by_formula ? evidence->textbook.drops[which]
                                                              : (struct formula){0, imitation->gap};
    if (has_slip(imitation, which)) {
        lift = with_slip(lift, imitation->change->lift, imitation->amount, evidence->n);
        drop = with_slip(drop, imitation->change->drop, imitation->amount, evidence->n);
    }
    const long long from = lift.multiple * k + lift.offset, to = drop.multiple * k + drop.offset;
    if (evidence->shows_rows)
        carry_and_print(imitation, from, to);
    else
        print(imitation, &from);
    imitation->gap = from;
}

/* The recursion */

static const struct change unchanged = {
    .main = {SOLVE_N},
    .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1},
    .base_case = {ALL_BASE_MOVES},
};

static const enum step *steps_or(const enum step *changed, const enum step *usual) {
    return changed[0] != END_OF_STEPS ? changed : usual;
}

struct call {
    const enum step *next_step;
    long long k;
};

/* With no steps, it stands for no call. */
static const struct call no_call;

static struct call solve(const struct imitation *imitation, long long k) {
    const struct change *change = imitation->change;
    const long long base_k = change->base_k ? change->base_k : imitation->evidence->textbook.base_k;
    if (k == base_k || (change->or_less && k < base_k))
        return (struct call){steps_or(change->base_case, unchanged.base_case), k};
    return (struct call){steps_or(change->level, unchanged.level), k};
}

/* If the step is a call, this only returns it, for the caller to run. */
static struct call take_step(struct imitation *imitation, enum step step, long long k) {
    switch (step) {
    case SOLVE_N:
        return solve(imitation, imitation->evidence->n);
    case SOLVE_N_MINUS_1:
        return solve(imitation, imitation->evidence->n - 1);
    case SOLVE_K:
        return solve(imitation, k);
    case SOLVE_K_MINUS_1:
        return solve(imitation, k - 1);
    case SOLVE_K_MINUS_2:
        return solve(imitation, k - 2);
    case SOLVE_K_PLUS_1:
        return solve(imitation, k + 1);
    case FIRST_MOVE:
    case SECOND_MOVE:
    case BASE_1:
    case BASE_2:
    case BASE_3:
    case BASE_4:
    case BASE_5:
        make_move(imitation, (int)step - FIRST_MOVE, k);
        break;
    case ALL_BASE_MOVES:
        for (int i = MOVES_OF_LEVEL; i < MOVES_OF_RULE && imitation->state == AGREES; i++)
            make_move(imitation, i, k);
        break;
    case MOVE_K_MINUS_1: /* which is the first move of the level for k - 1 */
        make_move(imitation, 0, k - 1);
        break;
    case PRINT_ROW:
        print(imitation, NULL);
        break;
    case NO_STEP:
    case END_OF_STEPS:
        break;
    }
    return no_call;
}

/* The calls are kept in an array, since some judges give a checker little stack. A recursion that
 * goes deeper than n prints something in each call, so it stops by the end of the trail. */
static void run(struct imitation *imitation) {
    static struct call calls[LARGEST_IMITATED_N + LONGEST_TRAIL];
    int depth = 0;
    calls[0] = (struct call){.next_step = steps_or(imitation->change->main, unchanged.main)};
    while (depth >= 0 && imitation->state == AGREES) {
        const enum step step = *calls[depth].next_step++;
        const struct call inner = take_step(imitation, step, calls[depth].k);
        if (inner.next_step)
            calls[++depth] = inner;
        else if (step == END_OF_STEPS)
            depth--;
    }
}

/* For a program that has run. If it still agrees, it has come to its end. */
static long long length_matched(const struct imitation *imitation) {
    const struct trail *trail = imitation->evidence->trail;
    const long long matched = imitation->matched;
    if (imitation->state == AGREES && trail->is_whole && matched == length_of_trail(trail))
        return matched + 1;

    /* A program that goes on past the answer's end is possible, since it may have crashed. */
    const bool is_possible =
        imitation->state == OUTLASTS_TRAIL || imitation->state == IS_UNPREDICTABLE;
    const int proof = imitation->change->rows_of_proof;
    const bool is_proved = proof > 0 && matched >= proof;
    return is_possible || is_proved ? matched : 0;
}

long long length_explained(const struct evidence *evidence, const struct change *change,
                           long long amount) {
    long long longest = 0;
    coinshift_solution solution;
    coinshift_solve(&solution, &coinshift_classic, evidence->n);
    for (size_t i = 0; i < COUNT_OF(manners); i++) {
        struct imitation imitation = {.evidence = evidence,
                                      .change = change,
                                      .amount = amount,
                                      .manner = &manners[i],
                                      .gap = 2 * evidence->n + 1,
                                      .matched = -evidence->agreed,
                                      .in_textbook = coinshift_walk(&solution)};
        reset_row(&imitation);
        run(&imitation);
        const long long length = length_matched(&imitation);
        if (length > longest)
            longest = length;
    }
    return longest;
}
