#include "program/show/lesson.h"

#include "board/row.h"

/* No rule has formulas for a larger k that it does not have for this one. */
enum { SETTLED_K = 12 };

/* Writes C's "2 * k" as a book's "2k". */
static struct message as_in_a_book(const char *formula) {
    struct message text;
    size_t length = 0;
    for (; *formula; formula++) {
        if (strncmp(formula, " * ", 3) == 0)
            formula += 3;
        text.text[length++] = *formula;
    }
    text.text[length] = '\0';
    return text;
}

static struct message spell_call(const struct rule *rule, const char *s, const char *k) {
    return rule->takes_s ? SAY(CALL_WITH_S, rule->name, s, k) : SAY(CALL_WITHOUT_S, rule->name, k);
}

struct message say_call(struct call_of_rule call) {
    return spell_call(call.rule, say_number(call.s).text, say_number(call.k).text);
}

static struct message formula_of(struct call_of_rule call, struct move move) {
    if (move.formula)
        return as_in_a_book(move.formula);
    if (!call.rule->takes_s)
        return say_number(move.cell);
    return SAY(move.cell == call.s ? CELL_S : CELL_AFTER_S, move.cell - call.s);
}

struct message say_formula(struct call_of_rule call, struct move move) {
    const struct message formula = formula_of(call, move);
    return move.formula || call.rule->takes_s ? SAY(FORMULA_AND_VALUE, formula.text, move.cell)
                                              : formula;
}

static struct message joined(const struct sentence *joint, struct message one,
                             struct message other) {
    return there_is(one) && there_is(other) ? SAY(joint, one.text, other.text) : also(one, other);
}

/* The moves are those of a call with s = 1. */
static struct message list_moves(const struct rule *rule, const struct move *moves, int *longest) {
    struct message list = nothing();
    for (; moves->cell != 0; moves++) {
        const struct message cell = formula_of(CALL(rule, 1, 0), *moves);
        if ((int)strlen(cell.text) > *longest)
            *longest = (int)strlen(cell.text);
        list = joined(ON_ONE_LINE, list, SAY(MOVE_CALL, cell.text));
    }
    return list;
}

static struct message steps_of(const struct rule *rule, long long k, int *longest) {
    const struct level level = rule->level(1, k);
    const struct call_of_rule rest = level.rest;
    const struct message down = list_moves(rule, level.down, longest);
    if (!rest.rule)
        return down;
    const struct message call = spell_call(rest.rule, rest.s_formula, rest.k_formula);
    const struct message up = list_moves(rule, level.up, longest);
    return joined(ON_TWO_LINES, SAY(ON_TWO_LINES, down.text, call.text), up);
}

static struct message in_symbols(const char *shape, const char *symbols) {
    static const char own[] = "10_";
    struct message text = nothing();
    for (size_t i = 0; shape[i]; i++) {
        const char *symbol = strchr(own, shape[i]);
        text.text[i] = *(symbol ? symbols + (symbol - own) : shape + i);
    }
    return text;
}

/* The row that a base case of a helper rule is given by the rule's own call above it. It knows the
 * only such rule, fjoi's: black coins fill the end, and the second move leaves the gap. */
static struct message start_of_base_case(const struct rule *rule, long long k,
                                         const char *symbols) {
    const long long shrink = SETTLED_K - rule->level(1, SETTLED_K).rest.k;
    const struct level caller = rule->level(1, k + shrink);
    struct message row;
    write_start(row.text, k, symbols);
    const long long gap = caller.down[1].cell - caller.rest.s + 1;
    row.text[2 * k] = row.text[2 * k + 1] = symbols[BLACK];
    row.text[gap - 1] = row.text[gap] = symbols[EMPTY];
    return row;
}

