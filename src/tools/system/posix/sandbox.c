/* What keeps a student's program to itself. Only Linux has it. The numbers are those of seccomp(2)
 * and landlock(7), whose headers not every C library has. */
#include "tools/system/posix/posix.h"

#ifdef __linux__

#include <stdint.h>
#include <sys/personality.h>
#include <sys/prctl.h>

/* A step of a seccomp filter. A test skips that many steps if it holds, or if it does not. */
struct step {
    uint16_t code;
    uint8_t if_so, if_not;
    uint32_t value;
};

enum { LOAD = 0x20, AND = 0x54, TEST = 0x15, RETURN = 0x06 };
enum { CALL_NUMBER = 0, MACHINE = 4, ARGUMENTS = 16, X32_BIT = 0x40000000 };
enum { FILTER_MODE = 2, ALLOW = 0x7FFF0000, FAIL_WITH = 0x50000 };

/* The calls that Landlock does not govern, or only on a new kernel. Each list has those that make a
 * socket, those that change a file's mode, owner, times, length or attributes, and the one that
 * opens a file by its handle. It ends with 0. */
static const struct machine {
    uint32_t id;
    uint16_t open, openat; /* the first is 0 if it has none */
    uint16_t forbidden[28];
} machines[] = {
/* A program may use the calls of a smaller machine too. Each step adds to the time of every run, so
 * there are none for machines of another family. */
#if defined __x86_64__ || defined __i386__
    {0xC000003E, 2, 257, {41,  90,  91, 268, 92,  93,  94,  260, 132, 235,
                          261, 280, 76, 188, 189, 190, 197, 198, 199, 304}},
    {0x40000003, 5, 295, {102, 359, 15,  94,  306, 16,  95,  182, 198, 207, 212, 298, 30,
                          271, 299, 320, 412, 92,  193, 226, 227, 228, 235, 236, 237, 342}},
#else /* 32-bit ARM, and then 64-bit ARM, RISC-V and LoongArch */
    {0x40000028, 5, 322, {281, 15,  94,  333, 16,  95,  182, 198, 207, 212, 325, 269,
                          326, 348, 412, 92,  193, 226, 227, 228, 235, 236, 237, 371}},
    {0xC00000B7, 0, 56, {198, 52, 53, 54, 55, 88, 45, 5, 6, 7, 14, 15, 16, 265}},
    {0xC00000F3, 0, 56, {198, 52, 53, 54, 55, 88, 45, 5, 6, 7, 14, 15, 16, 265}},
    {0xC0000102, 0, 56, {198, 52, 53, 54, 55, 88, 45, 5, 6, 7, 14, 15, 16, 265}},
#endif
};

/* These have one number everywhere: io_uring_setup and openat2, whose requests a filter cannot see,
 * and then fchmodat2, setxattrat, removexattrat and file_setattr. */
static const uint16_t of_all[] = {425, 437, 452, 463, 466, 469, 0};

static const struct step refusal = {RETURN, .value = FAIL_WITH | EACCES};
static const struct step consent = {RETURN, .value = ALLOW};

/* Each test skips to one refusal, which the last skips over. */
static struct step *forbid_calls(struct step *at, const uint16_t *numbers) {
    uint8_t left = 0;
    while (numbers[left])
        left++;
    for (; left > 0; left--)
        *at++ = (struct step){TEST, (uint8_t)(left - 1), left == 1, *numbers++};
    *at++ = refusal;
    return at;
}

/* O_TRUNC empties a file even if it is not opened for writing. */
static struct step *forbid_emptying(struct step *at, uint16_t number, uint32_t flags_argument) {
    *at++ = (struct step){TEST, 0, 6, number};
    *at++ = (struct step){LOAD, .value = ARGUMENTS + 8 * flags_argument};
    *at++ = (struct step){AND, .value = O_TRUNC | O_WRONLY | O_RDWR};
    *at++ = (struct step){TEST, 1, 0, O_TRUNC};
    *at++ = (struct step){TEST, 0, 1, O_TRUNC | O_WRONLY | O_RDWR};
    *at++ = refusal;
    *at++ = consent;
    return at;
}

