/* Letter Pair Move Game (CSES 2427). A row has n - 1 letters A, as many B, and a gap anywhere. The
 * goal is every A before every B, in at most 1000 moves. Slides are legal. */
#include "program/check/diagnosis.h"
#include "program/problems/test_inputs.h"
#include "program/search/search.h"

enum { JUDGES_LIMIT = 1000, LARGEST_SEARCHED_N = 5, NO_ANSWER = -1 };

static const char symbols[] = "AB.";

struct game {
    char cells[MAX_ROW + 1];
    int size, gap;
    int count; /* of the moves so far, or NO_ANSWER */
    int moves[JUDGES_LIMIT];
};

static void start_game(struct game *game, const char *cells) {
    game->size = snprintf(game->cells, sizeof game->cells, "%s", cells);
    game->gap = (int)strcspn(cells, ".") + 1;
    game->count = 0;
}

static void move(struct game *game, int pair) {
    carry_pair(game->cells, pair, game->gap, symbols[EMPTY]);
    game->moves[game->count++] = game->gap = pair;
}

static bool is_sorted(const struct game *game) {
    return !strchr(game->cells + strcspn(game->cells, "B"), 'A');
}

/* The last place of a pair to the right of the gap, or 0. */
static int find_pair(const struct game *game, const char *pair) {
    for (int cell = game->size - 1; cell > game->gap; cell--)
        if (memcmp(game->cells + (cell - 1), pair, 2) == 0)
            return cell;
    return 0;
}

/* Sorts a row whose cells before `first` all hold A. It opens the gap at `first` and brings an A
 * there, which is two moves for each A. The row has at least five B's, so there is room to work. */
static void sort_from(struct game *game, int first) {
    if (is_sorted(game))
        return;
    if (game->cells[first - 1] == 'A') {
        sort_from(game, first + 1);
        return;
    }
    if (game->gap == first + 1) /* the letter at `first` has no partner to leave with */
        move(game, first + 3);
    if (game->gap != first)
        move(game, first);

    const int pair = find_pair(game, "AA") ? find_pair(game, "AA") : find_pair(game, "AB");
    if (pair) {
        move(game, pair);
    } else { /* the only A left is in the last cell: fetch it as BA, and send it back as AB */
        move(game, game->size - 1);
        move(game, first + 1);
    }
    sort_from(game, first);
}

static bool keep_path(void *context, const int *moves, int length) {
    struct game *game = context;
    if (game->count == NO_ANSWER || length < game->count) {
        memcpy(game->moves, moves, (size_t)length * sizeof *moves);
        game->count = length;
    }
    return false;
}

/* Takes the shortest way to the sorted letters, trying each place for the gap. */
static bool search_short_row(struct game *game) {
    const int coins = game->size - 2;
    const packed_row sorted = ((1U << coins / 2) - 1) << coins / 2;
    coinshift_status status = COINSHIFT_OK;
    game->count = NO_ANSWER;
    for (packed_row gap = 0; gap <= (packed_row)coins && status != COINSHIFT_FAILED; gap++) {
        const struct puzzle puzzle = {coins, true, pack_row(game->cells, symbols),
                                      gap << coins | sorted, symbols};
        struct paths paths;
        status = search_paths(&paths, &puzzle, NULL);
        if (status == COINSHIFT_OK)
            visit_paths(&paths, keep_path, game);
        free_paths(&paths);
    }
    return status != COINSHIFT_FAILED;
}

/* Sets the game's moves. Returns false if memory ran out. */
static bool solve(struct game *game, const struct test_case *input) {
    start_game(game, input->rows[0]);
    if (input->n <= LARGEST_SEARCHED_N)
        return search_short_row(game);
    sort_from(game, 1);
    return true;
}

static bool print_rows(const struct settings *settings, const struct test_case *input,
                       struct output *output) {
    struct game solved, shown;
    (void)settings;
    if (!solve(&solved, input))
        return false;
    put_number(output, solved.count);
    put_text(output, "\n");
    start_game(&shown, input->rows[0]);
    while (shown.count < solved.count) {
        move(&shown, solved.moves[shown.count]);
        put_text(output, shown.cells);
        put_text(output, "\n");
    }
    return true;
}

/* Checking. */

static bool check_row(const struct case_check *check, struct game *game, long long count,
                      struct fault *fault) {
    struct reader *reader = check->reader;
    const struct row_form form = {.style = &check->settings->style, .size = game->size};
    const struct row row = {game->cells, game->size, game->gap, symbols, .slides = true};
    struct span line;
    const enum reading reading = read_line(reader, false, THE_NEXT_ROW, &line, fault);
    if (reading == GOT_END)
        return wrong_format(fault, reader->place, SAY(COUNT_MISMATCH, count, game->count));
    const struct scene scene = {row, reader->place, .row_name = {BEFORE, 0}};
    if (reading == GOT_FAULT || !is_well_formed(&scene, form, line, reader->scanner.cut, fault))
        return false;
    const long long pair = move_between(&row, line.text);
    if (pair != 0) {
        move(game, (int)pair);
        return true;
    }
    const bool is_start = game->count == 0 && memcmp(line.text, game->cells, line.length) == 0;
    return is_start ? wrong_answer(fault, reader->place, SAY(START_ROW_PRINTED))
                    : reject_row(&scene, line.text, fault);
}

