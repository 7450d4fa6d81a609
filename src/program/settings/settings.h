/* What the options come to, once their defaults are filled in. Nothing changes them after that. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "program/settings/problem.h"
#include "program/text/style.h"

struct range {
    long long first, last;
    bool every_n; /* or else a spread of them */
};

struct settings {
    const struct online_judge *judge; /* NULL unless one was named, or is the sample's */
    const struct problem *problem;
    const coinshift_variant *variant; /* for a problem that has variants */
    const struct format *format;
    struct style style;
    bool exact;         /* a right answer also makes the same moves as the jury's */
    struct range range; /* for a command that takes first_n_option */
};

/* The symbols of the variant, or of a problem that has none. */
const char *own_symbols(const struct settings *settings);

/* The cases that can be printed, and those that can be checked. */
struct limits limits_to_print(const struct settings *settings);
struct limits limits_to_check(const struct settings *settings);

/* Prints our answer. Returns false if memory ran out. */
static inline bool print_answer(const struct settings *settings, const struct test_case *input,
                                struct output *output) {
    return settings->format->layout->print(settings, input, output);
}

#endif
