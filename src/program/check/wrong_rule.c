#include "program/check/wrong_rule.h"

#include "program/check/imitation.h"
#include "program/show/lesson.h"

/* The words for a change */

static struct message say_cell(struct formula cell) {
    return say_linear(cell.multiple, "k", cell.offset);
}

/* Such as "for each k, the second move is 2k, and should be 2k - 1". */
static struct message say_change_of_suspect(const struct evidence *evidence,
                                            const struct change *change, int amount) {
    const long long suspect = evidence->suspect;
    const bool is_of_drop = change->drop != NO_SLIP;
    const struct formula right =
        is_of_drop ? evidence->textbook.drops[suspect] : evidence->textbook.lifts[suspect];
    const struct formula wrong =
        with_slip(right, is_of_drop ? change->drop : change->lift, amount, evidence->n);
    const struct message move = suspect < MOVES_OF_LEVEL
                                    ? SAY(ONE_LEVEL_MOVE, ordinal(suspect))
                                    : SAY(ONE_BASE_MOVE, ordinal(suspect - MOVES_OF_LEVEL));
    return SAY(change->mistake, move.text, say_cell(right).text, say_cell(wrong).text);
}

/* Such as "in the base case, each move is 1 cell too far right". */
static struct message say_shift(const struct change *change, int amount) {
    const struct message distance = SAY(amount > 0 ? TOO_FAR_RIGHT : TOO_FAR_LEFT, abs(amount));
    const struct sentence *moves = change->in == LEVEL_MOVES  ? EACH_LEVEL_MOVE
                                   : change->in == BASE_MOVES ? EACH_BASE_MOVE
                                                              : EACH_MOVE;
    return SAY(change->mistake, distance.text, wording(moves));
}

static struct message say_change(const struct evidence *evidence, const struct change *change,
                                 int amount) {
    if (change->in == SUSPECT_MOVE)
        return say_change_of_suspect(evidence, change, amount);
    return change->up_to > 0 ? say_shift(change, amount) : SAY(change->mistake, change->base_k);
}

/* The changes that explain the most */

struct best {
    long long length;              /* that each of them explains */
    size_t count;                  /* of mistakes, which are changes with different words */
    struct message previous, last; /* the words of two of those */
};

/* The answer follows the textbook, but ends too soon. */
static bool only_stops(const struct evidence *evidence) {
    return length_of_trail(evidence->trail) == 0;
}

static bool can_show(const struct evidence *evidence, const struct change *change) {
    const bool base_case_is_above_n = change->base_k > evidence->n;
    const bool lacks_its_suspect = change->in == SUSPECT_MOVE && evidence->suspect >= MOVES_OF_RULE;
    return !base_case_is_above_n && !lacks_its_suspect;
}

/* One move or row fits a wrong rule by accident too often, so most changes must explain two. */
static long long length_needed(const struct evidence *evidence, const struct change *change) {
    return change->rows_of_proof > 0 || only_stops(evidence) ? 1 : 2;
}

static void try_change(struct best *best, const struct evidence *evidence,
                       const struct change *change, int amount) {
    const long long length = length_explained(evidence, change, amount);
    if (length < length_needed(evidence, change) || length < best->length)
        return;
    const struct message words = say_change(evidence, change, amount);
    if (length > best->length) {
        *best = (struct best){.length = length, .count = 1, .last = words};
    } else if (strcmp(words.text, best->last.text) != 0) {
        best->count++;
        best->previous = best->last;
        best->last = words;
    }
}

static void try_usual_changes(struct best *best, const struct evidence *evidence) {
    for (size_t i = 0; i < usual_change_count; i++) {
        const struct change *change = &usual_changes[i];
        if (!can_show(evidence, change))
            continue;
        for (int amount = -change->up_to; amount <= change->up_to; amount++)
            try_change(best, evidence, change, amount);
    }
}

/* Whether they are to be believed */

/* The rival of every change is a right rule that lifts one wrong pair, once. This is how much that
 * explains. */
static long long length_of_rival(const struct evidence *evidence, long long gap) {
    static const struct change one_wrong_move = {
        .in = FIRST_TRAIL_MOVE, .lift = FIXED_CELL, .rows_of_proof = 1};
    if (evidence->trail->move_count > 0)
        return length_explained(evidence, &one_wrong_move, evidence->trail->moves[0]);

    /* The trail starts with a row that shows no move, so the wrong pair overlapped the gap. */
    long long longest = 0;
    for (long long cell = gap - 1; cell <= gap + 1; cell++) {
        long long length = length_explained(evidence, &one_wrong_move, cell);
        /* Lifting the gap itself only repeats the row, as a wrong formula does that swaps two like
         * pairs. The formula is the likelier, so it is to win a tie. */
        if (cell == gap)
            length--;
        if (length > longest)
            longest = length;
    }
    return longest;
}

static bool is_convincing(const struct evidence *evidence, long long length, long long rival) {
    if (only_stops(evidence)) /* a start row with nothing after it could come from any program */
        return evidence->agreed > 0;
    /* The base case runs only once, so there one wrong move is itself a wrong rule. */
    const bool has_reached_base_case = evidence->suspect >= MOVES_OF_LEVEL;
    return has_reached_base_case ? length >= rival : length > rival;
}

/* Three or more guesses are no help. */
static struct message say_best(const struct best *best) {
    if (best->count == 2)
        return SAY(EITHER_MISTAKE, best->previous.text, best->last.text);
    return best->count == 1 ? best->last : nothing();
}

static long long suspect_of(const struct evidence *evidence) {
    const long long moves_of_levels = MOVES_OF_LEVEL * (evidence->n - evidence->textbook.base_k);
    if (evidence->agreed < moves_of_levels)
        return evidence->agreed % MOVES_OF_LEVEL;
    return MOVES_OF_LEVEL + (evidence->agreed - moves_of_levels);
}

struct mistake name_mistake(const struct trail *trail, long long agreed, const struct row *row,
                            bool shows_rows) {
    struct evidence evidence = {.n = row->size / 2 - 1,
                                .symbols = row->symbols,
                                .shows_rows = shows_rows,
                                .agreed = agreed,
                                .trail = trail,
                                .textbook = read_textbook()};
    evidence.suspect = suspect_of(&evidence);
    struct mistake mistake = {.is_a_stop = only_stops(&evidence)};
    const bool textbook_has_answer = evidence.n >= evidence.textbook.base_k;
    if (!textbook_has_answer || evidence.n > LARGEST_IMITATED_N)
        return mistake;

    struct best best = {0};
    try_usual_changes(&best, &evidence);
    const long long rival = length_of_rival(&evidence, row->gap);
    const bool convinces = is_convincing(&evidence, best.length, rival);
    if (convinces)
        mistake.words = say_best(&best);

    const bool has_candidate = best.count > 0 && best.length >= rival;
    const bool is_settled = convinces && best.count == 1 && !mistake.is_a_stop;
    mistake.is_unclear = has_candidate && !is_settled;
    return mistake;
}
