/* Baggage (ICPC World Finals 2014 A). Cells -2n + 1 to 0 are empty, and cells 1 to 2n hold
 * BABA..BA. A pair goes to any two empty cells, and the goal is AA..ABB..B anywhere, in the fewest
 * moves: n.
 *
 * That is Tait's puzzle played backwards, with A for white and each cell numbered 2 lower. */
#include "construct/construct.h"
#include "program/check/diagnosis.h"
#include "program/problems/judges.h"
#include "program/write/series.h"

enum { LEAST_N = 3, TAIT_SHIFT = 2, A = 'A', B = 'B', FREE = '.' };

struct belt {
    long long n;
    char *cells; /* all 4n, as a string */
};

static char *cell_at(const struct belt *belt, long long cell) {
    return belt->cells + (cell + 2 * belt->n - 1);
}

/* Returns false if memory ran out. */
static bool load_belt(struct belt *belt, long long n) {
    *belt = (struct belt){n, calloc(4 * (size_t)n + 1, 1)};
    for (long long cell = -2 * n + 1; belt->cells && cell <= 2 * n; cell++)
        *cell_at(belt, cell) = (char)(cell < 1 ? FREE : cell % 2 == 1 ? B : A);
    return belt->cells != NULL;
}

static void carry(struct belt *belt, long long from, long long to) {
    carry_pair(belt->cells, from + 2 * belt->n, to + 2 * belt->n, FREE);
}

/* Printing. Each line after the first begins by ending the one above it, as a series needs. */

struct porter {
    struct output *output;
    struct belt *belt; /* to print after each move; NULL to print the moves */
    bool started;
};

static void put_move(struct porter *porter, long long from, long long to) {
    put_text(porter->output, porter->started ? "\n" : "");
    porter->started = true;
    if (porter->belt) {
        carry(porter->belt, from, to);
        put_text(porter->output, porter->belt->cells);
    } else {
        put_number(porter->output, from);
        put_text(porter->output, " to ");
        put_number(porter->output, to);
    }
}

static struct column falling_column(const char *before, const coinshift_run *run, long long index) {
    return (struct column){before, move_of_run(run, index) - TAIT_SHIFT, -run->stride[index % 2]};
}

/* To undo a move, its pair goes from where the move before it was, back to its own cell. */
static void undo_run(struct porter *porter, const coinshift_run *run, long long first_gap) {
    for (long long last = run->length - 1; last >= 0 && !porter->output->failed; last--) {
        if (porter->started && !porter->belt && last >= 2) {
            const struct series two_lines = {
                .columns = {falling_column("\n", run, last - 1), falling_column(" to ", run, last),
                            falling_column("\n", run, last - 2),
                            falling_column(" to ", run, last - 1)},
                .column_count = 4,
            };
            put_records(porter->output, &two_lines, last / 2);
            last %= 2;
        }
        const long long gap = last > 0 ? move_of_run(run, last - 1) : first_gap;
        put_move(porter, gap - TAIT_SHIFT, move_of_run(run, last) - TAIT_SHIFT);
    }
}

static void undo_runs(struct porter *porter, coinshift_cursor *cursor, long long gap) {
    const coinshift_run *run = coinshift_next_run(cursor);
    if (!run)
        return;
    undo_runs(porter, cursor, move_of_run(run, run->length - 1));
    undo_run(porter, run, gap);
}

static void put_answer(struct porter *porter, long long n) {
    /* With one gap, three pairs take five moves. With more room they take three. */
    static const int three_pairs[LEAST_N][2] = {{2, -1}, {5, 2}, {3, -3}};
    if (n == LEAST_N) {
        for (int i = 0; i < LEAST_N; i++)
            put_move(porter, three_pairs[i][0], three_pairs[i][1]);
    } else {
        coinshift_solution tait;
        coinshift_solve(&tait, &coinshift_tait, n);
        coinshift_cursor cursor = coinshift_walk(&tait);
        undo_runs(porter, &cursor, 2 * n + 1);
    }
    put_text(porter->output, "\n");
}

static bool print_moves(const struct settings *settings, const struct test_case *input,
                        struct output *output) {
    (void)settings;
    put_answer(&(struct porter){.output = output}, input->n);
    return true;
}

static bool print_boards(const struct settings *settings, const struct test_case *input,
                         struct output *output) {
    struct belt belt;
    (void)settings;
    if (!load_belt(&belt, input->n))
        return false;
    put_text(output, belt.cells);
    put_answer(&(struct porter){output, &belt, .started = true}, input->n);
    free(belt.cells);
    return true;
}

/* Checking. */

