#include "program/check/referee.h"

#include "construct/construct.h"
#include "program/check/diagnosis.h"
#include "program/check/wrong_rule.h"

static const coinshift_variant *variant_of(const struct referee *referee) {
    return referee->check->settings->variant;
}

static struct row row_of(const struct referee *referee) {
    const coinshift_board *board = &referee->board;
    return (struct row){board->cells, board->size, board->gap,
                        referee->check->settings->style.symbols, variant_of(referee)->slides};
}

bool open_referee(struct referee *referee, const struct case_check *check, struct fault *fault) {
    const struct settings *settings = check->settings;
    const long long n = check->input->n;
    /* The fields are set one by one, since clearing the pictures and the trail would slow an input
     * of many small cases. */
    referee->check = check;
    referee->moves = 0;
    referee->from_ours.index = referee->from_jury.index = 0;
    referee->trail.move_count = referee->trail.row_count = 0;
    referee->trail.is_whole = false;
    /* The replay command allows an n that has no solution. Then ours simply has no moves. */
    coinshift_solve(&referee->ours, settings->variant, n);
    referee->in_ours = coinshift_walk(&referee->ours);
    if (coinshift_board_init(&referee->board, settings->variant, n, settings->style.symbols) !=
        COINSHIFT_OK)
        return cannot_judge(fault, SAY(OUT_OF_MEMORY));
    return true;
}

void close_referee(struct referee *referee) {
    coinshift_board_free(&referee->board);
}

long long move_limit(const struct referee *referee) {
    return 100 * referee->check->input->n + 10000;
}

struct scene scene_at(const struct referee *referee, struct place place) {
    const bool shows_rows = referee->check->settings->format->layout->shows_rows;
    struct scene scene = {row_of(referee), place, .shows_rows = shows_rows,
                          .row_name = {shows_rows ? LINE_NUMBER : BEFORE, place.number - 1}};
    coinshift_cursor ahead = referee->in_ours;
    if (variant_of(referee)->textbook && !referee->from_ours.index)
        scene.textbook_cell = coinshift_next_move(&ahead);
    scene.textbook_move = scene.textbook_cell ? referee->moves + 1 : 0;
    return scene;
}

/* Notes and draws a departure. The move is legal, and has not been played yet. */
static void depart(struct referee *referee, struct departure *departure, struct place place,
                   long long move, long long expected) {
    const bool textbook = departure == &referee->from_ours && variant_of(referee)->textbook;
    const struct scene scene = scene_at(referee, place);
    *departure = (struct departure){referee->moves + 1, place, move, .expected = expected};
    picture_departure(&departure->picture, &scene, move, expected, textbook);
}

/* Compares the next move with our own and the jury's, until it has departed from each. */
static void compare_move(struct referee *referee, long long move, struct place place) {
    struct move_list *jury = referee->check->jury;
    if (!referee->from_ours.index) {
        coinshift_cursor ahead = referee->in_ours; /* the picture needs in_ours as it is now */
        const long long ours = coinshift_next_move(&ahead);
        if (move != ours)
            depart(referee, &referee->from_ours, place, move, ours);
        referee->in_ours = ahead;
    }
    if (jury && !referee->from_jury.index) {
        const long long jurys = next_kept_move(jury);
        if (move != jurys)
            depart(referee, &referee->from_jury, place, move, jurys);
    }
}

/* The next three functions never play an illegal move, and return how many moves they played. */

static size_t play_plainly(struct referee *referee, const long long *moves, size_t count) {
    const size_t legal = coinshift_board_play(&referee->board, moves, count);
    referee->moves += (long long)legal;
    return legal;
}

/* Plays the moves for as long as they are our own. Those are legal, so they go in one batch. */
static size_t play_agreeing(struct referee *referee, const long long *moves, size_t count) {
    coinshift_cursor ahead = referee->in_ours;
    size_t same = 0;
    for (; same < count; same++) {
        const long long ours = coinshift_next_move(&ahead);
        if (ours == 0 || moves[same] != ours)
            break;
        referee->in_ours = ahead;
    }
    return play_plainly(referee, moves, same);
}

/* Plays the moves, and notes where they first leave ours and the jury's. */
static size_t play_comparing(struct referee *referee, const long long *moves, size_t count,
                             struct place place) {
    const bool has_jury = referee->check->jury != NULL;
    if (!has_jury && referee->from_ours.index)
        return play_plainly(referee, moves, count);
    size_t legal = has_jury ? 0 : play_agreeing(referee, moves, count);
    for (place.number += (long long)legal; legal < count; legal++, place.number++) {
        const struct row row = row_of(referee);
        if (legality_of(&row, moves[legal]) != COINSHIFT_LEGAL)
            break;
        compare_move(referee, moves[legal], place);
        play_plainly(referee, moves + legal, 1);
    }
    return legal;
}

bool wants_trail(const struct referee *referee) {
    return referee->check->mistake && variant_of(referee)->textbook;
}

static long long moves_as_in_textbook(const struct referee *referee) {
    return referee->from_ours.index ? referee->from_ours.index - 1 : referee->moves;
}

/* Adds a batch to the trail, less any moves at its start that still follow the textbook. */
static void extend_trail(struct referee *referee, const long long *moves, size_t count,
                         long long moves_before_batch) {
    const long long agreeing = moves_as_in_textbook(referee) - moves_before_batch;
    for (size_t i = agreeing > 0 ? (size_t)agreeing : 0; i < count; i++)
        if (!add_move_to_trail(&referee->trail, moves[i]))
            break;
}

