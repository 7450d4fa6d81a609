/* What the operands ask to be tested: one command, some sources, or a class's folder. */
#ifndef ROSTER_H
#define ROSTER_H

#include "tools/stress/setup.h"

struct roster {
    enum { ONE_COMMAND, SOURCES, A_FOLDER } kind;
    struct strings operands;
    struct strings paths; /* a file or a folder for each student; for a command, its program */
    bool lacks_dashes;    /* the operands are a program and its arguments, with no -- before them */
};

bool make_roster(struct roster *roster, const struct arguments *given, struct message *why);

struct path name_student(const struct roster *roster, size_t index);

bool can_read_source(const char *path, struct message *why);

#endif
