/* Starting, stopping and collecting a process. */
#include "tools/system/posix/posix.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#ifdef __APPLE__
enum { MAXRSS_UNIT = 1 };
#else
enum { MAXRSS_UNIT = 1024 };
#endif

static bool redirect(int stream, const char *path, int flags) {
    const int file = open(path, flags, 0666);
    return file == stream || (file >= 0 && dup2(file, stream) >= 0 && close(file) == 0);
}

/* A resource is an int or an unsigned enum, by the C library, and this type converts to both. */
static void set_limit(unsigned char resource, long long amount) {
    struct rlimit limit;
    if (amount == 0 || getrlimit(resource, &limit) != 0)
        return;
    limit.rlim_cur = (unsigned long long)amount < limit.rlim_max ? (rlim_t)amount : limit.rlim_max;
    setrlimit(resource, &limit);
}

static long long limit_on(unsigned char resource, bool is_raised) {
    struct rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(resource, &limit);
    const rlim_t amount = is_raised ? limit.rlim_max : limit.rlim_cur;
    return amount == RLIM_INFINITY ? 0 : (long long)amount;
}

/* For the limits that set_limit sets, only the hard one matters, since it raises the soft one. */
struct shell_limits limits_of_shell(void) {
    const long long addresses = limit_on(RLIMIT_AS, false);
    return (struct shell_limits){limit_on(RLIMIT_FSIZE, true), limit_on(RLIMIT_CPU, true),
                                 addresses ? addresses : limit_on(RLIMIT_DATA, false),
                                 limit_on(RLIMIT_STACK, true)};
}

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS does not declare it */

/* Runs in the child. A session of its own lets one signal reach the program's children too. */
static bool set_up(const struct launch *launch) {
    const int appending = O_WRONLY | O_CREAT | O_APPEND;
    static char *no_variables[] = {NULL};
    sigset_t none;
    sigemptyset(&none);
    setsid();
    sigprocmask(SIG_SETMASK, &none, NULL);
    if (!launch->inherits_variables)
        environ = no_variables;
    for (char *const *variable = launch->variables; variable && *variable; variable++)
        putenv(*variable);
    /* A limit of 0 would not stop a dump that goes to a program such as apport. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1});
    set_limit(RLIMIT_FSIZE, launch->largest_file);
    set_limit(RLIMIT_STACK, launch->stack);
    set_limit(RLIMIT_CPU, launch->processor_seconds);
    alarm(launch->lifetime);
    if (!redirect(STDIN_FILENO, launch->input ? launch->input : "/dev/null", O_RDONLY) ||
        !redirect(STDOUT_FILENO, launch->output, appending) ||
        !redirect(STDERR_FILENO, launch->errors, appending) || chdir(launch->folder) != 0)
        return false;
    /* The filter of calls comes last, since it would stop the making of a view. */
    if (launch->confined || launch->readable) {
        const bool entered = launch->view ? enter_view(launch) : enter_landlock(launch);
        if (!entered || !drop_privileges())
            return false;
    }
    const bool is_isolated = launch->isolated && isolate();
    return is_isolated || !launch->confined;
}

static void send_number(int descriptor, long long number) {
    if (write(descriptor, &number, sizeof number) < 0)
        _exit(EXIT_FAILURE);
}

/* The child sends the memory that it has from us, as late as it can, since setting up adds to that.
 * Then it sends its errno if it cannot start. */
static void become(const struct launch *launch, int to_parent) {
    const int error = set_up(launch) ? 0 : errno;
    struct rusage used = {0};
    getrusage(RUSAGE_SELF, &used);
    send_number(to_parent, (long long)used.ru_maxrss * MAXRSS_UNIT);
    if (error == 0)
        execvp(launch->words[0], launch->words);
    send_number(to_parent, error ? error : errno);
    _exit(EXIT_FAILURE);
}

bool start_process(struct process *process, const struct launch *launch) {
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    const pid_t child = fork();
    long long error = errno;
    if (child == 0)
        become(launch, ends[1]);
    close(ends[1]);
    *process = (struct process){.id = child};
    const bool started = child > 0 &&
                         read(ends[0], &process->inherited_memory, sizeof(long long)) > 0 &&
                         read(ends[0], &error, sizeof error) == 0;
    close(ends[0]);
    if (child > 0 && !started)
        waitpid(child, NULL, 0);
    errno = (int)error;
    return started;
}

void stop_process(const struct process *process) {
    kill(-(pid_t)process->id, SIGKILL);
}

static void name_signal(int number, struct ending *ending) {
    static const char *const names[] = {
        [SIGABRT] = "SIGABRT", [SIGALRM] = "SIGALRM", [SIGBUS] = "SIGBUS",   [SIGFPE] = "SIGFPE",
        [SIGHUP] = "SIGHUP",   [SIGILL] = "SIGILL",   [SIGINT] = "SIGINT",   [SIGKILL] = "SIGKILL",
        [SIGPIPE] = "SIGPIPE", [SIGSEGV] = "SIGSEGV", [SIGTERM] = "SIGTERM", [SIGTRAP] = "SIGTRAP",
        [SIGXCPU] = "SIGXCPU", [SIGXFSZ] = "SIGXFSZ"};
    if ((size_t)number < COUNT_OF(names) && names[number])
        snprintf(ending->crash, sizeof ending->crash, "%s", names[number]);
    else
        snprintf(ending->crash, sizeof ending->crash, "SIG%d", number);
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* The system's figure for the peak includes what the child inherited from us before its exec. If it
 * is not clearly more than that, it says nothing of the program, and our own measurements stand. */
bool collect_process(const struct process *process, struct ending *ending, struct usage *usage) {
    int status;
    struct rusage used;
    if (wait4((pid_t)process->id, &status, WNOHANG, &used) <= 0)
        return false;
    stop_process(process);
    const long long peak = (long long)used.ru_maxrss * MAXRSS_UNIT;
    const long long least = 1; /* rounds up to 1 MB */
    raise_usage(usage, (struct usage){seconds_of(used.ru_utime) + seconds_of(used.ru_stime),
                                      peak > process->inherited_memory + (1 << 20) ? peak : least});
    *ending =
        (struct ending){WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status), ""};
    if (WIFSIGNALED(status))
        name_signal(WTERMSIG(status), ending);
    return true;
}
