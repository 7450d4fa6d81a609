/* Explains moves and rows that are well formed, but break the rules. */
#include "program/check/diagnosis.h"

static void add_textbook(struct picture *picture, const struct scene *scene) {
    if (scene->textbook_cell)
        add_move(picture, (struct phrase){THE_TEXTBOOK, 0}, &scene->row, scene->textbook_cell,
                 (struct phrase){ITS_MOVE, scene->textbook_cell});
}

static struct message textbook_advice(const struct scene *scene) {
    const long long move = scene->textbook_cell;
    return move ? SAY(TEXTBOOK_MOVES_NEXT, move, move + 1) : nothing();
}

void picture_cells(struct picture *picture, const struct scene *scene, long long one,
                   long long other, struct phrase remark) {
    const struct row *row = &scene->row;
    const bool on_row = (one >= 1 && one <= row->size) || (other >= 1 && other <= row->size);
    frame_rows(picture, on_row ? MOVE_IS_ILLEGAL : MOVE_IS_OUTSIDE, scene->place, row->size,
               (const long long[]){one, other, row->gap, scene->textbook_cell});
    picture->number = row->size;
    add_cells(picture, scene->row_name, row->cells);
    if (on_row)
        mark_cells(picture, one, other, remark);
    add_textbook(picture, scene);
    link_to_textbook(picture, scene);
}

/* Draws the row after a move. An answer that has ended has the move 0, which changes nothing. */
static void add_choice(struct picture *picture, struct phrase name, const struct row *row,
                       struct phrase move) {
    if (move.number != 0)
        add_move(picture, name, row, move.number, move);
    else
        add_cells(picture, name, row->cells);
}

void picture_departure(struct picture *picture, const struct scene *scene, long long move,
                       long long expected, bool textbook) {
    const struct row *row = &scene->row;
    const struct phrase yours = {scene->shows_rows ? LINE_NUMBER : YOURS, scene->place.number};
    frame_rows(picture, textbook ? DIFFERS_FROM_TEXTBOOK : DIFFERS_FROM_ANSWER, scene->place,
               row->size, (const long long[]){row->gap, move, expected, 0});
    add_cells(picture, scene->row_name, row->cells);
    add_choice(picture, yours, row, (struct phrase){YOUR_MOVE, move});
    add_choice(picture, (struct phrase){textbook ? THE_TEXTBOOK : THE_ANSWER, 0}, row,
               (struct phrase){ITS_MOVE, expected});
    mark_differences(picture);
    if (textbook)
        link_to_textbook(picture, scene);
}

bool reject_move(const struct scene *scene, long long move, struct fault *fault) {
    const struct row *row = &scene->row;
    const coinshift_legality legality = legality_of(row, move);
    wrong_answer(fault, scene->place,
                 legality == COINSHIFT_OFF_BOARD ? SAY(MOVE_OFF_BOARD, move, 1, row->size - 1)
                 : legality == COINSHIFT_SLIDE
                     ? SAY(MOVE_SLIDES, move, move + 1)
                     : SAY(MOVE_LIFTS_GAP, move, move + 1, row->gap, row->gap + 1));
    const bool on_row = legality != COINSHIFT_OFF_BOARD;
    picture_cells(&fault->picture, scene, on_row ? move : 0, on_row ? move + 1 : 0,
                  (struct phrase){YOUR_MOVE, move});
    return offer_hint(fault, textbook_advice(scene));
}

/* The cell to show of a wrong row: the first that has changed outside the old gap and the new one,
 * where a move changes nothing. If there is none, it is the old gap. */
static long long first_stray_change(const struct row *row, const char *found) {
    const long long move = gap_of(row, found);
    for (long long cell = 1; cell <= row->size; cell++)
        if (found[cell - 1] != row->cells[cell - 1] && !(move && in_pair(cell, move)) &&
            !in_pair(cell, row->gap))
            return cell;
    return row->gap;
}

static struct message compare_rows(const struct sentence *relation, const struct row *row,
                                   const char *found) {
    const struct excerpt excerpt = excerpt_around(first_stray_change(row, found), row->size);
    return compare_excerpts(relation, excerpt, row->size, found + (excerpt.first - 1),
                            row->cells + (excerpt.first - 1));
}

static void frame_changes(struct picture *picture, const struct sentence *heading,
                          const struct scene *scene, const char *found, long long other_move) {
    const struct row *row = &scene->row;
    frame_rows(picture, heading, scene->place, row->size,
               (const long long[]){row->gap, gap_of(row, found), first_stray_change(row, found),
                                   other_move});
}

