/* The board before each move and after the last, each behind its label. */
#include "write/printer.h"

static void put_board(coinshift_printer *printer) {
    char label[COINSHIFT_LABEL_ROOM];
    coinshift_put(printer->output, label,
                  coinshift_expand_label(&printer->style->label, printer->step, label));
    coinshift_put(printer->output, printer->board.cells, (size_t)printer->board.size);
    coinshift_put_text(printer->output, "\n");
}

static void put_board_before(coinshift_printer *printer, long long move) {
    (void)move;
    put_board(printer);
}

const coinshift_writer coinshift_boards_writer = {true, NULL, put_board_before, NULL, put_board};
