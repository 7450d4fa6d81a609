/* The checker names each usual mistake in a beginner's program. The mistakes here are real
 * recursions and moves, written as a student would write them. */
#include "program/check/check.h"
#include "program/problems/judges.h"
#include "support/testing.h"
#include "tools/text/buffer.h"

enum { MOST_MOVES = 1000, LARGEST_N = 300, MARGIN = 4 * MOST_MOVES };

/* A move's target is where the rule has the gap. */
static int n, moves[MOST_MOVES], targets[MOST_MOVES], count;

static void move_to(int cell, int target) {
    if (count < MOST_MOVES) {
        moves[count] = cell;
        targets[count++] = target;
    }
}

static void move(int cell) {
    move_to(cell, count ? moves[count - 1] : 2 * n + 1);
}

static bool is_stopped(void) {
    return count == MOST_MOVES;
}

static void base(void) {
    move_to(4, 9), move_to(8, 4), move_to(2, 8), move_to(7, 2), move_to(1, 7);
}

static void level(int k) {
    move_to(k, 2 * k + 1), move_to(2 * k - 1, k);
}

#define RULE(name, body)                                                                           \
    static void name(int k) {                                                                      \
        if (!is_stopped())                                                                         \
            (body);                                                                                \
    }

RULE(right, k == 4 ? base() : (level(k), right(k - 1)))
RULE(no_base, (level(k), no_base(k - 1)))
RULE(base_at_3, k == 3 ? base() : (level(k), base_at_3(k - 1)))
RULE(base_at_5, k == 5 ? base() : (level(k), base_at_5(k - 1)))
RULE(empty_base, k == 4 ? (void)0 : (level(k), empty_base(k - 1)))
RULE(always_base, k != 0 ? base() : level(k))
RULE(no_return, (k == 4 ? base() : (void)0, level(k), no_return(k - 1)))
RULE(call_outside, (k == 4 ? base() : level(k), call_outside(k - 1)))
RULE(no_else, (k > 4 ? (level(k), no_else(k - 1)) : (void)0, base()))
RULE(no_call, k == 4 ? base() : level(k))
RULE(move_for_call, k == 4 ? base() : (level(k), move(k - 1)))
RULE(call_first, k == 4 ? base() : (call_first(k - 1), level(k)))
RULE(call_between, k == 4 ? base() : (move(k), call_between(k - 1), move(2 * k - 1)))
RULE(twice, k == 4 ? base() : (level(k), twice(k - 1), twice(k - 1)))
RULE(no_braces, (k == 4 ? base() : move(k), move(2 * k - 1), no_braces(k - 1)))
RULE(same_k, k == 4 ? base() : (level(k), same_k(k)))
RULE(by_two, k == 4 ? base() : (level(k), by_two(k - 2)))
RULE(upwards, k == 4 ? base() : (level(k), upwards(k + 1)))
RULE(n_in_moves, k == 4 ? base() : (level(n), n_in_moves(k - 1)))
RULE(n_in_second, k == 4 ? base() : (move(k), move(2 * n - 1), n_in_second(k - 1)))
RULE(n_in_call, k == 4 ? base() : (level(k), n_in_call(n - 1)))
RULE(n_in_test, n == 4 ? base() : (level(k), n_in_test(k - 1)))
RULE(swapped, k == 4 ? base() : (move(2 * k - 1), move(k), swapped(k - 1)))
RULE(empty_at_3, k == 3 ? (void)0 : (level(k), empty_at_3(k - 1)))
RULE(base_at_6, k == 6 ? base() : (level(k), base_at_6(k - 1)))
RULE(base_inside, k == 4 ? (void)0 : (level(k), base(), base_inside(k - 1)))
RULE(base_before, (base(), k == 4 ? (void)0 : (level(k), base_before(k - 1))))
RULE(base_for_call, k == 4 ? base() : (level(k), base()))
RULE(n_in_first, k == 4 ? base() : (move(n), move(2 * k - 1), n_in_first(k - 1)))
RULE(no_first, k == 4 ? base() : (move(2 * k - 1), no_first(k - 1)))
RULE(no_second, k == 4 ? base() : (move(k), no_second(k - 1)))
RULE(no_two, k == 4 ? base() : (move(k), move(k - 1), no_two(k - 1)))
RULE(levels_from_zero, k == 4 ? base() : (move(k + 1), move(2 * k), levels_from_zero(k - 1)))

