/* All that was handed in, as a tree. The entries at its top are the students. Which rows they get
 * is known only once each source has its mark: see report/rows.h. */
#ifndef ROSTER_H
#define ROSTER_H

#include "tools/stress/class/operands.h"

struct entry {
    enum entry_kind {
        PROGRAM, /* a source, or the program of a command */
        FOLDER,
        ARCHIVE,
        UNPACKED_ARCHIVE, /* it lies beside a folder of its name, and is listed within that */
        OTHER_FILE
    } kind;
    char *path;
    char *name;        /* its part of a row's name, such as "bob" for bob.cpp */
    const char *class; /* the operand that it was found in, if there are several; or else NULL */
    char *trouble;     /* why a folder could not be read, or NULL */
    size_t end;        /* what a folder holds follows it, up to this index */
    size_t outermost;  /* the index of the entry at the top that holds it, or its own */
    bool is_operand;
    bool may_be_class; /* it is a lone folder, such as an unpacked zip puts round a class */
};

struct roster {
    const struct operands *operands;
    struct entry *entries;
    size_t count, programs;
    struct strings notes; /* on what was passed over */
    bool is_class;        /* it has a folder or several students, so each row gets one line */
};

/* Takes `count` of the operands' words. Each is a source, or the folder of a class. Free the roster
 * even if this fails. */
bool make_roster(struct roster *roster, const struct operands *operands, char *const *words,
                 size_t count, struct message *why);
void free_roster(struct roster *roster);

#endif
