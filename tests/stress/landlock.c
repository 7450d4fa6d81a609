/* Usage: landlock                       prints the version of this kernel's Landlock, or fails
 *        landlock --without COMMAND...  runs it as on a kernel before 5.9, which has none
 *        landlock --nothing COMMAND...  the same, where namespaces are forbidden too */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CLOSE_RANGE = 436, LANDLOCK_CREATE_RULESET = 444 };

int main(int argc, char **argv) {
    const long version = syscall(LANDLOCK_CREATE_RULESET, NULL, 0, 1);
    if (argc < 3)
        return version < 1 || printf("%ld\n", version) < 0;
    const unsigned unshare = strcmp(argv[1], "--nothing") == 0 ? SYS_unshare : CLOSE_RANGE;
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, unshare, 2, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, CLOSE_RANGE, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, LANDLOCK_CREATE_RULESET, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    const struct sock_fprog filter = {sizeof steps / sizeof steps[0], steps};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0)
        execvp(argv[2], argv + 2);
    return 1;
}
