/* Tries each length in turn. For one length, breadth-first waves spread from both ends, and drop
 * every position that the lower bound shows to be too far from the other wave. Moves can be undone,
 * so both waves use the same ones. */
#include "search/search.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { SHAPES = 4 * COINSHIFT_MAX_COINS };

typedef struct {
    const coinshift_puzzle *puzzle;
    coinshift_position origin;
    unsigned char *seen;           /* a bit for each position */
    coinshift_position *positions; /* layer after layer */
    size_t count, capacity;
    size_t layer_start[COINSHIFT_MAX_DEPTH + 2]; /* a layer ends where the next starts */
    int depth;
    bool front_has[SHAPES]; /* the shapes in the last layer */
    bool dropped_any;
} wave;

static bool has_seen(const wave *side, coinshift_position position) {
    return side->seen[position / CHAR_BIT] >> position % CHAR_BIT & 1;
}

static void forget(wave *side, coinshift_position position) {
    side->seen[position / CHAR_BIT] &= (unsigned char)~(1U << position % CHAR_BIT);
}

static bool make_room_for_neighbours(wave *side) {
    if (side->count + COINSHIFT_MAX_COINS <= side->capacity)
        return true;
    const size_t capacity = 2 * side->capacity + 1024;
    void *positions = realloc(side->positions, capacity * sizeof *side->positions);
    if (positions) {
        side->positions = (coinshift_position *)positions;
        side->capacity = capacity;
    }
    return positions != NULL;
}

static size_t frontier_size(const wave *side) {
    return side->count - side->layer_start[side->depth];
}

