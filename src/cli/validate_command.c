#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/streams.h"
#include "harness/protocol.h"
#include "input/strict.h"
#include "text/name.h"

int run_validate(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const char *protocol = given->values[OPTION_PROTOCOL];
    const bool kattis = protocol && coinshift_same_name("kattis", protocol);
    settings chosen;
    (void)output;
    if (!choose_settings(&chosen, given, NULL, why))
        return COINSHIFT_BAD_INPUT;
    if (!chosen.judge || given->operand_count > 1) {
        coinshift_say(why, "validate takes --judge NAME and at most one file");
        return COINSHIFT_BAD_INPUT;
    }
    if (protocol && !kattis && !coinshift_same_name("testlib", protocol)) {
        coinshift_say(why, "unknown protocol for validate; the valid names are: testlib kattis");
        return COINSHIFT_BAD_INPUT;
    }

    FILE *file = open_stream(given->operand_count ? given->operands[0] : NULL, "rb", stdin, why);
    if (!file)
        return COINSHIFT_FAILED;
    coinshift_source source = coinshift_source_of_file(file);
    const coinshift_status status =
        coinshift_validate(&source, chosen.judge->min_n, chosen.judge->max_n, why);
    close_stream(file);
    if (status == COINSHIFT_FAILED)
        return COINSHIFT_FAILED;
    if (kattis)
        return status == COINSHIFT_OK ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return status == COINSHIFT_OK ? 0 : 1;
}
