/* Paths, files, variables and consoles. */
#include "tools/system/windows/wide.h"

#include "program/text/unicode.h"

#include <io.h>

const bool on_windows = true;

/* Asks MinGW's runtime to expand *.cpp, which cmd leaves to each program. */
int _dowildcard = -1; /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

struct wide_path widen(const char *path) {
    struct wide_path wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, ARRAYSIZE(wide.text)))
        wide.text[0] = L'\0';
    return wide;
}

struct path narrow(const wchar_t *path) {
    struct path utf8;
    return WideCharToMultiByte(CP_UTF8, 0, path, -1, utf8.text, sizeof utf8.text, NULL, NULL)
               ? utf8
               : path_of("");
}

bool fail(void) {
    switch (GetLastError()) {
    case ERROR_ALREADY_EXISTS:
    case ERROR_FILE_EXISTS:
        errno = EEXIST;
        break;
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME:
        errno = ENOENT;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    case ERROR_BAD_EXE_FORMAT:
    case ERROR_EXE_MACHINE_TYPE_MISMATCH:
        errno = ENOEXEC;
        break;
    default:
        errno = EACCES;
    }
    return false;
}

struct path absolute_path(const char *path) {
    struct wide_path full;
    const DWORD length = GetFullPathNameW(widen(path).text, ARRAYSIZE(full.text), full.text, NULL);
    return length > 0 && length < ARRAYSIZE(full.text) ? narrow(full.text) : path_of(path);
}

struct path real_path(const char *path) {
    const struct path full = absolute_path(path);
    struct wide_path spelled;
    const DWORD length =
        GetLongPathNameW(widen(full.text).text, spelled.text, ARRAYSIZE(spelled.text));
    return length > 0 && length < ARRAYSIZE(spelled.text) ? narrow(spelled.text) : full;
}

struct path short_path(const char *path) {
    struct wide_path brief;
    const DWORD length = GetShortPathNameW(widen(path).text, brief.text, ARRAYSIZE(brief.text));
    return length > 0 && length < ARRAYSIZE(brief.text) ? narrow(brief.text) : path_of(path);
}

static struct path read_value(HKEY key, const wchar_t *name) {
    struct wide_path value;
    DWORD size = sizeof value.text;
    if (RegGetValueW(key, NULL, name, RRF_RT_REG_SZ, NULL, value.text, &size) != ERROR_SUCCESS)
        return path_of("");
    wchar_t *unquoted = value.text + (value.text[0] == L'"');
    unquoted[wcscspn(unquoted, L"\"")] = L'\0';
    return narrow(unquoted);
}

struct path installation_folder(const char *product) {
    static const char *const lists[] = {
        "Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall",
        "Software\\Wow6432Node\\Microsoft\\Windows\\CurrentVersion\\Uninstall"};
    for (int i = 0; i < 4; i++) { /* both lists for the computer, and then both for the user */
        HKEY key;
        if (RegOpenKeyExA(i < 2 ? HKEY_LOCAL_MACHINE : HKEY_CURRENT_USER,
                          path_in(lists[i % 2], product).text, 0, KEY_READ | KEY_WOW64_64KEY,
                          &key) != ERROR_SUCCESS)
            continue;
        const struct path location = read_value(key, L"InstallLocation");
        const struct path uninstaller = read_value(key, L"UninstallString");
        RegCloseKey(key);
        return there_is(location) || !there_is(uninstaller) ? location
                                                            : folder_of(uninstaller.text);
    }
    return path_of("");
}

void list_drives(struct strings *roots) {
    for (char root[] = "C:\\"; root[0] <= 'Z'; root[0]++)
        if (GetDriveTypeA(root) == DRIVE_FIXED)
            add_string(roots, root);
}

static bool has_attribute(const char *path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(widen(path).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute);
}

enum path_kind kind_of_path(const char *path) {
    if (GetFileAttributesW(widen(path).text) == INVALID_FILE_ATTRIBUTES)
        return PATH_IS_MISSING;
    return has_attribute(path, FILE_ATTRIBUTE_DIRECTORY) ? PATH_IS_FOLDER : PATH_IS_FILE;
}

HANDLE open_shared(const char *path, DWORD access, DWORD creation) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileW(widen(path).text, access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, &inherited, creation,
                       0, NULL);
}

/* It opens the file, because the size that its folder lists is out of date while it is being
 * written. */
long long size_of_file(const char *path) {
    LARGE_INTEGER size = {.QuadPart = 0};
    HANDLE file = open_shared(path, 0, OPEN_EXISTING);
    if (file != INVALID_HANDLE_VALUE) {
        GetFileSizeEx(file, &size);
        CloseHandle(file);
    }
    return size.QuadPart;
}

