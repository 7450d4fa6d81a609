/* Finds the error in what a compiler, a sanitizer or an interpreter wrote. */
#ifndef ERRORS_H
#define ERRORS_H

#include "program/text/message.h"

/* What an error means for a program whose answer is right. */
enum gravity {
    HARMLESS, /* the checks themselves may have caused it */
    DOUBTFUL, /* it earns a warning */
    GRAVE     /* the program fails */
};

struct error {
    struct message what; /* empty if none was found */
    enum gravity gravity;
    const struct sentence *hint; /* may be NULL */
    bool needs_index;            /* it is only doubtful if its line indexes no array */
    bool negative_index;
    long long line; /* in the source, or 0 */
};

/* `source` is the file's name without its folder, or NULL if it is not known. */
typedef struct error error_reader(struct span text, const char *source);

error_reader read_sanitizer_error, read_python_error, read_pascal_error, read_java_error;

/* The line of a compiler's text that states its first error. `place` is its line in the source. */
struct span first_compile_error(struct span text, const char *source, long long *place);

/* Whether that line says that the compiler ran out of memory, or that a header is missing. */
bool is_out_of_memory(struct span error);
bool lacks_header(struct span error);

/* What a program wrote on stderr itself, before any sanitizer's report. */
struct span before_report(struct span text);

#endif
