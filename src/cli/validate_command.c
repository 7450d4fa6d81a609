#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/streams.h"
#include "harness/protocol.h"
#include "input/strict.h"
#include "text/name.h"

#include <string.h>

static coinshift_status validate(const arguments *given, const online_judge *judge,
                                 coinshift_message *why) {
    if (given->values[OPTION_N]) {
        coinshift_message line = {""};
        coinshift_say(&line, "%s\n", given->values[OPTION_N]);
        coinshift_source source = coinshift_source_of_bytes(line.text, strlen(line.text));
        return coinshift_validate(&source, judge->min_n, judge->max_n, why);
    }
    FILE *file = open_stream(given->operand_count ? given->operands[0] : NULL, "rb", stdin, why);
    if (!file)
        return COINSHIFT_FAILED;
    coinshift_source source = coinshift_source_of_file(file);
    const coinshift_status status = coinshift_validate(&source, judge->min_n, judge->max_n, why);
    close_stream(file);
    return status;
}

int run_validate(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const char *protocol = given->values[OPTION_PROTOCOL];
    const bool kattis = protocol && coinshift_same_name("kattis", protocol);
    settings chosen;
    (void)output;
    if (!choose_settings(&chosen, given, NULL, why))
        return COINSHIFT_BAD_INPUT;
    if (!chosen.judge || given->operand_count + (given->values[OPTION_N] != NULL) > 1) {
        coinshift_say(why, "validate takes --judge NAME and at most one file or -n");
        return COINSHIFT_BAD_INPUT;
    }
    if (protocol && !kattis && !coinshift_same_name("testlib", protocol)) {
        coinshift_say(why, "unknown protocol for validate; the valid names are: testlib kattis");
        return COINSHIFT_BAD_INPUT;
    }

    const coinshift_status status = validate(given, chosen.judge, why);
    if (status == COINSHIFT_FAILED)
        return COINSHIFT_FAILED;
    if (kattis)
        return status == COINSHIFT_OK ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return status == COINSHIFT_OK ? 0 : 1;
}
