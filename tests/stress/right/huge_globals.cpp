// Global arrays far larger than needed (about 100 MB), of which only a corner is touched.
#include <bits/stdc++.h>
using namespace std;
const int N = 1e7 + 10;
int op[N], cnt;
char ans[8005][8005];
void f(int n) {
    op[++cnt] = n;
    if (n == 4) {
        op[++cnt] = 8, op[++cnt] = 2, op[++cnt] = 7, op[++cnt] = 1;
        return;
    }
    op[++cnt] = 2 * n - 1;
    f(n - 1);
}
int main() {
    int n;
    cin >> n;
    op[0] = 2 * n + 1;
    f(n);
    for (int j = 1; j <= 2 * n + 2; j++) ans[0][j] = j <= n ? 'o' : j <= 2 * n ? '*' : '-';
    for (int i = 1; i <= cnt; i++) {
        for (int j = 1; j <= 2 * n + 2; j++) ans[i][j] = ans[i - 1][j];
        for (int j = 0; j < 2; j++) swap(ans[i][op[i] + j], ans[i][op[i - 1] + j]);
    }
    for (int i = 0; i <= cnt; i++) printf("%s\n", ans[i] + 1);
    return 0;
}
