#include "tools/stress/jobs/trouble.h"

#include "tools/stress/sentences/causes.inc"

#include <errno.h>

/* Python and Java get no signal, but their output stops at just that size. */
static bool met_file_limit(const struct job *job, long long limit) {
    const long long printed = size_of_file(output_of(job).text);
    return limit > 0 && limit < largest_file_of(job) && printed <= job->most_output &&
           (ended_by(job, "SIGXFSZ") || printed == limit ||
            size_of_file(errors_of(job).text) == limit);
}

/* The option of ulimit whose limit the job has met before our own, or NULL. The kernel counts time
 * for its limit more roughly than it reports it. */
static const char *limit_met_by(const struct job *job) {
    const struct shell_limits shell = limits_of_shell();
    if (met_file_limit(job, shell.file_bytes))
        return "-f";
    if (job->state == ENDED && shell.seconds > 0 &&
        job->usage.seconds > (double)shell.seconds / 2 &&
        (ended_by(job, "SIGXCPU") || ended_by(job, "SIGKILL")))
        return "-t";
    return NULL;
}

/* A program whose writing failed for lack of room looks just like a wrong one, so we try to
 * write. */
struct message trouble_with(const struct job *job) {
    errno = job->error;
    if (job->state == UNSTARTED)
        return SAY(CANNOT_START, reason_for(job->error));
    if (job->state == FLOODED && job->was_cramped)
        return nothing();
    errno = job->was_cramped ? ENOSPC : errno;
    if (job->state == UNSTORED || job->was_cramped ||
        !write_file(path_with(job->name.text, ".room").text, span_of("room")))
        return say_unwritten(folder_of(job->name.text).text);
    const char *option = limit_met_by(job);
    return option ? SAY(SHELL_HAS_LIMIT, option) : nothing();
}

/* The 64 MB of stack that macOS always allows are enough for any right program. */
struct message limit_to_suspect(const struct job *job) {
    const long long stack = limits_of_shell().stack_bytes;
    if (stack > 0 && stack < job->stack / 8 && ended_by(job, "SIGSEGV"))
        return SAY(SHELL_HAS_LIMIT, "-s");
    return limits_of_shell().memory_bytes > 0 ? SAY(SHELL_HAS_LIMIT, "-v / -d") : nothing();
}
