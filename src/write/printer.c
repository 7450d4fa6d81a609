#include "write/printer.h"

#include "construct/runs.h"

#include <assert.h>
#include <string.h>

coinshift_printer coinshift_printer_of(const coinshift_writer *writer, const coinshift_style *style,
                                       coinshift_output *output) {
    coinshift_printer printer;
    memset(&printer, 0, sizeof printer);
    printer.writer = writer;
    printer.style = style;
    printer.output = output;
    printer.put_rows = coinshift_put_rows;
    return printer;
}

bool coinshift_print_set_up(coinshift_printer *printer, const coinshift_variant *variant,
                            long long n) {
    printer->board.gap = 2 * n + 1;
    return !printer->writer->shows_boards ||
           coinshift_board_init(&printer->board, variant, n, printer->style->symbols) ==
               COINSHIFT_OK;
}

void coinshift_print_begin(coinshift_printer *printer, long long length) {
    printer->length = length;
    printer->step = 0;
    if (printer->writer->begin)
        printer->writer->begin(printer);
}

void coinshift_print_move(coinshift_printer *printer, long long move) {
    printer->writer->move(printer, move);
    printer->step++;
    if (printer->writer->shows_boards) {
        coinshift_board_move(&printer->board, move);
        assert(printer->board.gap == move);
    } else {
        printer->board.gap = move;
    }
}

void coinshift_print_end(coinshift_printer *printer) {
    printer->writer->end(printer);
    if (printer->style->total) {
        coinshift_put_number(printer->output, printer->step);
        coinshift_put_text(printer->output, "\n");
    }
    coinshift_board_free(&printer->board);
}

static void print_run(coinshift_printer *printer, const coinshift_run *run) {
    const bool at_once = printer->writer->rest_of_run && run->length > 2;
    const long long singly = at_once ? 2 : run->length;
    for (long long i = 0; i < singly && !printer->output->failed; i++)
        coinshift_print_move(printer, coinshift_run_move(run, i));
    if (at_once) {
        printer->writer->rest_of_run(printer, run);
        printer->step += run->length - 2;
        printer->board.gap = coinshift_run_move(run, run->length - 1);
    }
}

bool coinshift_print_solution(coinshift_printer *printer, const coinshift_variant *variant,
                              long long n) {
    coinshift_solution solution;
    coinshift_solve(&solution, variant, n);
    if (!coinshift_print_set_up(printer, variant, n))
        return false;
    coinshift_print_begin(printer, solution.length);
    for (int i = 0; i < solution.run_count; i++)
        print_run(printer, &solution.runs[i]);
    coinshift_print_end(printer);
    return true;
}
