/* Finds a compiler's first error, and the few warnings that show a beginner's bugs. */
#ifndef DIAGNOSTICS_H
#define DIAGNOSTICS_H

#include "program/text/message.h"

/* Turns a compiler's typographic quotes into ASCII ones, and returns the new length. The functions
 * below expect text that has been through this. */
size_t straighten_quotes(char *text, size_t length);

struct compile_error {
    struct span words; /* the line that states it */
    struct span rest;  /* of the compiler's text, from the start of that line */
    long long line;    /* in the source, or 0 */
    bool is_from_linker, lacks_header;
    bool lacks_part; /* that header, a unit of Pascal or a class of Java */
};

/* `name` is that of the source, without its folder. */
struct compile_error first_compile_error(struct span text, const char *name);

/* Whether the words are in one of the notes that the compiler adds to that error. */
bool is_in_notes(const struct compile_error *error, const char *words);

/* Removes text up to the next line that belongs to an error, and gives that line. */
bool take_line_of_error(struct span *rest, struct span *line);

/* Gives "index" of 'int index [100]', if that is the first thing that the words quote. */
struct message quoted_name(struct span words);

/* What a warning says about a program. */
enum bug_kind {
    BUG_ON_ANY_RUN,       /* it may work here, and fail on another computer */
    BUG_IF_BUILDS_DIFFER, /* the same, if the judged and the checked program answer differently */
    BUG_IF_IT_FAILS,      /* few right programs have such a line */
    BUG_IF_NOTHING_WORKS, /* many right ones have it, so it counts only if the first input fails */
    MAY_BE_THE_BUG        /* it is mentioned only if nothing else explains the failure */
};

/* One sentence, with its line, on the most telling warning of that kind; or nothing. Unless
 * `only_line` is 0, the warning must be about a variable that is used on that line. */
struct message explain_warning(struct span text, const char *name, struct span source,
                               enum bug_kind kind, long long only_line);

#endif
