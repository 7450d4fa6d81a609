// Ends with exit(0) from the bottom of the recursion, leaving the flush to exit.
#include <cstdlib>
#include <iostream>
using namespace std;
char *s;
void sw(int x, int y) {
    swap(s[x - 1], s[y - 1]);
    swap(s[x], s[y]);
    cout << s << "\n";
}
void dfs(int k) {
    sw(k, 2 * k + 1);
    if (k == 4) {
        sw(8, 4), sw(2, 8), sw(7, 2), sw(1, 7);
        exit(0);
    }
    sw(k, 2 * k - 1);
    dfs(k - 1);
}
int main() {
    ios_base::sync_with_stdio(0);
    int n;
    cin >> n;
    s = new char[2 * n + 3]();
    for (int i = 0; i < n; i++) s[i] = 'o', s[n + i] = '*';
    s[2 * n] = s[2 * n + 1] = '-';
    cout << s << "\n";
    dfs(n);
}
