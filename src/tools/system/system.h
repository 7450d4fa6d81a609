/* What the tools need from the operating system. posix/ and windows/ each supply it, and portable.c
 * has what is the same on both. Paths and other text are UTF-8 on Windows too. A function that
 * returns false has set errno. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include "program/text/platform.h"
#include "tools/text/strings.h"

extern const bool on_windows;

/* Paths. An empty one names nothing, and stands for one that is too long or was not found. */

struct path {
    char text[4096];
};

struct path path_of(const char *text);
struct path path_from(struct span text);
struct path path_with(const char *path, const char *suffix);
struct path path_in(const char *folder, const char *name);
struct path absolute_path(const char *path);

/* The one absolute spelling of a path, to compare it with another. Only POSIX resolves links. */
struct path real_path(const char *path);

/* Whether a path is that folder or lies in it, where both are spelled so. */
bool is_within(const char *path, const char *folder);
bool is_within_any(const char *path, const struct strings *folders);

/* On Windows, the same path in ASCII and without spaces, if the disk keeps short names. */
struct path short_path(const char *path);

/* What follows the last separator, and what precedes it or else ".". */
const char *base_name(const char *path);
struct path folder_of(const char *path);

/* The end of a path from the last dot of its name on, such as ".cpp". It may be empty. */
const char *suffix_of(const char *path);

/* Whether one of the names, which have spaces between them, is this one in any letter case. */
bool is_among(const char *name, const char *names);

/* Adds the words of a command line. Spaces separate them, except within quotes. */
bool add_words(struct strings *words, const char *text);

/* The file that a command's first word names: a path, or a name that is looked up in PATH. */
struct path find_program(const char *name);

/* Adds every such file, in the order of PATH. */
void find_programs(const char *name, struct strings *found);

/* The user's, as the variable spells it. It is empty if that is not set. */
struct path home_folder(void);

/* Where Windows has recorded a product's installation, under the key of its uninstaller. */
struct path installation_folder(const char *product);

/* Adds the root of each fixed drive on Windows, such as D:\. */
void list_drives(struct strings *roots);

/* Files and folders. */

enum path_kind { PATH_IS_MISSING, PATH_IS_FILE, PATH_IS_FOLDER, PATH_IS_SPECIAL };

/* These follow a link. What is missing has size 0. */
enum path_kind kind_of_path(const char *path);
long long size_of_file(const char *path);
bool is_executable(const char *path);

/* What the user may still write on the disk of a folder, or -1 if that is not known. */
long long free_bytes_in(const char *folder);

bool is_link(const char *path);
bool is_empty_folder(const char *path);

/* Whether nothing has that name, not even a link that leads nowhere. */
bool is_new_name(const char *path);

/* If anything has that name already, errno is EEXIST. */
bool make_folder(const char *path);

/* Makes a new folder among the temporary files, and gives its absolute path. On Windows that is
 * ASCII, since compilers there take no other. */
bool make_temporary_folder(struct path *made);

/* Gives the names in a folder, without "." and "..", in the order of their bytes. The caller frees
 * them, after a failure too. */
bool list_folder(const char *path, struct strings *names);

/* Who may use a file, as a POSIX mode. It is USUAL_MODE for a missing file, and on Windows. */
enum { USUAL_MODE = -1 };
int mode_of(const char *path);
void set_mode(const char *path, int mode);

/* It replaces nothing. If the new name is taken, errno is EEXIST. */
bool rename_file(const char *from, const char *to);

/* Offers `take` one name after another, such as marks-1.csv and marks-2.csv, until it does not fail
 * with EEXIST. Gives the name that was taken, or an empty one. `entry` is passed on to it. */
typedef bool name_taker(const char *entry, const char *name);
struct path take_free_name(const char *path, const char *suffix, name_taker *take,
                           const char *entry);

/* Whether another program, such as Excel, keeps others from changing it. Only Windows allows
 * that. */
bool is_locked(const char *path);

/* Removes a file, a link or an empty folder. */
bool remove_entry(const char *path);

