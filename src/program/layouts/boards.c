/* Boards: the row before each move and after the last, each behind its label. */
#include "program/layouts/play.h"

static void put_row(struct printer *printer) {
    char room[LABEL_ROOM];
    const struct span label = expand_label(&printer->style->label, printer->step, room);
    put_bytes(printer->output, label.text, label.length);
    put_bytes(printer->output, printer->cells, (size_t)printer->size);
    put_text(printer->output, "\n");
}

static void put_row_before(struct printer *printer, long long move) {
    (void)move;
    put_row(printer);
}

/* Reads a row, and plays the move that it shows. Only if it shows none is its text examined. */
static enum reading play_row(struct reader *reader, struct referee *referee, long long step,
                             struct fault *fault) {
    const bool first = step == 0;
    struct row_form form = {&referee->check->settings->style, referee->board.size, step,
                            .first = first};
    struct span line;
    const enum reading reading =
        read_line(reader, first, first ? THE_START_ROW : THE_NEXT_ROW, &line, fault);
    if (reading == GOT_FAULT && is_blank(reader) && reader->scanner.next_line > 2)
        offer_hint(fault, SAY(ROWS_ARE_EMPTY));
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
    const struct scene scene = scene_at(referee, reader->place);
    form.below = text_ahead(&reader->scanner);
    const struct span shown = cells_for_trail(form, line);
    if (!first && shown.text &&
        (shown.length < (size_t)form.size || !move_to_row(referee, shown.text)))
        add_row_to_trail(&referee->trail, shown);
    if (is_well_formed(&scene, form, line, reader->scanner.cut, fault))
        (first ? reject_start : reject_row)(&scene, cells, fault);
    return GOT_FAULT;
}

static bool play_rows(struct reader *reader, struct referee *referee, struct fault *fault) {
    struct row_form next = {&referee->check->settings->style, referee->board.size, .step = 0};
    enum reading reading = play_row(reader, referee, next.step++, fault);
    while (reading == GOT_PIECE && !at_goal(referee))
        reading = play_row(reader, referee, next.step++, fault);
    referee->trail.is_whole = reading == GOT_END;
    /* Past the goal it looks only in the last case, so that many right cases cost no more. */
    const bool may_go_on = reading == GOT_PIECE
                               ? reader->case_number == reader->case_count
                               : reading == GOT_FAULT && length_of_trail(&referee->trail) > 0;
    if (may_go_on && wants_trail(referee))
        add_rows_ahead(reader, next, &referee->trail);
    return reading != GOT_FAULT && end_lines(reader, referee, fault);
}

static bool check_boards(const struct case_check *check, struct summary *summary,
                         struct fault *fault) {
    return referee_case(play_rows, check, summary, fault);
}

static const struct writer writer = {.needs_row = true, .move = put_row_before, .end = put_row};

const struct layout boards_layout = {
    .print = print_construction,
    .writer = &writer,
    .check = check_boards,
    .shows_rows = true,
    .takes_label = true,
    .takes_symbols = true,
    .takes_total = true,
    .max_n = MAX_N_OF_ROWS,
};
