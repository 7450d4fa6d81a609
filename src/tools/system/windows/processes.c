/* Starting, measuring, stopping and collecting a process. */
#include "tools/system/windows/wide.h"

#include <psapi.h>
#include <wchar.h>

/* Writes a word as a C runtime reads it back: backslashes are doubled only before a quote. */
static char *write_word(char *at, const char *word) {
    if (word[0] && !strpbrk(word, " \t\n\""))
        return at + sprintf(at, "%s", word);
    *at++ = '"';
    for (size_t backslashes = 0;; word++) {
        const size_t escapes = *word == '"' ? backslashes + 1 : *word ? 0 : backslashes;
        at = (char *)memset(at, '\\', escapes) + escapes;
        if (!*word)
            return at + sprintf(at, "\"");
        backslashes = *word == '\\' ? backslashes + 1 : 0;
        *at++ = *word;
    }
}

static char *join_words(char *const *words) {
    size_t size = 1;
    for (size_t i = 0; words[i]; i++)
        size += 2 * strlen(words[i]) + 3;
    char *line = malloc(size), *at = line;
    for (size_t i = 0; line && words[i]; i++)
        at = write_word(at + sprintf(at, "%s", i ? " " : ""), words[i]);
    return line;
}

/* Windows ends the job's processes when its handle closes, even if this process is killed. */
static HANDLE make_group(void) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    HANDLE group = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(group, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return group;
}

/* A process of low integrity may write only to what is labelled low, and so may its children. */
static HANDLE low_integrity_token(void) {
    HANDLE own, low = NULL;
    TOKEN_MANDATORY_LABEL label = {{NULL, SE_GROUP_INTEGRITY}};
    if (!OpenProcessToken(GetCurrentProcess(), MAXIMUM_ALLOWED, &own))
        return NULL;
    const bool made =
        DuplicateTokenEx(own, MAXIMUM_ALLOWED, NULL, SecurityImpersonation, TokenPrimary, &low) &&
        ConvertStringSidToSidA("S-1-16-4096", &label.Label.Sid) &&
        SetTokenInformation(low, TokenIntegrityLevel, &label,
                            (DWORD)sizeof label + GetLengthSid(label.Label.Sid));
    LocalFree(label.Label.Sid);
    CloseHandle(own);
    return made ? low : NULL;
}

/* A label reaches only the files that are made after it, so the folder gets it while it is
 * empty. */
bool make_confined_folder(const char *path) {
    PSECURITY_DESCRIPTOR label = NULL;
    if (!make_folder(path) && errno != EEXIST)
        return false;
    const bool labelled = (ConvertStringSecurityDescriptorToSecurityDescriptorA(
                               "S:(ML;OICI;NW;;;LW)", SDDL_REVISION_1, &label, NULL) &&
                           SetFileSecurityW(widen(path).text, LABEL_SECURITY_INFORMATION, label)) ||
                          fail();
    LocalFree(label);
    return labelled;
}

struct shell_limits limits_of_shell(void) {
    return (struct shell_limits){0};
}

/* A block of variables has each as NAME=value and a NUL, and ends with another NUL. */
static bool has_namesake(const wchar_t *block, const wchar_t *end, const wchar_t *variable) {
    const size_t length = wcscspn(variable + 1, L"=") + 2;
    for (; block < end; block += wcslen(block) + 1)
        if (_wcsnicmp(block, variable, length) == 0)
            return true;
    return false;
}

static wchar_t *block_of_variables(const struct launch *launch) {
    static wchar_t block[8 * LONGEST_TEXT];
    wchar_t *end = block, *ours = launch->inherits_variables ? GetEnvironmentStringsW() : NULL;
    const wchar_t *last = block + ARRAYSIZE(block) - 2;
    for (char *const *variable = launch->variables; variable && *variable; variable++)
        end += MultiByteToWideChar(CP_UTF8, 0, *variable, -1, end, (int)(last - end));
    for (const wchar_t *own = ours; own && *own; own += wcslen(own) + 1)
        if (!has_namesake(block, end, own) && wcslen(own) < (size_t)(last - end))
            end = wmemcpy(end, own, wcslen(own) + 1) + wcslen(own) + 1;
    if (ours)
        FreeEnvironmentStringsW(ours);
    end[0] = end[1] = L'\0';
    return block;
}

