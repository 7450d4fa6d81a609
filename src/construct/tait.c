/* P. G. Tait's puzzle of 1884: oooo****-- to --*o*o*o*o in n moves.
 *
 *     oooo[oo..****]**--
 *     o--o[oo..****]**oo    down
 *     o**o[oo..**--]**oo    down
 *     o**o[--*o..*o]**oo    recurse
 *     o**o[*o*o..*o]*--o    up
 *     --*o[*o*o..*o]*o*o    up
 */
#include "construct/runs.h"
#include "construct/variant.h"

/* For n = 3 to 7. Only n = 3 takes more than n moves, and no recursion ends in it. */
static const int tait_bases[][8] = {
    {1, 6, 3, 7, 1, -1},          {2, 5, 8, 1, -1}, {2, 8, 5, 10, 1, -1}, {2, 8, 4, 9, 12, 1, -1},
    {2, 11, 5, 10, 7, 14, 1, -1},
};

/* Solves the puzzle of n pairs that has `offset` cells to its left. */
static void tait(coinshift_solution *solution, long long offset, long long n) {
    if (n <= 7) {
        coinshift_emit_base(solution, tait_bases[n - 3], offset);
        return;
    }
    const long long levels = (n - 4) / 4;
    const coinshift_level_move down[2] = {{offset + 2, +4}, {offset + 2 * n - 3, -4}};
    const coinshift_level_move up[2] = {{offset + 2 * n, -4}, {offset + 1, +4}};

    coinshift_emit_down(solution, down, levels);
    tait(solution, offset + 4 * levels, n - 4 * levels);
    coinshift_emit_up(solution, up, levels);
}

static bool construct_tait(coinshift_solution *solution, long long n) {
    if (n < 3)
        return false;
    tait(solution, 0, n);
    return true;
}

const coinshift_variant coinshift_tait = {
    "tait",
    /* symbols */ "o*-",
    /* goal */ "--*o",
    /* format */ "boards",
    /* solvable */ "n >= 3",
    /* slides */ false,
    /* shortest */ true,
    construct_tait,
};
