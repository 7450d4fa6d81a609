/* Each board, with the pair about to move marked beneath it and the move in words. */
#include "text/decimal.h"
#include "write/printer.h"

#include <stdlib.h>

static void put_spaces(coinshift_output *output, size_t count) {
    static const char spaces[] = "                                                                ";
    for (; count >= sizeof spaces; count -= sizeof spaces - 1)
        coinshift_put_text(output, spaces);
    coinshift_put(output, spaces, count);
}

/* Returns the width of the label, which is the same for all of an answer's steps. */
static size_t put_explained_board(coinshift_printer *printer) {
    char label[sizeof "step : " + COINSHIFT_MAX_DIGITS];
    const int digits = (int)coinshift_count_digits(printer->length);
    const int width = snprintf(label, sizeof label, "step %*lld: ", digits, printer->step);
    coinshift_put_text(printer->output, label);
    coinshift_put(printer->output, printer->board.cells, (size_t)printer->board.size);
    coinshift_put_text(printer->output, "\n");
    return (size_t)width;
}

static void explain_move(coinshift_printer *printer, long long move) {
    const coinshift_board *board = &printer->board;
    coinshift_message words = {""};
    coinshift_say(&words, "cells %lld-%lld (%.2s) %s %s to the gap at %lld-%lld\n", move, move + 1,
                  board->cells + (move - 1), llabs(move - board->gap) == 2 ? "slide" : "jump",
                  move < board->gap ? "right" : "left", board->gap, board->gap + 1);

    put_spaces(printer->output, put_explained_board(printer) + (size_t)(move - 1));
    coinshift_put_text(printer->output, "^^");
    put_spaces(printer->output, (size_t)(board->size - move + 1));
    coinshift_put_text(printer->output, words.text);
}

static void explain_end(coinshift_printer *printer) {
    put_explained_board(printer);
}

const coinshift_writer coinshift_explain_writer = {true, NULL, explain_move, NULL, explain_end};