static void rising_loop(int last) {
    for (int k = 5; k <= last; k++)
        level(k);
    base();
}

static void one_too_low(int k) {
    right(k - 1);
}

static void from_zero(int k) {
    right(k);
    for (int i = 0; i < count; i++)
        moves[i]++;
}

static void base_from_zero(int k) {
    right(k);
    for (int i = count - 5; i < count; i++)
        moves[i]++;
}

static const struct {
    void (*solve)(int k);
    const char *words;
} mistakes[] = {
    {no_base, "does not stop at k = 4"},
    {n_in_test, "does not stop at k = 4"},
    {base_at_3, "the base case is at k = 3"},
    {base_at_5, "the base case is at k = 5"},
    {empty_at_3, "does not stop at k = 4"},
    {base_at_6, "the base case is at k = 6"},
    {base_inside, "for k above 4 too"},
    {base_before, "for k above 4 too"},
    {base_for_call, "only k = n gets"},
    {empty_base, "without the base case's moves"},
    {always_base, "only the base case's moves"},
    {no_return, "goes on after its base case"},
    {call_outside, "goes on after its base case"},
    {no_else, "for k above 4 too"},
    {no_call, "only k = n gets"},
    {move_for_call, "only k = n gets"},
    {call_first, "too early"},
    {call_between, "too early"},
    {rising_loop, "too early"},
    {twice, "is done twice"},
    {no_braces, "goes on after its base case"},
    {one_too_low, "those for k = n - 1"},
    {same_k, "k never gets smaller"},
    {by_two, "k falls by 2"},
    {upwards, "k grows"},
    {n_in_moves, "both moves use n"},
    {n_in_first, "the first move uses n"},
    {n_in_second, "the second move uses n"},
    {no_first, "the first move is missing; with cells counted from 1, it is move(k)"},
    {no_second, "the second move is missing; with cells counted from 1, it is move(2k - 1)"},
    {no_two, "the second move is k - 1, and should be 2k - 1"},
    {n_in_call, "always n - 1"},
    {swapped, "in the wrong order"},
    {from_zero, "each move is 1 cell too far right"},
    {levels_from_zero, "for k above 4, each move is 1 cell too far right"},
    {base_from_zero, "in the base case, each move is 1 cell too far right"},
};

static const struct {
    const char *format, *label, *symbols;
    bool total, exact;
} styles[] = {
    {"boards", "", "o*-", false, false},        {"steps", "step%2d:", "o*-", false, true},
    {"boards", "第%d步：", "WB.", true, false}, {"arrows", "", "o*-", true, false},
    {"moves", "", "o*-", false, false},
};

enum { STYLES_OF_ROWS = 3 }; /* they come first */

static struct settings settings_for(size_t style) {
    struct message why;
    struct settings settings = settings_of(find_judge("p1259", &why));
    settings.format = find_format(settings.problem, styles[style].format, &why);
    settings.exact = styles[style].exact;
    assert_true(make_style(&settings.style, styles[style].label, styles[style].symbols,
                           styles[style].total, &why));
    return settings;
}

static void add_number(struct buffer *text, long long number, const char *after) {
    add_text(text, join(say_number(number).text, after, "").text);
}

/* The student's variables. The array has room on both sides, as a global one seems to. */
static char room[2 * MARGIN], *const row = room + MARGIN, empty;
static int gap, step;
static struct buffer *printed;
static const struct style *printed_style;

static void show(void) {
    char label[LABEL_ROOM];
    const struct span start = expand_label(&printed_style->label, step++, label);
    add_bytes(printed, start.text, start.length);
    add_bytes(printed, row + 1, 2 * (size_t)n + 2);
    add_text(printed, "\n");
}

static void swap(int one, int other) {
    const char held = row[one];
    row[one] = row[other];
    row[other] = held;
}

static void copy(int k) {
    row[gap] = row[k], row[gap + 1] = row[k + 1];
}

static void clear(int k) {
    row[k] = row[k + 1] = empty;
}

static void shift(int k, int i) {
    row[gap + i] = row[k + i], row[k + i] = empty;
}

