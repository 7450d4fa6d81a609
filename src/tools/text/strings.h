/* A list that owns its strings, and ends in NULL once it has one. It begins as {0}. */
#ifndef STRINGS_H
#define STRINGS_H

#include "program/text/text.h"

struct strings {
    char **items;
    size_t count;
};

/* These give NULL and false if memory runs out. The caller frees the copy. */
char *copy_of(const char *string);
bool add_string(struct strings *list, const char *string);
bool add_strings(struct strings *list, const struct strings *more);

bool has_string(const struct strings *list, const char *string);
void drop_string(struct strings *list, const char *string);
void free_strings(struct strings *list);

#endif
