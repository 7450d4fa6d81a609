// An old fast read with getchar into a char compared with EOF, and register on every loop.
#include <cstdio>
#define re register
char s[256];
int n, e;
inline int read() {
    re int x = 0, f = 1;
    re char ch = getchar();
    for (; ch != EOF && (ch < '0' || ch > '9'); ch = getchar())
        if (ch == '-') f = -1;
    for (; ch != EOF && ch >= '0' && ch <= '9'; ch = getchar()) x = x * 10 + ch - 48;
    return x * f;
}
inline void show() {
    for (re int i = 1; i <= (n + 1) << 1; ++i) putchar(s[i]);
    putchar(10);
}
inline void mv(re int k) {
    s[e] = s[k], s[e + 1] = s[k + 1];
    s[k] = s[k + 1] = '-', e = k;
    show();
}
int main() {
    n = read();
    for (re int i = 1; i <= n; ++i) s[i] = 'o', s[i + n] = '*';
    e = n << 1 | 1, s[e] = s[e + 1] = '-';
    show();
    for (re int i = n; i ^ 4; --i) mv(i), mv((i << 1) - 1);
    mv(4), mv(8), mv(2), mv(7), mv(1);
    return 0;
}