static bool reject_order(const struct game *game, struct place place, struct fault *fault) {
    const long long b = (long long)strcspn(game->cells, "B") + 1;
    const long long a = strchr(game->cells + b, 'A') - game->cells + 1;
    wrong_answer(fault, place, SAY(LETTERS_NOT_SORTED, game->count, b, a));
    frame_rows(&fault->picture, ENDS_OFF_GOAL, place, game->size, (const long long[]){b, a, 0, 0});
    add_cells(&fault->picture, (struct phrase){YOUR_END, 0}, game->cells);
    mark_cells(&fault->picture, b, a, (struct phrase){B_BEFORE_A, 0});
    return false;
}

static bool check_rows(const struct case_check *check, struct summary *summary,
                       struct fault *fault) {
    struct reader *reader = check->reader;
    struct game game;
    long long count;
    reader->skips_blank_lines = true;
    if (!read_number_line(reader, THE_COUNT_OR_NONE, &count, fault))
        return false;
    summary->quality = count == NO_ANSWER ? IMPOSSIBLE : LEGAL;
    summary->moves = count;
    if (count == NO_ANSWER) {
        if (!solve(&game, check->input))
            return cannot_judge(fault, SAY(OUT_OF_MEMORY));
        return game.count == NO_ANSWER ||
               wrong_answer(fault, reader->place, SAY(ROW_HAS_A_SOLUTION, game.count));
    }
    if (count < 0 || count > JUDGES_LIMIT)
        return wrong_answer(fault, reader->place,
                            SAY(count < 0 ? COUNT_NEGATIVE : COUNT_TOO_LARGE, count, JUDGES_LIMIT));

    start_game(&game, check->input->rows[0]);
    while (game.count < count)
        if (!check_row(check, &game, count, fault))
            return false;
    return is_sorted(&game) || reject_order(&game, reader->place, fault);
}

/* The judge's inputs. */

static coinshift_status read_letters(struct input *input, struct test_case *next,
                                     struct message *why) {
    const char *row = next->rows[0];
    const coinshift_status status = read_row(input, 2 * next->n, symbols, next->rows[0], why);
    if (status != COINSHIFT_OK)
        return status;
    const char *gap = strchr(row, '.');
    if (!gap || strrchr(row, '.') != gap + 1)
        return refuse_input(input, SAY(INPUT_ROW_LACKS_GAP, quote(span_of(row)).text), why);
    const long long as = count_of('A', row);
    if (as != next->n - 1)
        return refuse_input(input, SAY(INPUT_ROW_UNBALANCED, as, count_of('B', row), next->n - 1),
                            why);
    return COINSHIFT_OK;
}

static void list_with_gap(const struct case_sink *sink, long long n, const char *letters, int gap) {
    struct test_case input = {.n = n};
    char *cell = input.rows[0];
    for (int i = 0; i < 2 * n; i++)
        cell[i] = (char)(i < gap ? letters[i] : i < gap + 2 ? '.' : letters[i - 2]);
    sink->take(sink->context, &input);
}

/* The first of the larger rows is sorted backwards, and so ends in an A that is hard to fetch. */
static void list_rows(long long n, const struct case_sink *sink) {
    const int size = 2 * (int)n - 2;
    char letters[MAX_ROW - 1] = "";
    if (n <= LARGEST_EXHAUSTED_N) {
        for (unsigned bits = 0; bits < 1U << size; bits++) {
            spell_bits(letters, size, bits, symbols);
            for (int gap = 0; gap <= size && count_of('A', letters) == n - 1; gap++)
                list_with_gap(sink, n, letters, gap);
        }
        return;
    }
    uint64_t seed = (uint64_t)n;
    for (int i = 0; i < size; i++)
        letters[i] = i < size / 2 ? 'B' : 'A';
    for (int i = 0; i < 3; i++) {
        list_with_gap(sink, n, letters, i == 0 ? 1 : random_up_to(&seed, size));
        shuffle(letters, &seed);
    }
}

static const struct layout layout = {
    .print = print_rows, .check = check_rows, .max_n = MAX_ROW / 2};
static const struct format formats[] = {{"boards", .layout = &layout}, {0}};

const struct problem letter_pairs = {
    .formats = formats, .symbols = symbols, .read_rows = read_letters, .list_rows = list_rows};
