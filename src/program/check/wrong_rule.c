#include "program/check/wrong_rule.h"

#include "program/check/replay.h"
#include "program/show/lesson.h"

enum { NO_BASE = -LARGEST_REPLAYED_N };

#define RIGHT_RULE "r", "abr", "f", BASE_K, .step = 1

/* Changes that are one mistake stand side by side. */
static const struct change changes[] = {
    /* The rule */
    {PASSES_BASE_CASE, "r", "abr", "", NO_BASE, .step = 1},
    {PASSES_BASE_CASE, "r", "abr", "", 3, .step = 1},
    {PASSES_BASE_CASE, "r", "abr", "f", 2, .step = 1},
    {BASE_CASE_ELSEWHERE, "r", "abr", "f", 3, .step = 1},
    {BASE_CASE_ELSEWHERE, "r", "abr", "f", 5, .step = 1},
    {BASE_CASE_ELSEWHERE, "r", "abr", "f", 6, .step = 1},
    {BASE_CASE_IS_EMPTY, "r", "abr", "", BASE_K, .step = 1},
    {ONLY_BASE_CASE, "r", "f", "f", BASE_K, .step = 1},
    {GOES_ON_AFTER_BASE_CASE, "r", "abr", "fr", BASE_K, .step = 1},
    {GOES_ON_AFTER_BASE_CASE, "r", "abr", "fb", BASE_K, .step = 1},
    {GOES_ON_AFTER_BASE_CASE, "r", "abr", "fbr", BASE_K, .step = 1},
    {GOES_ON_AFTER_BASE_CASE, "r", "abr", "fabr", BASE_K, .step = 1},
    {GOES_ON_AFTER_BASE_CASE, "r", "abr", "fabr", BASE_K, .step = 1, .or_less = true},
    {BASE_CASE_AT_EVERY_K, "r", "abrf", "f", BASE_K, .step = 1},
    {BASE_CASE_AT_EVERY_K, "r", "abfr", "", BASE_K, .step = 1},
    {BASE_CASE_AT_EVERY_K, "r", "fabr", "f", BASE_K, .step = 1},
    {ONLY_ONE_LEVEL, "r", "ab", "f", BASE_K, .step = 1},
    {ONLY_ONE_LEVEL, "r", "abm", "f", BASE_K, .step = 1},
    {ONLY_ONE_LEVEL, "r", "abf", "f", BASE_K, .step = 1},
    {SMALLER_K_FIRST, "r", "rab", "f", BASE_K, .step = 1},
    {SMALLER_K_FIRST, "r", "arb", "f", BASE_K, .step = 1},
    {SMALLER_K_FIRST, "rf", "rab", "", BASE_K, .step = 1},
    {CALLS_TWICE, "r", "abrr", "f", BASE_K, .step = 1},
    {STARTS_TOO_LOW, "R", "abr", "f", BASE_K, .step = 1},
    {K_STAYS, "r", "abr", "f", BASE_K, .step = 0},
    {K_FALLS_BY_TWO, "r", "abr", "f", BASE_K, .step = 2, .or_less = true},
    {K_FALLS_BY_TWO, "r", "abr", "f", BASE_K, .step = 2},
    {K_GROWS, "r", "abr", "f", BASE_K, .step = -1},
    {N_IN_CALL, "r", "abR", "f", BASE_K, .step = 1},

    /* Which moves are made */
    {MOVES_ARE_SWAPPED, "r", "bar", "f", BASE_K, .step = 1},
    {BASE_MOVES_ARE_SWAPPED, "r", "abr", "21345", BASE_K, .step = 1},
    {BASE_MOVES_ARE_SWAPPED, "r", "abr", "13245", BASE_K, .step = 1},
    {BASE_MOVES_ARE_SWAPPED, "r", "abr", "12435", BASE_K, .step = 1},
    {BASE_MOVES_ARE_SWAPPED, "r", "abr", "12354", BASE_K, .step = 1},
    {BASE_MOVES_ARE_SWAPPED, "r", "abr", "14325", BASE_K, .step = 1},
    {MOVE_IS_MISSING, "r", "br", "f", BASE_K, .step = 1, .scope = SUSPECT},
    {MOVE_IS_MISSING, "r", "ar", "f", BASE_K, .step = 1, .scope = SUSPECT},
    {MOVE_IS_MISSING, "r", "abr", "2345", BASE_K, .step = 1, .scope = SUSPECT},
    {MOVE_IS_MISSING, "r", "abr", "1345", BASE_K, .step = 1, .scope = SUSPECT},
    {MOVE_IS_MISSING, "r", "abr", "1245", BASE_K, .step = 1, .scope = SUSPECT},
    {MOVE_IS_MISSING, "r", "abr", "1235", BASE_K, .step = 1, .scope = SUSPECT},

    /* Their formulas */
    {FORMULA_IS_WRONG, RIGHT_RULE, .scope = SUSPECT, .lift = OFF, .reach = 8},
    {FORMULA_IS_WRONG, RIGHT_RULE, .scope = SUSPECT, .lift = OTHER_MULTIPLE, .reach = 2},
    {TARGET_IS_WRONG, RIGHT_RULE, .scope = SUSPECT, .drop = OFF, .reach = 2},
    {N_IN_ONE_MOVE, RIGHT_RULE, .scope = SUSPECT, .lift = WITH_N},
    {N_IN_ONE_MOVE, RIGHT_RULE, .scope = SUSPECT, .drop = WITH_N, .enough = 2},
    {N_IN_ONE_MOVE, RIGHT_RULE, .scope = SUSPECT, .lift = WITH_N, .drop = WITH_N},
    {N_IN_MOVES, RIGHT_RULE, .scope = LEVEL_MOVES, .lift = WITH_N, .drop = WITH_N},
    {CELLS_ARE_SHIFTED, RIGHT_RULE, .lift = OFF, .reach = 1},
    {CELLS_ARE_SHIFTED, RIGHT_RULE, .lift = OFF, .drop = OFF, .reach = 1},
    {CELLS_ARE_SHIFTED, RIGHT_RULE, .scope = LEVEL_MOVES, .lift = OFF, .reach = 1},
    {CELLS_ARE_SHIFTED, RIGHT_RULE, .scope = BASE_MOVES, .lift = OFF, .reach = 1},

    /* The gap's place */
    {GAP_STARTS_OFF, RIGHT_RULE, .scope = FIRST_MOVE, .drop = OFF, .reach = 2},
    {GAP_STARTS_AT_LEFT, RIGHT_RULE, .scope = FIRST_MOVE, .drop = AT_CELL, .reach = 1},
    {GAP_IS_NOTED_OFF, RIGHT_RULE, .scope = FROM_THEN_ON, .drop = OFF, .reach = 2},
    {GAP_IS_NOT_FOLLOWED, RIGHT_RULE, .drop = AT_RIGHT_END},

    /* The move itself */
    {ONE_COIN_MOVES, RIGHT_RULE, .move = "x=a a=-", .enough = 1},
    {ONE_COIN_MOVES, RIGHT_RULE, .move = "y=b b=-", .enough = 1},
    {PAIR_VANISHES, RIGHT_RULE, .move = "a=- b=-", .enough = 1},
    {COIN_VANISHES, RIGHT_RULE, .move = "x=a a=- b=-", .enough = 1},
    {COIN_VANISHES, RIGHT_RULE, .move = "x=b a=- b=-", .enough = 1},
    {COIN_VANISHES, RIGHT_RULE, .move = "y=b a=- b=-", .enough = 1},
    {COIN_IS_DOUBLED, RIGHT_RULE, .move = "x=a y=a a=- b=-", .enough = 1},
    {COIN_IS_DOUBLED, RIGHT_RULE, .move = "x=b y=b a=- b=-", .enough = 1},
    {PAIR_STAYS, RIGHT_RULE, .move = "x=a y=b", .enough = 1},
    {COIN_STAYS, RIGHT_RULE, .move = "x=a y=b a=-", .enough = 1},
    {COIN_STAYS, RIGHT_RULE, .move = "x=a y=b b=-", .enough = 1},
    {THREE_CELLS_MOVE, RIGHT_RULE, .move = "x=a y=b z=c a=- b=- c=-"},
    {THREE_CELLS_MOVE, RIGHT_RULE, .move = "x=a y=b t=z z=c a=- b=- c=t"},
    {GAP_IS_CLEARED, RIGHT_RULE, .move = "x=- y=-"},
    {ROW_NEVER_CHANGES, RIGHT_RULE, .move = ""},
    {MOVE_IS_LOST, RIGHT_RULE, .on_a_copy = true},
    {MOVE_IS_LOST, RIGHT_RULE, .scope = FROM_THEN_ON, .on_a_copy = true, .drop = AT_RIGHT_END},

    /* When the row is printed. Printing before each move shows the start twice, and no last row. */
    {PRINTS_EACH_COIN, RIGHT_RULE, .move = "x=a a=- ! y=b b=-", .enough = 2},
    {PRINTS_BEFORE_MOVING, "!r", "abr", "1234", BASE_K, .step = 1},
    {PRINTS_START_TWICE, "!r", "abr", "f", BASE_K, .step = 1},
    {PRINTS_MOVES_TWICE, "r", "a!b!r", "1!2!3!4!5!", BASE_K, .step = 1},
    {PRINTS_GOAL_TWICE, "r!", "abr", "f", BASE_K, .step = 1},
    {PRINTS_AT_EACH_K, "r", "!abr", "!f", BASE_K, .step = 1},
    {PRINTS_AT_EACH_K, "r", "ab!r", "f", BASE_K, .step = 1},
};

