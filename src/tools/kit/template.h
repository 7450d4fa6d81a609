/* Fills the files of templates/ and programs/. A template is the file that it becomes, but for:
 *
 *     @NAME@                   a value, escaped for the language that the template's suffix names
 *     `@NAME@`                 the same, marked as code
 *     @verbatim NAME@          a value where nothing has a special meaning, as in a block of code
 *     @if NAME@ @else@ @end@   a choice; 0, "" and a list with no items are false
 *     @each NAME@ @end@        a part that is repeated with the values of each item of a list
 *     @include FILE@           another template, without its last newline
 *     @html FILE@              the same for a passage, as paragraphs of HTML
 *
 * A line that holds only an if, else, each or end leaves nothing, and a backslash at the end of a
 * line joins it to the next. A .zh or .en file is a passage of the statement, with a paragraph on
 * each line, which takes on the language of the template that includes it.
 *
 * The programs have none of these marks, so that they compile as they stand. Each #include "FILE"
 * gives way to that file, and each #define of a value's name gets that value. */
#ifndef TEMPLATE_H
#define TEMPLATE_H

#include "program/text/message.h"
#include "tools/text/buffer.h"
#include "tools/text/embedded.h"

/* A text, a number, or a list whose length is that number. */
struct slot {
    const char *name;
    struct value value;
    const struct slots *items;
};

#define SLOT(its_name, its_value)                                                                  \
    { #its_name, VALUE(its_value), NULL }
#define LIST(its_name, its_items, length)                                                          \
    { #its_name, VALUE(length), its_items }

enum { MAX_SLOTS = 40 };

struct slots {
    struct slot named[MAX_SLOTS + 1]; /* the last has no name */
};

/* A name is looked up in the innermost scope first. */
struct scope {
    const struct slots *slots;
    const struct scope *outer;
};

/* NULL if no scope has that name. */
const struct slot *find_slot(const struct scope *scope, struct span name);

void fill_template(struct buffer *out, const char *name, const struct scope *scope);

/* Fills a pattern that is given in place, such as a path. It escapes nothing. */
void fill_pattern(struct buffer *out, const char *pattern, const struct scope *scope);

/* Those of templates/ and programs/. */
extern const struct embedded_file embedded_files[];

#endif