#define MOVER(name, ...)                                                                           \
    static void name(int k) {                                                                      \
        __VA_ARGS__;                                                                               \
    }

MOVER(swaps, swap(k, gap), swap(k + 1, gap + 1), gap = k, show())
MOVER(shifts, shift(k, 0), shift(k, 1), gap = k, show())
MOVER(copies, copy(k), clear(k), gap = k, show())
MOVER(lifts, const char pair[] = {row[k], row[k + 1]};
      clear(k), memcpy(row + gap, pair, 2), gap = k, show())

/* The ways to write a right move. Some programs spell out where each pair goes. */
static const struct mover {
    void (*move)(int k);
    bool takes_target;
} right_movers[] = {{shifts, false}, {swaps, false}, {copies, false},
                    {lifts, false},  {swaps, true},  {copies, true}};

enum { SWAPS_WITH_TARGET = 4 };

static struct mover mover;

MOVER(one_coin, shift(k, 0), gap = k, show())
MOVER(other_coin, shift(k, 1), gap = k, show())
MOVER(three_coins, shift(k, 0), shift(k, 1), shift(k, 2), gap = k, show())
MOVER(three_swaps, swap(k + 2, gap + 2), swaps(k))
MOVER(cleared_first, clear(k), copy(k), gap = k, show())
MOVER(never_copied, clear(k), gap = k, show())
MOVER(wrong_way, row[k] = row[gap], row[k + 1] = row[gap + 1], gap = k, show())
MOVER(copies_left, row[gap] = row[k], clear(k), gap = k, show())
MOVER(copies_right, row[gap + 1] = row[k + 1], clear(k), gap = k, show())
MOVER(one_target, row[gap] = row[k + 1], clear(k), gap = k, show())
MOVER(left_twice, row[gap] = row[gap + 1] = row[k], clear(k), gap = k, show())
MOVER(right_twice, row[gap] = row[gap + 1] = row[k + 1], clear(k), gap = k, show())
MOVER(never_cleared, copy(k), gap = k, show())
MOVER(clears_left, copy(k), row[k] = empty, gap = k, show())
MOVER(clears_right, copy(k), row[k + 1] = empty, gap = k, show())
MOVER(clears_gap, copy(k), clear(gap), gap = k, show())
MOVER(noted_then_copies, gap = k, copies(k))
MOVER(noted_then_swaps, gap = k, swaps(k))
MOVER(noted_late, copies(k), gap++)
MOVER(noted_early, swaps(k), gap--)
MOVER(never_noted, copy(k), clear(k), show())
MOVER(starts_late, gap += step == 1, copies(k))
MOVER(starts_early, gap -= 2 * (step == 1), swaps(k))
MOVER(starts_outside, gap += 2 * (step == 1), copies(k))
MOVER(starts_at_zero, gap *= step > 1, copies(k))
MOVER(counts_from_zero, gap += step == 1, copies(k + 1))
MOVER(row_by_value, copies(k), write_start(row + 1, n, printed_style->symbols))
MOVER(all_by_value, row_by_value(k), gap = 2 * n + 1)
MOVER(shown_halfway, shift(k, 0), show(), shift(k, 1), gap = k, show())
MOVER(shown_first, show(), copy(k), clear(k), gap = k)
MOVER(shown_twice, copies(k), show())
MOVER(start_twice, step == 1 ? show() : (void)0, copies(k))
MOVER(goal_twice, copies(k), k == 1 ? show() : (void)0)

