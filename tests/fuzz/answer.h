/* Checks fuzzed text with a reader. The first byte is n; the second picks the variant, the label,
 * the total, exactness, a second case, the language, and guessing at the format. A '|' parts OUT
 * from ANS. */
#ifndef FUZZ_ANSWER_H
#define FUZZ_ANSWER_H

#include "construct/construct.h"
#include "fuzz.h"
#include "program/identify/identify.h"

static inline int fuzz_answer(const struct layout *layout, const uint8_t *data, size_t size) {
    if (size < 2 || data[0] < 4 || data[0] > 60)
        return 0;
    const unsigned choice = data[1];
    const struct format format = {.layout = layout};
    struct settings settings = {.problem = &coin_puzzles,
                                .variant = coinshift_variants[choice & 3],
                                .format = &format,
                                .exact = choice & 32};
    struct message why;
    require(make_style(&settings.style, choice & 4 ? "step%2d:" : "", settings.variant->symbols,
                       choice & 8 && layout->takes_total, &why));
    struct case_list cases = {0};
    add_case(&cases, &(struct test_case){.n = data[0]}, &why);
    if (choice & 16)
        add_case(&cases, &(struct test_case){.n = 4}, &why);
    speak_chinese(choice & 64);

    const char *out = (const char *)data + 2;
    const char *bar = memchr(out, '|', size - 2);
    const size_t out_size = bar ? (size_t)(bar - out) : size - 2;
    const struct source ans = source_of_bytes(bar ? bar + 1 : "", bar ? size - 3 - out_size : 0);
    const struct verdict verdict =
        check_output(&settings, &cases, source_of_bytes(out, out_size), bar ? &ans : NULL,
                     choice & 128 ? guess_format : NULL);
    const struct message line = say_verdict(&verdict);
    require_safe(&line);
    require_drawable(&verdict.picture);
    require(bar || verdict.outcome != JURY_FAULT);
    free(cases.bytes);
    return 0;
}

#endif
