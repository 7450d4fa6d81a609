#ifndef COINSHIFT_COMMANDS_H
#define COINSHIFT_COMMANDS_H

#include "cli/arguments.h"
#include "write/output.h"

/* Returns the exit status. Whatever it says in `why` goes to stderr, after its output. */
typedef int command_function(const arguments *given, coinshift_output *output,
                             coinshift_message *why);

typedef struct command {
    const char *name;
    command_function *run;
    unsigned long options;
    const char *help;
} command;

command_function run_solve, run_check, run_validate, run_replay, run_search, run_judges, run_help;

/* The default first; the last has no name. */
extern const command commands[];

#endif
