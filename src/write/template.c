/* The last digits of a progression repeat: with a stride of 4, the last four come round every 2500
 * rows. So a block of that many rows is rendered once, and becomes the next block by a change of
 * its leading digits, which is little more than one byte a number. */
#include "write/template.h"

#include "text/decimal.h"

#include <stdlib.h>
#include <string.h>

enum { KEPT_DIGITS = 4, KEPT_MODULUS = 10000 };

static long long lesser(long long a, long long b) {
    return a < b ? a : b;
}

/* The number of rows after which every column's kept digits repeat. */
static long long period_of(const coinshift_series *series) {
    long long divisor = KEPT_MODULUS;
    for (int i = 0; i < series->column_count; i++) {
        for (long long other = llabs(series->columns[i].stride); other != 0;) {
            const long long remainder = divisor % other;
            divisor = other;
            other = remainder;
        }
    }
    return KEPT_MODULUS / divisor;
}

/* For how many rows a column that is now at `value` stays in low..high. */
static long long rows_within(long long value, long long stride, long long low, long long high) {
    return (stride > 0 ? high - value : value - low) / llabs(stride) + 1;
}

/* The first row after `row` in which a number has another width. */
static long long end_of_same_widths(const coinshift_series *series, long long row) {
    long long end = series->rows;
    for (int i = 0; i < series->column_count; i++) {
        const long long value = coinshift_column_value(&series->columns[i], row);
        long long low = 1;
        while (low <= value / 10)
            low *= 10;
        end = lesser(end, row + rows_within(value, series->columns[i].stride, low, 10 * low - 1));
    }
    return end;
}

static void stamp(char *at, size_t row_size, long long rows, char digit) {
    for (size_t i = 0; i < (size_t)rows; i++)
        at[i * row_size] = digit;
}

/* Turns one column of the previous block into that of the block from `row`. `kept` points at the
 * kept digits of its first number. */
static void patch_column(char *kept, size_t row_size, const coinshift_column *column, long long row,
                         long long period) {
    for (long long done = 0; done < period;) {
        const long long value = coinshift_column_value(column, row + done);
        const long long alike = lesser(
            period - done, rows_within(value % KEPT_MODULUS, column->stride, 0, KEPT_MODULUS - 1));
        long long wanted = value / KEPT_MODULUS;
        long long present = (value - period * column->stride) / KEPT_MODULUS;
        for (char *at = kept + (size_t)done * row_size; present != wanted;
             present /= 10, wanted /= 10)
            stamp(--at, row_size, alike, (char)('0' + wanted % 10));
        done += alike;
    }
}

static void patch_block(char *block, size_t row_size, const coinshift_series *series, long long row,
                        long long period) {
    char *number_end = block;
    for (int i = 0; i < series->column_count; i++) {
        const coinshift_column *column = &series->columns[i];
        number_end += strlen(column->before);
        number_end += coinshift_count_digits(coinshift_column_value(column, row));
        patch_column(number_end - KEPT_DIGITS, row_size, column, row, period);
    }
}

/* Writes whole blocks of rows that have equal widths, and returns the first row that it left. */
static long long put_blocks(coinshift_output *output, const coinshift_series *series, long long row,
                            long long end, long long period) {
    char first_row[COINSHIFT_MAX_ROW];
    const size_t row_size = coinshift_render_row(series, row, first_row);
    const size_t size = row_size * (size_t)period;
    char *block = (char *)malloc(size);
    if (!block)
        return row; /* the plain writer needs no memory */

    for (long long i = 0; i < period; i++)
        coinshift_render_row(series, row + i, block + (size_t)i * row_size);
    coinshift_put_block(output, block, size);
    for (row += period; row + period <= end && !output->failed; row += period) {
        patch_block(block, row_size, series, row, period);
        coinshift_put_block(output, block, size);
    }
    free(block);
    return row;
}

void coinshift_put_series(coinshift_output *output, const coinshift_series *series) {
    const long long period = period_of(series);
    for (long long row = 0; row < series->rows && !output->failed;) {
        const long long end = end_of_same_widths(series, row);
        if (end - row >= 2 * period)
            row = put_blocks(output, series, row, end, period);
        coinshift_put_rows(output, series, row, end);
        row = end;
    }
}
