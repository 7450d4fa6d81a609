/* Included first by each file here, which serve Linux, macOS and the BSDs. */
#ifndef POSIX_H
#define POSIX_H

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#define _GNU_SOURCE
#define _FILE_OFFSET_BITS 64
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include "tools/system/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* These bind the calling process, which is in the launch's folder, and its children. */
bool isolate(void);
bool drop_privileges(void);
bool enter_landlock(const struct launch *launch);
bool enter_view(const struct launch *launch);

/* Fails with ENOSYS or EINVAL if the system or the disk has no such rename. */
bool rename_unless_taken(const char *from, const char *to);

#endif
