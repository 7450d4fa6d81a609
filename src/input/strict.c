#include "input/strict.h"

#include "text/decimal.h"

#include <string.h>

coinshift_status coinshift_validate(coinshift_source *source, long long min_n, long long max_n,
                                    coinshift_message *why) {
    char text[COINSHIFT_QUOTED_BYTES + 1]; /* no valid file comes near this */
    const size_t length = coinshift_source_read(source, text, sizeof text);
    if (source->failed) {
        coinshift_say(why, "cannot read the input: %s", strerror(source->error));
        return COINSHIFT_FAILED;
    }
    const bool has_newline = length > 0 && text[length - 1] == '\n';
    long long n;
    if (coinshift_parse_integer(text, length - has_newline, &n)) {
        const coinshift_quoted found = coinshift_quote(text, length);
        coinshift_say(why, "expected n in plain digits, one \\n and nothing else, but found %s",
                      found.text);
    } else if (n < min_n || n > max_n) {
        coinshift_say(why, "n = %lld is outside the range %lld to %lld", n, min_n, max_n);
    } else if (!has_newline) {
        coinshift_say(why, "the final newline is missing");
    } else {
        return COINSHIFT_OK;
    }
    return COINSHIFT_BAD_INPUT;
}