static const struct {
    void (*move)(int k);
    const char *words;
} wrong_moves[] = {
    {one_coin, "only one coin of the pair has moved"},
    {other_coin, "only one coin of the pair has moved"},
    {three_coins, "the coin after the pair is lifted too"},
    {three_swaps, "the coin after the pair is lifted too"},
    {cleared_first, "the two coins have vanished"},
    {never_copied, "the two coins have vanished"},
    {wrong_way, "the two coins have vanished"},
    {noted_then_copies, "the two coins have vanished"},
    {starts_outside, "the two coins have vanished"},
    {copies_left, "one coin has vanished"},
    {copies_right, "one coin has vanished"},
    {one_target, "one coin has vanished"},
    {left_twice, "get the same coin"},
    {right_twice, "get the same coin"},
    {never_cleared, "its old cells are not empty"},
    {clears_left, "only one of its two old cells"},
    {clears_right, "only one of its two old cells"},
    {clears_gap, "clears the cells that the pair goes to"},
    {noted_then_swaps, "no move changes the row"},
    {noted_late, "each pair is put 1 cell too far right"},
    {noted_early, "each pair is put 1 cell too far left"},
    {never_noted, "into the last two cells"},
    {starts_late, "taken to start 1 cell too far right"},
    {starts_early, "taken to start 2 cells too far left"},
    {starts_at_zero, "put at the left end"},
    {counts_from_zero, "each move is 1 cell too far right"},
    {row_by_value, "each move is lost"},
    {all_by_value, "each move is lost"},
    {shown_halfway, "printed after each coin"},
    {shown_first, "printed before each move"},
    {shown_twice, "printed twice after each move"},
    {start_twice, "the start row is printed twice"},
    {goal_twice, "the last row is printed twice"},
};

static void print_rows(struct buffer *text, const struct style *style) {
    printed = text, printed_style = style, empty = style->symbols[EMPTY];
    memset(room, 0, sizeof room);
    write_start(row + 1, n, style->symbols);
    gap = 2 * n + 1, step = 0;
    show();
    for (int i = 0; i < count; i++) {
        gap = mover.takes_target ? targets[i] : gap;
        mover.move(moves[i]);
    }
}

static struct verdict judge_moves(size_t style) {
    const struct settings settings = settings_for(style);
    const bool is_list = strcmp(styles[style].format, "moves") == 0;
    struct buffer text = {0};
    struct case_list cases = {0};
    struct message why;
    if (is_list)
        add_number(&text, count, "\n");
    if (settings.format->layout->shows_rows)
        print_rows(&text, &settings.style);
    for (int i = 0; !settings.format->layout->shows_rows && i < count; i++) {
        gap = i ? moves[i - 1] : 2 * n + 1;
        add_number(&text, moves[i], is_list ? " " : ",");
        if (!is_list) {
            add_number(&text, moves[i] + 1, "-->");
            add_number(&text, gap, ",");
            add_number(&text, gap + 1, "\n");
        }
    }
    if (settings.style.total)
        add_number(&text, count, "\n");
    assert_int_equal(add_case(&cases, &(struct test_case){.n = n}, &why), COINSHIFT_OK);
    const struct verdict verdict =
        check_output(&settings, &cases, source_of_bytes(text.bytes, text.size), NULL, NULL);
    free(text.bytes);
    free(cases.bytes);
    return verdict;
}

static void solve_with(void (*solve)(int k), int size) {
    n = size;
    count = 0;
    mover = right_movers[0];
    solve(n);
}

static void each_mistake_gets_its_sentence_in_each_style(void **state) {
    uint64_t seed = 1;
    for (size_t style = 0; style < COUNT_OF(styles); style++)
        for (size_t i = 0; i < COUNT_OF(mistakes); i++)
            for (int round = 0; round < sweep_size(6, 60); round++) {
                solve_with(mistakes[i].solve, round < 3 ? 8 + round : 8 + random_below(&seed, 63));
                const struct verdict verdict = judge_moves(style);
                const struct message line = say_verdict(&verdict);
                if (verdict.outcome != ACCEPTED &&
                    (!strstr(line.text, mistakes[i].words) || strstr(line.text, "either")))
                    fail_msg("style %zu, mistake %zu, n = %d: %s", style, i, n, line.text);
                /* A few of the mistakes reach the goal by legal moves. */
                assert_true(verdict.outcome != ACCEPTED || !styles[style].exact);
            }
}

static void a_small_n_names_the_mistake_among_two_or_none(void **state) {
    for (size_t style = 0; style < COUNT_OF(styles); style++)
        for (size_t i = 0; i < COUNT_OF(mistakes); i++)
            for (int size = mistakes[i].solve == base_at_6 ? 6 : 5; size < 8; size++) {
                solve_with(mistakes[i].solve, size);
                const struct mistake named = judge_moves(style).mistake;
                if (there_is(named.words) && !strstr(named.words.text, mistakes[i].words))
                    fail_msg("style %zu, mistake %zu, n = %d: %s", style, i, n, named.words.text);
            }
}

