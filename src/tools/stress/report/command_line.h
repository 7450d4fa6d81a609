/* Spells the command that was given again, with changes, for the user to run. */
#ifndef COMMAND_LINE_H
#define COMMAND_LINE_H

#include "tools/stress/class/roster.h"

/* With an `n` other than 0 it tries that n alone. */
void put_command_line(struct output *output, const struct request *request,
                      const struct roster *roster, long long n);

#endif
