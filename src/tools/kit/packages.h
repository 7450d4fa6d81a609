/* What each site wants: a table of files, and what it cannot take. */
#ifndef PACKAGES_H
#define PACKAGES_H

#include "tools/kit/test_data.h"

/* A table of these ends with one that has no path. */
struct file {
    const char *path; /* a pattern, which is filled as a template is */
    const char *template;
    const struct file *zipped; /* in place of a template */
    const char *each;          /* a list, if there is such a file for each of its items */
    const char *protocol;      /* of the checker in it */
};

struct package {
    const char *name; /* for --for */
    const char *title;
    const struct file *files;
    const struct sentence *steps; /* its values are the problem's name, its seconds and its MB */
    const struct sentence *step_for_files; /* a last step if files are named; may be NULL */
    bool has_tex;
    const struct file *borrowed; /* what it also needs of another package's files; may be NULL */
    /* Each is 0 if the site has no such limit. The second is for all the cases together. */
    long long most_seconds, most_seconds_in_all, most_megabytes;
    /* Whether its solutions open --input and --output. NULL if they never do. */
    bool (*opens_files)(const struct plan *plan);
    /* Why the package would not work as the setter asked, or nothing. May be NULL. */
    struct message (*objection)(const struct plan *plan, const struct test_data *data);
};

/* The last has no name. */
extern const struct package packages[];

/* The solution and every checker, for the sites that have no package. */
extern const struct package loose_programs;

/* It goes with whatever else is written. */
extern const struct file editorial[];

/* Why the site cannot take the plan's time or memory, or nothing. */
struct message objection_to_limits(const struct package *package, const struct plan *plan,
                                   const struct test_data *data);

#endif
