/* What lies among a class's work, but is nobody's work. */
#ifndef LEFTOVERS_H
#define LEFTOVERS_H

#include "tools/system/system.h"

/* What a system, an office program, an IDE, a build tool or an earlier run of ours has left. */
bool is_leftover(const char *path);

/* Whether a leftover could be a student's all the same: it holds a source, or reports of ours. */
bool is_doubtful_leftover(const char *path);

/* A folder that Python's venv or CMake has filled, and in which nobody has put a source. */
bool is_only_generated(const char *folder);

/* Such as amy.exe or amy.cpp.bak beside amy.cpp. `names` are those in its folder. */
bool is_by_product(const char *path, const struct strings *names);

/* For an archive such as amy.zip, the folder amy beside it, if that holds anything. Otherwise this
 * gives an empty path. */
struct path unpacked_folder_of(const char *path);

bool is_archive(const char *path);
bool is_header(const char *path);
bool is_read_me(const char *path);

/* A header, a README, a test's input or output, or what a compiler or an IDE keeps beside a source.
 */
bool is_side_file(const char *path);

/* Whether --csv or --keep wrote it, in this release or an earlier one. */
bool is_our_table(const char *path);
bool is_our_folder(const char *path);

#endif
