/* P5918 as a contestant writes it: a call for each level, and a printf for each two moves. It
 * needs a large stack. */
#include <stdio.h>

static void inner(long long start, long long pairs) {
    if (pairs == 3) {
        printf(" %lld %lld", start + 1, start + 4);
    } else if (pairs == 4) {
        printf(" %lld %lld %lld", start, start + 3, start + 6);
    } else if (pairs == 5) {
        printf(" %lld %lld %lld %lld", start + 2, start + 10, start + 1, start + 6);
    } else if (pairs == 6) {
        printf(" %lld %lld %lld %lld %lld", start + 1, start + 11, start + 8, start + 5, start + 2);
    } else {
        printf(" %lld %lld", start + 1, start + 2 * pairs - (pairs <= 8 ? 5 : pairs <= 10 ? 7 : 6));
        inner(start + 4, pairs - 4);
        printf(" %lld %lld", start + 2 * pairs - 1, start + 2);
    }
}

/* For each n >= 7 on stdin. */
int main(void) {
    long long n;
    while (scanf("%lld", &n) == 1 && n >= 7) {
        printf("%lld\n%lld", n + 1, 2 * n - 1);
        inner(1, n);
        printf(" %lld\n", 2 * n + 1);
        fflush(stdout);
    }
    return 0;
}
