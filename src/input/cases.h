/* The values of n that a run is asked for. */
#ifndef COINSHIFT_CASES_H
#define COINSHIFT_CASES_H

#include "coinshift/solution.h"
#include "input/words.h"
#include "text/message.h"

/* Boards take n * n bytes to print. */
#define COINSHIFT_MAX_PRINTED_N 1000000LL

/* For a run that has to hold them all. */
enum { COINSHIFT_MAX_CASES = 10000000 };

typedef struct {
    const coinshift_variant *variant; /* n must have a solution in it; NULL admits any n */
    long long max_n;
    const char *limited; /* what max_n is the limit of, for the message */
} coinshift_admission;

typedef struct {
    coinshift_words words;
    coinshift_admission admission;
    long long count; /* read so far */
} coinshift_input;

typedef struct {
    long long *values; /* the caller frees it */
    size_t count;
    size_t capacity;
} coinshift_cases;

coinshift_input coinshift_input_of(coinshift_source source, coinshift_admission admission);

/* Reads one n, or sets it to 0 at the end. Input with no n at all is bad. */
coinshift_status coinshift_read_case(coinshift_input *input, long long *n, coinshift_message *why);

coinshift_status coinshift_add_case(coinshift_cases *cases, long long n, coinshift_message *why);

/* Appends all the rest of the input to `cases`. */
coinshift_status coinshift_read_cases(coinshift_input *input, coinshift_cases *cases,
                                      coinshift_message *why);

/* Reads a string that must hold exactly one n. */
coinshift_status coinshift_parse_case(const char *text, coinshift_admission admission, long long *n,
                                      coinshift_message *why);

#endif
