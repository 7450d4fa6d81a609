#ifndef COINSHIFT_BINARY_MODE_H
#define COINSHIFT_BINARY_MODE_H

/* Stops Windows from turning LF into CRLF, and from ending input at Ctrl-Z. */
void use_binary_mode(void);

#endif
