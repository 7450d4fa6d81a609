// The list of moves is computed at compile time, and the program flushes and calls _Exit(0).
#include <cstdio>
#include <cstdlib>
struct Plan {
    int at[200];
    constexpr Plan() : at{1, 7, 2, 8, 4} {
        for (int k = 5; k <= 100; k++) at[2 * k - 5] = 2 * k - 1, at[2 * k - 4] = k;
        at[197] = at[198] = at[199] = 0;
    }
};
constexpr Plan plan;
static_assert(plan.at[196] == 100, "the first move of the largest case");
int main() {
    static char buffer[1 << 16], s[208];
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    int n;
    if (scanf("%d", &n) != 1) return 1;
    for (int i = 0; i < 2 * n + 2; i++) s[i + 1] = "o*-"[i / n];
    puts(s + 1);
    for (int i = 2 * n - 4, g = 2 * n + 1; i >= 0; g = plan.at[i--]) {
        for (int d = 0; d < 2; d++) s[g + d] = s[plan.at[i] + d], s[plan.at[i] + d] = '-';
        puts(s + 1);
    }
    fflush(stdout);
    _Exit(0);
}
