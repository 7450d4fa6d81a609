/* Confines a process with Linux's Landlock, which refuses it the files that are not on its lists.
 * The constants are those of landlock(7), whose headers not every C library has. */
#include "tools/system/posix/posix.h"

#ifdef __linux__

#include <stdint.h>
#include <sys/prctl.h>

enum { CALL_CREATE_RULESET = 444, CALL_ADD_RULE = 445, CALL_RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, BENEATH = 1 };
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
    return (rule.access == 0 || syscall(CALL_ADD_RULE, rules, BENEATH, &rule, 0) == 0) &&
           close(rule.file) == 0;
}

static bool allow_all(long rules, char *const *paths, uint64_t access) {
    for (; paths && *paths; paths++)
        if (!allow(rules, *paths, access))
            return false;
    return true;
}

/* The files of its streams may be written, since a program may open /dev/stdout. */
bool enter_landlock(const struct launch *launch) {
    const long version = syscall(CALL_CREATE_RULESET, NULL, 0, ASK_VERSION);
    const uint64_t any_write =
        WRITE_FILE | MAKE_OR_REMOVE | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
    const uint64_t write = launch->confined ? any_write : 0;
    const uint64_t list = launch->confined ? READ_FOLDER : 0;
    const uint64_t read = launch->readable ? EXECUTE | READ_FILE | list : 0;
    const struct {
        uint64_t files, network, scopes;
    } forbidden = {write | read, .scopes = version >= 6 ? OUTSIDE_SOCKETS_AND_SIGNALS : 0};
    const long rules = syscall(CALL_CREATE_RULESET, &forbidden, sizeof forbidden, 0);
    return rules >= 0 && allow(rules, ".", write) && allow(rules, "/dev/null", write) &&
           allow(rules, launch->output, write) && allow(rules, launch->errors, write) &&
           allow(rules, folder_of(launch->output).text, read) &&
           allow_all(rules, launch->readable, read) &&
           allow_all(rules, launch->also_readable, read) &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(CALL_RESTRICT_SELF, rules, 0) == 0;
}

#else

bool enter_landlock(const struct launch *launch) {
    (void)launch;
    errno = ENOSYS;
    return false;
}

#endif
