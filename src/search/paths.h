/* Every shortest sequence of a puzzle, held as the positions that they pass through. */
#ifndef COINSHIFT_PATHS_H
#define COINSHIFT_PATHS_H

#include "search/position.h"

/* Far more than any two boards are apart. */
enum { COINSHIFT_MAX_DEPTH = 127 };

typedef struct {
    coinshift_position position;
    unsigned long long ways; /* shortest sequences from here to the goal */
} coinshift_waypoint;

typedef struct {
    coinshift_waypoint *points;
    size_t count;
} coinshift_stage;

typedef struct {
    coinshift_puzzle puzzle;
    int length;
    unsigned long long count;
    coinshift_stage stages[COINSHIFT_MAX_DEPTH + 1]; /* by the number of moves made */
} coinshift_paths;

/* Sorts the stages once they are filled, and counts the sequences. */
void coinshift_count_paths(coinshift_paths *paths);

/* Visits the sequences in lexicographic order, until `visit` returns false. */
typedef bool coinshift_path_visitor(void *context, const int *moves, int length);
void coinshift_visit_paths(const coinshift_paths *paths, coinshift_path_visitor *visit,
                           void *context);

void coinshift_free_paths(coinshift_paths *paths);

#endif
