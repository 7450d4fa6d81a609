// A contest template: bits/stdc++.h, #define int long long, signed main and unsynchronised streams.
#include <bits/stdc++.h>
#define int long long
#define endl '\n'
#define rep(i, a, b) for (int i = (a); i <= (b); ++i)
#define per(i, a, b) for (int i = (a); i >= (b); --i)
using namespace std;
const int INF = 0x3f3f3f3f3f3f3f3f, MOD = 998244353;
int n, p, a[305];
void out() {
    rep(i, 1, 2 * n + 2) cout << "-o*"[a[i]];
    cout << endl;
}
void go(int x) { swap(a[x], a[p]), swap(a[x + 1], a[p + 1]), p = x, out(); }
void solve() {
    cin >> n;
    rep(i, 1, n) a[i] = 1, a[i + n] = 2;
    p = n << 1 | 1;
    out();
    per(i, n, 5) go(i), go(2 * i - 1);
    for (int x : {4, 8, 2, 7, 1}) go(x);
}
signed main() {
    ios::sync_with_stdio(false);
    cin.tie(0), cout.tie(0);
    int T = 1;
    while (T--) solve();
    return 0;
}
