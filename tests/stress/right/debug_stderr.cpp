// Debug output, asserts and a report of time and memory, all left on stderr.
#include <bits/stdc++.h>
#include <cassert>
#define dbg(x) cerr << "line " << __LINE__ << ": " #x " = " << (x) << endl
using namespace std;
int n, gap;
char s[1005];
void mv(int k) {
    dbg(k), dbg(gap);
    assert(s[gap] == '-' && s[k] != '-');
    for (int d : {0, 1}) s[gap + d] = exchange(s[k + d], '-');
    gap = k;
    cout << s + 1 << endl;
}
int main() {
    cin >> n;
    dbg(n);
    fill(s + 1, s + n + 1, 'o'), fill(s + n + 1, s + 2 * n + 1, '*');
    gap = 2 * n + 1, s[gap] = s[gap + 1] = '-';
    cout << s + 1 << endl;
    while (n > 4) mv(n), mv(2 * n - 1), n--;
    for (char c : string("48271")) mv(c - '0');
    fprintf(stderr, "%.3f ms, %.3f MB\n", 1e3 * clock() / CLOCKS_PER_SEC, sizeof s / 1048576.0);
}
