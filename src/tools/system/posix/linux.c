/* What only Linux has: a rename that replaces nothing, and the figures of a process that is still
 * running. */
#include "tools/system/posix/posix.h"

#ifdef __linux__

#include <sys/syscall.h>

bool rename_unless_taken(const char *from, const char *to) {
    enum { NO_REPLACING = 1 };
    return syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, NO_REPLACING) == 0;
}

struct proc_text {
    char text[4096];
};

static struct proc_text read_about(long id, const char *subject) {
    struct proc_text text;
    snprintf(text.text, sizeof text.text, "/proc/%ld/task/%ld/%s", id, id, subject);
    if (strcmp(subject, "stat") == 0) /* which must cover every thread */
        snprintf(text.text, sizeof text.text, "/proc/%ld/stat", id);
    const int file = open(text.text, O_RDONLY);
    const ssize_t length = file < 0 ? 0 : read(file, text.text, sizeof text.text - 1);
    text.text[length > 0 ? length : 0] = '\0';
    if (file >= 0)
        close(file);
    return text;
}

/* After the name, which is in brackets, fields 12 to 15 are the user and system times of the
 * process and of the children that it has waited for. */
static double seconds_used_by(long id) {
    enum { FIRST_TIME = 12, LAST_TIME = 15 };
    const struct proc_text stat = read_about(id, "stat");
    const char *field = strrchr(stat.text, ')');
    double ticks = 0;
    for (int number = 1; field && number <= LAST_TIME; number++) {
        field = strchr(field + 1, ' ');
        if (field && number >= FIRST_TIME)
            ticks += strtod(field, NULL);
    }
    return ticks / (double)sysconf(_SC_CLK_TCK);
}

static long long peak_memory_of(long id) {
    static const char label[] = "\nVmHWM:"; /* which a figure in kilobytes follows */
    const struct proc_text status = read_about(id, "status");
    const char *line = strstr(status.text, label);
    return line ? 1024 * strtoll(line + strlen(label), NULL, 10) : 0;
}

/* A process and its descendants. */
struct family {
    long ids[1024];
    size_t count;
};

static void add_children(struct family *family, long parent) {
    struct proc_text children = read_about(parent, "children");
    char *rest = children.text;
    while (family->count < COUNT_OF(family->ids)) {
        const long child = strtol(rest, &rest, 10);
        if (child <= 0)
            return;
        family->ids[family->count++] = child;
    }
}

/* Times add up. Memory does not, since a child shares its parent's. */
void measure_process(const struct process *process, struct usage *usage) {
    struct family family = {.ids = {process->id}, .count = 1};
    double seconds = 0;
    for (size_t next = 0; next < family.count; next++) {
        const long id = family.ids[next];
        const long long peak_memory = peak_memory_of(id);
        seconds += seconds_used_by(id);
        raise_usage(usage, (struct usage){seconds, peak_memory});
        add_children(&family, id);
    }
}

#else

bool rename_unless_taken(const char *from, const char *to) {
    (void)from, (void)to;
    errno = ENOSYS;
    return false;
}

void measure_process(const struct process *process, struct usage *usage) {
    (void)process, (void)usage;
}

#endif
