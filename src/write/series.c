#include "write/series.h"

#include "text/decimal.h"

long long coinshift_column_value(const coinshift_column *column, long long row) {
    return column->first + row * column->stride;
}

size_t coinshift_render_row(const coinshift_series *series, long long row, char *text) {
    size_t length = 0;
    for (int i = 0; i < series->column_count; i++) {
        const coinshift_column *column = &series->columns[i];
        for (const char *before = column->before; *before; before++)
            text[length++] = *before;
        length += coinshift_write_digits(text + length, coinshift_column_value(column, row));
    }
    return length;
}

void coinshift_put_rows(coinshift_output *output, const coinshift_series *series, long long row,
                        long long end) {
    char text[COINSHIFT_MAX_ROW];
    for (; row < end && !output->failed; row++)
        coinshift_put(output, text, coinshift_render_row(series, row, text));
}
