/* How text enters and leaves a program on Windows. Inside, it is UTF-8 on every system. */
#ifndef PLATFORM_H
#define PLATFORM_H

#include "program/text/text.h"

/* Stops Windows from turning LF into CRLF, and from ending input at Ctrl-Z. */
void prepare_standard_streams(void);

/* Replaces the arguments of main, in which Windows has put ? for what its code page lacks. */
void take_arguments_as_utf8(int *argc, char ***argv);

/* Writes and flushes. It returns false, and sets errno, on failure. */
bool write_bytes(FILE *stream, const char *bytes, size_t size);

bool is_windows_console(FILE *stream);

/* Whether a write failed with this errno only because a reader such as head has had enough. */
bool is_broken_pipe(int error);

/* The user's locale where no environment variable names one, such as "zh.UTF-8". */
const char *system_locale(void);

/* Whether the user types commands into Windows' cmd, and not into a POSIX shell. */
bool shell_is_cmd(void);

/* Writes a text in another encoding, and returns its length. That is 0 if it cannot be done. */
typedef size_t recoder(struct span text, char *buffer, size_t size);

/* ISO C has no such call, so these work only on Windows. */
recoder gbk_to_utf8, utf8_to_gbk;

#endif
