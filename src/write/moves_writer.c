/* The number of moves, then the moves on one line. */
#include "construct/runs.h"
#include "write/printer.h"

static void put_move_count(coinshift_printer *printer) {
    coinshift_put_number(printer->output, printer->length);
    coinshift_put_text(printer->output, "\n");
}

static void put_move(coinshift_printer *printer, long long move) {
    if (printer->step > 0)
        coinshift_put_text(printer->output, " ");
    coinshift_put_number(printer->output, move);
}

static void put_moves_of_run(coinshift_printer *printer, const coinshift_run *run) {
    const coinshift_series series = {{{" ", coinshift_run_move(run, 2), run->stride[0]},
                                      {" ", coinshift_run_move(run, 3), run->stride[1]}},
                                     2};
    printer->put_rows(printer->output, &series, 0, run->length / 2 - 1);
}

static void end_move_line(coinshift_printer *printer) {
    coinshift_put_text(printer->output, "\n");
}

const coinshift_writer coinshift_moves_writer = {false, put_move_count, put_move, put_moves_of_run,
                                                 end_move_line};
