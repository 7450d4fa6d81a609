#include "cli/commands.h"
#include "cli/settings.h"
#include "harness/checker.h"
#include "harness/protocol.h"

static void choose_rules(checker_setup *setup, const arguments *given) {
    const bool exact = given->values[OPTION_EXACT] != NULL;
    const bool no_exact = given->values[OPTION_NO_EXACT] != NULL;
    settings chosen;
    if (!choose_settings(&chosen, given, NULL, &setup->error))
        return;
    if (!chosen.format->reader)
        coinshift_say(&setup->error, "the format %s is for people, and cannot be checked",
                      chosen.format->name);
    else if (exact && no_exact)
        coinshift_say(&setup->error, "give only one of --exact and --no-exact");
    setup->rules = (coinshift_rules){chosen.variant, chosen.format->reader, chosen.style};
    setup->exact = exact || (chosen.judge && chosen.judge->exact && !no_exact);
}

int run_check(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const char *protocol = given->values[OPTION_PROTOCOL];
    checker_setup setup = {.protocol = protocol ? protocol : harness_protocols[0].name,
                           .n = given->values[OPTION_N]};
    (void)output; /* the protocol decides where everything goes */
    (void)why;
    choose_rules(&setup, given);
    return run_checker(&setup, given->operand_count, given->operands);
}
