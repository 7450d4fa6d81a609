/* Files that the command line names, where "-" stands for a standard stream. */
#ifndef STREAMS_H
#define STREAMS_H

#include "program/text/message.h"

bool names_standard_stream(const char *path);

/* Opens a file, or gives stdin for NULL or "-", but only once. Returns NULL, and says why, on
 * failure. */
FILE *open_input(const char *path, struct message *why);

/* Leaves stdin open, and takes NULL. */
void close_input(FILE *file);

/* Gives the reason that is in errno. */
struct message say_unopened(const char *path);

#endif
