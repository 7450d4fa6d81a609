/* Spells the command that was given again, with changes, for the user to run. */
#ifndef COMMAND_LINE_H
#define COMMAND_LINE_H

#include "tools/stress/class/operands.h"
#include "tools/text/buffer.h"

/* The line that tries one n alone. If `source` is not NULL, the line is for the student who wrote
 * that: it tests only that source, and names every file without its folder. */
void add_rerun(struct buffer *text, const struct request *request, const struct operands *operands,
               const char *source, long long n);

/* The line with the -- that it lacks. `typed` has the words in the order in which the user gave
 * them. */
void add_mended_command(struct buffer *text, const struct request *request,
                        const struct operands *operands, const struct strings *typed);

#endif
