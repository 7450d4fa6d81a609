/* How a construction emits moves.
 *
 * Each level of these recursions makes two moves on the way down, and perhaps two on the way back.
 * From one level to the next they shift by fixed strides, so a call emits all its like levels as
 * one run. That keeps the depth, and the size of a solution, constant. */
#ifndef COINSHIFT_RUNS_H
#define COINSHIFT_RUNS_H

#include "coinshift/solution.h"

typedef struct {
    long long outermost; /* the move at the outermost level */
    long long inward;    /* what each deeper level adds to it */
} coinshift_level_move;

void coinshift_emit(coinshift_solution *solution, long long move);

/* Emits a base case: `offset` plus each of `moves`, which ends with -1. */
void coinshift_emit_base(coinshift_solution *solution, const int *moves, long long offset);

/* Emits two moves for each level, the outermost level first. */
void coinshift_emit_down(coinshift_solution *solution, const coinshift_level_move moves[2],
                         long long levels);

/* Emits two moves for each level, the innermost level first. */
void coinshift_emit_up(coinshift_solution *solution, const coinshift_level_move moves[2],
                       long long levels);

/* The move at `index`, counted from 0. */
long long coinshift_run_move(const coinshift_run *run, long long index);

#endif
