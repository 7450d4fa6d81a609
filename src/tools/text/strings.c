#include "tools/text/strings.h"

#include <stdlib.h>
#include <string.h>

char *copy_of(const char *string) {
    const size_t size = strlen(string) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, string, size) : NULL;
}

bool add_string(struct strings *list, const char *string) {
    char *copy = copy_of(string);
    char **items = copy ? realloc(list->items, (list->count + 2) * sizeof *items) : NULL;
    if (!items) {
        free(copy);
        return false;
    }
    list->items = items;
    items[list->count++] = copy;
    items[list->count] = NULL;
    return true;
}

bool add_strings(struct strings *list, const struct strings *more) {
    bool added = true;
    for (size_t i = 0; added && i < more->count; i++)
        added = add_string(list, more->items[i]);
    return added;
}

bool has_string(const struct strings *list, const char *string) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], string) == 0)
            return true;
    return false;
}

void drop_string(struct strings *list, const char *string) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], string) == 0) {
            free(list->items[i]);
            memmove(&list->items[i], &list->items[i + 1], (list->count-- - i) * sizeof(char *));
            return;
        }
    }
}

void free_strings(struct strings *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (struct strings){0};
}
