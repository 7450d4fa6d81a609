#include "search/paths.h"

#include <stdlib.h>

static int by_position(const void *left, const void *right) {
    const coinshift_position a = ((const coinshift_waypoint *)left)->position;
    const coinshift_position b = ((const coinshift_waypoint *)right)->position;
    return (a > b) - (a < b);
}

static unsigned long long ways_from(const coinshift_stage *stage, coinshift_position position) {
    const coinshift_waypoint key = {position, 0};
    const coinshift_waypoint *point = (const coinshift_waypoint *)bsearch(
        &key, stage->points, stage->count, sizeof key, by_position);
    return point ? point->ways : 0;
}

void coinshift_count_paths(coinshift_paths *paths) {
    paths->stages[paths->length].points[0].ways = 1;
    for (int depth = paths->length - 1; depth >= 0; depth--) {
        coinshift_stage *stage = &paths->stages[depth];
        qsort(stage->points, stage->count, sizeof *stage->points, by_position);
        for (size_t i = 0; i < stage->count; i++) {
            coinshift_position next[COINSHIFT_MAX_COINS];
            const int count = coinshift_neighbours(&paths->puzzle, stage->points[i].position, next);
            stage->points[i].ways = 0;
            for (int k = 0; k < count; k++)
                stage->points[i].ways += ways_from(stage + 1, next[k]);
        }
    }
    paths->count = paths->stages[0].points[0].ways;
}

static bool visit_from(const coinshift_paths *paths, coinshift_position position, int *moves,
                       int depth, coinshift_path_visitor *visit, void *context) {
    if (depth == paths->length)
        return visit(context, moves, depth);
    coinshift_position next[COINSHIFT_MAX_COINS];
    const int count = coinshift_neighbours(&paths->puzzle, position, next);
    for (int k = 0; k < count; k++) {
        moves[depth] = coinshift_position_gap(&paths->puzzle, next[k]);
        if (ways_from(&paths->stages[depth + 1], next[k]) > 0 &&
            !visit_from(paths, next[k], moves, depth + 1, visit, context))
            return false;
    }
    return true;
}

void coinshift_visit_paths(const coinshift_paths *paths, coinshift_path_visitor *visit,
                           void *context) {
    int moves[COINSHIFT_MAX_DEPTH];
    visit_from(paths, paths->puzzle.from, moves, 0, visit, context);
}

void coinshift_free_paths(coinshift_paths *paths) {
    for (int depth = 0; depth <= paths->length; depth++)
        free(paths->stages[depth].points);
}
