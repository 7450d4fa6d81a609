/* How each contest harness passes files to a checker, and how it wants the verdict. */
#ifndef COINSHIFT_PROTOCOL_H
#define COINSHIFT_PROTOCOL_H

#include "check/verdict.h"

/* What an argument is. */
typedef enum {
    ROLE_NONE,
    ROLE_IN,
    ROLE_OUT,
    ROLE_ANS,
    ROLE_REPORT,
    ROLE_XML_FLAG,
    ROLE_FEEDBACK,
    ROLE_FULL_SCORE,
    ROLE_SCORE_FILE,
    ROLE_COUNT
} argument_role;

enum { MOST_ROLES = 6, KATTIS_ACCEPTED = 42, KATTIS_REJECTED = 43 };

typedef struct {
    const char *arguments[ROLE_COUNT]; /* NULL where none was given */
    /* The arguments may have slipped by a place, so the report's name may be some other file's. */
    bool may_have_slipped;
} harness_call;

typedef struct {
    const char *name;
    const char *usage;
    argument_role roles[MOST_ROLES + 1]; /* in order, then ROLE_NONE */
    int required;
    bool takes_flags; /* further arguments are allowed, and ignored */
    int (*deliver)(const harness_call *call,
                   const coinshift_verdict *verdict); /* the exit status */
} harness_protocol;

/* The default first; the last has no name. */
extern const harness_protocol harness_protocols[];

#endif
