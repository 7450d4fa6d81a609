/* A run as text: rows of numbers, in which each column is an arithmetic progression. */
#ifndef COINSHIFT_SERIES_H
#define COINSHIFT_SERIES_H

#include "write/output.h"

enum { COINSHIFT_MAX_COLUMNS = 8, COINSHIFT_MAX_ROW = 256 };

typedef struct {
    const char *before; /* 1 to 3 bytes */
    long long first;
    long long stride; /* not 0, and every value stays positive */
} coinshift_column;

typedef struct {
    coinshift_column columns[COINSHIFT_MAX_COLUMNS];
    int column_count;
} coinshift_series;

long long coinshift_column_value(const coinshift_column *column, long long row);

/* Writes a row's text, of at most COINSHIFT_MAX_ROW bytes, and returns its length. */
size_t coinshift_render_row(const coinshift_series *series, long long row, char *text);

/* Writes the rows from `row` up to, but not including, `end`. */
typedef void coinshift_row_writer(coinshift_output *output, const coinshift_series *series,
                                  long long row, long long end);

/* The plain writer. */
coinshift_row_writer coinshift_put_rows;

#endif
