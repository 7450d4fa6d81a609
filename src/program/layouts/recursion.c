/* Shows the rules of a recursion, and then the recursion as it runs: each call, the cells that it
 * works on, and its moves. Calls are not indented, so that the cells stay in their columns. */
#include "board/row.h"
#include "program/layouts/layouts.h"
#include "program/show/lesson.h"

struct view {
    const struct settings *settings;
    struct output *output;
    coinshift_board board;
    struct call_of_rule call; /* the one that is moving; it has no rule before the first */
    int margin;               /* the columns left of the board */
    long long moves;
};

static void put_margin(const struct view *view, struct message text) {
    put_text(view->output, text.text);
    put_repeated(view->output, ' ', view->margin - (long long)strlen(text.text));
}

/* Ends a line that has been written up to the end of a cell. */
static void put_words(const struct view *view, long long cell, struct message words) {
    put_repeated(view->output, ' ', view->board.size - cell + 3);
    put_sentence(view->output, words.text);
}

static void put_row(const struct view *view, struct message margin, struct message words) {
    put_margin(view, margin);
    put_text(view->output, view->board.cells);
    put_words(view, view->board.size, words);
}

static long long last_cell(struct call_of_rule call) {
    return call.s + 2 * call.k + 1;
}

/* Puts a mark under each of a call's cells, in the row above. */
static void put_marks(const struct view *view, struct call_of_rule call, struct message words) {
    put_margin(view, say_call(call));
    put_repeated(view->output, ' ', call.s - 1);
    put_repeated(view->output, '^', 2 * call.k + 2);
    put_words(view, last_cell(call), words);
}

static void show_call(void *context, struct call_of_rule call, const struct level *level) {
    struct view *view = context;
    const struct message base = level->rest.rule ? nothing() : SAY(THE_BASE_CASE);
    const struct message outside =
        view->board.gap > last_cell(call) ? SAY(GAP_IS_OUTSIDE) : nothing();
    if (view->call.rule)
        put_marks(view, call,
                  also(also(SAY(CELLS_OF_CALL, call.s, last_cell(call)), base), outside));
    else
        put_row(view, say_call(call), also(SAY(THE_START), base));
    view->call = call;
}

static void show_return(void *context, struct call_of_rule call) {
    struct view *view = context;
    view->call = call;
    put_marks(view, call, SAY(BACK_IN_CALL));
}

/* What a move has achieved, now that its pair is at the cell `to`. */
static struct message achievement(const struct view *view, enum purpose purpose, long long to) {
    static const struct sentence *const words[] = {
        [MIDDLE_PAIR_TO_END] = SAY_MIDDLE_PAIR_TO_END, [BLACKS_TO_END] = SAY_BLACKS_TO_END,
        [WHITES_TO_RIGHT] = SAY_WHITES_TO_RIGHT,       [TWO_FILL_IN] = SAY_TWO_FILL_IN,
        [CLOSE_INNER_GAP] = SAY_CLOSE_INNER_GAP,       [FINISH_RIGHT_END] = SAY_FINISH_RIGHT_END,
        [FINISH_LEFT_END] = SAY_FINISH_LEFT_END,       [GAP_TO_GOAL] = SAY_GAP_TO_GOAL,
    };
    const coinshift_board *board = &view->board;
    const struct settings *settings = view->settings;
    if (purpose != PART_OF_BASE_CASE)
        return SAY(
            words[purpose],
            name_two_alike(settings->variant, settings->style.symbols, board->cells[to - 1]).text);
    const char pair[] = {board->cells[to - 1], board->cells[to], '\0'};
    const bool as_in_goal = pair[0] == coinshift_board_goal(board, to) &&
                            pair[1] == coinshift_board_goal(board, to + 1);
    return SAY(as_in_goal ? PAIR_MATCHES_GOAL : PAIR_WAITS, pair, to, to + 1);
}

static void show_move(void *context, struct move move) {
    struct view *view = context;
    const long long to = view->board.gap;
    coinshift_board_move(&view->board, move.cell);
    view->moves++;
    put_row(view, SAY(MOVE_IN_MARGIN, say_formula(view->call, move).text),
            achievement(view, move.purpose, to));
}

static bool print_recursion(const struct settings *settings, const struct test_case *input,
                            struct output *output) {
    const char *symbols = settings->style.symbols;
    struct view view = {settings, .output = output};
    if (coinshift_board_init(&view.board, settings->variant, input->n, symbols) != COINSHIFT_OK)
        return false;
    const int formula = put_rules(output, settings->variant, symbols);
    view.margin = (int)(strlen("  move  =   ") + count_digits(view.board.size)) + formula;
    put_sentence(output, SAY(HOW_TO_READ_CALLS, input->n).text);
    coinshift_recurse(first_call(settings->variant, input->n),
                      &(struct listener){&view, show_call, show_move, show_return});
    put_sentence(output, SAY(ALL_CALLS_RETURNED, view.moves).text);
    put_sentence(output, SAY(MOVES_FOR_ANY_N, say_length(settings->variant).text).text);
    coinshift_board_free(&view.board);
    return true;
}

/* Each level is a call, so the limit on n bounds the stack too. */
const struct layout recursion_layout = {
    .print = print_recursion, .takes_symbols = true, .max_n = 1000};
