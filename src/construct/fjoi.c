/* The recursion of the Luogu P5918 editorial, and the two puzzles that it solves in n + 1 moves. */
#include "construct/construct.h"

static const struct rule alternation;

/* The last move on the way down leaves the gap where the next call, for k - 4, needs it. The base
 * cases need it in places of their own. */
static struct move cut(long long s, long long k, enum purpose purpose) {
    if (k <= 8) /* for the base cases 3 and 4 */
        return MOVE(s + 2 * k - 5, purpose);
    if (k <= 10) /* for 5 and 6 */
        return MOVE(s + 2 * k - 7, purpose);
    return MOVE(s + 2 * k - 6, purpose);
}

/* Makes its coins alternate, in k - 1 moves. The next call's cells are in brackets:
 *
 *     1111[11..0000]__00
 *     1__1[11..0000]1100    down
 *     1001[11..__00]1100    down, from the cut
 *     1001[10__..10]1100    the next call
 *     1001[1010..10]1__0    up
 *     10__[1010..10]1010    up
 */
static struct level alternate(long long s, long long k) {
    static const int bases[][LONGEST_BASE_CASE + 1] = {
        [3] = {2, 5},
        [4] = {1, 4, 7},
        [5] = {3, 11, 2, 7},
        [6] = {2, 12, 9, 6, 3},
    };
    if (k <= 6)
        return base_case(s, bases[k]);
    return (struct level){
        .down = {MOVE(s + 1, WHITES_TO_RIGHT), cut(s, k, TWO_FILL_IN)},
        .rest = CALL(&alternation, s + 4, k - 4),
        .up = {MOVE(s + 2 * k - 1, CLOSE_INNER_GAP), MOVE(s + 2, FINISH_RIGHT_END)},
        .alike_above = 10,
    };
}

/* P5918 itself: 11110000__ to 10101010__. */
static struct level fjoi(long long s, long long k) {
    static const int bases[][LONGEST_BASE_CASE + 1] = {
        [1] = {0},
        [3] = {2, 6, 4, 7},
        [4] = {1, 4, 8, 6, 9},
        [5] = {2, 7, 11, 3, 8, 11},
        [6] = {1, 6, 12, 9, 3, 10, 13},
    };
    if (k <= 6)
        return base_case(s, bases[k]);
    return (struct level){
        .down = {MOVE(2 * k - 1, BLACKS_TO_END)},
        .rest = CALL(&alternation, 1, k),
        .up = {MOVE(2 * k + 1, GAP_TO_GOAL)},
    };
}

/* The textbook's puzzle, oooo****-- to --o*o*o*o*, in the fewest moves. */
static struct level classic_shortest(long long s, long long k) {
    static const int bases[][LONGEST_BASE_CASE + 1] = {
        [4] = {4, 8, 2, 7, 1},
        [5] = {3, 8, 11, 2, 7, 1},
        [6] = {6, 3, 10, 5, 2, 9, 1},
    };
    if (k <= 6)
        return base_case(s, bases[k]);
    return (struct level){
        .down = {cut(s, k, BLACKS_TO_END), MOVE(s + 2, TWO_FILL_IN),
                 MOVE(s + 2 * k - 1, TWO_FILL_IN)},
        .rest = CALL(&alternation, s + 4, k - 4),
        .up = {MOVE(s + 1, CLOSE_INNER_GAP), MOVE(s + 2 * k - 2, FINISH_LEFT_END),
               MOVE(s, GAP_TO_GOAL)},
    };
}

static const struct rule alternation = {
    .name = "alternate",
    .level = alternate,
    .least_k = 3,
    .takes_s = true,
    .given = "11 ... 1100 ... 00__00",
    .leaves = "10__1010 ... 1010",
};

static const struct rule solve_fjoi = {
    .name = "solve",
    .level = fjoi,
    .least_k = 3,
    .given = "11 ... 1100 ... 00__",
    .leaves = "1010 ... 1010__",
};

static const struct rule solve_classic = {
    .name = "solve",
    .level = classic_shortest,
    .least_k = 4,
    .takes_s = true,
    .given = "11 ... 1100 ... 00__",
    .leaves = "__1010 ... 1010",
};

const coinshift_variant coinshift_fjoi = {
    .name = "fjoi",
    .rule = &solve_fjoi,
    .symbols = "10_",
    .least_n = 3,
    .slides = true,
    .shortest = true,
    .format = "moves",
};

const coinshift_variant coinshift_classic_shortest = {
    .name = "classic-shortest",
    .rule = &solve_classic,
    .symbols = "o*-",
    .gap_ends_left = true,
    .least_n = 4,
    .shortest = true,
    .format = "boards",
};
