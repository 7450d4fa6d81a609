#include "coinshift/solution.h"

#include "construct/runs.h"
#include "construct/variant.h"

coinshift_status coinshift_solve(coinshift_solution *solution, const coinshift_variant *variant,
                                 long long n) {
    solution->length = 0;
    solution->run_count = 0;
    if (!variant || n < 1 || n > COINSHIFT_MAX_N)
        return COINSHIFT_BAD_INPUT;
    return variant->construct(solution, n) ? COINSHIFT_OK : COINSHIFT_NO_SOLUTION;
}

coinshift_cursor coinshift_walk(const coinshift_solution *solution) {
    const coinshift_cursor cursor = {solution, 0, 0};
    return cursor;
}

long long coinshift_next_move(coinshift_cursor *cursor) {
    if (cursor->run == cursor->solution->run_count)
        return 0;
    const coinshift_run *run = &cursor->solution->runs[cursor->run];
    const long long move = coinshift_run_move(run, cursor->index++);
    if (cursor->index == run->length) {
        cursor->run++;
        cursor->index = 0;
    }
    return move;
}
