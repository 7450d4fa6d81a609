/* The board is a linked list from malloc that is never freed. */
#include <stdio.h>
#include <stdlib.h>
typedef struct Node { char c; struct Node *next; } Node;
Node *head, *hole;
Node *at(int k) {
    Node *p = head;
    while (--k) p = p->next;
    return p;
}
void show(void) {
    for (Node *p = head; p; p = p->next) putchar(p->c);
    putchar('\n');
}
void move(int k) {
    Node *p = at(k);
    hole->c = p->c, hole->next->c = p->next->c;
    p->c = p->next->c = '-';
    hole = p;
    show();
}
int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 2 * n + 2; i; i--) { /* 头插法 */
        Node *p = (Node *)malloc(sizeof(Node));
        *p = (Node){.c = i <= n ? 'o' : i <= 2 * n ? '*' : '-', .next = head};
        head = p;
    }
    hole = at(2 * n + 1);
    show();
    for (; n > 4; n--) move(n), move(2 * n - 1);
    move(4), move(8), move(2), move(7), move(1);
    return 0;
}
