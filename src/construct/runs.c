#include "construct/runs.h"

#include <assert.h>

static void append_run(coinshift_solution *solution, const coinshift_run *run) {
    assert(solution->run_count < (int)(sizeof solution->runs / sizeof solution->runs[0]));
    solution->runs[solution->run_count++] = *run;
    solution->length += run->length;
}

void coinshift_emit(coinshift_solution *solution, long long move) {
    const coinshift_run run = {{move, 0}, {0, 0}, 1};
    append_run(solution, &run);
}

void coinshift_emit_base(coinshift_solution *solution, const int *moves, long long offset) {
    for (; *moves != -1; moves++)
        coinshift_emit(solution, offset + *moves);
}

void coinshift_emit_down(coinshift_solution *solution, const coinshift_level_move moves[2],
                         long long levels) {
    const coinshift_run run = {
        {moves[0].outermost, moves[1].outermost}, {moves[0].inward, moves[1].inward}, 2 * levels};
    append_run(solution, &run);
}

void coinshift_emit_up(coinshift_solution *solution, const coinshift_level_move moves[2],
                       long long levels) {
    const coinshift_run run = {{moves[0].outermost + (levels - 1) * moves[0].inward,
                                moves[1].outermost + (levels - 1) * moves[1].inward},
                               {-moves[0].inward, -moves[1].inward},
                               2 * levels};
    append_run(solution, &run);
}

long long coinshift_run_move(const coinshift_run *run, long long index) {
    return run->first[index % 2] + index / 2 * run->stride[index % 2];
}
