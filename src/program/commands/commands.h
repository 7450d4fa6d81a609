/* The commands of coinshift. Each is in a file of its own, with the options that only it takes. */
#ifndef COMMANDS_H
#define COMMANDS_H

#include "program/cli/command.h"
#include "program/files/streams.h"

extern const struct command solve_command, check_command, validate_command, replay_command,
    search_command, identify_command, inputs_command, judges_command;

#endif