static void put_rule(struct output *output, const struct rule *rule, bool is_helper,
                     const char *symbols, int *longest) {
    put_sentence(
        output,
        SAY(rule->takes_s ? RULE_FROM_S : RULE_FROM_ONE, spell_call(rule, "s", "k").text).text);
    put_sentence(output, SAY(RULE_PROMISE, in_symbols(rule->given, symbols).text,
                             in_symbols(rule->leaves, symbols).text)
                             .text);
    for (long long first = rule->least_k, last; first <= SETTLED_K; first = last + 1) {
        const struct message steps = steps_of(rule, first, longest);
        last = first;
        while (last < SETTLED_K && strcmp(steps_of(rule, last + 1, longest).text, steps.text) == 0)
            last++;
        const bool is_base = !rule->level(1, first).rest.rule;
        struct message range = SAY(last == SETTLED_K ? K_FROM
                                   : last == first   ? K_IS
                                                     : K_BETWEEN,
                                   first, last);
        if (is_base && is_helper)
            range = SAY(K_AND_START, range.text, start_of_base_case(rule, first, symbols).text);
        put_sentence(
            output,
            SAY(is_base && !is_helper ? STEPS_BESIDE : STEPS_BELOW, range.text, steps.text).text);
    }
}

/* P5918's statement has coins that are marked 1 and 0, where the others have colours. */
static bool has_marks(const coinshift_variant *variant) {
    return variant == &coinshift_fjoi;
}

struct message name_two_alike(const coinshift_variant *variant, const char *symbols, char symbol) {
    const char mark[] = {symbol, '\0'};
    if (has_marks(variant))
        return SAY(TWO_MARKED, mark);
    return SAY(symbol == symbols[WHITE] ? TWO_WHITE : TWO_BLACK);
}

int put_rules(struct output *output, const coinshift_variant *variant, const char *symbols) {
    const struct rule *helper = variant->rule->level(1, SETTLED_K).rest.rule;
    const char named[][2] = {{symbols[WHITE]}, {symbols[BLACK]}, {symbols[EMPTY]}};
    int longest = 0;
    const struct message key = SAY(has_marks(variant) ? COINS_HAVE_MARKS : COINS_HAVE_COLOURS,
                                   named[WHITE], named[BLACK], named[EMPTY]);
    put_sentence(output, SAY(HOW_TO_READ_RULES, key.text).text);
    put_rule(output, variant->rule, false, symbols, &longest);
    if (helper != variant->rule) {
        put_text(output, "\n");
        put_rule(output, helper, true, symbols, &longest);
        put_sentence(output, wording(BASE_CASES_DIFFER));
    }
    return longest;
}

struct message say_linear(long long slope, const char *variable, long long rest) {
    const struct message multiple = join(slope == 1 ? "" : say_number(slope).text, variable, "");
    if (slope == 0)
        return say_number(rest);
    return rest == 0 ? multiple : SAY(rest > 0 ? SUM : DIFFERENCE, multiple.text, llabs(rest));
}

struct message say_length(const coinshift_variant *variant) {
    const long long slope = length_for(variant, SETTLED_K + 1) - length_for(variant, SETTLED_K);
    return say_linear(slope, "n", length_for(variant, SETTLED_K) - slope * SETTLED_K);
}

const char *ordinal(long long index) {
    static const struct sentence *const ordinals[] = {FIRST, SECOND, THIRD, FOURTH, FIFTH};
    return wording(ordinals[index]);
}

/* The textbook moves only on the way down. */
struct message say_textbook_move(long long n, long long index, bool comes_next) {
    struct call_of_rule call = first_call(&coinshift_classic, n);
    while (call.rule) {
        const struct level level = level_of(call);
        for (int i = 0; level.down[i].cell != 0; i++) {
            const struct move move = level.down[i];
            if (--index > 0)
                continue;
            const struct message which = SAY(comes_next ? TEXTBOOK_MAKES_NEXT : TEXTBOOK_MAKES_HERE,
                                             ordinal(i), say_call(call).text);
            return move.formula
                       ? SAY(AND_ITS_FORMULA, which.text, as_in_a_book(move.formula).text, call.k)
                       : SAY(IN_ITS_BASE_CASE, which.text);
        }
        call = level.rest;
    }
    return nothing();
}
