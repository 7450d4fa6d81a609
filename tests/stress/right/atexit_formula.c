/* Each cell comes from a formula, and a handler registered with atexit prints the lot. */
#include <stdio.h>
#include <stdlib.h>
static char out[50000];
static size_t size;
static void flush_all(void) { fwrite(out, 1, size, stdout); }
static char cell(int n, int row, int col) {
    static const char last[4][11] = {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"};
    int k = n - row / 2;
    if (k < 4) return col < 10 ? last[row - (2 * n - 6)][col] : "o*"[col & 1];
    int gap = row & 1 ? k - 1 : 2 * k;
    if (col == gap || col == gap + 1) return '-';
    return col < k ? 'o' : col < 2 * k ? '*' : "o*"[col & 1];
}
int main(void) {
    char line[32];
    atexit(flush_all);
    int n = fgets(line, sizeof line, stdin) ? atoi(line) : 4;
    for (int row = 0; row < 2 * n - 2; row++) {
        for (int col = 0; col < 2 * n + 2; col++) out[size++] = cell(n, row, col);
        out[size++] = '\n';
    }
    exit(EXIT_SUCCESS);
}
