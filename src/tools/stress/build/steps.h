/* The parts of a build. */
#ifndef STEPS_H
#define STEPS_H

#include "tools/stress/build/build.h"

enum { MOST_SOURCE_MEGABYTES = 16 }; /* for each of its parts too */

/* source.c */

/* Reads the source, and writes its copy. It sets the trouble if it returns false. */
bool copy_source(struct build *build, const struct neighbourhood *around);

/* A file's text as UTF-8, which the caller frees. Its pointer is NULL if it cannot be read. */
struct span load_code(const char *path, const struct source_language *language);

/* The folder of the source's copy. */
const char *folder_of_copy(const struct build *build);

/* neighbours.c */

/* Copies what the source may use into the folder that neighbours_of names. */
bool bring_neighbours(struct build *build, const struct neighbourhood *around);
struct path neighbours_of(const struct build *build);

/* build.c: the view in which its jobs are confined, or NULL. */
const char *view_for(const struct build *build);

/* access.c: fills in what is includable and readable. `located` is what the compiler has said of
 * its folders. */
bool list_needed_paths(struct toolchain *tools, const struct build *build, struct span located);

/* includable.c */

/* `flags` are the user's, of which some are paths. */
bool list_includable(struct toolchain *tools, const struct build *build, struct span located,
                     const struct strings *flags);

/* `header` is a path as the compiler lists it. */
bool may_include(const struct build *build, const char *header);

/* compile.c */

struct compile {
    const struct dialect *dialect; /* may be NULL */
    const struct checks *checks;   /* NULL for the judged program */
    const char *source;            /* a path, or NULL for the copy */
    const char *precompiled;       /* a folder in which to find the header, or NULL */
    const char *makes;             /* a file to write in place of a program, or NULL */
    bool only_lists;               /* it lists the headers, and compiles nothing */
    /* Nothing that a student wrote is in it, or nothing that comes of it is shown or run. */
    bool is_unconfined;
    bool inherits_variables;
    bool is_alone;
};

/* Starts the compiler with any arguments. NULL stands for a lack of memory, and starts nothing. */
void start_compiler(struct build *build, const struct strings *arguments, struct compile compile,
                    struct job *job);

void start_compile(struct build *build, struct compile compile, struct job *job);
bool run_compile(struct build *build, struct compile compile, struct job *job);

/* Returns whether it succeeded. One that fails with a precompiled header is tried without, so that
 * the header decides nothing. One that lacked room is tried again alone, and one that lacked a
 * header is tried again if that can be granted. */
bool finish_compile(struct build *build, struct compile compile, struct job *job);

/* Gives what the compiler says of its folders, as compiler_text does. */
struct span run_locate(struct build *build);

/* The value of CFLAGS or CXXFLAGS, as get_variable gives it. */
const char *user_flags(const struct build *build);

/* Adds the words that run what a compile has made. */
void spell_run(struct build *build, struct compile compile, struct strings *words);

/* The file in which a compile lists what it has included. */
struct path dependencies_of(const struct build *build, const struct compile *compile);

/* dependencies.c: adds the files in that list. A compile that has failed may have written none. */
bool list_dependencies(const struct build *build, const struct compile *compile,
                       struct strings *files);

/* includes.c */

/* Refuses a source that has reached beyond its own files. */
void check_includes(struct build *build, const struct compile *compile, const struct job *job);

/* Makes the headers readable that a compile may include, but could not open, and refuses
 * the source if it wants another. Returns whether the compile is worth another try. */
bool grant_headers(struct build *build, struct compile compile);

/* Refuses the source if only Windows would find a header by this name, as with <Cstdio>. */
bool refuse_misspelling(struct build *build, const char *name);

/* The file that a line of C includes, or an empty path. */
struct path included_name(struct span line);

/* environment.c: sets the variables of its compiles and of its runs. */
bool choose_variables(struct toolchain *tools, const struct source_language *language);

/* dialects.c: compiles the judged program in the first dialect that takes it. If that fails, the
 * trouble tells whether this computer is to blame. */
bool compile_judged(struct build *build);

/* blame.c */

/* Says what this computer lacked for a compile that failed, or nothing. */
struct message shortage_in(const struct job *job);

bool compiles_as_cxx(struct build *build);

/* Sets the trouble if only the confinement has kept the source from compiling. */
void blame_confinement(struct build *build);

/* checked.c */

/* The best checks that can work here, or NULL. */
const struct checks *best_checks(const struct build *build);

/* The compile of the checked program, which may be begun before the judged one has ended. */
struct checked_build {
    struct compile compile;
    struct job job;
};

void begin_checked(struct build *build, struct checked_build *checked);
void finish_checked(struct build *build, struct checked_build *checked);

/* handlers.c */

void begin_handlers(struct build *empty, const struct dialect *dialect, struct job *job);
void finish_handlers(const struct build *empty, struct job *job);

/* Puts them in the build's folder, as an object or else as a source, and gives that path. */
struct path supply_handlers(const struct build *build, const struct checks *checks);

/* linux_judge.c: on Windows, finds what compiles here but not on a judge. */
void compare_with_linux(struct build *build);

/* all_headers.c: <bits/stdc++.h>, which most sources in C++ include. */

/* Writes one for libraries that lack it, as on a Mac. The precompiled ones lie within its folder.
 */
void supply_all_headers(const struct setup *setup);
struct path supplied_headers(const struct setup *setup);

/* The folder of the precompiled header for such a compile, or NULL if it should use none. */
const char *find_precompiled(struct build *build, bool for_checks);

/* missing_returns.c: gives the path of the copy to check, or an empty one if it needs no other. */
struct path mark_missing_returns(const struct build *build);

/* java.c */

/* Gives the copy the name that javac has asked for, if it has. */
bool rename_for_javac(struct build *build, const struct job *compile);

/* Main if javac wrote it, or else a class that has a main. */
struct path choose_java_class(const struct build *build);

#endif
