/* The textbook's puzzle in the fewest moves: oooo****-- to --o*o*o*o* in n + 1. */
#include "construct/inner.h"
#include "construct/runs.h"
#include "construct/variant.h"

/* For n = 4 to 6. */
static const int classic_shortest_bases[][8] = {
    {4, 8, 2, 7, 1, -1},
    {3, 8, 11, 2, 7, 1, -1},
    {6, 3, 10, 5, 2, 9, 1, -1},
};

static bool construct_classic_shortest(coinshift_solution *solution, long long n) {
    if (n < 4)
        return false;
    if (n <= 6) {
        coinshift_emit_base(solution, classic_shortest_bases[n - 4], 0);
        return true;
    }
    coinshift_emit(solution, 1 + coinshift_cut(n));
    coinshift_emit(solution, 3);
    coinshift_emit(solution, 2 * n);
    coinshift_inner(solution, 5, n - 4);
    coinshift_emit(solution, 2);
    coinshift_emit(solution, 2 * n - 1);
    coinshift_emit(solution, 1);
    return true;
}

const coinshift_variant coinshift_classic_shortest = {
    "classic-shortest",
    /* symbols */ "o*-",
    /* goal */ "--o*",
    /* format */ "boards",
    /* solvable */ "n >= 4",
    /* slides */ false,
    /* shortest */ true,     construct_classic_shortest,
};
