/* Keeps a student's program from the system calls that reach beyond its own files, whatever else
 * confines it. Only Linux can. The constants are those of seccomp(2), whose headers not every C
 * library has. */
#include "tools/system/posix/posix.h"

#ifdef __linux__

#include <stdint.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

/* Each family of processors numbers the calls in its own way. */
enum numbering { X86_64, I386, ARM, GENERIC, NUMBERINGS };
enum { NONE = 0 };

enum treatment {
    REFUSE,
    /* It succeeds, and does nothing. A filter cannot tell whose file is meant, and a program that
     * copies its own file, as with Python's shutil.copy, calls chmod too. */
    IGNORE,
    /* O_TRUNC empties a file even if it is not opened for writing, so that is refused. */
    CHECK_SECOND_ARGUMENT,
    CHECK_THIRD_ARGUMENT
};

/* clang-format off */
static const struct call {
    const char *name;
    enum treatment treatment;
    uint16_t numbers[NUMBERINGS];
} calls[] = {
    /*                                           X86_64  I386   ARM  GENERIC */
    {"open",              CHECK_SECOND_ARGUMENT, {   2,    5,    5, NONE}},
    {"openat",            CHECK_THIRD_ARGUMENT,  { 257,  295,  322,   56}},
    /* The network. */
    {"socket",            REFUSE,                {  41,  359,  281,  198}},
    {"socketcall",        REFUSE,                {NONE,  102, NONE, NONE}},
    /* Calls whose requests a filter cannot see. */
    {"io_uring_setup",    REFUSE,                { 425,  425,  425,  425}},
    {"openat2",           REFUSE,                { 437,  437,  437,  437}},
    {"open_by_handle_at", REFUSE,                { 304,  342,  371,  265}},
    /* A link in the place of its answer would lead us to another file, and a device to a disk. */
    {"symlink",           REFUSE,                {  88,   83,   83, NONE}},
    {"symlinkat",         REFUSE,                { 266,  304,  331,   36}},
    {"mknod",             REFUSE,                { 133,   14,   14, NONE}},
    {"mknodat",           REFUSE,                { 259,  297,  324,   33}},
    /* A file's length, which only a new Landlock governs. */
    {"truncate",          REFUSE,                {  76,   92,   92,   45}},
    {"truncate64",        REFUSE,                {NONE,  193,  193, NONE}},
    /* Its mode, owner, times and attributes, which no Landlock governs. */
    {"chmod",             IGNORE,                {  90,   15,   15, NONE}},
    {"fchmod",            IGNORE,                {  91,   94,   94,   52}},
    {"fchmodat",          IGNORE,                { 268,  306,  333,   53}},
    {"fchmodat2",         IGNORE,                { 452,  452,  452,  452}},
    {"chown",             IGNORE,                {  92,  182,  182, NONE}},
    {"chown32",           IGNORE,                {NONE,  212,  212, NONE}},
    {"fchown",            IGNORE,                {  93,   95,   95,   55}},
    {"fchown32",          IGNORE,                {NONE,  207,  207, NONE}},
    {"lchown",            IGNORE,                {  94,   16,   16, NONE}},
    {"lchown32",          IGNORE,                {NONE,  198,  198, NONE}},
    {"fchownat",          IGNORE,                { 260,  298,  325,   54}},
    {"utime",             IGNORE,                { 132,   30, NONE, NONE}},
    {"utimes",            IGNORE,                { 235,  271,  269, NONE}},
    {"futimesat",         IGNORE,                { 261,  299,  326, NONE}},
    {"utimensat",         IGNORE,                { 280,  320,  348,   88}},
    {"utimensat_time64",  IGNORE,                {NONE,  412,  412, NONE}},
    {"setxattr",          IGNORE,                { 188,  226,  226,    5}},
    {"lsetxattr",         IGNORE,                { 189,  227,  227,    6}},
    {"fsetxattr",         IGNORE,                { 190,  228,  228,    7}},
    {"setxattrat",        IGNORE,                { 463,  463,  463,  463}},
    {"removexattr",       IGNORE,                { 197,  235,  235,   14}},
    {"lremovexattr",      IGNORE,                { 198,  236,  236,   15}},
    {"fremovexattr",      IGNORE,                { 199,  237,  237,   16}},
    {"removexattrat",     IGNORE,                { 466,  466,  466,  466}},
    {"file_setattr",      IGNORE,                { 469,  469,  469,  469}},
};
/* clang-format on */

/* The kinds of processor whose calls are filtered. A 64-bit program may make the calls of its
 * 32-bit relative too. A longer filter slows the start of every run, so other families are left
 * out. */
static const struct machine {
    uint32_t id; /* its AUDIT_ARCH */
    enum numbering numbering;
} machines[] = {
#if defined __x86_64__ || defined __i386__
    {0xC000003E, X86_64},
    {0x40000003, I386},
#else
    {0x40000028, ARM},
    {0xC00000B7, GENERIC}, /* 64-bit ARM */
    {0xC00000F3, GENERIC}, /* RISC-V */
    {0xC0000102, GENERIC}, /* LoongArch */
#endif
};

/* A step of a filter. A TEST skips `if_so` steps if the loaded word is its value, or else `if_not`.
 */
struct step {
    uint16_t code;
    uint8_t if_so, if_not;
    uint32_t value;
};

