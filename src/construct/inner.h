/* The recursion of the P5918 editorial, which both n + 1 constructions share. */
#ifndef COINSHIFT_INNER_H
#define COINSHIFT_INNER_H

#include "coinshift/solution.h"

/* Makes a stretch of `pairs` >= 3 pairs alternate, in pairs - 1 moves. It begins at cell `start`
 * and has the gap near its right end. */
void coinshift_inner(coinshift_solution *solution, long long start, long long pairs);

/* The offset, in a stretch of `pairs` >= 7 pairs, at which the next smaller one needs the gap. */
long long coinshift_cut(long long pairs);

#endif
