/* The command line, split into a command, options and operands. */
#ifndef COINSHIFT_ARGUMENTS_H
#define COINSHIFT_ARGUMENTS_H

#include "text/message.h"

typedef enum {
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_JUDGE,
    OPTION_VARIANT,
    OPTION_FORMAT,
    OPTION_LABEL,
    OPTION_SYMBOLS,
    OPTION_TOTAL,
    OPTION_N,
    OPTION_INPUT,
    OPTION_OUTPUT,
    OPTION_EXACT,
    OPTION_NO_EXACT,
    OPTION_PROTOCOL,
    OPTION_COUNT,
    OPTION_ALL,
    OPTION_FROM,
    OPTION_TO,
    OPTION_NO_SLIDES,
    NUMBER_OF_OPTIONS
} option_id;

#define OPTION_BIT(name) (1UL << OPTION_##name)
#define STYLE_OPTIONS (OPTION_BIT(LABEL) | OPTION_BIT(SYMBOLS) | OPTION_BIT(TOTAL))

typedef struct {
    const struct command *command;
    bool command_named;
    const char *values[NUMBER_OF_OPTIONS]; /* NULL if absent; "" for a flag */
    char **operands;
    int operand_count;
    coinshift_message error; /* the first one, or "" */
} arguments;

/* Reads on past an error, since a checker must report even that by its protocol. Reorders argv. */
void parse_arguments(arguments *parsed, int argc, char **argv);

/* Returns false, and says so, if an option of the set was given: it cannot apply to `what`. */
bool none_given(const arguments *parsed, unsigned long options_to_refuse, const char *what,
                coinshift_message *why);

#endif