void look_for_mistake(const struct referee *referee) {
    const struct case_check *check = referee->check;
    const struct row row = row_of(referee);
    if (wants_trail(referee))
        *check->mistake = name_mistake(&referee->trail, moves_as_in_textbook(referee), &row,
                                       check->settings->format->layout->shows_rows);
}

bool play_moves(struct referee *referee, const long long *moves, size_t count, struct place last,
                struct fault *fault) {
    const struct case_check *check = referee->check;
    struct place place = {last.unit, last.number - (long long)count + 1};
    if (referee->moves == move_limit(referee))
        return wrong_answer(fault, place, SAY(STUCK_IN_A_LOOP, referee->moves));

    const size_t legal = variant_of(referee)->textbook || check->settings->exact
                             ? play_comparing(referee, moves, count, place)
                             : play_plainly(referee, moves, count);
    if (check->record)
        keep_moves(check->record, moves, legal);
    const bool has_strayed = referee->from_ours.index || legal < count;
    if (has_strayed && wants_trail(referee))
        extend_trail(referee, moves, count, referee->moves - (long long)legal);
    if (legal == count)
        return true;
    place.number += (long long)legal;
    const struct scene scene = scene_at(referee, place);
    return reject_move(&scene, moves[legal], fault);
}

bool play_arrow(struct referee *referee, const long long cells[4], struct place place,
                struct fault *fault) {
    const long long gap = referee->board.gap;
    /* The first comparison keeps the subtraction from overflowing. */
    const bool lifts_pair = cells[1] > cells[0] && cells[1] - 1 == cells[0];
    if (lifts_pair && cells[2] == gap && cells[3] == gap + 1)
        return play_moves(referee, cells, 1, place, fault);

    const struct scene scene = scene_at(referee, place);
    add_move_to_trail(&referee->trail, cells[0]);
    if (!lifts_pair) {
        wrong_answer(fault, place, SAY(ARROW_LIFTS_NO_PAIR, cells[0], cells[1]));
        picture_cells(&fault->picture, &scene, cells[0], cells[1], (struct phrase){LIFTED, 0});
        return false;
    }
    wrong_answer(fault, place, SAY(ARROW_MISSES_GAP, cells[2], cells[3], gap, gap + 1));
    picture_cells(&fault->picture, &scene, cells[2], cells[3], (struct phrase){DROPPED_HERE, 0});
    return false;
}

bool is_start_row(const struct referee *referee, const char *cells) {
    return memcmp(cells, referee->board.cells, (size_t)referee->board.size) == 0;
}

long long move_to_row(const struct referee *referee, const char *cells) {
    const struct row row = row_of(referee);
    return move_between(&row, cells);
}

bool judge_goal(const struct referee *referee, struct place place, struct fault *fault) {
    if (at_goal(referee))
        return true;
    struct ending_of_moves ending = {.scene = scene_at(referee, place),
                                     .board = &referee->board,
                                     .moves = referee->moves,
                                     .our_moves = referee->ours.length,
                                     .textbook = variant_of(referee)->textbook};
    ending.scene.row_name = (struct phrase){YOUR_END, 0};
    return reject_ending(&ending, fault);
}

bool judge_total(const struct referee *referee, long long total, struct place place,
                 struct fault *fault) {
    return total == referee->moves ||
           wrong_answer(fault, place, SAY(TOTAL_MISMATCH, total, referee->moves));
}

static struct message say_move(long long move) {
    return move == 0 ? SAY(NO_FURTHER_MOVE) : SAY(PAIR_OF_CELLS, move, move + 1);
}

static struct message say_difference(const struct sentence *sentence,
                                     const struct departure *departure, long long n) {
    return SAY(sentence, departure->index, say_move(departure->move).text,
               say_move(departure->expected).text, n);
}

bool judge_length_and_moves(struct referee *referee, struct place place, struct summary *summary,
                            struct fault *fault) {
    const struct case_check *check = referee->check;
    const coinshift_variant *variant = variant_of(referee);
    const long long n = check->input->n;
    if (variant->shortest && referee->moves > referee->ours.length)
        return wrong_answer(fault, place, SAY(NOT_SHORTEST, referee->moves, referee->ours.length));

    if (variant->textbook || check->settings->exact)
        compare_move(referee, 0, place); /* the answer has ended, but the other moves may go on */
    const struct departure *demanded = check->jury ? &referee->from_jury : &referee->from_ours;
    if (check->settings->exact && demanded->index) {
        const struct sentence *ours = variant->textbook ? NOT_THE_TEXTBOOKS : NOT_OURS;
        wrong_answer(fault, demanded->place,
                     say_difference(check->jury ? NOT_THE_JURYS : ours, demanded, n));
        fault->picture = demanded->picture;
        return false;
    }

    const bool departs = variant->textbook && referee->from_ours.index;
    summary->moves = referee->moves;
    summary->quality = variant->shortest ? SHORTEST : departs ? LEGAL : AS_IN_TEXTBOOK;
    if (departs) {
        summary->remark = say_difference(LEGAL_BUT_NOT_THE_TEXTBOOKS, &referee->from_ours, n);
        summary->picture = referee->from_ours.picture;
    }
    return true;
}

void trace_to_departure(const struct referee *referee, struct fault *fault) {
    const struct departure *departure = &referee->from_ours;
    if (!variant_of(referee)->textbook || !departure->index || at_goal(referee) ||
        fault->outcome == JURY_FAULT)
        return;
    fault->departure =
        SAY(LEAVES_TEXTBOOK, say_move(departure->move).text, say_move(departure->expected).text);
    fault->picture = departure->picture;
    fault->hint = nothing(); /* the departure and the fault make the line long enough */
}
