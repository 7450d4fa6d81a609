/* Breadth-first search from the start of P5918 at n = 10 until it sees the goal. A state is the
 * gap's place above a bit for each cell, and indexes a plain array. Prints the length. */
#include <stdio.h>

enum { N = 10, CELLS = 2 * N + 2, STATES = 184756 * (2 * N + 1) };

static unsigned char depth[(2 * N + 1) << CELLS];
static unsigned queue[STATES];

int main(void) {
    const unsigned gap_at_end = 2U * N << CELLS;
    const unsigned goal = gap_at_end | (0x55555555U & ((1U << 2 * N) - 1));
    size_t tail = 0;
    queue[tail++] = gap_at_end | ((1U << N) - 1);
    depth[queue[0]] = 1;
    for (size_t head = 0; head < tail && !depth[goal]; head++) {
        const unsigned gap = queue[head] >> CELLS;
        const unsigned cells = queue[head] & ((1U << CELLS) - 1);
        for (unsigned at = 0; at <= 2 * N; at++) {
            const unsigned next = at << CELLS | (cells & ~(3U << at)) | (cells >> at & 3) << gap;
            if ((at + 1 < gap || at > gap + 1) && !depth[next]) {
                depth[next] = (unsigned char)(depth[queue[head]] + 1);
                queue[tail++] = next;
            }
        }
    }
    printf("%d\n", depth[goal] - 1);
    return 0;
}
