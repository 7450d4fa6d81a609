#include <cstdio>

// n = 3 到 6 的答案，以及 alternate 在 k = 3 到 6 时各步相对于 s 的位置
int table[4][7] = {{2, 6, 4, 7}, {1, 4, 8, 6, 9}, {2, 7, 11, 3, 8, 11}, {1, 6, 12, 9, 3, 10, 13}};
int base[4][5] = {{1, 4}, {0, 3, 6}, {2, 10, 1, 6}, {1, 11, 8, 5, 2}};

void move(int c) { printf("%d ", c); }

// 把从第 s 格开始的 k 对金币排成 1、0 交替的样子
void alternate(int s, int k) {
    if (k <= 6) { // 递归边界
        for (int i = 0; i < k - 1; i++) move(s + base[k - 3][i]);
        return;
    }
    move(s + 1);
    move(s + 2 * k - (k <= 8 ? 5 : k <= 10 ? 7 : 6)); // 把空位留在下一层需要的位置
    alternate(s + 4, k - 4);
    move(s + 2 * k - 1), move(s + 2); // 排好两端
}

int main() {
@if INPUT_FILE@
    freopen("@INPUT_FILE@", "r", stdin);
@end@
@if OUTPUT_FILE@
    freopen("@OUTPUT_FILE@", "w", stdout);
@end@
    int n;
    scanf("%d", &n);
    printf("%d\n", n + 1);
    if (n <= 6)
        for (int i = 0; i <= n; i++) move(table[n - 3][i]);
    else
        move(2 * n - 1), alternate(1, n), move(2 * n + 1);
    printf("\n");
}
