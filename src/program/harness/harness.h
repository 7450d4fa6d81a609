/* How each contest harness passes files to a checker, and how it wants the verdict. */
#ifndef HARNESS_H
#define HARNESS_H

#include "program/check/verdict.h"

/* What an argument is. */
enum role {
    ROLE_NONE,
    ROLE_IN,
    ROLE_OUT,
    ROLE_ANS,
    ROLE_REPORT,
    ROLE_TEAM_REPORT,
    ROLE_SCORE_FILE,
    ROLE_XML_FLAG,
    ROLE_FEEDBACK,
    ROLE_FULL_SCORE,
    ROLE_COUNT
};

enum { MOST_ROLES = 6, KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

struct call {
    const struct protocol *protocol;
    const char *arguments[ROLE_COUNT];        /* NULL where none was given */
    char feedback_paths[2][FILENAME_MAX + 1]; /* one too long to open, if it has to be cut */
};

struct protocol {
    const char *name;
    const char *usage;
    enum role roles[MOST_ROLES + 1];    /* of the arguments in order, then ROLE_NONE */
    int required;                       /* the number of arguments that must be given */
    bool takes_flags;                   /* further arguments are allowed, and ignored */
    const char *defaults[ROLE_ANS + 1]; /* files that no argument names */
    int (*deliver)(const struct call *call, const struct verdict *verdict); /* the exit status */
};

/* The default first; the last has no name. */
extern const struct protocol protocols[];

/* NULL names the default. For an unknown name it returns NULL, and lists the valid ones. */
const struct protocol *find_protocol(const char *name, struct message *why);

/* Whether the word looks like an option, but is one that testlib harnesses pass among the files. */
bool is_testlib_word(const char *word);

/* Gives each word its role. With `has_n`, there is no IN. Returns false if they do not fit;
 * the call then names only files that it is safe to write a verdict to. */
bool read_call(struct call *call, const struct protocol *protocol, bool has_n, int count,
               char *const *words);

/* The path of a file that the call would both read and write, or NULL. The sample of --like is
 * read too, unless it is NULL. */
const char *path_read_and_written(const struct call *call, const char *sample);

#endif