/* Removes a file, or a folder with all that it holds at any depth. It follows no link. */
bool remove_tree(const char *path);

/* Processes. */

struct launch {
    char *const *words; /* the program's path, its arguments, and NULL */
    const char *folder;
    const char *input;           /* NULL for no input */
    const char *output, *errors; /* which may be the same file */
    char *const *variables;      /* each as NAME=value, and then NULL; may be NULL */
    bool inherits_variables;     /* it has ours beside those */
    /* On Linux it gets fixed addresses, none of our open files, no network, and no way to make a
     * symbolic link or to change the mode, owner or times of a file. */
    bool isolated;

    /* Where the system cannot see to these, it is not started. */
    bool confined; /* it can write only in its folder */
    /* Unless the first list is NULL, it can read only within these absolute paths, and in the
     * folder of its output. The second may be NULL. One that is not `confined` is a compiler, and
     * may still list a folder: Free Pascal knows a folder only by listing the one above it. */
    char *const *readable, *const *also_readable;
    /* NULL for the system's usual way to do that. For Linux's other way, which gives it a view of
     * the disk of its own, this is the real path of an empty folder. */
    const char *view;

    /* Only POSIX has these, and 0 sets none. They hold even while this process is suspended, and
     * after it was killed. */
    long long largest_file, stack;
    unsigned processor_seconds, lifetime;
};

/* Makes the folder of a confined process, unless it is there. */
bool make_confined_folder(const char *path);

/* The limits that the user's shell has set with ulimit. Each is 0 if there is none. */
struct shell_limits {
    long long file_bytes, seconds, memory_bytes, stack_bytes;
};

struct shell_limits limits_of_shell(void);

struct process {
    long id;
    long long inherited_memory; /* what POSIX counts for it, though it was ours */
    void *handle, *group;       /* on Windows */
};

/* What a process and its children have used so far. */
struct usage {
    double seconds; /* of processor time */
    long long peak_memory;
};

/* Keeps the greater of each figure. */
void raise_usage(struct usage *usage, struct usage seen);

struct ending {
    long status;
    char crash[16]; /* such as "SIGSEGV" or "0xC0000005"; empty if it exited */
};

enum { MAX_WORKERS = 32 };

/* Call it once, first. From then on Ctrl-C and its like only make was_interrupted true. */
bool prepare_for_processes(void);
bool was_interrupted(void);

/* Calls `work` in up to `count` threads, and returns when they all have. They take turns: only one
 * runs at a time, until it calls wait_a_moment. So they share data with no lock. */
void work_side_by_side(void (*work)(void), size_t count);

/* Lets the other workers run. It returns when the process, which may be NULL, may have ended, or
 * after a hundredth of a second. */
void wait_a_moment(const struct process *process);

/* Writes as write_bytes does, while the other workers run. After an interruption it returns at
 * once, though the write may still be blocked. Only one write may be under way. */
bool write_aside(FILE *stream, const char *text);

bool start_process(struct process *process, const struct launch *launch);

/* Raises the usage to what it is now. Only Linux and Windows tell that while a process runs. */
void measure_process(const struct process *process, struct usage *usage);

/* Ends a process and its children. It must still be collected. */
void stop_process(const struct process *process);

/* Returns false while the process runs. Otherwise it ends any children that are left. */
bool collect_process(const struct process *process, struct ending *ending, struct usage *usage);

/* The value is empty if there is none, and lasts until the next call. */
const char *get_variable(const char *name);

int count_processors(void);
double seconds_now(void);

/* Like gbk_to_utf8, but on every system. */
recoder decode_gbk;

/* Whether the stream is a terminal, and whether it is one that obeys ANSI escapes. */
bool is_terminal(FILE *stream);
bool enable_escapes(FILE *stream);

/* What portable.c needs from the files of each system. */
bool add_names_in(const char *folder, struct strings *names);
void allow_removal(const char *path);

/* Calls `task` in a thread that takes no turns, and waits until it is over or we are
 * interrupted. */
void call_aside(void (*task)(void));

#endif
