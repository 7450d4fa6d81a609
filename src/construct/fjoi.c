/* Luogu P5918: 11110000__ to 10101010__ in n + 1 moves. */
#include "construct/inner.h"
#include "construct/runs.h"
#include "construct/variant.h"

/* For n = 3 to 6. */
static const int fjoi_bases[][8] = {
    {2, 6, 4, 7, -1},
    {1, 4, 8, 6, 9, -1},
    {2, 7, 11, 3, 8, 11, -1},
    {1, 6, 12, 9, 3, 10, 13, -1},
};

static bool construct_fjoi(coinshift_solution *solution, long long n) {
    if (n < 3)
        return n == 1; /* 10__ is its own goal */
    if (n <= 6) {
        coinshift_emit_base(solution, fjoi_bases[n - 3], 0);
        return true;
    }
    coinshift_emit(solution, 2 * n - 1);
    coinshift_inner(solution, 1, n);
    coinshift_emit(solution, 2 * n + 1);
    return true;
}

const coinshift_variant coinshift_fjoi = {
    "fjoi",
    /* symbols */ "10_",
    /* goal */ "10__",
    /* format */ "moves",
    /* solvable */ "n = 1 and n >= 3",
    /* slides */ true,
    /* shortest */ true,
    construct_fjoi,
};
