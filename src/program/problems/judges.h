/* The table of judges, and looking things up by name. */
#ifndef JUDGES_H
#define JUDGES_H

#include "program/problems/problem.h"

/* A problem as one site poses it. */
struct online_judge {
    const char *name;
    const char *title;
    const struct problem *problem;
    const coinshift_variant *variant; /* for a problem that has variants */
    const char *format;
    long long min_n, max_n;
    bool exact;                 /* it compares text, so it takes only its own moves */
    long long largest_tested_n; /* if it states no max_n, so that max_n is our own choice; or 0 */
    int seconds;
    int megabytes;    /* 0 if it is not known */
    int cxx_standard; /* the one that it compiles with by default, such as 14 */
};

/* The last has no name. */
extern const struct online_judge judges[];

/* These take a name in any letter case, and a judge's number alone. If there is none such, they
 * return NULL and list the valid names. */
const struct online_judge *find_judge(const char *name, struct message *why);
const coinshift_variant *find_variant(const char *name, struct message *why);
const struct format *find_format(const struct problem *problem, const char *name,
                                 struct message *why);

struct message variant_names(void);

/* The format of a judge's own answers. */
const struct format *format_of(const struct online_judge *judge);

#endif
