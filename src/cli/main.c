#include "cli/commands.h"
#include "cli/platform.h"
#include "cli/streams.h"
#include "coinshift/solution.h"

#include <string.h>

int main(int argc, char **argv) {
    static coinshift_output output; /* off the stack, which some judges keep small */
    coinshift_message why = {""};
    arguments given;
    use_binary_mode();
    coinshift_output_init(&output, stdout);
    parse_arguments(&given, argc, argv);

    const bool wants_help = given.values[OPTION_HELP] || given.values[OPTION_VERSION];
    const int status = (wants_help ? run_help : given.command->run)(&given, &output, &why);

    if (!coinshift_flush(&output)) {
        why.text[0] = '\0';
        coinshift_say(&why, "cannot write the output: %s", strerror(output.error));
        if (!is_broken_pipe(output.error))
            tell(&why);
        return COINSHIFT_FAILED;
    }
    if (why.text[0])
        tell(&why);
    return status;
}
