/* Checks fuzzed text with a reader. The first byte is n; the second picks the variant, the label,
 * the total, exactness and a second case. A '|' parts OUT from ANS. */
#ifndef FUZZ_ANSWER_H
#define FUZZ_ANSWER_H

#include "check/check.h"
#include "construct/variant.h"
#include "fuzz.h"

static inline int fuzz_answer(const coinshift_reader *reader, const uint8_t *data, size_t size) {
    if (size < 2 || data[0] < 4 || data[0] > 60)
        return 0;
    const unsigned choice = data[1];
    coinshift_rules rules = {.variant = coinshift_variants[choice & 3], .reader = reader};
    coinshift_message why = {""};
    require(coinshift_style_init(&rules.style, choice & 4 ? "step%2d:" : "", rules.variant->symbols,
                                 choice & 8 && reader != &coinshift_moves_reader, &why));
    long long values[] = {data[0], 4};
    const coinshift_cases cases = {values, choice & 16 ? 2 : 1, 2};

    const char *out = (const char *)data + 2;
    const char *bar = memchr(out, '|', size - 2);
    const size_t out_size = bar ? (size_t)(bar - out) : size - 2;
    const coinshift_verdict verdict = coinshift_check(
        &rules, choice & 32, &cases, coinshift_source_of_bytes(out, out_size),
        coinshift_source_of_bytes(bar ? bar + 1 : "", bar ? size - 3 - out_size : 0));
    require_safe(&verdict.message);
    require(bar || verdict.outcome != COINSHIFT_JURY_FAULT);
    return 0;
}

#endif
