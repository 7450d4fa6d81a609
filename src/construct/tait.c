/* P. G. Tait's puzzle of 1884: oooo****-- to --*o*o*o*o in n moves. */
#include "construct/construct.h"

static const struct rule solve;

/*     oooo[oo..****]**--
 *     o--o[oo..****]**oo    down
 *     o**o[oo..**--]**oo    down
 *     o**o[--*o..*o]**oo    the smaller puzzle
 *     o**o[*o*o..*o]*--o    up
 *     --*o[*o*o..*o]*o*o    up
 */
static struct level tait(long long s, long long k) {
    static const int bases[][LONGEST_BASE_CASE + 1] = {
        [3] = {1, 6, 3, 7, 1}, /* n = 3 takes five moves; no larger n comes down to it */
        [4] = {2, 5, 8, 1},        [5] = {2, 8, 5, 10, 1},
        [6] = {2, 8, 4, 9, 12, 1}, [7] = {2, 11, 5, 10, 7, 14, 1},
    };
    if (k <= 7)
        return base_case(s, bases[k]);
    return (struct level){
        .down = {MOVE(s + 1, WHITES_TO_RIGHT), MOVE(s + 2 * k - 4, TWO_FILL_IN)},
        .rest = CALL(&solve, s + 4, k - 4),
        .up = {MOVE(s + 2 * k - 1, CLOSE_INNER_GAP), MOVE(s, FINISH_RIGHT_END)},
        .alike_above = 7,
    };
}

static const struct rule solve = {
    .name = "solve",
    .level = tait,
    .least_k = 3,
    .takes_s = true,
    .given = "11 ... 1100 ... 00__",
    .leaves = "__0101 ... 0101",
};

const coinshift_variant coinshift_tait = {
    .name = "tait",
    .rule = &solve,
    .symbols = "o*-",
    .gap_ends_left = true,
    .black_leads = true,
    .least_n = 3,
    .shortest = true,
    .format = "boards",
};
