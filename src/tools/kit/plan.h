/* The problem that the setter asks for: the program's settings, and what only the kit needs. */
#ifndef PLAN_H
#define PLAN_H

#include "program/cli/command.h"

/* A judge's problem that the kit can start from. */
struct stock {
    const char *judge;
    const char *chinese_title;
    long long most_n;      /* that --to may give */
    long long sample_n;    /* of the judge's own sample */
    long long recursion_n; /* enough for the editorial to show three levels */
};

enum { MAX_TITLE = 128 };

/* All of its text is UTF-8. */
struct plan {
    const struct stock *stock;
    struct settings settings;
    bool boards; /* or else moves */
    bool titled; /* by the setter */
    long long smallest_n, largest_n;
    long long milliseconds, megabytes;
    struct message english_title, chinese_title;
    struct message label;                   /* as --label spells it */
    struct message input_file, output_file; /* empty for stdin and stdout */
};

extern const struct option smallest_n_option, largest_n_option, title_option, input_file_option,
    output_file_option, time_option, memory_option;

format_filter is_stock_problem;

/* Returns false, and says why, if an option is wrong. */
bool make_plan(struct plan *plan, const struct request *request, struct message *why);

static inline bool names_files(const struct plan *plan) {
    return there_is(plan->input_file) || there_is(plan->output_file);
}

/* The time limit in seconds, such as 1 or 0.25. */
struct message seconds_of(long long milliseconds);

#endif
