/* coinshift identify: the options that reproduce a sample answer. */
#include "program/commands/commands.h"
#include "program/identify/identify.h"

static int run_identify(const struct request *request, struct output *output, struct message *why) {
    const struct arguments *given = &request->given;
    if (given->operand_count > 1)
        return REFUSE(why, IDENTIFY_TAKES_ONE_FILE);
    struct identity identity;
    const coinshift_status status =
        identify_file(given->operand_count ? given->operands[0] : NULL, &identity, why);
    if (status != COINSHIFT_OK)
        return (int)status;
    for (int i = 0; i < NOTE_KINDS; i++)
        tell_note(identity.notes[i]);
    put_sentence(output, spell_options(&identity, true).text);
    return COINSHIFT_OK;
}

const struct command identify_command = {
    .name = "identify",
    .help = HELP_IDENTIFY,
    .run = run_identify,
};
