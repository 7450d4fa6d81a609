/* Feeds moves to a format's writer, and to a board if the format shows one. */
#ifndef COINSHIFT_PRINTER_H
#define COINSHIFT_PRINTER_H

#include "coinshift/board.h"
#include "text/style.h"
#include "write/series.h"

typedef struct coinshift_printer coinshift_printer;

typedef struct {
    bool shows_boards;
    void (*begin)(coinshift_printer *printer);                /* may be NULL */
    void (*move)(coinshift_printer *printer, long long move); /* called before it is played */
    /* May be NULL. Writes all but the first two moves of a run at once. */
    void (*rest_of_run)(coinshift_printer *printer, const coinshift_run *run);
    void (*end)(coinshift_printer *printer);
} coinshift_writer;

struct coinshift_printer {
    const coinshift_writer *writer;
    const coinshift_style *style;
    coinshift_output *output;
    coinshift_row_writer *put_rows; /* the plain one, unless the caller sets another */
    coinshift_board board;          /* only its gap, unless the writer shows boards */
    long long length;               /* the moves that were announced */
    long long step;                 /* the moves so far */
};

extern const coinshift_writer coinshift_moves_writer;
extern const coinshift_writer coinshift_arrows_writer;
extern const coinshift_writer coinshift_boards_writer;
extern const coinshift_writer coinshift_explain_writer;
extern const coinshift_writer coinshift_svg_writer;

coinshift_printer coinshift_printer_of(const coinshift_writer *writer, const coinshift_style *style,
                                       coinshift_output *output);

/* Gives the printer a start position, for it to own. Returns false if memory ran out. */
bool coinshift_print_set_up(coinshift_printer *printer, const coinshift_variant *variant,
                            long long n);

/* An answer is a start position, then these in order. The moves must be legal. */
void coinshift_print_begin(coinshift_printer *printer, long long length);
void coinshift_print_move(coinshift_printer *printer, long long move);
void coinshift_print_end(coinshift_printer *printer);

/* All of the above, for an n that has a solution. Returns false if memory ran out. */
bool coinshift_print_solution(coinshift_printer *printer, const coinshift_variant *variant,
                              long long n);

#endif
