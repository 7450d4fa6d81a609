/* Workers that take turns, and Ctrl-C. */
#include "tools/system/windows/wide.h"

#include <process.h>
#include <stdatomic.h>

static CRITICAL_SECTION turn;
static atomic_bool interrupted;
static void (*the_work)(void);

static BOOL WINAPI note_interruption(DWORD event) {
    interrupted = true;
    if (event == CTRL_CLOSE_EVENT) /* the process ends when this returns, so let it tidy up */
        Sleep(3000);
    return TRUE;
}

bool prepare_for_processes(void) {
    /* Children inherit this, so that a crash or a missing DLL opens no dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    InitializeCriticalSection(&turn);
    EnterCriticalSection(&turn);
    return SetConsoleCtrlHandler(note_interruption, TRUE) || fail();
}

bool was_interrupted(void) {
    return interrupted;
}

/* NULL on failure. */
static HANDLE start_thread(unsigned(__stdcall *body)(void *)) {
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    return (HANDLE)_beginthreadex(NULL, 0, body, NULL, 0, NULL);
}

static unsigned __stdcall work_in_turn(void *unused) {
    (void)unused;
    EnterCriticalSection(&turn);
    the_work();
    LeaveCriticalSection(&turn);
    return 0;
}

void work_side_by_side(void (*work)(void), size_t count) {
    HANDLE others[MAX_WORKERS];
    size_t started = 0;
    the_work = work;
    while (started + 1 < count) {
        others[started] = start_thread(work_in_turn);
        if (!others[started])
            break;
        started++;
    }
    work();
    LeaveCriticalSection(&turn);
    while (started > 0) {
        WaitForSingleObject(others[--started], INFINITE);
        CloseHandle(others[started]);
    }
    EnterCriticalSection(&turn);
}

static void (*the_task)(void);

static unsigned __stdcall do_task(void *unused) {
    (void)unused;
    the_task();
    return 0;
}

void call_aside(void (*task)(void)) {
    the_task = task;
    HANDLE thread = start_thread(do_task);
    if (!thread) {
        task();
        return;
    }
    LeaveCriticalSection(&turn);
    while (WaitForSingleObject(thread, 10) == WAIT_TIMEOUT && !interrupted)
        continue;
    EnterCriticalSection(&turn);
    CloseHandle(thread);
}

/* It waits on a copy of the handle, since another worker may collect the process and close that. */
void wait_a_moment(const struct process *process) {
    HANDLE self = GetCurrentProcess(), copy = NULL;
    if (process)
        DuplicateHandle(self, process->handle, self, &copy, SYNCHRONIZE, FALSE, 0);
    LeaveCriticalSection(&turn);
    WaitForSingleObject(copy ? copy : self, 10); /* to wait for ourselves is just to sleep */
    EnterCriticalSection(&turn);
    if (copy)
        CloseHandle(copy);
}

int count_processors(void) {
    SYSTEM_INFO facts;
    GetSystemInfo(&facts);
    return (int)facts.dwNumberOfProcessors;
}

double seconds_now(void) {
    return (double)GetTickCount64() / 1e3;
}
