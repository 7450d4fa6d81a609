/* Included first by each file here, which serve Windows 7 and later. They use its wide calls, since
 * the others lose any name that the code page cannot spell. */
#ifndef WIDE_H
#define WIDE_H

#define PSAPI_VERSION 2 /* which needs no library but kernel32 */
#include "tools/system/system.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <sddl.h>

enum { LONGEST_TEXT = 32768 }; /* of a command line or a variable */

/* Both give an empty path for one that is too long. */
struct wide_path {
    wchar_t text[4096];
};
struct wide_path widen(const char *path);
struct path narrow(const wchar_t *path);

/* Sets errno from the last error, and returns false. */
bool fail(void);

/* A handle that children inherit, to a file that others may use too. */
HANDLE open_shared(const char *path, DWORD access, DWORD creation);

#endif
