/* Workers that take turns, and the signals that wake them. */
#include "tools/system/posix/posix.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t signalled = PTHREAD_COND_INITIALIZER;
static sigset_t awaited;
static atomic_bool interrupted;
static void (*the_work)(void);

/* Wakes the workers at each signal. It first waits for the turn, so that a worker which is about to
 * wait has begun to, and does not miss the call. */
static void *await_signals(void *unused) {
    for (int number; sigwait(&awaited, &number) == 0;) {
        if (number != SIGCHLD)
            interrupted = true;
        pthread_mutex_lock(&turn);
        pthread_mutex_unlock(&turn);
        pthread_cond_broadcast(&signalled);
    }
    return unused;
}

/* Some systems drop a signal that has no handler, even while it is awaited. */
static void do_nothing(int number) {
    (void)number;
}

static bool start_thread(pthread_t *thread, void *(*body)(void *)) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 4 << 20);
    errno = pthread_create(thread, &attributes, body, NULL);
    pthread_attr_destroy(&attributes);
    return errno == 0;
}

bool prepare_for_processes(void) {
    static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = do_nothing};
    sigaction(SIGCHLD, &action, NULL);
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    for (size_t i = 0; i < COUNT_OF(interruptions); i++)
        if (sigaction(interruptions[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&awaited, interruptions[i]); /* nohup ignores one, which stays ignored */

    sigset_t blocked = awaited;
    sigaddset(&blocked, SIGPIPE); /* with these two blocked, a write fails and does not end us */
    sigaddset(&blocked, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &blocked, NULL);
    pthread_mutex_lock(&turn);
    pthread_t thread;
    return start_thread(&thread, await_signals) && pthread_detach(thread) == 0;
}

bool was_interrupted(void) {
    return interrupted;
}

static void *work_in_turn(void *unused) {
    pthread_mutex_lock(&turn);
    the_work();
    pthread_mutex_unlock(&turn);
    return unused;
}

void work_side_by_side(void (*work)(void), size_t count) {
    pthread_t others[MAX_WORKERS];
    size_t started = 0;
    the_work = work;
    while (started + 1 < count && start_thread(&others[started], work_in_turn))
        started++;
    work();
    pthread_mutex_unlock(&turn);
    while (started > 0)
        pthread_join(others[--started], NULL);
    pthread_mutex_lock(&turn);
}

static void (*the_task)(void); /* NULL once it is over */

static void *do_task(void *unused) {
    the_task();
    pthread_mutex_lock(&turn);
    the_task = NULL;
    pthread_mutex_unlock(&turn);
    pthread_cond_broadcast(&signalled);
    return unused;
}

void call_aside(void (*task)(void)) {
    pthread_t thread;
    the_task = task;
    if (!start_thread(&thread, do_task)) {
        task();
        return;
    }
    pthread_detach(thread);
    while (the_task && !interrupted)
        wait_a_moment(NULL);
}

void wait_a_moment(const struct process *process) {
    enum { SECOND = 1000000000 };
    struct timespec until;
    (void)process; /* the end of any child wakes every worker */
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += SECOND / 100;
    until.tv_sec += until.tv_nsec / SECOND;
    until.tv_nsec %= SECOND;
    pthread_cond_timedwait(&signalled, &turn, &until);
}

int count_processors(void) {
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (int)count : 1;
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
