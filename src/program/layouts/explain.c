/* Each board, with the pair about to move marked beneath it and the move in words. */
#include "program/layouts/layouts.h"

#include <stdlib.h>

/* Returns the width of the label, which is the same for all of an answer's steps. */
static int put_row(struct printer *printer) {
    char label[sizeof "step : " + MAX_DIGITS];
    const int digits = (int)count_digits(printer->length);
    const int width = snprintf(label, sizeof label, "step %*lld: ", digits, printer->step);
    put_text(printer->output, label);
    put_bytes(printer->output, printer->cells, (size_t)printer->size);
    put_text(printer->output, "\n");
    return width;
}

static void explain_move(struct printer *printer, long long move) {
    const long long gap = printer->gap;
    const char pair[] = {printer->cells[move - 1], printer->cells[move], '\0'};
    const struct sentence *slide = move < gap ? PAIR_SLIDES_RIGHT : PAIR_SLIDES_LEFT;
    const struct sentence *jump = move < gap ? PAIR_JUMPS_RIGHT : PAIR_JUMPS_LEFT;

    put_repeated(printer->output, ' ', put_row(printer) + move - 1);
    put_text(printer->output, "^^");
    put_repeated(printer->output, ' ', printer->size - move + 1);
    put_sentence(
        printer->output,
        SAY(llabs(move - gap) == 2 ? slide : jump, move, move + 1, pair, gap, gap + 1).text);
}

static void explain_end(struct printer *printer) {
    put_row(printer);
}

static const struct writer writer = {.needs_row = true, .move = explain_move, .end = explain_end};

const struct layout explain_layout = {
    .print = print_construction, .writer = &writer, .takes_symbols = true, .max_n = MAX_N_OF_ROWS};
