/* Every row is one printf that cuts long strings with %.*s. */
#include <stdio.h>
#define FIVE(s) s s s s s
#define HUNDRED(s) FIVE(FIVE(s s s s))
const char *W = HUNDRED("o"), *B = HUNDRED("*"), *P = HUNDRED("o*");
int main(int argc, char *argv[]) {
    int n;
    scanf("%d", &n);
    for (int k = n; k > 3; k--) {
        printf("%.*s%.*s--%.*s\n", k, W, k, B, 2 * (n - k), P);
        printf("%.*s--%.*s%.*s\n", k - 1, W, k - 1, B, 2 * (n - k + 1), P);
    }
    for (int i = 0; i < 4; i++)
        printf("%.10s%.*s\n", &"ooo*o**--*o--*o**oo*o*o*o*--o*--o*o*o*o*"[10 * i], 2 * n - 8, P);
}