static bool filter_calls(void) {
    struct step steps[64 * COUNT_OF(machines)], *at = steps;
    for (const struct machine *each = machines; each < machines + COUNT_OF(machines); each++) {
        *at++ = (struct step){LOAD, .value = MACHINE};
        struct step *test = at++;
        *at++ = (struct step){LOAD, .value = CALL_NUMBER};
        *at++ = (struct step){AND, .value = ~(uint32_t)X32_BIT};
        at = forbid_calls(forbid_calls(at, each->forbidden), of_all);
        at = forbid_emptying(each->open ? forbid_emptying(at, each->open, 1) : at, each->openat, 2);
        *at++ = consent;
        *test = (struct step){TEST, 0, (uint8_t)(at - test - 1), each->id};
    }
    *at++ = consent;
    const struct {
        unsigned short count;
        const struct step *steps;
    } filter = {(unsigned short)(at - steps), steps};
    return prctl(PR_SET_SECCOMP, FILTER_MODE, &filter) == 0;
}

/* With fixed addresses, a variable that has no value holds the same on every run. */
bool isolate(void) {
    enum { CLOSE_RANGE = 436, ON_EXEC = 4 };
    personality(ADDR_NO_RANDOMIZE);
    syscall(CLOSE_RANGE, STDERR_FILENO + 1, ~0U, ON_EXEC);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && filter_calls();
}

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, ASK_VERSION = 1, BENEATH = 1 };
enum { EXECUTE = 1, WRITE_FILE = 1 << 1, READ_FILE = 1 << 2, READ_FOLDER = 1 << 3 };
enum { MAKE_OR_REMOVE = 0x1FF0, REFER = 1 << 13, TRUNCATE = 1 << 14 };
enum { OUTSIDE_SOCKETS_AND_SIGNALS = 3 };

/* A path that is missing needs no rule. One that is no folder takes no rights of a folder. */
static bool allow(long rules, const char *path, uint64_t access) {
    const uint64_t of_file = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE;
    const struct __attribute__((packed)) {
        uint64_t access;
        int32_t file;
    } rule = {kind_of_path(path) == PATH_IS_FOLDER ? access : access & of_file,
              open(path, O_PATH | O_CLOEXEC)};
    if (rule.file < 0)
        return errno != EMFILE && errno != ENFILE;
    return (rule.access == 0 || syscall(ADD_RULE, rules, BENEATH, &rule, 0) == 0) &&
           close(rule.file) == 0;
}

/* The files of its streams may be written, since a program may open /dev/stdout. */
bool confine(const struct launch *launch) {
    const long version = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
    const uint64_t any_write =
        WRITE_FILE | MAKE_OR_REMOVE | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
    const uint64_t write = launch->confined ? any_write : 0;
    const uint64_t read = launch->readable ? EXECUTE | READ_FILE | READ_FOLDER : 0;
    const struct {
        uint64_t files, network, scopes;
    } forbidden = {write | read, .scopes = version >= 6 ? OUTSIDE_SOCKETS_AND_SIGNALS : 0};
    const long rules = syscall(CREATE_RULESET, &forbidden, sizeof forbidden, 0);
    bool allowed = rules >= 0 && allow(rules, ".", write) && allow(rules, "/dev/null", write) &&
                   allow(rules, launch->output, write) && allow(rules, launch->errors, write) &&
                   allow(rules, folder_of(launch->output).text, read) &&
                   (!launch->also_readable || allow(rules, launch->also_readable, read));
    for (char *const *path = launch->readable; allowed && path && *path; path++)
        allowed = allow(rules, *path, read);
    return allowed && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(RESTRICT_SELF, rules, 0) == 0;
}

#else

bool isolate(void) {
    errno = ENOSYS;
    return false;
}

bool confine(const struct launch *launch) {
    (void)launch;
    return isolate();
}

#endif