static void the_end_of_a_long_answer_is_explained_too(void **state) {
    solve_with(no_return, LARGEST_N);
    assert_non_null(strstr(judge_moves(0).mistake.words.text, "goes on after its base case"));
}

/* The named mistake must have these words. `alone`: it may not be one of two. */
static void expect(size_t style, const char *words, bool alone) {
    const struct verdict verdict = judge_moves(style);
    const char *named = verdict.mistake.words.text;
    if (verdict.outcome != ACCEPTED && (!strstr(named, words) || (alone && strstr(named, "; or "))))
        fail_msg("style %zu, n = %d: \"%s\" is not in: %s", style, n, words,
                 say_verdict(&verdict).text);
}

static void each_wrong_move_gets_its_sentence(void **state) {
    for (size_t style = 0; style < STYLES_OF_ROWS; style++)
        for (size_t i = 0; i < COUNT_OF(wrong_moves); i++)
            for (int size = 9; size < 40; size += 15) {
                solve_with(right, size);
                mover.move = wrong_moves[i].move;
                expect(style, wrong_moves[i].words, true);
            }
}

static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};

/* Solves rightly in one of the manners, and gives the index of the base case's first move. */
static int solve_in_manner(size_t manner) {
    solve_with(right, 9);
    mover = right_movers[manner];
    return count - 5;
}

static void each_wrong_cell_in_the_base_case_is_named(void **state) {
    for (size_t manner = 0; manner < COUNT_OF(right_movers); manner++)
        for (int i = 0; i < 5; i++)
            for (int cell = 1; cell <= 9; cell++) {
                char words[100];
                int *wrong = &moves[solve_in_manner(manner) + i];
                snprintf(words, sizeof words,
                         "in the base case, the %s move is %d, and should be %d", ordinals[i], cell,
                         *wrong);
                *wrong = cell;
                if (i < 4 || cell != 7) /* that only repeats a row, as many mistakes do */
                    expect(1, words, false);
            }
}

static void a_missing_or_misplaced_move_of_the_base_case_is_named(void **state) {
    static const int trades[][2] = {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {1, 3}};
    for (size_t manner = 0; manner < COUNT_OF(right_movers); manner++) {
        for (int i = 0; i < 4; i++) {
            const int at = solve_in_manner(manner) + i;
            count--;
            memmove(moves + at, moves + at + 1, (size_t)(count - at) * sizeof *moves);
            memmove(targets + at, targets + at + 1, (size_t)(count - at) * sizeof *targets);
            expect(1, join("base case, the ", ordinals[i], " move is missing").text, false);
        }
        for (size_t i = 0; i < COUNT_OF(trades); i++) {
            const int first = solve_in_manner(manner);
            const int one = first + trades[i][0], other = first + trades[i][1];
            const int held[] = {moves[one], targets[one]};
            moves[one] = moves[other], targets[one] = targets[other];
            moves[other] = held[0], targets[other] = held[1];
            expect(1, "the base case's moves are in the wrong order", false);
        }
    }
}

static void a_wrong_formula_is_told_in_terms_of_k(void **state) {
    static const struct {
        int *cells, which, off;
        const char *words;
    } formulas[] = {
        {moves, 0, -1, "the first move is k - 1, and should be k;"},
        {moves, 0, 1, "the first move is k + 1, and should be k;"},
        {moves, 1, -1, "the second move is 2k - 2, and should be 2k - 1;"},
        {moves, 1, 1, "the second move is 2k, and should be 2k - 1;"},
        {moves, 1, 2, "the second move is 2k + 1, and should be 2k - 1;"},
        {targets, 0, -1, "the first move puts the pair at 2k, but the gap is at 2k + 1;"},
        {targets, 1, 1, "the second move puts the pair at k + 1, but the gap is at k;"},
    };
    for (size_t manner = 0; manner < COUNT_OF(right_movers); manner++)
        for (size_t i = 0; i < COUNT_OF(formulas); i++) {
            const int end = solve_in_manner(manner);
            for (int at = formulas[i].which; at < end; at += 2)
                formulas[i].cells[at] += formulas[i].off;
            expect(1, formulas[i].words, true);
        }
}

