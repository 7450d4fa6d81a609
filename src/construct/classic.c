/* Luogu P1259, the textbook's recursion: oooo****-- to --o*o*o*o* in 2n - 3 moves.
 *
 *     ooooo*****--
 *     oooo--****o*    move n
 *     oooo****--o*    move 2n - 1, which leaves the same puzzle with a pair fewer
 */
#include "construct/runs.h"
#include "construct/variant.h"

/* For n = 4. */
static const int classic_base[] = {4, 8, 2, 7, 1, -1};

static bool construct_classic(coinshift_solution *solution, long long n) {
    if (n < 4)
        return false;
    if (n == 4) {
        coinshift_emit_base(solution, classic_base, 0);
        return true;
    }
    const long long levels = n - 4;
    const coinshift_level_move down[2] = {{n, -1}, {2 * n - 1, -2}};

    coinshift_emit_down(solution, down, levels);
    return construct_classic(solution, n - levels);
}

const coinshift_variant coinshift_classic = {
    "classic",
    /* symbols */ "o*-",
    /* goal */ "--o*",
    /* format */ "boards",
    /* solvable */ "n >= 4",
    /* slides */ false,
    /* shortest */ false,
    construct_classic,
};