/* Draws the belt around two of its cells. */
static void frame_belt(struct picture *picture, const struct sentence *heading, struct place place,
                       const struct belt *belt, long long one, long long other) {
    const long long shift = 2 * belt->n; /* a picture counts cells from 1 */
    frame_rows(picture, heading, place, 4 * belt->n,
               (const long long[]){one + shift, other + shift, 0, 0});
    picture->renumbering = -shift;
    add_cells(picture, (struct phrase){heading == ENDS_OFF_GOAL ? YOUR_END : BEFORE, 0},
              belt->cells);
}

static bool check_move(struct reader *reader, struct belt *belt, struct fault *fault) {
    const long long first = -2 * belt->n + 1;
    const long long last = 2 * belt->n - 1;
    long long from, to;
    if (!read_number(reader, A_MOVE_OF_BAGS, &from, fault) ||
        !read_keyword(reader, "to", A_MOVE_OF_BAGS, fault) ||
        !read_number(reader, A_CELL_NUMBER, &to, fault))
        return false;
    const long long doubtful = from < first || from > last ? from : to;
    if (doubtful < first || doubtful > last)
        return wrong_answer(fault, reader->place, SAY(MOVE_OFF_BOARD, doubtful, first, last));

    const bool has_bags = !memchr(cell_at(belt, from), FREE, 2);
    if (has_bags && cell_at(belt, to)[0] == FREE && cell_at(belt, to)[1] == FREE) {
        carry(belt, from, to);
        return true;
    }
    const long long bad = has_bags ? to : from;
    wrong_answer(fault, reader->place,
                 SAY(has_bags ? NO_ROOM_FOR_BAGS : NO_BAGS_TO_LIFT, bad, bad + 1,
                     quote((struct span){cell_at(belt, bad), 2}).text));
    frame_belt(&fault->picture, MOVE_IS_ILLEGAL, reader->place, belt, from, to);
    mark_cells(&fault->picture, bad + 2 * belt->n, bad + 2 * belt->n + 1,
               (struct phrase){has_bags ? DROPPED_HERE : LIFTED, 0});
    return false;
}

/* The goal may lie anywhere, so it is drawn from the first bag on. */
static void add_sorted_bags(struct picture *picture, long long first_bag, long long n) {
    char *goal = add_strip(picture, (struct phrase){THE_GOAL, 0}, (struct phrase){0});
    for (int i = 0; i < picture->width; i++) {
        const long long bag = picture->cell_in[i] - first_bag;
        if (picture->cell_in[i])
            goal[i] = (char)(bag < 0 || bag >= 2 * n ? FREE : bag < n ? A : B);
    }
    mark_differences(picture);
}

static bool check_sorted(const struct reader *reader, const struct belt *belt, long long moves,
                         struct fault *fault) {
    const char *bags = belt->cells + strspn(belt->cells, ".");
    const size_t n = (size_t)belt->n;
    const size_t as = strspn(bags, "A");
    const size_t sorted = as < n ? as : n + strspn(bags + n, "B");
    if (sorted == 2 * n)
        return true;
    const long long first_bag = bags - belt->cells + 1;
    const long long unsorted = first_bag + (long long)sorted;
    const struct excerpt shown = excerpt_around(unsorted, 4 * belt->n);
    const long long first = shown.first - 2 * belt->n;
    wrong_answer(fault, reader->place,
                 SAY(moves < belt->n ? BAGS_STOP_SHORT : BAGS_NOT_SORTED, moves, belt->n));
    frame_belt(&fault->picture, ENDS_OFF_GOAL, reader->place, belt, first_bag - 2 * belt->n,
               unsorted - 2 * belt->n);
    add_sorted_bags(&fault->picture, first_bag, belt->n);
    return offer_hint(
        fault,
        SAY(BAGS_FROM_CELL, quote((struct span){cell_at(belt, first), shown.length}).text, first));
}

/* A right answer has exactly n moves, so that is where a case ends. */
static bool check_baggage(const struct case_check *check, struct summary *summary,
                          struct fault *fault) {
    struct belt belt;
    if (!load_belt(&belt, check->input->n))
        return cannot_judge(fault, SAY(OUT_OF_MEMORY));
    bool right = true;
    long long moves = 0;
    for (; right && moves < belt.n && (moves == 0 || has_token(&check->reader->scanner)); moves++)
        right = check_move(check->reader, &belt, fault);
    right = right && check_sorted(check->reader, &belt, moves, fault);
    free(belt.cells);
    summary->quality = SHORTEST;
    summary->moves = moves;
    return right;
}

static const struct layout as_moves = {
    .print = print_moves, .check = check_baggage, .max_n = COINSHIFT_MAX_N};
static const struct layout as_boards = {.print = print_boards, .max_n = MAX_N_OF_ROWS};
static const struct format formats[] = {
    {"moves", .layout = &as_moves}, {"boards", .layout = &as_boards}, {0}};

const struct problem baggage = {.formats = formats, .symbols = "AB.", .least_n = LEAST_N};
