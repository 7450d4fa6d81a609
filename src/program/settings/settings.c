#include "program/settings/settings.h"

#include "coinshift/board.h"
#include "construct/construct.h"

const char *own_symbols(const struct settings *settings) {
    return settings->problem->has_variants ? settings->variant->symbols
                                           : settings->problem->symbols;
}

struct limits limits_to_print(const struct settings *settings) {
    const struct problem *problem = settings->problem;
    return (struct limits){.least_n = problem->least_n,
                           .max_n = settings->format->layout->max_n,
                           .limit_of = problem->has_variants ? settings->format->name
                                                             : settings->judge->name,
                           .solvable_in = settings->variant,
                           .read_rows = problem->read_rows};
}

struct limits limits_to_check(const struct settings *settings) {
    struct limits limits = limits_to_print(settings);
    if (limits.max_n > COINSHIFT_MAX_BOARD_N) {
        limits.max_n = COINSHIFT_MAX_BOARD_N;
        limits.limit_of = wording(A_BOARD_IN_MEMORY);
    }
    return limits;
}
