#include "construct/construct.h"

#include <stddef.h>

const coinshift_variant *const coinshift_variants[] = {
    &coinshift_fjoi, &coinshift_classic, &coinshift_classic_shortest, &coinshift_tait, NULL};

/* tolower would follow the locale of the program that uses the library. */
static bool is_named(const coinshift_variant *variant, const char *typed) {
    const char *name = variant->name;
    for (; *name && *name == (*typed >= 'A' && *typed <= 'Z' ? *typed - 'A' + 'a' : *typed); name++)
        typed++;
    return !*name && !*typed;
}

const coinshift_variant *coinshift_variant_named(const char *name) {
    const coinshift_variant *const *variant = coinshift_variants;
    while (*variant && !is_named(*variant, name))
        variant++;
    return *variant;
}

bool coinshift_has_solution(const coinshift_variant *variant, long long n) {
    const bool starts_at_goal = n == 1 && !variant->gap_ends_left && !variant->black_leads;
    return starts_at_goal || n >= variant->least_n;
}
