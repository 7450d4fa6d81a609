/* coinshift inputs: the inputs on which coinshift-stress would try a program. */
#include "program/commands/commands.h"
#include "program/problems/test_inputs.h"

static void put_input(void *output, const struct test_case *input) {
    char room[MAX_CASE_TEXT];
    put_text(output, spell_case(input, room).text);
    put_text(output, "\n");
}

static int run_inputs(const struct request *request, struct output *output, struct message *why) {
    const struct range range = request->settings.range;
    if (request->given.operand_count > 0)
        return REFUSE(why, INPUTS_TAKES_OPTIONS);
    for (long long n = range.first; n <= range.last && !output->failed; n = next_n(range, n))
        list_inputs(&request->settings, n, &(struct case_sink){put_input, output});
    return COINSHIFT_OK;
}

const struct command inputs_command = {
    .name = "inputs",
    .help = HELP_INPUTS,
    .options = OPTIONS(&judge_option, &like_option, &variant_option, &format_option,
                       &first_n_option, &last_n_option),
    .run = run_inputs,
};