enum { LOAD = 0x20, AND = 0x54, TEST = 0x15, RETURN = 0x06 };
enum { CALL_NUMBER = 0, MACHINE = 4, SECOND_ARGUMENT = 24, THIRD_ARGUMENT = 32 };
enum { FILTER_MODE = 2, ALLOW = 0x7FFF0000, END_WITH_ERRNO = 0x50000, X32_BIT = 0x40000000 };

static const struct step refusal = {RETURN, .value = END_WITH_ERRNO | EACCES};
static const struct step fake_success = {RETURN, .value = END_WITH_ERRNO | 0};
static const struct step permission = {RETURN, .value = ALLOW};

/* Adds a test for each call that has this treatment. One that holds skips to the `count` steps of
 * the answer, which come next. If none holds, those are skipped. */
static struct step *add_rule(struct step *at, enum numbering numbering, enum treatment treatment,
                             const struct step *answer, uint8_t count) {
    struct step *const first = at;
    for (const struct call *call = calls; call < calls + COUNT_OF(calls); call++)
        if (call->treatment == treatment && call->numbers[numbering] != NONE)
            *at++ = (struct step){TEST, .value = call->numbers[numbering]};
    if (at == first)
        return at;
    for (struct step *test = first; test < at; test++)
        test->if_so = (uint8_t)(at - test - 1);
    at[-1].if_not = count;
    memcpy(at, answer, count * sizeof *answer);
    return at + count;
}

static struct step *add_check_of_flags(struct step *at, enum numbering numbering,
                                       enum treatment treatment, uint32_t argument) {
    enum { NEITHER_WAY = O_WRONLY | O_RDWR }; /* which opens a file for no reading or writing */
    const struct step check[] = {{LOAD, .value = argument},
                                 {AND, .value = O_TRUNC | O_WRONLY | O_RDWR},
                                 {TEST, 1, 0, O_TRUNC | O_RDONLY},
                                 {TEST, 0, 1, O_TRUNC | NEITHER_WAY},
                                 refusal,
                                 permission};
    return add_rule(at, numbering, treatment, check, COUNT_OF(check));
}

static struct step *add_machine(struct step *at, const struct machine *machine) {
    *at++ = (struct step){LOAD, .value = MACHINE};
    struct step *const test = at++;
    *at++ = (struct step){LOAD, .value = CALL_NUMBER};
    *at++ = (struct step){AND, .value = ~(uint32_t)X32_BIT};
    at = add_rule(at, machine->numbering, REFUSE, &refusal, 1);
    at = add_rule(at, machine->numbering, IGNORE, &fake_success, 1);
    at = add_check_of_flags(at, machine->numbering, CHECK_SECOND_ARGUMENT, SECOND_ARGUMENT);
    at = add_check_of_flags(at, machine->numbering, CHECK_THIRD_ARGUMENT, THIRD_ARGUMENT);
    *at++ = permission;
    *test = (struct step){TEST, 0, (uint8_t)(at - test - 1), machine->id};
    return at;
}

static bool filter_calls(void) {
    enum { OTHER_STEPS = 24 }; /* of one machine, beside the tests of the calls */
    struct step steps[(COUNT_OF(calls) + OTHER_STEPS) * COUNT_OF(machines)], *end = steps;
    for (size_t i = 0; i < COUNT_OF(machines); i++)
        end = add_machine(end, &machines[i]);
    *end++ = permission;
    const struct {
        unsigned short count;
        const struct step *steps;
    } filter = {(unsigned short)(end - steps), steps};
    return prctl(PR_SET_SECCOMP, FILTER_MODE, &filter) == 0;
}

/* A descriptor inherited from the user's shell would bypass the confinement. A kernel without
 * close_range lists the open files in /proc. */
static void close_files_on_exec(void) {
    enum { CLOSE_RANGE = 436, ON_EXEC = 4 };
    struct strings numbers = {0};
    if (syscall(CLOSE_RANGE, STDERR_FILENO + 1, ~0U, ON_EXEC) != 0)
        list_folder("/proc/self/fd", &numbers);
    for (size_t i = 0; i < numbers.count; i++) {
        const long file = strtol(numbers.items[i], NULL, 10);
        if (file > STDERR_FILENO)
            fcntl((int)file, F_SETFD, FD_CLOEXEC);
    }
    free_strings(&numbers);
}

/* With fixed addresses, an uninitialised variable holds the same garbage on every run. */
bool isolate(void) {
    personality(ADDR_NO_RANDOMIZE);
    close_files_on_exec();
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && filter_calls();
}

/* Root could otherwise read our variables in /proc, or leave a view. If its exec tried to regain
 * them, the kernel would also forget that the addresses are to be fixed. */
bool drop_privileges(void) {
    enum { CAPABILITIES_VERSION_3 = 0x20080522, SECBIT_NOROOT = 1 };
    struct {
        uint32_t version;
        int process;
    } header = {CAPABILITIES_VERSION_3, 0};
    const uint32_t none[6] = {0};
    prctl(PR_SET_SECUREBITS, SECBIT_NOROOT); /* which only root may set, and needs */
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(SYS_capset, &header, none) == 0;
}

#else

bool drop_privileges(void) {
    return isolate();
}

bool isolate(void) {
    errno = ENOSYS;
    return false;
}

#endif
