/* Runs compilers and programs within limits. Watching a job only stops it early: its state comes
 * from its totals. */
#ifndef JOBS_H
#define JOBS_H

#include "program/input/cases.h"
#include "tools/stress/jobs/files.h"

/* One run of one process. */
struct job {
    struct path name;   /* with a suffix, the file of each of its streams; empty for no job */
    struct path folder; /* where it runs */
    bool owns_folder;   /* that folder is missing or empty at the start */
    enum {
        OF_COMMAND,
        OF_COMPILER,
        OF_SOURCE
    } kind;        /* a compiler's stderr is part of its output */
    bool confined; /* it may write only in its folder */
    /* As in a launch: */
    char *const *readable, *const *also_readable;
    const char *view;
    char *const *variables;
    bool inherits_variables;
    const char *variable; /* one more for this job alone, or NULL */

    char input[MAX_CASE_TEXT + 1];
    bool input_is_on_stdin;
    const char *input_name, *output_name; /* files in its folder, or NULL */

    bool is_alone;                             /* nothing else of ours runs beside it */
    double seconds;                            /* 0 for no limit */
    long long most_output, most_memory, stack; /* the last two may be 0 for no limit */

    enum job_state {
        RUNNING,
        ENDED,     /* by itself */
        LATE,      /* it ran out of time */
        FLOODED,   /* it printed too much */
        TOO_LARGE, /* it used too much memory */
        UNSTARTED, /* the system could not start it, or we were interrupted */
        UNSTORED   /* its files could not be written */
    } state;
    int error; /* the errno of the last two states */
    struct ending ending;
    struct usage usage;
    bool was_cramped;     /* the disk was full at some time */
    bool ended_unwatched; /* so it may have ended long before we saw that */

    /* While its process exists: */
    bool alive;
    struct process process;
    double started, last_look;
    struct job *next;
};

/* A job that has been started must stay where it is until it has been finished or cancelled. */
void start_job(struct job *job, char *const *words);
void finish_job(struct job *job);
void cancel_job(struct job *job);

/* Whether it was late only from waiting, which other work may have caused. */
bool was_held_up(const struct job *job);

/* Whether a full disk, which another job may have filled, could have harmed it. */
bool lacked_room(const struct job *job);

/* These start and finish a program, and run it again alone if it lacked room. The second also does
 * if it was held up. */
void run_with_room(struct job *job, char *const *words);
void run_job(struct job *job, char *const *words);

/* The files that hold what a job printed, its answer, and its stderr. */
struct path stdout_of(const struct job *job);
struct path output_of(const struct job *job);
struct path errors_of(const struct job *job);

/* Removes what a job has written. */
void clear_job(const struct job *job);

/* The size past which none of its files may grow. */
long long largest_file_of(const struct job *job);

/* Finds out by trying, within this folder, whether a job with this view can be confined. */
bool can_confine(const char *folder, const char *view);

static inline bool succeeded(const struct job *job) {
    return job->state == ENDED && job->ending.status == 0;
}

/* `signal` is a name such as "SIGSEGV". */
static inline bool ended_by(const struct job *job, const char *signal) {
    return same_text(span_of(job->ending.crash), span_of(signal));
}

/* Both round up. */
static inline long long milliseconds_of(double seconds) {
    return (long long)(seconds * 1000 + 0.999);
}

static inline long long megabytes_of(long long bytes) {
    return (bytes + MEGABYTE - 1) / MEGABYTE;
}

#endif
