/* English and Chinese are both complete. */
#include "program/text/message.h"
#include "program/text/unicode.h"
#include "support/testing.h"

/* A bit for each value that the wording shows. */
static unsigned values_in(const char *text) {
    unsigned values = 0;
    for (const char *slot = strchr(text, '{'); slot; slot = strchr(slot + 1, '{')) {
        assert_in_range(slot[1], '1', '6');
        assert_true(slot[2] == '}' || (slot[2] == 's' && slot[3] == '}'));
        values |= (unsigned)(slot[2] == '}') << (slot[1] - '1');
    }
    return values;
}

#undef SENTENCE
#undef NOTATION
#define SENTENCE(name, english, chinese) {english, chinese},
#define NOTATION(name, text)

static const struct sentence of_the_program[] = {
#include "program/text/sentences/all.inc"
};

static const struct sentence of_the_tools[] = {
#include "tools/kit/kit_sentences.inc"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"
#include "tools/stress/sentences/usage.inc"
};

static void expect_translation(const struct sentence *sentence) {
    const char *english = sentence->english;
    const char *chinese = sentence->chinese;
    if (!*english || !is_ascii_text(span_of(english)) || is_ascii_text(span_of(chinese)) ||
        values_in(chinese) != values_in(english))
        fail_msg("\"%s\" and \"%s\" do not match", english, chinese);
}

static void every_sentence_has_its_translation_with_the_same_values(void **state) {
    for (size_t i = 0; i < COUNT_OF(of_the_program); i++)
        expect_translation(&of_the_program[i]);
    for (size_t i = 0; i < COUNT_OF(of_the_tools); i++)
        expect_translation(&of_the_tools[i]);
}

/* The tools' sentences may, since several in one table are given the same values. */
static void no_sentence_of_the_program_skips_a_value(void **state) {
    for (size_t i = 0; i < COUNT_OF(of_the_program); i++) {
        const unsigned values = values_in(of_the_program[i].english);
        assert_int_equal(values & (values + 1), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sentence_has_its_translation_with_the_same_values),
        cmocka_unit_test(no_sentence_of_the_program_skips_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
