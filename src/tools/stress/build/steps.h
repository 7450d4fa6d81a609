/* The parts of a build. */
#ifndef STEPS_H
#define STEPS_H

#include "tools/stress/build/build.h"

/* source.c: reads the source, and writes its copy. It sets the trouble if it returns false. */
bool copy_source(struct build *build, bool owns_neighbours);

/* compile.c */

struct compile {
    const struct dialect *dialect; /* may be NULL */
    const char *checks;            /* NULL for the judged program */
    const char *source;            /* a path, or NULL for the copy */
    const char *precompiled;       /* a folder in which to find the header, or NULL */
    const char *makes_header;      /* the path of a precompiled header to write, or NULL */
};

void start_compile(struct build *build, struct compile compile, struct job *job);
bool run_compile(struct build *build, struct compile compile, struct job *job);

/* The value of CFLAGS or CXXFLAGS, as get_variable gives it. */
const char *user_flags(const struct build *build);

/* Adds the words that run what a compile has made. */
void spell_run(struct build *build, struct compile compile, const struct job *job,
               struct strings *words);

/* all_headers.c: <bits/stdc++.h>, which most sources in C++ include. */

/* Writes one for libraries that lack it, as on a Mac. */
void supply_all_headers(const struct setup *setup);

/* The folder of the precompiled header for such a compile, or NULL if it should use none.
 * `best_checks` may be NULL. */
const char *find_precompiled(struct build *build, const char *best_checks, bool for_checks);

/* missing_returns.c: gives the path of the copy to check, or an empty one if it needs no other. */
struct path mark_missing_returns(const struct build *build);

/* java.c */

/* Gives the copy the name that javac has asked for, if it has. */
bool rename_for_javac(struct build *build, const struct job *compile);

/* Main if javac wrote it, or else a class that has a main. */
struct path choose_java_class(const struct build *build);

#endif
