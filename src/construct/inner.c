/* One level, with the smaller stretch in brackets:
 *
 *     1111[11..0000]__00
 *     1__1[11..0000]1100    down
 *     1001[11..__00]1100    down, to the cut
 *     1001[10.__.10]1100    recurse
 *     1001[1010..10]1__0    up
 *     10__[1010..10]1010    up
 */
#include "construct/inner.h"

#include "construct/runs.h"

/* Offsets from the start of a stretch of 3 to 6 pairs. */
static const int inner_bases[][6] = {
    {1, 4, -1},
    {0, 3, 6, -1},
    {2, 10, 1, 6, -1},
    {1, 11, 8, 5, 2, -1},
};

long long coinshift_cut(long long pairs) {
    if (pairs <= 8)
        return 2 * pairs - 5;
    if (pairs <= 10)
        return 2 * pairs - 7;
    return 2 * pairs - 6;
}

void coinshift_inner(coinshift_solution *solution, long long start, long long pairs) {
    if (pairs <= 6) {
        coinshift_emit_base(solution, inner_bases[pairs - 3], start);
        return;
    }
    /* Levels of more than 10 pairs are alike. The one above the base case has a cut of its own. */
    const long long levels = pairs > 10 ? (pairs - 7) / 4 : 1;
    const coinshift_level_move down[2] = {{start + 1, +4}, {start + coinshift_cut(pairs), -4}};
    const coinshift_level_move up[2] = {{start + 2 * pairs - 1, -4}, {start + 2, +4}};

    coinshift_emit_down(solution, down, levels);
    coinshift_inner(solution, start + 4 * levels, pairs - 4 * levels);
    coinshift_emit_up(solution, up, levels);
}
