#include "program/cli/command.h"

#include "coinshift/version.h"
#include "program/text/platform.h"

#include <ctype.h>

static const char *program_name = "coinshift";

void complain(struct message message) {
    struct message prefix;
    snprintf(prefix.text, sizeof prefix.text, "%s: ", program_name);
    if (there_is(message))
        tell(prefix.text, message);
}

void tell_note(struct message note) {
    if (there_is(note))
        complain(SAY(NOTE, note.text));
}

/* Removes the first operand, if it is this word. */
static bool take_operand(struct arguments *given, const char *word) {
    if (given->operand_count == 0 || !same_name(word, given->operands[0]))
        return false;
    given->operands++;
    given->operand_count--;
    return true;
}

/* Returns false if the first operand should name a command, and does not. The default command
 * takes numbers, so a word that starts with a letter is a mistyped command, or a file. */
static bool choose_command(struct request *request) {
    struct arguments *given = &request->given;
    for (const struct command *const *command = request->program->commands; *command; command++) {
        if (take_operand(given, (*command)->name)) {
            request->command = *command;
            return true;
        }
    }
    return given->operand_count == 0 || !isalpha((unsigned char)given->operands[0][0]);
}

static int refuse_command(const struct request *request, struct message *why) {
    const char *word = request->given.operands[0];
    if (same_name("stress", word) || same_name("kit", word))
        return REFUSE(why, COMMAND_IS_A_PROGRAM, word);
    if (request->given.bad_word && !options_are_valid(request, why))
        return COINSHIFT_BAD_INPUT; /* the word may be the value of that option */
    struct message names = nothing();
    for (const struct command *const *command = request->program->commands; *command; command++)
        add_name(&names, (*command)->name);
    return REFUSE(why, UNKNOWN_COMMAND, quote(span_of(word)).text, names.text);
}

static int run_command(struct request *request, struct output *output, struct message *why) {
    const struct command *command = request->command;
    struct message refusal;
    const coinshift_status status = options_are_valid(request, &refusal)
                                        ? resolve_settings(request, &refusal)
                                        : COINSHIFT_BAD_INPUT;
    if (status == COINSHIFT_OK)
        return command->run(request, output, why);
    if (command->refuse)
        return command->refuse(&request->given, refusal);
    *why = refusal;
    return (int)status;
}

static int serve(struct request *request, struct output *output, struct message *why) {
    struct arguments *given = &request->given;
    const bool has_commands = request->program->commands[1] != NULL;
    const bool wants_help =
        (has_commands && take_operand(given, "help")) || value_of(given, &help_option);
    const bool known = !has_commands || choose_command(request);
    const struct command *command = request->command;
    choose_language(given, command->audience ? command->audience(given) : A_PERSON);

    if (wants_help) {
        put_help(request, output);
    } else if (value_of(given, &version_option)) {
        put_text(output, request->program->name);
        put_text(output, " " COINSHIFT_VERSION "\n");
    } else {
        return known ? run_command(request, output, why) : refuse_command(request, why);
    }
    return COINSHIFT_OK;
}

int run_program(const struct program *program, int argc, char **argv) {
    static struct output output; /* off the stack, which some judges keep small */
    struct request request = {.program = program, .command = program->commands[0]};
    struct message why = nothing();
    program_name = program->name;
    prepare_standard_streams();
    take_arguments_as_utf8(&argc, &argv);
    request.typed_name = argv[0];
    open_output(&output, stdout);
    parse_arguments(&request.given, program, argc, argv);

    const int status = serve(&request, &output, &why);
    if (!flush_output(&output)) {
        if (!is_broken_pipe(output.error))
            complain(SAY(CANNOT_WRITE_OUTPUT, reason_for(output.error)));
        return COINSHIFT_FAILED;
    }
    complain(why);
    return status;
}