static struct phrase name_of_line(const struct scene *scene) {
    return (struct phrase){LINE_NUMBER, scene->place.number};
}

bool skips_the_start(const struct scene *scene, const char *found) {
    const long long move = move_between(&scene->row, found);
    return move != 0 && (!scene->textbook_cell || move == scene->textbook_cell);
}

bool reject_start(const struct scene *scene, const char *found, struct fault *fault) {
    const struct row *start = &scene->row;
    const bool has_moved = skips_the_start(scene, found);
    wrong_answer(fault, scene->place, SAY(has_moved ? START_ROW_MISSING : NOT_THE_START_ROW));
    frame_changes(&fault->picture, SHOULD_BE_THE_START, scene, found, 0);
    add_cells(&fault->picture, name_of_line(scene), found);
    add_cells(&fault->picture, (struct phrase){THE_START_IN_BRIEF, 0}, start->cells);
    mark_differences(&fault->picture);
    offer_hint(fault, has_moved ? SAY(PRINT_BEFORE_MOVING) : guess_at_array(start->size));
    return offer_hint(fault, also(compare_rows(FOUND_AND_EXPECTED, start, found),
                                  count_start(start->symbols, start->size,
                                              (struct span){found, (size_t)start->size})));
}

/* Whether the found row would be right, but for the order of the two coins that moved. */
static bool shows_swapped_pair(const struct row *row, const char *found) {
    const long long move = gap_of(row, found);
    if (legality_of(row, move) != COINSHIFT_LEGAL && legality_of(row, move) != COINSHIFT_SLIDE)
        return false;
    for (long long cell = 1; cell <= row->size; cell++) {
        const long long twin = cell == row->gap ? cell + 1 : cell == row->gap + 1 ? cell - 1 : cell;
        if (found[cell - 1] != cell_after(row, move, twin))
            return false;
    }
    return true;
}

bool skips_a_row(const struct scene *scene, const char *found) {
    const struct row *row = &scene->row;
    const long long first = scene->textbook_cell, second = gap_of(row, found);
    const struct row halfway = {.size = row->size, .gap = first};
    const bool undoes_first = second == row->gap;
    if (!first || undoes_first || legality_of(&halfway, second) != COINSHIFT_LEGAL)
        return false;
    for (long long cell = 1; cell <= row->size; cell++) {
        /* This is where the second move takes the cell's coin from. */
        const long long origin = in_pair(cell, first) ? second + (cell - first) : cell;
        const int expected =
            in_pair(cell, second) ? row->symbols[EMPTY] : cell_after(row, first, origin);
        if (found[cell - 1] != expected)
            return false;
    }
    return true;
}

static void picture_row(struct picture *picture, const struct sentence *heading,
                        const struct scene *scene, const char *found) {
    const long long move = scene->textbook_cell;
    frame_changes(picture, heading, scene, found, move);
    add_cells(picture, scene->row_name, scene->row.cells);
    if (heading == A_ROW_IS_MISSING)
        add_move(picture, (struct phrase){MISSING, 0}, &scene->row, move,
                 (struct phrase){ITS_MOVE, move});
    add_cells(picture, name_of_line(scene), found);
    if (heading != A_ROW_IS_MISSING) {
        add_textbook(picture, scene);
        mark_differences(picture);
    }
    link_to_textbook(picture, scene);
}

bool reject_row(const struct scene *scene, const char *found, struct fault *fault) {
    const struct row *before = &scene->row;
    const struct sentence *cause = ROW_UNEXPLAINED;
    const struct sentence *heading = scene->textbook_cell ? DIFFERS_FROM_TEXTBOOK : IS_NOT_ONE_MOVE;
    if (memcmp(found, before->cells, (size_t)before->size) == 0) {
        cause = ROW_REPEATED;
        heading = REPEATS_THE_ROW;
    } else if (skips_a_row(scene, found)) {
        cause = ROW_SKIPPED;
        heading = A_ROW_IS_MISSING;
    } else if (shows_swapped_pair(before, found)) {
        cause = ROW_SWAPS_PAIR;
    }
    wrong_answer(fault, scene->place, SAY(cause));
    picture_row(&fault->picture, heading, scene, found);
    offer_hint(fault, textbook_advice(scene));
    return offer_hint(fault, compare_rows(FOUND_AFTER, before, found));
}
