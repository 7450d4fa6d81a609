/* A P5918 checker as a setter writes it. n is the argument, and the answer is on stdin. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_right(char *cells, long n) {
    long gap = 2 * n + 1;
    long count;
    memset(cells + 1, '1', (size_t)n);
    memset(cells + 1 + n, '0', (size_t)n);
    if (scanf("%ld", &count) != 1 || count != n + 1)
        return 0;
    for (long move; count > 0; count--, gap = move) {
        if (scanf("%ld", &move) != 1 || move < 1 || move > 2 * n + 1 || labs(move - gap) < 2)
            return 0;
        cells[gap] = cells[move];
        cells[gap + 1] = cells[move + 1];
    }
    for (long cell = 1; cell <= 2 * n; cell++)
        if (cells[cell] != '0' + cell % 2)
            return 0;
    return gap == 2 * n + 1;
}

int main(int argc, char **argv) {
    const long n = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    char *cells = calloc(2 * (size_t)n + 3, 1);
    const int right = cells && is_right(cells, n);
    free(cells);
    return !right;
}
