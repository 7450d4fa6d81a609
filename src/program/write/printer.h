/* Feeds moves to a layout's writer, and keeps the row up to date if the writer needs it. */
#ifndef PRINTER_H
#define PRINTER_H

#include "program/settings/settings.h"
#include "program/write/output.h"

struct printer {
    const struct writer *writer;
    const struct style *style;
    struct output *output;
    /* The rest is set by begin_answer. */
    char *cells; /* for a writer that needs the row */
    long long size;
    long long gap;
    long long length; /* the moves of the whole answer */
    long long step;   /* the moves so far */
};

struct writer {
    bool needs_row;
    void (*begin)(struct printer *printer);                /* may be NULL */
    void (*move)(struct printer *printer, long long move); /* called before the move is made */
    /* May be NULL. Writes all but the first two moves of a run at once. */
    void (*rest_of_run)(struct printer *printer, const coinshift_run *run);
    void (*end)(struct printer *printer);
};

/* An answer starts from the usual row of n pairs, or from any row with one gap. Both return false
 * if memory ran out. */
bool begin_answer(struct printer *printer, long long n, long long length);
bool begin_answer_from(struct printer *printer, const char *cells, long long length);

/* The moves must be legal. */
void print_move(struct printer *printer, long long move);
void print_solution(struct printer *printer, const coinshift_solution *solution);

void end_answer(struct printer *printer);

/* Gives the variant's construction to the layout's writer. */
case_printer print_construction;

#endif
