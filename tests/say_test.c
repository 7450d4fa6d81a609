/* Reads the source for calls of SAY and its like, since a compiler cannot count a sentence's slots.
 */
#include "program/text/message.h"
#include "support/testing.h"

#include <glob.h>

#undef SENTENCE
#define SENTENCE(name, english, chinese) {#name, english},

static const struct {
    const char *name, *english;
} sentences[] = {
#include "program/text/sentences/all.inc"
#include "tools/kit/kit_sentences.inc"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"
#include "tools/stress/sentences/usage.inc"
};

/* The highest slot of the sentence that has this name, or 0 if none has. */
static int values_needed_by(struct span name) {
    int needed = 0;
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        for (const char *slot = sentences[i].english;
             same_text(name, span_of(sentences[i].name)) && (slot = strchr(slot, '{')); slot++)
            needed = slot[1] - '0' > needed ? slot[1] - '0' : needed;
    return needed;
}

static const char *end_of_literal(const char *at) {
    for (const char quote = *at++; *at != quote; at++)
        at += *at == '\\';
    return at;
}

/* `at` is a call's argument for the sentence, which may choose among several. */
static bool gives_too_few(const char *at) {
    int needed = 0, given = 0;
    for (int depth = 0; *at && (depth > 0 || *at != ')'); at++) {
        const size_t length = strspn(at, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
        if (given == 0 && length > 0 && values_needed_by((struct span){at, length}) > needed)
            needed = values_needed_by((struct span){at, length});
        if (*at == '"' || *at == '\'')
            at = end_of_literal(at);
        at += length > 0 ? length - 1 : 0;
        depth += (strchr("([{", *at) != NULL) - (strchr(")]}", *at) != NULL);
        given += depth == 0 && *at == ',';
    }
    return given < needed;
}

/* Returns NULL if there is none. Adds to the count of calls. */
static const char *first_short_call(const char *text, int *calls) {
    static const char *const openings[] = {"SAY(", "REFUSE(why,", "GIVE_UP(why,"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        for (const char *call = text; (call = strstr(call, openings[i])); call++, ++*calls)
            if (gives_too_few(call + strlen(openings[i])))
                return call;
    return NULL;
}

static void a_call_with_too_few_values_is_found(void **state) {
    int calls = 0;
    assert_non_null(first_short_call("SAY(MOVE_SLIDES, f(a, b))", &calls));
    assert_non_null(first_short_call("SAY(x ? OUT_OF_MEMORY : MOVE_SLIDES, \",\")", &calls));
    assert_non_null(first_short_call("REFUSE(why, MOVE_SLIDES, 1)", &calls));
    assert_null(first_short_call("SAY(MOVE_SLIDES, ')', 2)", &calls));
}

static void every_call_gives_all_the_values_of_its_sentence(void **state) {
    static const char *const patterns[] = {"src/*/*/*.c", "src/*/*/*/*.c"};
    int calls = 0;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        char pattern[4096];
        glob_t found;
        snprintf(pattern, sizeof pattern, "%s/%s", getenv("ROOT"), patterns[i]);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t k = 0; k < found.gl_pathc; k++) {
            char *text = slurp(fopen(found.gl_pathv[k], "rb"), NULL);
            const char *call = first_short_call(text, &calls);
            if (call)
                fail_msg("%s gives too few values: %.60s", found.gl_pathv[k], call);
            free(text);
        }
        globfree(&found);
    }
    assert_true(calls > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_call_with_too_few_values_is_found),
        cmocka_unit_test(every_call_gives_all_the_values_of_its_sentence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