long long free_bytes_in(const char *folder) {
    ULARGE_INTEGER bytes;
    return GetDiskFreeSpaceExW(widen(folder).text, &bytes, NULL, NULL) ? (long long)bytes.QuadPart
                                                                       : -1;
}

bool is_executable(const char *path) {
    return is_among(suffix_of(path), ".exe .bat .cmd") && kind_of_path(path) == PATH_IS_FILE;
}

/* A link is a reparse point whose tag says that it stands for another name. OneDrive's files are
 * reparse points with other tags. One whose tag cannot be read is taken for a link. */
bool is_link(const char *path) {
    WIN32_FIND_DATAW entry;
    if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    HANDLE search = FindFirstFileW(widen(path).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return true;
    FindClose(search);
    const DWORD tag = entry.dwReserved0;
    return tag == 0 || IsReparseTagNameSurrogate(tag);
}

bool make_folder(const char *path) {
    return CreateDirectoryW(widen(path).text, NULL) || fail();
}

/* Rights for this user alone, since the folder may lie among those that all users share. */
static PSECURITY_DESCRIPTOR private_rights(void) {
    union {
        TOKEN_USER token;
        char room[sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE];
    } user;
    HANDLE token;
    DWORD size;
    char *name = NULL;
    PSECURITY_DESCRIPTOR rights = NULL;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return NULL;
    if (GetTokenInformation(token, TokenUser, &user, sizeof user, &size) &&
        ConvertSidToStringSidA(user.token.User.Sid, &name))
        ConvertStringSecurityDescriptorToSecurityDescriptorA(
            path_with(path_with("D:P(A;OICI;FA;;;", name).text, ")").text, SDDL_REVISION_1, &rights,
            NULL);
    LocalFree(name);
    CloseHandle(token);
    return rights;
}

static bool make_private_folder(const char *unused, const char *path) {
    SECURITY_ATTRIBUTES rights = {sizeof rights, private_rights(), FALSE};
    const bool made = CreateDirectoryW(widen(path).text, &rights) || fail();
    (void)unused;
    LocalFree(rights.lpSecurityDescriptor);
    return made;
}

static bool make_folder_in(const char *parent, struct path *made) {
    char name[32];
    snprintf(name, sizeof name, "coinshift-%08lx", GetCurrentProcessId());
    *made = take_free_name(path_in(parent, name).text, "", make_private_folder, NULL);
    return there_is(*made);
}

/* The usual folder lies under the user's name, which may be Chinese and have no short form. */
bool make_temporary_folder(struct path *made) {
    struct wide_path usual = {L""};
    GetTempPathW(ARRAYSIZE(usual.text), usual.text);
    const struct path parents[] = {narrow(usual.text), short_path(narrow(usual.text).text),
                                   path_of(get_variable("PUBLIC")),
                                   path_of(get_variable("ProgramData"))};
    for (size_t i = 0; i < ARRAYSIZE(parents); i++)
        if (is_ascii_text(span_of(parents[i].text)) && make_folder_in(parents[i].text, made))
            return true;
    return make_folder_in(parents[0].text, made);
}

bool add_names_in(const char *folder, struct strings *names) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(path_in(folder, "*").text).text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_FILE_NOT_FOUND || fail(); /* an empty drive has no "." */
    bool added = true;
    do {
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0)
            added = add_string(names, narrow(entry.cFileName).text);
    } while (added && FindNextFileW(search, &entry));
    FindClose(search);
    return added;
}

void allow_removal(const char *path) {
    SetFileAttributesW(widen(path).text, FILE_ATTRIBUTE_NORMAL);
}

bool remove_entry(const char *path) {
    return DeleteFileW(widen(path).text) || RemoveDirectoryW(widen(path).text) || fail();
}

int mode_of(const char *path) {
    (void)path;
    return USUAL_MODE;
}

void set_mode(const char *path, int mode) {
    (void)path, (void)mode;
}

bool rename_file(const char *from, const char *to) {
    return MoveFileExW(widen(from).text, widen(to).text, 0) || fail();
}

bool is_locked(const char *path) {
    HANDLE file = open_shared(path, GENERIC_WRITE | DELETE, OPEN_EXISTING);
    if (file == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(file);
    return false;
}

const char *get_variable(const char *name) {
    static wchar_t wide_value[LONGEST_TEXT];
    static char value[3 * LONGEST_TEXT];
    if (!GetEnvironmentVariableW(widen(name).text, wide_value, LONGEST_TEXT))
        return "";
    WideCharToMultiByte(CP_UTF8, 0, wide_value, -1, value, sizeof value, NULL, NULL);
    return value;
}

size_t decode_gbk(struct span text, char *buffer, size_t size) {
    return gbk_to_utf8(text, buffer, size);
}

bool is_terminal(FILE *stream) {
    return is_windows_console(stream);
}

bool enable_escapes(FILE *stream) {
    HANDLE console =
        (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
    DWORD mode;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}