bool add_move_to_trail(struct trail *trail, long long move) {
    if (trail->move_count < LONGEST_TRAIL)
        trail->moves[trail->move_count++] = move;
    return trail->move_count < LONGEST_TRAIL;
}

bool add_row_to_trail(struct trail *trail, struct span cells) {
    if (trail->move_count == LONGEST_TRAIL || trail->row_count == LONGEST_TRAIL)
        return false;
    trail->rows[trail->row_count++] = hash_of(cells.text, (long long)cells.length);
    return trail->row_count < LONGEST_TRAIL;
}

static struct message say_change(const struct evidence *evidence, const struct change *change,
                                 int amount) {
    const long long suspect = evidence->suspect;
    if (change->scope == SUSPECT) {
        const struct formula right = (change->drop ? drops : lifts)[suspect];
        const struct formula wrong =
            with_slip(right, change->drop ? change->drop : change->lift, amount, evidence->n);
        const struct message move = suspect < MOVES_OF_LEVEL
                                        ? SAY(ONE_LEVEL_MOVE, ordinal(suspect))
                                        : SAY(ONE_BASE_MOVE, ordinal(suspect - MOVES_OF_LEVEL));
        return SAY(change->mistake, move.text, say_linear(right.multiple, "k", right.offset).text,
                   say_linear(wrong.multiple, "k", wrong.offset).text);
    }
    if (change->reach == 0)
        return SAY(change->mistake, change->base_k);
    return SAY(change->mistake, SAY(amount > 0 ? TOO_FAR_RIGHT : TOO_FAR_LEFT, abs(amount)).text,
               wording(change->scope == LEVEL_MOVES  ? EACH_LEVEL_MOVE
                       : change->scope == BASE_MOVES ? EACH_BASE_MOVE
                                                     : EACH_MOVE));
}

