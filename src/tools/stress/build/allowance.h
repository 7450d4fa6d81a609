/* Fills a list of the paths that a confined job may read. A guarded folder never gets on the list,
 * however it was named. */
#ifndef ALLOWANCE_H
#define ALLOWANCE_H

#include "tools/stress/setup.h"

struct allowance {
    const struct setup *setup;
    struct strings *paths;
    bool is_for_runs; /* and not for compiles */
    bool failed;      /* for lack of memory */
};

/* Whether a real path is, or holds, the home folder, the current one or something private. */
bool is_guarded(const struct setup *setup, const char *real);

/* A path from the root on, with its links unresolved, and with no final slash. */
struct path spelled_in_full(const char *path);

/* Such as /usr and /etc. */
void allow_system(struct allowance *allowance);

/* Each of these passes over a path that is missing. */
typedef void allower(struct allowance *allowance, const char *path);
allower allow;

/* A run starts in a folder of its own, so a relative path means nothing to it. */
allower allow_if_absolute;

/* A folder named bin or lib, or a program in one, needs the rest of its toolchain too. */
allower allow_with_toolchain;

/* Also allows what the links in a folder and its subfolders lead to, such as a linked module. */
allower allow_with_links;

void allow_each(struct allowance *allowance, struct span list, const char *separators,
                allower *allow_one);

/* Takes the path from each line of a compiler's that starts with these words. After an equals
 * sign, it takes a list of them. */
void allow_located(struct allowance *allowance, struct span located, const char *start,
                   allower *allow_one);

#endif
