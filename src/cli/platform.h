#ifndef COINSHIFT_PLATFORM_H
#define COINSHIFT_PLATFORM_H

#include <stdbool.h>

/* Stops Windows from turning LF into CRLF, and from ending input at Ctrl-Z. */
void use_binary_mode(void);

/* Whether a write failed with this errno only because a reader such as head has had enough. */
bool is_broken_pipe(int error);

#endif
