// All the work is done by a global object's constructor, and main is empty.
#include <cstdio>
struct Solver {
    char a[210] = {};
    int n = 0, p = 0;
    Solver &operator<<(int k) {
        a[p] = a[k], a[p + 1] = a[k + 1];
        a[k] = a[k + 1] = '-';
        p = k;
        std::puts(a + 1);
        return *this;
    }
    Solver() {
        std::scanf("%d", &n);
        for (int i = 1; i <= 2 * n; i++) a[i] = i > n ? '*' : 'o';
        p = 2 * n + 1;
        *this << p;
        for (int i = n; i > 4; i--) *this << i << 2 * i - 1;
        *this << 4 << 8 << 2 << 7 << 1;
    }
} solver;
int main() {}
