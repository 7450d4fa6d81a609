/* The languages that a source may be written in. */
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "tools/stress/languages/errors.h"
#include "tools/text/embedded.h"

/* One way to read a source. If it fails to compile, the next is tried. */
struct dialect {
    const char *name;
    const char *flags;
};

/* The flags of a build that has checks. */
struct checks {
    const char *flags;
    bool is_light; /* it does without the sanitizers' libraries, and so finds less */
};

/* Commands and variables are written as words with spaces between them. A word may hold one of
 * these:
 *
 *     {source}        the copy of the source
 *     {program}       the file to build
 *     {start}         that file, as a run names it
 *     {folder}        the folder of that file
 *     {searched}      a folder that may hold parts; the word stands once for each
 *     {source_path}   the folder of the copy and all of those, joined as in a PATH
 *     {compiler}      the compiler or interpreter
 *     {java}          the java that belongs to it
 *     {class}         the Java class to run
 *     {handlers}      check_handlers, in a build that has checks
 *     {online_judge}  the row's flag, unless the problem uses files
 */
struct source_language {
    enum { C, CXX, PYTHON, PASCAL, JAVA, LANGUAGE_COUNT } id;
    const char *name;
    const char *suffixes;
    const char *copy;          /* the name under which a source is compiled */
    const char *empty_program; /* which any working compiler takes */

    const char *variable, *flags_variable; /* with which the user names a compiler and its flags */
    const char *compilers, *windows_compilers; /* or interpreters */
    const struct sentence *how_to_install;

    /* Has the compiler list its folders. Python does so in the manner of Clang, and names its real
     * interpreter first. May be NULL. */
    const char *locate;
    const char *compile;
    const char *online_judge;       /* the flag that defines ONLINE_JUDGE */
    const char *judged;             /* the flags of the build that is judged */
    const struct checks *checks;    /* the best first, and the last has no flags; may be NULL */
    const struct dialect *dialects; /* the usual one first; the last has no name */
    const char *run;
    /* Each as NAME=value, or as the name of one of the user's to pass on. */
    const char *compile_variables, *run_variables;
    int runtime_megabytes; /* what its runtime takes, which is added to a judge's own limit */
    error_reader *read_error;
};

/* NULL for a file that is no source. */
const struct source_language *language_of(const char *path);

/* The length of a file's name without its suffix, which in chess.cpp.txt has two parts. */
size_t length_without_suffix(const char *name);

struct message known_suffixes(void);

static inline bool is_c_family(const struct source_language *language) {
    return language->id == C || language->id == CXX;
}

/* The arguments with which Python succeeds if it can find the module that is named after them. */
extern const char python_finds_module[];

/* The one file embedded/handlers.c, and the exit status with which the checks end a program. */
extern const struct embedded_file check_handlers[];
#define STATUS_OF_CHECKS 86

#endif
