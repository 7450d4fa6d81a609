/* Writes a draft of the answer to tmpfile() and then copies it to stdout. */
#include <stdio.h>
static FILE *draft;
static void put(const char *s, int times) {
    while (times-- > 0) fputs(s, draft);
}
int main(void) {
    const char *end[] = {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"};
    int n, c;
    if (scanf("%d", &n) != 1 || !(draft = tmpfile())) return 1;
    for (int k = n; k > 3; k--) {
        put("o", k), put("*", k), put("--", 1), put("o*", n - k), put("\n", 1);
        put("o", k - 1), put("--", 1), put("*", k - 1), put("o*", n - k + 1), put("\n", 1);
    }
    for (int i = 0; i < 4; i++) put(end[i], 1), put("o*", n - 4), put("\n", 1);
    rewind(draft);
    while ((c = fgetc(draft)) != EOF) putchar(c);
    fclose(draft);
    return 0;
}
