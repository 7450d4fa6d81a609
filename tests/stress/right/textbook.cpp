// The textbook's recursion, with global variables, cout and Chinese comments.
#include <iostream>
using namespace std;
int n, st, sp;
char c[210];
void print() {
    for (int i = 1; i <= 2 * n + 2; i++) cout << c[i];
    cout << endl;
    st++;
}
void init(int n) { // 初始化
    sp = 2 * n + 1;
    for (int i = 1; i <= n; i++) c[i] = 'o';
    for (int i = n + 1; i <= 2 * n; i++) c[i] = '*';
    c[sp] = c[sp + 1] = '-';
    print();
}
void move(int k) { // 移动一步
    for (int j = 0; j <= 1; j++) {
        c[sp + j] = c[k + j];
        c[k + j] = '-';
    }
    sp = k;
    print();
}
void mv(int n) {
    if (n == 4) { // 边界，特殊处理
        move(4); move(8); move(2); move(7); move(1);
    } else {
        move(n); move(2 * n - 1); mv(n - 1);
    }
}
int main() {
    cin >> n;
    init(n);
    mv(n);
    return 0;
}
