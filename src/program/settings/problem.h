/* A problem is a statement: what its input is, and which formats its answer comes in. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "program/settings/layout.h"

struct case_sink;

struct problem {
    const struct format *formats; /* the last has no name */
    /* It takes a variant, a style and --exact, and its moves can be replayed and searched. */
    bool has_variants;
    const char *symbols; /* NULL if it has variants, since each has its own */
    long long least_n;   /* 0 stands for 1 */
    /* These are NULL if a case is n alone. The second lists the inputs to try for one n. */
    rows_reader *read_rows;
    void (*list_rows)(long long n, const struct case_sink *sink);
};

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

#endif
