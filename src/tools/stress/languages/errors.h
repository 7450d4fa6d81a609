/* Finds the error in what a sanitizer or an interpreter wrote. */
#ifndef ERRORS_H
#define ERRORS_H

#include "program/text/message.h"

/* A report quotes no more than this of what a program wrote, since the program could have copied
 * it from a teacher's or a classmate's file. */
enum { MOST_QUOTED_BYTES = 200 };

/* What an error means for a program whose answer is right. */
enum severity {
    HARMLESS,     /* the checks or this computer may have caused it */
    RISKY,        /* it earns a warning */
    OF_SANITIZER, /* it may be the sanitizer's own failure, so the lighter checks decide */
    UNKNOWN,      /* it ends the program, but we do not know what it means */
    FATAL         /* the program fails */
};

struct error {
    struct message what; /* empty if none was found */
    enum severity severity;
    const struct sentence *hint; /* may be NULL */
    long long line;              /* in the source, or 0 */
    long long index;             /* that was too large for its array, or 0 */
    bool is_missing_return, is_failed_import, is_missing_file;
};

/* The longest chain of calls of one function in a trace of the stack. */
struct chain {
    char function[64];
    long long depth, line; /* the line is that of its call of itself */
};

struct chain longest_chain(struct span trace, const char *source);

/* `source` is the file's name without its folder, or NULL if it is not known. */
typedef struct error error_reader(struct span text, const char *source);

error_reader read_sanitizer_error, read_python_error, read_pascal_error, read_java_error;

/* Removes the text up to its next mention of a line of the source, as in "a.c:3", "a.pas(3,1)" or
 * "a.py", line 3. Returns that line, or 0. */
long long take_place(struct span *text, const char *source);

/* The line with which Python's last traceback ends, or an empty one. */
struct span last_exception(struct span text, const char *source, long long *place);

/* What a program wrote on stderr itself, before any sanitizer's report. */
struct span before_report(struct span text);

/* The last line that a program wrote before it was ended, or nothing. */
struct message last_words(struct span text);

#endif
