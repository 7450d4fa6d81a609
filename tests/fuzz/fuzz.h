/* What every fuzz target shares. */
#ifndef FUZZ_H
#define FUZZ_H

#include "text/message.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds)
        abort();
}

/* One line of printable ASCII, which starts with our own words and was not cut. */
static inline void require_safe(const coinshift_message *message) {
    require(message->text[0] != '\0' && message->text[0] != '"');
    require(strlen(message->text) < sizeof message->text - 1);
    for (const char *at = message->text; *at; at++)
        require(*at >= ' ' && *at <= '~');
}

static inline char *string_of(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    require(text != NULL);
    return memcpy(text, data, size);
}

#endif
