/* Reading and writing whole files. */
#ifndef STRESS_FILES_H
#define STRESS_FILES_H

#include "program/files/streams.h"
#include "tools/system/system.h"

#define MEGABYTE (1LL << 20)

static inline bool is_folder(const char *path) {
    return kind_of_path(path) == PATH_IS_FOLDER;
}

/* Opens a file for reading. It gives NULL for a pipe or a device, which could block. */
FILE *open_plain_file(const char *path);

/* These read as much as fits from one end of a file. What cannot be read is empty. */
struct span read_head(const char *path, char *buffer, size_t size);
struct span read_tail(const char *path, char *buffer, size_t size);

/* Reads a whole file, and a NUL after it, into memory that the caller frees. NULL on failure. */
char *load_file(const char *path, size_t *length);

bool file_holds(const char *path, struct span sought);

/* These return false, and set errno, on failure. The copy of a missing file is empty. */
bool write_file(const char *path, struct span text);
bool copy_file(const char *from, const char *to);

/* Adds the path of each file in a folder, at any depth, unless `is_left_out` holds for it or for
 * a folder above it. That function may be NULL. A link counts as a file. */
void list_tree(const char *top, bool (*is_left_out)(const char *path), struct strings *files);

/* A path as people can read it. On Linux, a zip from a Chinese Windows unpacks to names in GBK. */
struct path legible(const char *path);

/* That path for a message, without quotes and with them. */
struct message show_name(const char *path);
struct message quote_name(const char *path);

/* Whether the folder has this name in this letter case, which Windows itself would overlook. */
bool has_exact_name(const char *folder, const char *name);

/* Says that the file cannot be written, for the reason that is in errno. */
struct message say_unwritten(const char *path);

#endif
