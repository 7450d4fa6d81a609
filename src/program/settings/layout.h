/* A layout is the shape of an answer, such as a row on each line. It is one object, which both
 * writes that shape and reads it. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "program/input/cases.h"

struct settings;
struct output;
struct case_check;
struct summary;
struct fault;

/* Returns false if memory ran out. */
typedef bool case_printer(const struct settings *settings, const struct test_case *input,
                          struct output *output);

typedef bool case_checker(const struct case_check *check, struct summary *summary,
                          struct fault *fault);

struct layout {
    case_printer *print;         /* our own answer */
    const struct writer *writer; /* any legal moves; NULL if it can show only our own */
    case_checker *check;         /* NULL if the layout is only for people */
    bool shows_rows;             /* it has lines of 2n + 2 cells */
    bool takes_label, takes_symbols, takes_total;
    bool one_case; /* it cannot hold a second answer */
    long long max_n;
};

/* Rows take n * n bytes to print. */
enum { MAX_N_OF_ROWS = 1000000 };

/* What --format names. */
struct format {
    const char *name;
    const struct layout *layout;
    const char *label; /* may be NULL */
};

static inline const char *label_of(const struct format *format) {
    return format->label ? format->label : "";
}

#endif
