/* Both readers of n. What the strict one takes, the lenient one must take as one case. */
#include "fuzz.h"
#include "input/cases.h"
#include "input/strict.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const coinshift_admission admission = {coinshift_variant_named("fjoi"), COINSHIFT_MAX_N, "n"};
    coinshift_source source = coinshift_source_of_bytes((const char *)data, size);
    coinshift_input input = coinshift_input_of(source, admission);
    coinshift_cases cases = {NULL, 0, 0};
    coinshift_message why = {""};
    coinshift_message why_strict = {""};

    const coinshift_status status = coinshift_read_cases(&input, &cases, &why);
    if (status != COINSHIFT_OK)
        require_safe(&why);
    for (size_t i = 0; i < cases.count; i++)
        require(cases.values[i] >= 1 && cases.values[i] <= COINSHIFT_MAX_N);
    if (coinshift_validate(&source, 3, 200000, &why_strict) == COINSHIFT_OK)
        require(status == COINSHIFT_OK && cases.count == 1);
    else
        require_safe(&why_strict);
    free(cases.values);
    return 0;
}
