/* From a source to two programs: one that is built as a judge would, and one with checks that
 * explain. The source is copied first, so that nothing is written beside it. */
#ifndef BUILD_H
#define BUILD_H

#include "tools/stress/jobs/jobs.h"
#include "tools/stress/languages/diagnostics.h"
#include "tools/stress/languages/languages.h"
#include "tools/stress/setup.h"
#include "tools/text/buffer.h"

enum confinement {
    UNCONFINED,
    CONFINED_IN_WRITING,
    CONFINED_IN_RUNS, /* they cannot read your files either, but a compile can */
    CONFINED_IN_ALL
};

/* What this computer has for one language. It is found once, and tried on an empty program. */
struct toolchain {
    struct strings compiler; /* its words */
    struct access {
        struct strings variables; /* each as NAME=value; there are no others */
        struct strings readable;
    } of_compiles, of_runs;
    /* The real paths of the system's and the user's headers. The second list lacks the folders that
     * are guarded. */
    struct strings includable, wholly_includable;
    enum confinement confinement; /* the most under which the empty program works */
    struct message obstacle;      /* to more of it, where the system has more; or nothing */
    const struct dialect *usual;  /* NULL if there are none, or the user has chosen */
    struct message trouble;       /* why there is none that works, or nothing */
};

/* Where a source may find the other parts of its program. */
struct neighbourhood {
    struct path folder;      /* empty if it has only itself, as a loose file in a class has */
    bool is_students_folder; /* if not, the source is an operand, and that is the folder it is in */
    struct strings withheld; /* the real paths of the sources that it may not use */
};

/* A program that has checks built in. */
struct checked_program {
    struct strings words;        /* that run it; empty if there is none */
    const struct checks *checks; /* NULL then too */
};

struct build {
    const struct setup *setup;
    const struct source_language *language; /* NULL for a command, which needs no building */
    const struct toolchain *tools;          /* NULL then too */
    struct path source, folder;
    /* If it was built with its neighbours: */
    struct strings searched;      /* the folders among their copies in which parts are looked for */
    struct strings withheld;      /* the names of those that were left out */
    struct strings withheld_data; /* and of the other files beside an operand */
    /* What it may read beside its toolchain's paths: those copies, and headers that it asked for.
     */
    struct strings also_readable;
    bool runs_in_view; /* though there is Landlock, since it needs a /tmp of its own */

    char copy[256];   /* the name under which it is compiled */
    struct span text; /* of that copy */

    struct strings judged; /* the words that run it; empty if there is none */
    struct checked_program checked;
    struct checked_program light; /* built only if the sanitizers cannot live with the program */
    struct message trouble;       /* why this computer could not build it, or nothing */

    /* The compile of the judged program. If none succeeded, it is the one that got furthest. */
    struct job compile;
    struct job usual_compile;
    const struct dialect *dialect;                       /* of the first of those two */
    enum { NOT_ASKED, CHECKS_RUN, CHECKS_FAIL } witness; /* on an empty program */
    bool lacks_hidden_part; /* that is the trouble: it would compile if it were not confined */
    bool is_cxx_saved_as_c, lacks_sanitizers, has_tried_light;
    struct path java_class;
    bool defines_index;
    /* Why a judge would not compile it, in our own words. The compiler's must then not be shown. */
    struct message refusal, refusal_hint;

    struct path run_folder; /* of the last run */
    int jobs;               /* how many have been given a name in the folder */
};

/* The first call for a language must come before the workers start. A student's program could
 * otherwise spoil the trial, and so be left free to read. */
const struct toolchain *find_toolchain(const struct setup *setup,
                                       const struct source_language *language);

/* The build must be freed whatever comes of these. `around` is NULL to build the source alone, as
 * a judge would. */
void build_source(struct build *build, const struct setup *setup, const char *source,
                  const char *folder, const struct neighbourhood *around, bool wants_checks);
void adopt_command(struct build *build, const struct setup *setup, const char *program,
                   const struct strings *words, const char *folder);

/* Removes its files too. */
void free_build(struct build *build);

/* A job that runs one of its programs, with no input or limits yet. */
struct job job_for_run(const struct build *build, struct path name, struct path folder);

/* Whether it has failed in a way that its neighbours might mend. */
bool may_lack_parts(const struct build *build);

/* Whether an error is about a file of data beside an operand, which was not copied for it. */
bool names_withheld_data(const struct build *build, struct span words);

/* Whether Python would find this module if it were not confined. None of its code is run. */
bool is_hidden_module(struct build *build, const char *name);

/* Builds the light program, unless that has been tried. Returns whether there is one. */
bool build_light_program(struct build *build);

/* Whether an empty program runs with these checks. */
bool can_checks_run(struct build *build, const struct checks *checks);

/* What the compiler warned of, in a build that has succeeded. Unless `line` is 0, it must be about
 * a variable that is used on that line. */
struct message warning_in(const struct build *build, enum bug_kind kind, long long line);

/* The copy of the source that is compiled. */
struct path path_of_copy(const struct build *build);

/* The file of the judged program, for a language that has one. */
struct path judged_file(const struct build *build);

/* A new name in its folder, for a job's files. */
struct path name_job(struct build *build);

/* What a compiler wrote. It lasts until the next call, or the next job. */
struct span compiler_text(const struct job *compile);

struct compile_error error_in(const struct build *build, const struct job *job);

/* The source's name, for a message. */
struct message own_name(const struct build *build);

/* A line that a tool wrote, made printable, and with the source's own name for that of its copy. */
struct message show_line(const struct build *build, struct span line);

/* Adds a text without the paths of our temporary folders and the user's home. */
void add_without_folders(struct buffer *buffer, const struct build *build, struct span text);

#endif
