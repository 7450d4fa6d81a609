/* Once programs may be running, all printing goes through here. A write can block, behind a pager
 * or in a console that was clicked on. The other workers go on meanwhile, and Ctrl-C still works.
 * But nobody would hold the caller's own jobs to their limits, so it must have none running. */
#ifndef SCREEN_H
#define SCREEN_H

#include "program/text/message.h"

/* Nobody else may print while this holds. */
bool is_printing(void);

void print(FILE *stream, const char *text);

/* One line on a terminal, which the next thing that is printed replaces. */
void show_progress(struct message text);

/* The errno with which stdout has failed, or 0. */
int error_of_stdout(void);

#endif
