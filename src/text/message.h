/* One line for a person to read. Other people's bytes enter it only through a quotation. */
#ifndef COINSHIFT_MESSAGE_H
#define COINSHIFT_MESSAGE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define COINSHIFT_PRINTF(at, arguments) __attribute__((format(printf, at, arguments)))
#else
#define COINSHIFT_PRINTF(at, arguments)
#endif

typedef struct {
    char text[1000];
} coinshift_message;

enum { COINSHIFT_QUOTED_BYTES = 40, COINSHIFT_QUOTED_PATH_BYTES = 80 };

typedef struct {
    char text[4 * (size_t)COINSHIFT_QUOTED_PATH_BYTES + sizeof "\"...\""];
} coinshift_quoted;

/* Both append, and drop what does not fit. */
void coinshift_say(coinshift_message *message, const char *format, ...) COINSHIFT_PRINTF(2, 3);
void coinshift_vsay(coinshift_message *message, const char *format, va_list arguments)
    COINSHIFT_PRINTF(2, 0);

/* The first of the bytes, in double quotes, as printable ASCII. */
coinshift_quoted coinshift_quote(const char *bytes, size_t length);

/* The end of a path. Unless `ascii` is set, a name in another script stays readable. */
coinshift_quoted coinshift_quote_path(const char *path, bool ascii);

/* "s", unless the count is 1. */
const char *coinshift_plural(long long count);

#endif
