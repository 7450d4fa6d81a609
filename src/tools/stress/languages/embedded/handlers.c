/* This is linked into every checked program, as C or C++ of any standard. It calls nothing whose
 * name a student might have given to a variable, such as dup or signal. The compiler's flags define
 * COINSHIFT_STATUS, with which it ends a program that has an error. */
#undef _GNU_SOURCE
#define _GNU_SOURCE 1
#define __replacement_assert librarys_own_assert /* so that it can be defined below */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#undef __replacement_assert

#ifdef __cplusplus
extern "C" {
#endif

/* A student's global named dup2 would take the place of the function. These names are reserved. */
#if defined __GLIBC__
int __dup2(int, int);
int __fcntl(int, int, ...);
#define DUP2 __dup2
#define FCNTL __fcntl
#elif defined _WIN32
#define DUP2 _dup2
#else
#define DUP2 dup2
#define FCNTL fcntl
#endif

static int first_stderr;

/* The checks are about to report, and may then end the program. So what it has printed is written
 * out, and stderr is put back, in case the program has closed or reopened it. */
static void prepare_to_report(void) {
    fflush(stdout);
    DUP2(first_stderr, 2);
}

void __asan_on_error(void) {
    prepare_to_report();
}

void __ubsan_on_report(void) {
    prepare_to_report();
}

#ifdef COINSHIFT_LIGHT
/* The lighter checks are linked without the sanitizers' library. These functions take its place for
 * a bad index, a missing return and a division by zero. */
struct place {
    const char *file;
    unsigned line;
};

static void stop(const char *file, unsigned line, const char *what, int number) {
    prepare_to_report();
    fprintf(fdopen(2, "w"), "\n%s:%u: runtime error: %s %d\n", file, line, what, number);
    exit(COINSHIFT_STATUS);
}

void coinshift_no_return(const char *file, unsigned line) {
    stop(file, line, "end of a value-returning function", 0);
}

void __ubsan_handle_missing_return(void *place) {
    coinshift_no_return(((struct place *)place)->file, ((struct place *)place)->line);
}

void __ubsan_handle_out_of_bounds(void *place, void *index) {
    stop(((struct place *)place)->file, ((struct place *)place)->line, "index", (int)(size_t)index);
}

void __ubsan_handle_divrem_overflow(void *place, void *dividend, void *divisor) {
    (void)dividend;
    if (!divisor)
        stop(((struct place *)place)->file, ((struct place *)place)->line, "division by zero", 0);
}
#else
void __asan_set_error_report_callback(void (*)(const char *));
const char *__asan_get_report_description(void);

/* An overlapping copy is only a warning, so the sanitizer is told to go on after its reports. This
 * ends the program after any other. */
static void stop_unless_overlap(const char *report) {
    const char *kind = __asan_get_report_description();
    (void)report; /* it cannot tell the kind, since in an old GCC it holds earlier reports too */
    if (!kind || !strstr(kind, "-param-overlap"))
        _exit(COINSHIFT_STATUS);
}
#endif

__attribute__((constructor(101))) static void prepare_checks(void) {
#ifdef _WIN32
    first_stderr = _dup(2);
#else
    first_stderr = FCNTL(2, F_DUPFD, 10);
#endif
#if defined __GLIBC__ || defined __APPLE__
    /* An old sanitizer writes to descriptor 2 before we could put that back. So stderr gets a copy
     * of the descriptor, and fclose(stderr) closes only the copy. */
    stderr = fdopen(FCNTL(2, F_DUPFD, 10), "w");
    setvbuf(stderr, NULL, _IONBF, 0);
#endif
#ifndef COINSHIFT_LIGHT
    __asan_set_error_report_callback(stop_unless_overlap);
#endif
}

#ifdef COINSHIFT_WRAPS
/* What a variable with no value holds differs from one computer to the next, and is often a zero
 * that hides the bug. So the stack is filled, and main is called well within the filled part. */
__attribute__((noinline, no_sanitize_address)) static void fill_stack(void) {
    volatile unsigned words[4096];
    unsigned i;
    for (i = 0; i < 4096; i++)
        words[i] = 0x01010101;
}

int __real_main(int, char **, char **);

__attribute__((no_sanitize_address)) int __wrap_main(int count, char **words, char **variables) {
    fill_stack();
    *(volatile char *)__builtin_alloca(256) = 0;
    return __real_main(count, words, variables);
}
#endif

#ifdef __cplusplus
}

/* The standard has the other forms of delete call the plain one, but the sanitizer's own do not.
 * They would be handed the memory of a program that has its own new and delete, as for a pool. */
__attribute__((weak)) void operator delete(void *memory, size_t) {
    operator delete(memory);
}

__attribute__((weak)) void operator delete[](void *memory, size_t) {
    operator delete[](memory);
}

/* Before GCC 12, the library reports a bad index on stdout, where the text is lost. This source
 * comes first in the link, so its function replaces the library's. */
namespace std {
inline __attribute__((used)) void __replacement_assert(const char *, int, const char *,
                                                       const char *claim) {
    prepare_to_report();
    FILE *report = fdopen(2, "w");
    fprintf(report, "\nAssertion '%s' failed.\n", claim);
    fflush(report);
    __builtin_abort();
}
} // namespace std
#endif
