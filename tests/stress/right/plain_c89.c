/* Plain C89, with the declarations first and a temporary for each swap. */
#include <stdio.h>
void exchange(char a[], int x, int y)
{
    char t;
    t = a[x]; a[x] = a[y]; a[y] = t;
    t = a[x + 1]; a[x + 1] = a[y + 1]; a[y + 1] = t;
    printf("%s\n", a);
}
int main()
{
    char a[205];
    int n, i;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        a[i] = 'o';
        a[n + i] = '*';
    }
    a[2 * n] = a[2 * n + 1] = '-';
    a[2 * n + 2] = '\0';
    printf("%s\n", a);
    for (i = n; i > 4; i--) {
        exchange(a, i - 1, 2 * i);
        exchange(a, i - 1, 2 * i - 2);
    }
    exchange(a, 3, 8); exchange(a, 3, 7); exchange(a, 1, 7);
    exchange(a, 1, 6); exchange(a, 0, 6);
    return 0;
}
