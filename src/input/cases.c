#include "input/cases.h"

#include "construct/variant.h"

#include <stdlib.h>
#include <string.h>

coinshift_input coinshift_input_of(coinshift_source source, coinshift_admission admission) {
    const coinshift_input input = {coinshift_words_of(source), admission, 0};
    return input;
}

/* The word's value, which stops growing once it is past every limit; 0 if it is not a number. */
static long long value_of_word(const coinshift_word *word) {
    long long value = 0;
    for (size_t i = word->text[0] == '+'; i < word->length; i++) {
        if (word->text[i] < '0' || word->text[i] > '9')
            return 0;
        if (value <= COINSHIFT_MAX_N)
            value = value * 10 + (word->text[i] - '0');
    }
    const bool cut_short = word->length == COINSHIFT_MAX_WORD;
    return cut_short && value <= COINSHIFT_MAX_N ? 0 : value;
}

static void say_expected_n(const coinshift_input *input, const char *found,
                           coinshift_message *why) {
    coinshift_say(why, "expected n, a whole number from 1 to %lld, but found %s",
                  input->admission.max_n, found);
}

static coinshift_status refuse_word(const coinshift_input *input, const coinshift_word *word,
                                    bool too_large, coinshift_message *why) {
    const coinshift_quoted found = coinshift_quote(word->text, word->length);
    if (word->line > 1)
        coinshift_say(why, "line %lld: ", word->line);
    if (too_large)
        coinshift_say(why, "n = %s is too large: expected at most %lld, the limit for %s",
                      found.text, input->admission.max_n, input->admission.limited);
    else
        say_expected_n(input, found.text, why);
    if (!input->words.utf16 && word->length < 8 && memchr(word->text, '\0', word->length))
        coinshift_say(why, " (UTF-16 without a byte order mark? Save it as UTF-8)");
    return COINSHIFT_BAD_INPUT;
}

static coinshift_status admit_word(const coinshift_input *input, const coinshift_word *word,
                                   long long *n, coinshift_message *why) {
    const coinshift_variant *variant = input->admission.variant;
    const long long value = value_of_word(word);
    coinshift_solution solution;
    if (value < 1 || value > input->admission.max_n)
        return refuse_word(input, word, value > 0, why);
    if (variant && coinshift_solve(&solution, variant, value) != COINSHIFT_OK) {
        coinshift_say(why, "%s has no solution for n = %lld; it has one for %s", variant->name,
                      value, variant->solvable);
        return COINSHIFT_NO_SOLUTION;
    }
    *n = value;
    return COINSHIFT_OK;
}

coinshift_status coinshift_read_case(coinshift_input *input, long long *n, coinshift_message *why) {
    coinshift_word word;
    const bool found = coinshift_next_word(&input->words, &word);
    *n = 0;
    if (input->words.source.failed) {
        coinshift_say(why, "cannot read the input: %s", strerror(input->words.source.error));
        return COINSHIFT_FAILED;
    }
    if (found) {
        input->count++;
        return admit_word(input, &word, n, why);
    }
    if (input->count > 0 && !input->words.flooded)
        return COINSHIFT_OK;
    say_expected_n(input, input->words.flooded ? "more than 1 MB of white space" : "empty input",
                   why);
    return COINSHIFT_BAD_INPUT;
}

coinshift_status coinshift_add_case(coinshift_cases *cases, long long n, coinshift_message *why) {
    if (cases->count == COINSHIFT_MAX_CASES) {
        coinshift_say(why, "more than %d values of n are too many to hold", COINSHIFT_MAX_CASES);
        return COINSHIFT_BAD_INPUT;
    }
    if (cases->count == cases->capacity) {
        const size_t capacity = 2 * cases->capacity + 16;
        long long *values = (long long *)realloc(cases->values, capacity * sizeof *values);
        if (!values) {
            coinshift_say(why, "out of memory");
            return COINSHIFT_FAILED;
        }
        cases->values = values;
        cases->capacity = capacity;
    }
    cases->values[cases->count++] = n;
    return COINSHIFT_OK;
}

coinshift_status coinshift_read_cases(coinshift_input *input, coinshift_cases *cases,
                                      coinshift_message *why) {
    long long n;
    coinshift_status status;
    do {
        status = coinshift_read_case(input, &n, why);
        if (n != 0)
            status = coinshift_add_case(cases, n, why);
    } while (n != 0 && status == COINSHIFT_OK);
    return status;
}

coinshift_status coinshift_parse_case(const char *text, coinshift_admission admission, long long *n,
                                      coinshift_message *why) {
    const size_t length = strlen(text);
    coinshift_input input = coinshift_input_of(coinshift_source_of_bytes(text, length), admission);
    const coinshift_status status = coinshift_read_case(&input, n, why);
    coinshift_word extra;
    if (status != COINSHIFT_OK || !coinshift_next_word(&input.words, &extra))
        return status;
    const coinshift_quoted found = coinshift_quote(text, length);
    coinshift_say(why, "expected one n, but found %s", found.text);
    return COINSHIFT_BAD_INPUT;
}
