/* This is linked into every checked program, as C or C++ of any standard. It calls nothing whose
 * name a student might have given to a variable, such as dup or signal. */
#undef _GNU_SOURCE
#define _GNU_SOURCE 1
#define __replacement_assert librarys_own_assert /* so that it can be defined below */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#undef __replacement_assert

#ifdef __cplusplus
extern "C" {
#endif

enum { STATUS_OF_CHECKS = 86 }; /* as in languages.h */

static int first_stderr;

/* The program may have closed or reopened its stderr. And the checks may end it before it has
 * written what it has printed. */
static void prepare_to_report(void) {
    fflush(stdout);
    dup2(first_stderr, 2);
}

void __asan_on_error(void) {
    prepare_to_report();
}

void __ubsan_on_report(void) {
    prepare_to_report();
}

/* A division whose result is never used is not in the judged program, and must not end this one.
 * The instruction is div or idiv, whose length follows from its prefixes and its operand. */
__attribute__((unused)) static size_t length_of_division(const unsigned char *code) {
    size_t length = 0;
    unsigned mode, base;
    while (code[length] != 0xF6 && code[length] != 0xF7)
        length++;
    mode = code[length + 1] >> 6;
    base = code[length + 1] & 7;
    length += 2;
    if (mode != 3 && base == 4)
        base = code[length++] & 7;
    return length + (mode == 1 ? 1 : mode == 2 || (mode == 0 && base == 5) ? 4 : 0);
}

#if defined _WIN32 && (defined __x86_64__ || defined __i386__)
void *__stdcall AddVectoredExceptionHandler(unsigned long, long(__stdcall *)(char **));

/* The two pointers lead to the exception's code and to the registers. windows.h is slow to read. */
static long __stdcall skip_division(char **exception) {
    unsigned char **next = (unsigned char **)(exception[1] + (sizeof(void *) == 8 ? 0xF8 : 0xB8));
    if (*(unsigned *)exception[0] != 0xC0000094)
        return 0;
    *next += length_of_division(*next);
    return -1;
}

static void skip_divisions(void) {
    AddVectoredExceptionHandler(1, skip_division);
}
#elif defined __linux__ && (defined __x86_64__ || defined __i386__)
static void skip_division(int number, siginfo_t *cause, void *context) {
    greg_t *next = &((ucontext_t *)context)->uc_mcontext.gregs[sizeof(void *) == 8 ? 16 : 14];
    (void)number, (void)cause;
    *next += (greg_t)length_of_division((const unsigned char *)*next);
}

static void skip_divisions(void) {
    static struct sigaction action;
    action.sa_sigaction = skip_division;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGFPE, &action, NULL);
}
#else
static void skip_divisions(void) {
}
#endif

#ifdef COINSHIFT_BARE
/* Without the sanitizers' library, GCC's checks of an index and of a return need only these. */
struct place {
    const char *file;
    unsigned line;
};

static void stop(const char *file, unsigned line, const char *what, int number) {
    prepare_to_report();
    fprintf(fdopen(2, "w"), "\n%s:%u: runtime error: %s %d\n", file, line, what, number);
    exit(STATUS_OF_CHECKS);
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
#else
void __asan_set_error_report_callback(void (*)(const char *));
const char *__asan_get_report_description(void);

/* The sanitizer is told to go on after any error that it can. Only an overlap is to be gone past.
 */
static void stop_unless_overlap(const char *report) {
    const char *kind = __asan_get_report_description();
    (void)report; /* which in an old GCC has the earlier reports too */
    if (!kind || !strstr(kind, "-param-overlap"))
        _exit(STATUS_OF_CHECKS);
}
#endif

__attribute__((constructor(101))) static void prepare_checks(void) {
#ifdef _WIN32
    first_stderr = _dup(2);
#else
    first_stderr = fcntl(2, F_DUPFD, 10);
#endif
#if defined __GLIBC__ || defined __APPLE__
    /* An old sanitizer reports before it calls us, so what the program can close is only a copy. */
    stderr = fdopen(fcntl(2, F_DUPFD, 10), "w");
    setvbuf(stderr, NULL, _IONBF, 0);
#endif
#ifndef COINSHIFT_BARE
    __asan_set_error_report_callback(stop_unless_overlap);
#endif
    if (getenv("COINSHIFT_IS_RIGHT"))
        skip_divisions();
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
