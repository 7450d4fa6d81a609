/* No stdio: only the read and write system calls, and _exit. */
#include <unistd.h>
static char s[208];
static int len, gap;
static void show(void) {
    for (int done = 0; done < len;) {
        ssize_t w = write(1, s + done, len - done);
        if (w < 0) _exit(1);
        done += w;
    }
}
static void hop(int k) {
    s[gap] = s[k], s[gap + 1] = s[k + 1];
    s[k] = s[k + 1] = '-';
    gap = k;
    show();
}
int main(void) {
    int n = 0;
    char c;
    while (read(0, &c, 1) == 1)
        if (c >= '0' && c <= '9') n = n * 10 + c - '0';
    while (len < n) s[len++] = 'o';
    while (len < 2 * n) s[len++] = '*';
    gap = len;
    s[len++] = '-', s[len++] = '-', s[len++] = '\n';
    show();
    while (--n > 3) hop(n), hop(2 * n);
    hop(3), hop(7), hop(1), hop(6), hop(0);
    _exit(0);
}
