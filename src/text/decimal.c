#include "text/decimal.h"

#include <limits.h>
#include <stdbool.h>

size_t coinshift_count_digits(long long value) {
    size_t count = 1;
    for (; value >= 10; value /= 10)
        count++;
    return count;
}

size_t coinshift_write_digits(char *text, long long value) {
    const size_t count = coinshift_count_digits(value);
    for (size_t i = count; i > 0; i--, value /= 10)
        text[i - 1] = (char)('0' + value % 10);
    return count;
}

const char *coinshift_parse_integer(const char *text, size_t length, long long *value) {
    const bool negative = length > 1 && text[0] == '-';
    if (length == 0)
        return "is not a whole number";
    if (length > 1 && text[0] == '+')
        return "has a plus sign";
    long long negated = 0; /* the negative range is the larger one */
    for (size_t i = negative; i < length; i++) {
        const int digit = text[i] - '0';
        if (digit < 0 || digit > 9)
            return "is not a whole number";
        if (negated < ((negative ? LLONG_MIN : -LLONG_MAX) + digit) / 10)
            return "is too large for 64 bits";
        negated = negated * 10 - digit;
    }
    if (length > 1 && text[negative] == '0')
        return "has a leading zero";
    *value = negative ? negated : -negated;
    return NULL;
}
