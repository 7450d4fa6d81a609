/* How programs are tested: what the options of coinshift-stress come to. */
#ifndef SETUP_H
#define SETUP_H

#include "program/cli/command.h"
#include "tools/system/system.h"

struct setup {
    const struct request *request;
    struct settings settings;
    double seconds;      /* for each run; 0 for no limit */
    long long megabytes; /* 0 for no limit */
    bool memory_is_judges;
    long long sample_n; /* the largest of --like, if the range is only assumed; otherwise 0 */
    bool sanitize;
    size_t workers;
    bool was_dropped; /* on a batch file, by someone who cannot add an option */
    /* Each of these is NULL unless its option was given. */
    const char *input_name, *output_name, *against, *csv, *keep;

    /* These are known once the class is. */
    size_t programs;
    bool is_class;
    bool has_table;     /* by --csv, or for a class that was dropped */
    struct path folder; /* our temporary one */
    /* The real paths of what no program may read: the classes, and our own files. */
    struct strings private_paths;
    struct path home, current; /* the real paths of those two folders */
    bool confines;    /* this computer can keep a program from writing outside its folder */
    bool needs_view;  /* it can do so only with a view, as a launch calls it */
    struct path view; /* the empty folder for that */
};

/* A batch file sets it to its own command line, which it cannot pass on safely as arguments. */
#define DROP_VARIABLE "COINSHIFT_DROP"

extern const struct option *const stress_options[];

/* Returns false, and says why, if an option is wrong. */
bool make_setup(struct setup *setup, const struct request *request, struct message *why);

/* Whether an option belongs in the command that repeats one failure. */
bool belongs_in_rerun(const struct given_option *option);

/* Whether its value is the path of a file that is read. */
bool names_a_file(const struct given_option *option);

static inline bool uses_files(const struct setup *setup) {
    return setup->input_name || setup->output_name;
}

#endif
