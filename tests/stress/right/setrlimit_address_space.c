/* Holds itself to the problem's memory limit with setrlimit of the address space. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
int main(void) {
    struct rlimit limit = {125 << 20, 125 << 20};
    setrlimit(RLIMIT_AS, &limit);
    int n;
    scanf("%d", &n);
    int *from = malloc(2 * n * sizeof *from), count = 0;
    char *s = calloc(2 * n + 4, 1);
    if (!from || !s) return 1;
    from[count++] = 2 * n + 1;
    for (int k = n; k >= 4; k--) from[count++] = k, from[count++] = 2 * k - (k > 4);
    from[count++] = 2, from[count++] = 7, from[count++] = 1;
    memset(s + 1, 'o', n), memset(s + n + 1, '*', n);
    for (int i = 0; i < count; i++) {
        if (i) memmove(s + from[i - 1], s + from[i], 2);
        memset(s + from[i], '-', 2);
        puts(s + 1);
    }
    free(s), free(from);
    return 0;
}
