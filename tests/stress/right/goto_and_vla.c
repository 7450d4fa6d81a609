/* A variable-length array, a macro with XOR swaps, and goto instead of a loop. */
#include <stdio.h>
#define SWAP(a, b) (a ^= b, b ^= a, a ^= b)
#define MOVE(k) do { SWAP(s[k], s[g]); SWAP(s[k + 1], s[g + 1]); g = k; puts(s + 1); } while (0)
int main(void) {
    int n;
    scanf("%d", &n);
    char s[2 * n + 4];
    int g = 2 * n + 1;
    for (int i = 1; i <= n; i++) s[i] = 111, s[i + n] = 42;
    s[g] = s[g + 1] = 45, s[g + 2] = 0;
    puts(s + 1);
again:
    MOVE(n);
    if (n == 4) goto finish;
    MOVE(2 * n - 1);
    n--;
    goto again;
finish:
    MOVE(8); MOVE(2); MOVE(7); MOVE(1);
    return 0;
}
