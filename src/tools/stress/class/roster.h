/* All that was handed in, as a tree. The entries at its top are the students. Which entries get a
 * row is known only once each source has its mark: see report/rows.h. */
#ifndef ROSTER_H
#define ROSTER_H

#include "tools/stress/class/operands.h"

/* Which of the files beside a source are its author's too. */
enum neighbours {
    NO_NEIGHBOURS,   /* it lies loose in a class */
    CODE_NEIGHBOURS, /* it is an operand, and may lie among the teacher's files */
    ALL_NEIGHBOURS   /* it lies in a student's folder */
};

struct entry {
    enum entry_kind {
        PROGRAM, /* a source, or the program of a command */
        FOLDER,
        ARCHIVE,
        OTHER_FILE,
        SIDE_FILE /* it belongs to a source, as a header or a test does, and never has a row */
    } kind;
    char *path;
    char *name;    /* of the row that it may get, such as "homework/bob" */
    char *trouble; /* why a folder could not be read, or NULL */
    size_t end;    /* what a folder holds follows it, up to this index */
    enum neighbours neighbours;
};

struct roster {
    const struct operands *operands;
    struct entry *entries;
    size_t count, programs;
    struct strings notes; /* on where a class was found, and what was passed over */
    bool is_class;        /* it has a folder or several students, so each row gets one line */
};

/* Takes `count` of the operands' words. Each is a source, or the folder of a class. Free the roster
 * even if this fails. */
bool make_roster(struct roster *roster, const struct operands *operands, char *const *words,
                 size_t count, struct message *why);
void free_roster(struct roster *roster);

#endif
