#include "board/row.h"

bool is_start(const char *cells, long long n, const char *symbols) {
    for (long long i = 0; i < 2 * n + 2; i++)
        if (cells[i] != symbols[i < n ? WHITE : i < 2 * n ? BLACK : EMPTY])
            return false;
    return true;
}

char cell_after(const struct row *row, long long move, long long cell) {
    if (in_pair(cell, move))
        return row->symbols[EMPTY];
    const long long origin = in_pair(cell, row->gap) ? move + (cell - row->gap) : cell;
    return row->cells[origin - 1];
}

long long gap_of(const struct row *row, const char *other) {
    const char *gap = memchr(other, row->symbols[EMPTY], (size_t)row->size);
    return gap ? gap - other + 1 : 0;
}

/* Whether the cells from `first` up to, but not including, `end` are the same in both. */
static bool same_cells(const struct row *row, const char *other, long long first, long long end) {
    return memcmp(row->cells + (first - 1), other + (first - 1), (size_t)(end - first)) == 0;
}

long long move_between(const struct row *row, const char *other) {
    const long long move = gap_of(row, other);
    const coinshift_legality legality = legality_of(row, move);
    if (legality != COINSHIFT_LEGAL && legality != COINSHIFT_SLIDE)
        return 0;
    const long long left = move < row->gap ? move : row->gap;
    const long long right = move < row->gap ? row->gap : move;
    const bool carried = other[move] == row->symbols[EMPTY] &&
                         memcmp(other + (row->gap - 1), row->cells + (move - 1), 2) == 0;
    const bool rest_stayed = same_cells(row, other, 1, left) &&
                             same_cells(row, other, left + 2, right) &&
                             same_cells(row, other, right + 2, row->size + 1);
    return carried && rest_stayed ? move : 0;
}
