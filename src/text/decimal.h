/* Numbers to text and back, as judges spell them. */
#ifndef COINSHIFT_DECIMAL_H
#define COINSHIFT_DECIMAL_H

#include <stddef.h>

enum { COINSHIFT_MAX_DIGITS = 19 };

/* These two take a value >= 0. Writing adds no NUL, and returns the number of digits. */
size_t coinshift_count_digits(long long value);
size_t coinshift_write_digits(char *text, long long value);

/* Reads an integer in its one plain spelling. Returns NULL, or else what is wrong with it. */
const char *coinshift_parse_integer(const char *text, size_t length, long long *value);

#endif
