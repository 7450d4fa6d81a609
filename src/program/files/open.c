#include "program/files/open.h"

#ifdef _WIN32

#include <errno.h>
#include <windows.h>

FILE *open_file(const char *path, const char *mode) {
    wchar_t wide_path[4096], wide_mode[8];
    errno = ENAMETOOLONG;
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide_path, ARRAYSIZE(wide_path)) &&
                   MultiByteToWideChar(CP_UTF8, 0, mode, -1, wide_mode, ARRAYSIZE(wide_mode))
               ? _wfopen(wide_path, wide_mode)
               : NULL;
}

/* tmpfile would use the root of the drive, where few users may write. */
FILE *open_scratch_file(void) {
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH + 1];
    errno = EACCES;
    if (!GetTempPathW(ARRAYSIZE(folder), folder) || !GetTempFileNameW(folder, L"cs", 0, path))
        return NULL;
    return _wfopen(path, L"w+bD");
}

#else

FILE *open_file(const char *path, const char *mode) {
    return fopen(path, mode);
}

FILE *open_scratch_file(void) {
    return tmpfile();
}

#endif
