#include <cstdio>

char a[2 * @LARGEST_N@ + 4]; // 棋盘，下标从 1 开始
int n, gap, step; // gap 是左边那个空位的位置，step 是已经移动的步数

void print() {
@if LABEL@
    printf("@LABEL@"@if NUMBERED@, step@end@);
@end@
    printf("%s\n", a + 1);
}

// 把第 k 格和第 k + 1 格的棋子移到空位上
void move(int k) {
    a[gap] = a[k], a[gap + 1] = a[k + 1];
    a[k] = a[k + 1] = '@EMPTY@';
    gap = k, step++;
    print();
}

void solve(int k) {
    if (k == 4) { // 递归边界
        move(4), move(8), move(2), move(7), move(1);
        return;
    }
    move(k), move(2 * k - 1); // 排好最右边的一对，剩下 k - 1 对
    solve(k - 1);
}

int main() {
@if INPUT_FILE@
    freopen("@INPUT_FILE@", "r", stdin);
@end@
@if OUTPUT_FILE@
    freopen("@OUTPUT_FILE@", "w", stdout);
@end@
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        a[i] = '@WHITE@', a[n + i] = '@BLACK@';
    gap = 2 * n + 1;
    a[gap] = a[gap + 1] = '@EMPTY@';
    print();
    solve(n);
@if TOTAL@
    printf("%d\n", step);
@end@
}
