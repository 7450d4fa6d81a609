/* Explains legal moves that end elsewhere than at the goal. */
#include "program/check/diagnosis.h"

static long long first_misplaced(const coinshift_board *board) {
    long long cell = 1;
    while (board->cells[cell - 1] == coinshift_board_goal(board, cell))
        cell++;
    return cell;
}

static long long gap_of_goal(const struct ending_of_moves *ending) {
    const struct row *row = &ending->scene.row;
    return coinshift_board_goal(ending->board, 1) == row->symbols[EMPTY] ? 1 : row->size - 1;
}

static struct message compare_with_goal(const coinshift_board *board) {
    const struct excerpt excerpt = excerpt_around(first_misplaced(board), board->size);
    char goal[EXCERPT];
    for (size_t i = 0; i < excerpt.length; i++)
        goal[i] = coinshift_board_goal(board, excerpt.first + (long long)i);
    return compare_excerpts(FOUND_AND_EXPECTED, excerpt, board->size,
                            board->cells + (excerpt.first - 1), goal);
}

static bool is_one_move_from_goal(const struct row *row, const coinshift_board *board,
                                  long long move) {
    bool reaches = legality_of(row, move) == COINSHIFT_LEGAL;
    for (long long cell = 1; reaches && cell <= row->size; cell++)
        reaches = cell_after(row, move, cell) == coinshift_board_goal(board, cell);
    return reaches;
}

static struct message guess_at_ending(const struct ending_of_moves *ending) {
    const struct row *row = &ending->scene.row;
    const bool too_short = ending->moves < ending->our_moves;
    const long long last_move = gap_of_goal(ending);
    const long long n = row->size / 2 - 1;
    if (too_short && is_one_move_from_goal(row, ending->board, last_move))
        return SAY(ending->scene.shows_rows ? LAST_ROW_MISSING : LAST_MOVE_MISSING);
    /* A last move that is one too low leaves the gap one cell to the left of the goal's. */
    if (!ending->scene.shows_rows && ending->moves >= n && row->gap == last_move - 1)
        return SAY(LAST_MOVE_ONE_LOW, last_move, last_move - 1);
    if (!too_short)
        return compare_with_goal(ending->board);
    return SAY(ending->textbook ? TEXTBOOK_TAKES : MINIMUM_IS, ending->our_moves);
}

static void picture_ending(struct picture *picture, const struct ending_of_moves *ending) {
    const struct scene *scene = &ending->scene;
    const coinshift_board *board = ending->board;
    frame_rows(picture, scene->textbook_move ? ENDS_BEFORE_TEXTBOOK : ENDS_OFF_GOAL, scene->place,
               board->size,
               (const long long[]){first_misplaced(board), board->gap, gap_of_goal(ending), 0});
    add_cells(picture, scene->row_name, board->cells);
    char *goal = add_strip(picture, (struct phrase){THE_GOAL, 0}, (struct phrase){0});
    for (int i = 0; i < picture->width; i++)
        if (picture->cell_in[i])
            goal[i] = coinshift_board_goal(board, picture->cell_in[i]);
    mark_differences(picture);
    link_to_textbook(picture, scene);
    picture->tells_next_move = true;
}

static struct message say_ending(const struct ending_of_moves *ending) {
    if (ending->moves >= ending->our_moves)
        return SAY(MISSES_GOAL, ending->moves);
    if (ending->moves == 0 && ending->scene.shows_rows)
        return SAY(ONLY_THE_START);
    return SAY(STOPS_SHORT, ending->moves);
}

bool reject_ending(const struct ending_of_moves *ending, struct fault *fault) {
    wrong_answer(fault, ending->scene.place, say_ending(ending));
    picture_ending(&fault->picture, ending);
    return offer_hint(fault, guess_at_ending(ending));
}
