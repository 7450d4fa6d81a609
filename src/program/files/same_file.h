/* Keeps a command from writing to a file that it reads. */
#ifndef SAME_FILE_H
#define SAME_FILE_H

#include <stdbool.h>
#include <stdio.h>

/* ISO C cannot tell whether two paths lead to one file. This takes them for one if they are spelled
 * alike, or if they end in the same name and hold the same bytes. A link of another name escapes.
 */
bool is_same_file(const char *one, const char *other);

/* Whether both files hold the same bytes, and at least one. No pipe does. */
bool are_copies(const char *one, const char *other);

/* Opens a file for writing, or returns NULL. One that has content is first shown to `must_keep`,
 * and is left as it is if that says so. */
FILE *open_unless_kept(const char *path, bool (*must_keep)(FILE *old, void *context), void *context,
                       bool *kept);

#endif
