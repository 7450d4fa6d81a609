/* Opening files, in a way that works on Windows too. Both give NULL, and set errno, on failure. */
#ifndef OPEN_H
#define OPEN_H

#include <stdio.h>

/* fopen, for a path in UTF-8. */
FILE *open_file(const char *path, const char *mode);

/* A file to write and read back, which is gone once it is closed. */
FILE *open_scratch_file(void);

#endif
