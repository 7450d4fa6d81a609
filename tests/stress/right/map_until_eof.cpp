// Keeps the pieces in a map and reads cases until the end of the input.
#include <bits/stdc++.h>
using namespace std;
map<int, char> mp;
int n, hole;
void print() {
    for (int i = 1; i <= 2 * n + 2; i++) printf("%c", mp.count(i) ? mp[i] : '-');
    printf("\n");
}
void jump(int k) {
    for (int d = 0; d < 2; d++) {
        mp.emplace(hole + d, mp.at(k + d));
        mp.erase(k + d);
    }
    hole = k;
    print();
}
int main() {
    while (~scanf("%d", &n)) {
        mp.clear();
        for (int i = 1; i <= n; i++) mp[i] = 'o', mp[i + n] = '*';
        hole = 2 * n + 1;
        print();
        for (int i = n; i >= 4; i--) jump(i), jump(i == 4 ? 8 : 2 * i - 1);
        jump(2), jump(7), jump(1);
    }
}