static int count_ones(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/* How many neighbours are unlike, then the two end coins: all that the proof's bound depends on. */
static int shape_of(int coins, coinshift_position position) {
    const uint32_t last = 1U << coins >> 1;
    return count_ones((position ^ position >> 1) & (last - 1)) << 2 | (int)(position & 1) << 1 |
           ((position & last) != 0);
}

/* The bound D of the proof, for whichever two fixed end coins make it largest. */
static int fewest_moves(int shape, int other) {
    return (abs((shape >> 2) - (other >> 2)) + count_ones((uint32_t)(shape ^ other) & 3)) / 2;
}

static void mark_shapes_in_reach(const wave *other, int moves, bool in_reach[SHAPES]) {
    memset(in_reach, 0, SHAPES * sizeof *in_reach);
    for (int front = 0; front < SHAPES; front++)
        for (int shape = 0; other->front_has[front] && shape < SHAPES; shape++)
            in_reach[shape] = in_reach[shape] || fewest_moves(shape, front) <= moves;
}

static void add_position(wave *side, coinshift_position position) {
    side->seen[position / CHAR_BIT] |= (unsigned char)(1U << position % CHAR_BIT);
    side->front_has[shape_of(side->puzzle->coins, position)] = true;
    side->positions[side->count++] = position;
}

static void restart(wave *side) {
    while (side->count > 0)
        forget(side, side->positions[--side->count]);
    memset(side->front_has, 0, sizeof side->front_has);
    add_position(side, side->origin);
    side->depth = 0;
    side->layer_start[1] = 1;
    side->dropped_any = false;
}

/* Adds a layer. The last one for a length keeps only the positions where the waves meet. */
static bool spread(wave *side, const wave *other, int length) {
    const int moves_between = length - (side->depth + 1) - other->depth;
    const int coins = side->puzzle->coins;
    const size_t end = side->count;
    bool in_reach[SHAPES];
    mark_shapes_in_reach(other, moves_between, in_reach);
    memset(side->front_has, 0, sizeof side->front_has);
    for (size_t i = side->layer_start[side->depth]; i < end; i++) {
        coinshift_position next[COINSHIFT_MAX_COINS];
        const int count = coinshift_neighbours(side->puzzle, side->positions[i], next);
        if (!make_room_for_neighbours(side))
            return false;
        for (int k = 0; k < count; k++) {
            if (!in_reach[shape_of(coins, next[k])] ||
                (moves_between == 0 && !has_seen(other, next[k])))
                side->dropped_any = true;
            else if (!has_seen(side, next[k]))
                add_position(side, next[k]);
        }
    }
    side->depth++;
    side->layer_start[side->depth + 1] = side->count;
    return true;
}

/* Fills a stage with the positions of a layer that have been forgotten. */
static bool collect(const wave *side, int depth, coinshift_stage *stage) {
    size_t count = 0;
    for (size_t i = side->layer_start[depth]; i < side->layer_start[depth + 1]; i++)
        count += !has_seen(side, side->positions[i]);
    assert(count > 0);
    stage->points = (coinshift_waypoint *)calloc(count, sizeof *stage->points);
    if (!stage->points)
        return false;
    for (size_t i = side->layer_start[depth]; i < side->layer_start[depth + 1]; i++)
        if (!has_seen(side, side->positions[i]))
            stage->points[stage->count++].position = side->positions[i];
    return true;
}

/* Fills the stages from the meeting back to a wave's origin, `step` being -1 or +1. Forgetting a
 * position serves to mark it. */
static bool trace_back(wave *side, coinshift_stage *stage, int step) {
    for (int depth = side->depth - 1; depth >= 0; depth--, stage += step) {
        for (size_t i = 0; i < stage->count; i++) {
            coinshift_position next[COINSHIFT_MAX_COINS];
            for (int k = coinshift_neighbours(side->puzzle, stage->points[i].position, next);
                 k > 0;)
                forget(side, next[--k]);
        }
        if (!collect(side, depth, stage + step))
            return false;
    }
    return true;
}

static bool trace_paths(coinshift_paths *paths, wave *forward, wave *backward) {
    coinshift_stage *meeting = &paths->stages[forward->depth];
    paths->length = forward->depth + backward->depth;
    for (size_t i = forward->layer_start[forward->depth]; i < forward->count; i++)
        if (has_seen(backward, forward->positions[i]))
            forget(forward, forward->positions[i]);
    return collect(forward, forward->depth, meeting) && trace_back(forward, meeting, -1) &&
           trace_back(backward, meeting, +1);
}

/* Leaves the waves where they meet. */
static coinshift_status meet(wave *forward, wave *backward, coinshift_search_progress *progress) {
    for (int length = forward->origin != backward->origin;; length++) {
        assert(length <= COINSHIFT_MAX_DEPTH);
        restart(forward);
        restart(backward);
        wave *side = forward;
        for (int depth = 1; depth <= length && frontier_size(side) > 0; depth++) {
            side = frontier_size(forward) <= frontier_size(backward) ? forward : backward;
            if (!spread(side, side == forward ? backward : forward, length))
                return COINSHIFT_FAILED;
            if (progress)
                progress(length, depth, forward->count + backward->count);
        }
        if (frontier_size(side) > 0)
            return COINSHIFT_OK;
        if (!side->dropped_any) /* it has reached all that it ever can */
            return COINSHIFT_NO_SOLUTION;
    }
}

static bool open_wave(wave *side, const coinshift_puzzle *puzzle, coinshift_position origin) {
    const size_t positions = (size_t)(puzzle->coins + 1) << puzzle->coins;
    memset(side, 0, sizeof *side);
    side->puzzle = puzzle;
    side->origin = origin;
    side->seen = (unsigned char *)calloc(positions / CHAR_BIT + 1, 1);
    return side->seen && make_room_for_neighbours(side);
}

coinshift_status coinshift_search(coinshift_paths *paths, const coinshift_puzzle *puzzle,
                                  coinshift_search_progress *progress) {
    wave forward, backward;
    memset(paths, 0, sizeof *paths);
    paths->puzzle = *puzzle;
    const bool forward_open = open_wave(&forward, puzzle, puzzle->from);
    const bool backward_open = open_wave(&backward, puzzle, puzzle->to);

    coinshift_status status = COINSHIFT_FAILED;
    if (forward_open && backward_open)
        status = meet(&forward, &backward, progress);
    if (status == COINSHIFT_OK && !trace_paths(paths, &forward, &backward))
        status = COINSHIFT_FAILED;
    if (status == COINSHIFT_OK)
        coinshift_count_paths(paths);
    free(forward.seen);
    free(forward.positions);
    free(backward.seen);
    free(backward.positions);
    return status;
}
