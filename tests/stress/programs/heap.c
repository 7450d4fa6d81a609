#include <stdlib.h>
#include <string.h>
inline void fill(char *board) {
    memset(board, 'o', 10);
}
int main(void) {
    fill(malloc(8));
}
