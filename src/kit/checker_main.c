/* The checker, fixed to one judge. The names in capitals are set at the top of the joined file. */
#include "construct/variant.h"
#include "harness/checker.h"

#include <string.h>

int main(int argc, char **argv) {
    checker_setup setup;
    memset(&setup, 0, sizeof setup);
    setup.protocol = PROTOCOL;
    setup.rules.variant = &VARIANT;
    setup.rules.reader = &READER;
    setup.exact = EXACT;
    coinshift_style_init(&setup.rules.style, LABEL, SYMBOLS, TOTAL, &setup.error);
    return run_checker(&setup, argc - 1, argv + 1);
}
