/* Luogu P1259, the textbook's recursion: oooo****-- to --o*o*o*o* in 2n - 3 moves. */
#include "construct/construct.h"

static const struct rule solve;

/*     ooooo*****--
 *     oooo--****o*    move k
 *     oooo****--o*    move 2k - 1, which leaves the same puzzle with a coin fewer of each colour
 */
static struct level classic(long long s, long long k) {
    static const int four[] = {4, 8, 2, 7, 1, 0};
    if (k == 4)
        return base_case(s, four);
    return (struct level){
        .down = {MOVE(k, MIDDLE_PAIR_TO_END), MOVE(2 * k - 1, TWO_FILL_IN)},
        .rest = CALL(&solve, 1, k - 1),
        .alike_above = 4,
    };
}

static const struct rule solve = {
    .name = "solve",
    .level = classic,
    .least_k = 4,
    .given = "11 ... 1100 ... 00__",
    .leaves = "__1010 ... 1010",
};

const coinshift_variant coinshift_classic = {
    .name = "classic",
    .rule = &solve,
    .symbols = "o*-",
    .gap_ends_left = true,
    .least_n = 4,
    .textbook = true,
    .format = "boards",
};
