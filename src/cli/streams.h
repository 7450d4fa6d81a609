/* The program's dealings with files and the standard streams. */
#ifndef COINSHIFT_STREAMS_H
#define COINSHIFT_STREAMS_H

#include "text/message.h"

#include <stdio.h>

/* Opens a file, or gives `standard` for NULL or "-". Returns NULL, and says why, on failure. */
FILE *open_stream(const char *path, const char *mode, FILE *standard, coinshift_message *why);

/* Leaves the standard streams open. Returns false if closing failed. */
bool close_stream(FILE *file);

/* One line on stderr, in the program's name. */
void tell(const coinshift_message *message);

/* Says so, and returns the exit status for it. */
int out_of_memory(coinshift_message *why);

#endif
