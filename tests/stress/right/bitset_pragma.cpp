// Two bitsets for the two colours, under a row of #pragma GCC optimize.
#pragma GCC optimize(2)
#pragma GCC optimize(3)
#pragma GCC optimize("Ofast,unroll-loops")
#include <bitset>
#include <cstdio>
using namespace std;
typedef bitset<256> B;
B w, b;
int n, g;
void show() {
    for (int i = 1; i <= 2 * n + 2; i++) putchar(w[i] ? 'o' : b[i] ? '*' : '-');
    puts("");
}
void carry(B &x, int k) {
    B m = x & (B(3) << k);
    x = (x ^ m) | (m >> k << g);
}
void mv(int k) { carry(w, k), carry(b, k), g = k, show(); }
int main() {
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) w.set(i);
    b = w << n, g = 2 * n + 1;
    show();
    for (int i = n; i > 4; i--) mv(i), mv(i + i - 1);
    for (int t = 17284; t; t /= 10) mv(t % 10);
}
