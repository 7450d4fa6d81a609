// freopen under #ifndef ONLINE_JUDGE, done only when the student's own input file is there.
#include <cstdio>
#include <cstring>
#include <unistd.h>
char a[222];
int main() {
#ifndef ONLINE_JUDGE
    if (access("chessman.in", R_OK) == 0) {
        freopen("chessman.in", "r", stdin);
        freopen("chessman.out", "w", stdout);
    }
#endif
    int n;
    scanf("%d", &n);
    memset(a, 'o', n);
    memset(a + n, '*', n);
    strcat(a, "--");
    puts(a);
    int last[5] = {3, 7, 1, 6, 0};
    for (int i = 0; i < 2 * n - 3; i++) {
        int k = n - i / 2;
        int from = i >= 2 * n - 8 ? last[i - (2 * n - 8)] : i % 2 ? 2 * k - 2 : k - 1;
        memcpy(strchr(a, '-'), a + from, 2);
        memset(a + from, '-', 2);
        puts(a);
    }
    fclose(stdin);
    fclose(stdout);
    return 0;
}