/* The mistakes that explain the most so far. */
struct best {
    long long length;
    size_t count;
    struct message previous, last;
};

static void try_change(struct best *best, const struct evidence *evidence,
                       const struct change *change, int amount) {
    const long long length = length_explained(evidence, change, amount);
    /* One move or row fits a wrong rule by accident too often. */
    const long long least = change->enough || length_of_trail(evidence->trail) == 0 ? 1 : 2;
    if (length < least || length < best->length)
        return;
    const struct message words = say_change(evidence, change, amount);
    if (length > best->length)
        *best = (struct best){length, 1, .last = words};
    else if (strcmp(words.text, best->last.text) != 0)
        *best = (struct best){length, best->count + 1, best->last, words};
}

/* How much a right program explains, if it makes one wrong move. Where the answer's row shows no
 * move, that one has overlapped the gap. One that changes nothing loses a tie, since a wrong
 * formula that swaps like pairs looks just the same. */
static long long length_by_chance(const struct evidence *evidence, long long gap) {
    static const struct change once = {NULL, RIGHT_RULE, .scope = ONLY_THEN, .lift = AT_CELL,
                                       .enough = 1};
    if (evidence->trail->move_count > 0)
        return length_explained(evidence, &once, evidence->trail->moves[0]);
    long long longest = 0;
    for (long long cell = gap - 1; cell <= gap + 1; cell++) {
        const long long length = length_explained(evidence, &once, cell) - (cell == gap);
        longest = length > longest ? length : longest;
    }
    return longest;
}

struct mistake name_mistake(const struct trail *trail, long long agreed, const struct row *shape,
                            bool shows_rows) {
    const long long n = shape->size / 2 - 1, into_base = agreed - MOVES_OF_LEVEL * (n - BASE_K);
    const long long suspect = into_base < 0 ? agreed % MOVES_OF_LEVEL : MOVES_OF_LEVEL + into_base;
    const struct evidence evidence = {trail, n, agreed, suspect, shape->symbols, shows_rows};
    const bool is_a_stop = length_of_trail(trail) == 0;
    struct mistake mistake = {.is_a_stop = is_a_stop};
    struct best best = {0};
    if (n > LARGEST_REPLAYED_N)
        return mistake;
    for (const struct change *change = changes; change < changes + COUNT_OF(changes); change++) {
        /* A base case above n is never met, and past the last move none is suspect. */
        const bool applies =
            change->base_k <= n && (change->scope != SUSPECT || suspect < MOVES_OF_RULE);
        for (int amount = -change->reach; applies && amount <= change->reach; amount++)
            try_change(&best, &evidence, change, amount);
    }

    /* One wrong move proves no wrong rule, unless it is in the base case, which runs only once. */
    const long long by_chance = length_by_chance(&evidence, shape->gap);
    const bool is_telling = is_a_stop ? agreed > 0 : best.length + (into_base >= 0) > by_chance;
    if (is_telling && best.count <= 2)
        mistake.words =
            best.count == 2 ? SAY(EITHER_MISTAKE, best.previous.text, best.last.text) : best.last;
    mistake.is_unclear =
        best.count > 0 && best.length >= by_chance && (!is_telling || best.count > 1 || is_a_stop);
    return mistake;
}
