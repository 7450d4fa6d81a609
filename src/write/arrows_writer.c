/* A line for each move, such as 4,5-->9,10: the pair's cells, then the gap's. */
#include "construct/runs.h"
#include "write/printer.h"

/* Adds the columns of one line. A series puts text before numbers, so a line begins by ending the
 * one above it. */
static void add_arrow(coinshift_series *series, long long pair, long long pair_stride,
                      long long gap, long long gap_stride) {
    const coinshift_column line[] = {{"\n", pair, pair_stride},
                                     {",", pair + 1, pair_stride},
                                     {"-->", gap, gap_stride},
                                     {",", gap + 1, gap_stride}};
    for (size_t i = 0; i < sizeof line / sizeof line[0]; i++)
        series->columns[series->column_count++] = line[i];
}

static void put_arrow(coinshift_printer *printer, long long move) {
    coinshift_series series;
    series.column_count = 0;
    add_arrow(&series, move, 1, printer->board.gap, 1);
    if (printer->step == 0)
        series.columns[0].before = "";
    coinshift_put_rows(printer->output, &series, 0, 1);
}

static void put_arrows_of_run(coinshift_printer *printer, const coinshift_run *run) {
    coinshift_series series;
    series.column_count = 0;
    for (int i = 2; i <= 3; i++) /* the gap is where the previous move was */
        add_arrow(&series, coinshift_run_move(run, i), run->stride[i % 2],
                  coinshift_run_move(run, i - 1), run->stride[(i - 1) % 2]);
    printer->put_rows(printer->output, &series, 0, run->length / 2 - 1);
}

static void end_arrows(coinshift_printer *printer) {
    if (printer->step > 0)
        coinshift_put_text(printer->output, "\n");
}

const coinshift_writer coinshift_arrows_writer = {false, NULL, put_arrow, put_arrows_of_run,
                                                  end_arrows};
