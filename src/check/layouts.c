/* For each layout of the coin puzzles, carries pieces from the reader to the referee. */
#include "check/referee.h"

/* Plays a case up to the goal. */
typedef bool layout(struct reader *reader, struct referee *referee, struct fault *fault);

static bool at_goal(const struct referee *referee) {
    return coinshift_board_solved(&referee->board);
}

static bool play_counted(struct move_reader *moves, struct referee *referee, struct fault *fault) {
    enum { BATCH = 256 };
    const struct reader *reader = moves->reader;
    while (moves->read < moves->count) {
        long long batch[BATCH];
        const size_t count = read_moves(moves, batch, BATCH, fault);
        if (count == 0 || !play_moves(referee, batch, count, reader->place, fault))
            return blame_count(moves, fault);
    }
    return (read_past_moves(moves, at_goal(referee), move_limit(referee), fault) &&
            judge_goal(referee, reader->place, fault)) ||
           blame_count(moves, fault);
}

static bool moves_layout(struct reader *reader, struct referee *referee, struct fault *fault) {
    struct move_reader moves;
    return read_count(&moves, reader, move_limit(referee), fault) &&
           play_counted(&moves, referee, fault);
}

/* In the other two, a case ends at the goal, or with a total after it. */
static bool end_lines(struct reader *reader, const struct referee *referee, struct fault *fault) {
    long long total;
    if (!judge_goal(referee, reader->place, fault))
        return false;
    return !referee->hearing->rules->style.total ||
           (read_total(reader, &total, fault) && judge_total(referee, total, reader->place, fault));
}

static bool arrows_layout(struct reader *reader, struct referee *referee, struct fault *fault) {
    const struct style *style = &referee->hearing->rules->style;
    while (!at_goal(referee)) {
        long long cells[4];
        const enum reading reading = read_arrow(reader, style, referee->moves == 0, cells, fault);
        if (reading == GOT_END)
            break;
        if (reading == GOT_FAULT || !play_arrow(referee, cells, reader->place, fault))
            return false;
    }
    return end_lines(reader, referee, fault);
}

/* Reads a row, and plays the move that it shows. Only a row that shows none is looked at closely.
 */
static enum reading play_row(struct reader *reader, struct referee *referee, long long step,
                             struct fault *fault) {
    const struct row_form form = {&referee->hearing->rules->style, referee->board.size, step};
    const bool first = step == 0;
    struct span line;
    const enum reading reading =
        read_line(reader, first, first ? THE_START_BOARD : THE_NEXT_BOARD, &line, fault);
    if (reading != GOT_PIECE)
        return reading;

    const char *cells = cells_of_line(reader, form, line);
    if (cells && first && is_start_row(referee, cells))
        return GOT_PIECE;
    const long long move = cells && !first ? move_to_row(referee, cells) : 0;
    if (move != 0)
        return play_moves(referee, &move, 1, reader->place, fault) ? GOT_PIECE : GOT_FAULT;
    if (!first && follows_case(reader, form, line))
        return GOT_END;
    if (is_well_formed(reader, form, line, fault))
        reject_row(referee, cells, first, reader->place, fault);
    return GOT_FAULT;
}

static bool boards_layout(struct reader *reader, struct referee *referee, struct fault *fault) {
    enum reading reading = play_row(reader, referee, 0, fault);
    while (reading == GOT_PIECE && !at_goal(referee))
        reading = play_row(reader, referee, referee->moves + 1, fault);
    return reading != GOT_FAULT && end_lines(reader, referee, fault);
}

/* The bug of a student's program is usually where it left the textbook, not where that showed. */
static bool add_departure(const struct referee *referee, struct fault *fault) {
    *fault =
        (struct fault){fault->outcome, fault->place, also(fault->what, say_departure(referee))};
    return false;
}

static bool judge_layout(layout *play, const struct hearing *hearing, struct finding *finding,
                         struct fault *fault) {
    struct reader *reader = hearing->reader;
    struct referee referee;
    const bool right = open_referee(&referee, hearing, fault) &&
                       (play(reader, &referee, fault) || add_departure(&referee, fault)) &&
                       judge_choice(&referee, reader->place, finding, fault);
    close_referee(&referee);
    return right;
}

bool judge_moves(const struct hearing *hearing, struct finding *finding, struct fault *fault) {
    return judge_layout(moves_layout, hearing, finding, fault);
}

bool judge_arrows(const struct hearing *hearing, struct finding *finding, struct fault *fault) {
    return judge_layout(arrows_layout, hearing, finding, fault);
}

bool judge_boards(const struct hearing *hearing, struct finding *finding, struct fault *fault) {
    return judge_layout(boards_layout, hearing, finding, fault);
}

bool replay_moves(const struct hearing *hearing, bool *counted, struct fault *fault) {
    struct referee referee;
    struct move_reader moves;
    *counted = open_referee(&referee, hearing, fault) &&
               read_count(&moves, hearing->reader, move_limit(&referee), fault);
    const bool solved =
        *counted && (play_counted(&moves, &referee, fault) || add_departure(&referee, fault));
    close_referee(&referee);
    return solved;
}
