#include "construct/variant.h"
#include "text/name.h"

#include <stddef.h>

#define ADDRESS_OF(descriptor) &(descriptor),
const coinshift_variant *const coinshift_variants[] = {COINSHIFT_EACH_VARIANT(ADDRESS_OF) NULL};

const coinshift_variant *coinshift_variant_named(const char *name) {
    const coinshift_variant *const *variant = coinshift_variants;
    while (*variant && !coinshift_same_name((*variant)->name, name))
        variant++;
    return *variant;
}
