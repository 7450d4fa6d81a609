/* Exhaustive search for the shortest sequences. It knows no construction. */
#ifndef COINSHIFT_SEARCH_H
#define COINSHIFT_SEARCH_H

#include "search/paths.h"

/* Told when a depth, both ends' together, is finished in the search for `length` moves. */
typedef void coinshift_search_progress(int length, int depth, size_t positions);

/* NO_SOLUTION: no sequence exists. FAILED: out of memory. Free the paths in every case.
 * `progress` may be NULL. */
coinshift_status coinshift_search(coinshift_paths *paths, const coinshift_puzzle *puzzle,
                                  coinshift_search_progress *progress);

#endif