static bool create(const struct launch *launch, STARTUPINFOW *startup, PROCESS_INFORMATION *child) {
    static wchar_t line[LONGEST_TEXT];
    static HANDLE token;
    const DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | CREATE_UNICODE_ENVIRONMENT;
    const struct wide_path folder = widen(launch->folder);
    wchar_t *variables = block_of_variables(launch);
    char *joined = join_words(launch->words);
    const bool spelled = joined && MultiByteToWideChar(CP_UTF8, 0, joined, -1, line, LONGEST_TEXT);
    free(joined);
    if (!launch->confined)
        return spelled && CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, variables,
                                         folder.text, startup, child);
    token = token ? token : low_integrity_token();
    return spelled && token &&
           CreateProcessAsUserW(token, NULL, line, NULL, NULL, TRUE, flags, variables, folder.text,
                                startup, child);
}

bool start_process(struct process *process, const struct launch *launch) {
    errno = ENOSYS;
    if (launch->readable || launch->view)
        return false;
    const DWORD appending = FILE_GENERIC_WRITE & ~(DWORD)FILE_WRITE_DATA;
    const HANDLE streams[] = {
        open_shared(launch->input ? launch->input : "NUL", GENERIC_READ, OPEN_EXISTING),
        open_shared(launch->output, appending, OPEN_ALWAYS),
        open_shared(launch->errors, appending, OPEN_ALWAYS)};
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = streams[0],
                            .hStdOutput = streams[1],
                            .hStdError = streams[2]};
    PROCESS_INFORMATION child = {0};
    const bool opened = (streams[0] != INVALID_HANDLE_VALUE && streams[1] != INVALID_HANDLE_VALUE &&
                         streams[2] != INVALID_HANDLE_VALUE) ||
                        fail();
    const bool started = opened && (create(launch, &startup, &child) || fail());
    for (int i = 0; i < 3; i++)
        CloseHandle(streams[i]);
    if (!started)
        return false;
    *process = (struct process){
        .id = (long)child.dwProcessId, .handle = child.hProcess, .group = make_group()};
    AssignProcessToJobObject(process->group, process->handle);
    ResumeThread(child.hThread);
    CloseHandle(child.hThread);
    return true;
}

/* The second call serves Windows 7, where a process that is in a job cannot join another. */
void stop_process(const struct process *process) {
    TerminateJobObject(process->group, 1);
    TerminateProcess(process->handle, 1);
}

static void raise_to_peak_of(HANDLE process, struct usage *usage) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    raise_usage(usage, (struct usage){.peak_memory = (long long)memory.PeakWorkingSetSize});
}

/* The job's own peak is of no use, since it counts memory that is reserved and never touched. */
void measure_process(const struct process *process, struct usage *usage) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account = {0};
    QueryInformationJobObject(process->group, JobObjectBasicAccountingInformation, &account,
                              sizeof account, NULL);
    const long long ticks = account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart;
    raise_usage(usage, (struct usage){.seconds = (double)ticks / 1e7});

    struct {
        DWORD assigned, listed;
        ULONG_PTR ids[64];
    } family = {0};
    QueryInformationJobObject(process->group, JobObjectBasicProcessIdList, &family, sizeof family,
                              NULL);
    raise_to_peak_of(process->handle, usage);
    for (DWORD i = 0; i < family.listed; i++) {
        HANDLE member =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)family.ids[i]);
        if (member) {
            raise_to_peak_of(member, usage);
            CloseHandle(member);
        }
    }
}

bool collect_process(const struct process *process, struct ending *ending, struct usage *usage) {
    DWORD status = 1;
    if (WaitForSingleObject(process->handle, 0) != WAIT_OBJECT_0)
        return false;
    measure_process(process, usage);
    GetExitCodeProcess(process->handle, &status);
    *ending = (struct ending){.status = (long)status};
    if (status >> 28 == 0xC) /* the codes of exceptions */
        snprintf(ending->crash, sizeof ending->crash, "0x%08lX", status);
    TerminateJobObject(process->group, 1);
    CloseHandle(process->group);
    CloseHandle(process->handle);
    return true;
}
