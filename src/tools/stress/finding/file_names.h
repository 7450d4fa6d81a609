/* The names of files in a program's text. */
#ifndef FILE_NAMES_H
#define FILE_NAMES_H

#include "tools/stress/build/build.h"

/* Adds a few names that the program could open for its input. They come from the source, the built
 * program, and what the run wrote on stderr, such as "No such file: chess.in". */
void list_input_names(const struct build *build, const struct job *run, struct strings *names);

/* Says that it has a path to an input in another folder, or nothing. */
struct message find_input_path(const struct build *build);

/* Says that it names the input file only in another letter case, or nothing. */
struct message miscased_input(const struct build *build);

struct message say_wrong_file(const char *used, const char *expected);

#endif