/* The first level's cells are those for n. */
static void n_for_k_is_named_in_any_cell_of_a_swap(void **state) {
    for (int which = 0; which < 2; which++)
        for (int places = 1; places <= 3; places++) {
            const int end = solve_in_manner(SWAPS_WITH_TARGET);
            for (int at = which; at < end; at += 2) {
                moves[at] = moves[places & 1 ? which : at];
                targets[at] = targets[places & 2 ? which : at];
            }
            expect(1, join("the ", ordinals[which], " move uses n").text, true);
        }
}

MOVER(swaps_above_base, step <= count - 5 ? swaps(k) : copies(k))

static void n_for_k_is_named_though_the_base_case_moves_in_another_manner(void **state) {
    for (int size = 6; size < 10; size++) {
        solve_with(right, size);
        mover = (struct mover){swaps_above_base, true};
        for (int at = 0; at < count - 5; at += 2)
            targets[at] = 2 * n + 1;
        expect(1, "the first move uses n", true);
    }
}

static void one_wrong_move_is_no_wrong_rule(void **state) {
    uint64_t seed = 2;
    for (int round = 0; round < sweep_size(3000, 200000); round++) {
        const size_t style = (size_t)round % COUNT_OF(styles);
        solve_with(right, 4 + random_below(&seed, round % 3 ? 5 : 30));
        const int at = random_below(&seed, count), cell = 1 + random_below(&seed, 2 * n + 1);
        const bool is_wrong = round % 11 > 0 && cell != moves[at];
        moves[at] = is_wrong ? cell : moves[at];
        const int in_base = at - (count - 5);
        const bool runs_once = in_base >= 0 || n == 5;
        const struct message truth =
            is_wrong && runs_once ? join("the ", ordinals[in_base >= 0 ? in_base : at], " move is")
                                  : nothing();
        const struct mistake named = judge_moves(style).mistake;
        if (there_is(named.words) && !(there_is(truth) && strstr(named.words.text, truth.text)))
            fail_msg("round %d, style %zu, n = %d: %s", round, style, n, named.words.text);
    }
}

/* The levels from one k to another, up or down, and then a base case that is right. */
static void solve_with_loop(int size, int first, int last) {
    solve_with(right, size);
    count = 0;
    for (int k = first; k != last; k += first < last ? 1 : -1)
        level(k);
    level(last);
    base();
}

static void expect_no_blame_for_base_case(size_t style, int first, int last) {
    static const char *const blames[] = {"in the base case, ", "are in the wrong order",
                                         "without the base case's moves"};
    const struct verdict verdict = judge_moves(style);
    const struct message line = say_verdict(&verdict), picture = draw_picture(&verdict.picture);
    bool is_blamed = strstr(picture.text, "move(4); move(8)") != NULL;
    for (size_t i = 0; i < COUNT_OF(blames); i++)
        is_blamed = is_blamed || strstr(line.text, blames[i]);
    if (is_blamed)
        fail_msg("style %zu, n = %d, k from %d to %d: %s\n%s", style, n, first, last, line.text,
                 picture.text);
}

static void a_wrong_loop_is_not_blamed_on_a_right_base_case(void **state) {
    for (size_t style = 0; style < COUNT_OF(styles); style++)
        for (int size = 4; size <= 7; size++)
            for (int first = 1; first <= size + 1; first++)
                for (int last = 1; last <= size + 1; last++) {
                    solve_with_loop(size, first, last);
                    expect_no_blame_for_base_case(style, first, last);
                }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_gets_its_sentence_in_each_style),
        cmocka_unit_test(a_small_n_names_the_mistake_among_two_or_none),
        cmocka_unit_test(the_end_of_a_long_answer_is_explained_too),
        cmocka_unit_test(each_wrong_move_gets_its_sentence),
        cmocka_unit_test(each_wrong_cell_in_the_base_case_is_named),
        cmocka_unit_test(a_missing_or_misplaced_move_of_the_base_case_is_named),
        cmocka_unit_test(a_wrong_formula_is_told_in_terms_of_k),
        cmocka_unit_test(n_for_k_is_named_in_any_cell_of_a_swap),
        cmocka_unit_test(n_for_k_is_named_though_the_base_case_moves_in_another_manner),
        cmocka_unit_test(one_wrong_move_is_no_wrong_rule),
        cmocka_unit_test(a_wrong_loop_is_not_blamed_on_a_right_base_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
