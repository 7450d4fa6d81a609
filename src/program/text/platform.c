#include "program/text/platform.h"

#include <errno.h>

static bool write_plainly(FILE *stream, const char *bytes, size_t size) {
    return fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0;
}

#ifdef _WIN32

#include "program/text/unicode.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { GBK_CODE_PAGE = 936 };

void prepare_standard_streams(void) {
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        _setmode(descriptor, _O_BINARY);
}

/* The runtime's own splitting of the command line, which also expands *.cpp if a program asks. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands, int *mode);
extern int _dowildcard;
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

void take_arguments_as_utf8(int *argc, char ***argv) {
    wchar_t **wide, **environment;
    int mode = 0;
    if (__wgetmainargs(argc, &wide, &environment, _dowildcard, &mode) != 0 ||
        !(*argv = calloc((size_t)*argc + 1, sizeof **argv)))
        abort();
    for (int i = 0; i < *argc; i++) {
        const size_t size = 3 * wcslen(wide[i]) + 1;
        if (!((*argv)[i] = malloc(size)))
            abort();
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, (*argv)[i], (int)size, NULL, NULL);
    }
}

static HANDLE handle_of(FILE *stream) {
    return (HANDLE)_get_osfhandle(_fileno(stream)); /* NOLINT(performance-no-int-to-ptr) */
}

/* The probe's error is cleared, or Wine would give it as the cause of the next short write. */
bool is_windows_console(FILE *stream) {
    DWORD mode;
    const bool is_console = GetConsoleMode(handle_of(stream), &mode);
    SetLastError(ERROR_SUCCESS);
    return is_console;
}

/* The length of a text without a last character whose other bytes are still to come. */
static size_t whole_characters(struct span text) {
    size_t last = text.length - 1;
    while (last > 0 && text.length - last < 3 && is_continuation(text.text[last]))
        last--;
    const bool is_cut =
        (text.text[last] & 0xC0) == 0xC0 && first_character(span_after(text, last)).code < 0;
    return is_cut ? last : text.length;
}

/* A console takes UTF-16 in any code page, but Windows 7 refuses a large write. */
bool write_bytes(FILE *stream, const char *bytes, size_t size) {
    static char piece[4096];
    static size_t held;
    if (!is_windows_console(stream))
        return write_plainly(stream, bytes, size);
    for (struct source rest = source_of_bytes(bytes, size); rest.size > 0;) {
        wchar_t wide[sizeof piece];
        DWORD written;
        held += read_source(&rest, piece + held, sizeof piece - held);
        const size_t whole = whole_characters((struct span){piece, held});
        const int count = MultiByteToWideChar(CP_UTF8, 0, piece, (int)whole, wide, sizeof piece);
        memmove(piece, piece + whole, held -= whole);
        if (!WriteConsoleW(handle_of(stream), wide, (DWORD)count, &written, NULL)) {
            errno = EIO;
            return false;
        }
    }
    return true;
}

bool is_broken_pipe(int error) {
    return error == EPIPE || error == EINVAL;
}

const char *system_locale(void) {
    return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE ? "zh.UTF-8" : "C.UTF-8";
}

/* MSYS2 and Git Bash set this variable. */
bool shell_is_cmd(void) {
    return !getenv("MSYSTEM");
}

static size_t recode(UINT from, UINT to, struct span text, char *buffer, size_t size) {
    const int length = (int)text.length;
    wchar_t *wide = calloc(text.length + 1, sizeof *wide);
    const int count =
        wide ? MultiByteToWideChar(from, MB_ERR_INVALID_CHARS, text.text, length, wide, length) : 0;
    BOOL lost = FALSE;
    const int written = WideCharToMultiByte(to, 0, wide, count, buffer, (int)size, NULL,
                                            to == CP_UTF8 ? NULL : &lost);
    free(wide);
    return lost ? 0 : (size_t)written;
}

size_t gbk_to_utf8(struct span text, char *buffer, size_t size) {
    return recode(GBK_CODE_PAGE, CP_UTF8, text, buffer, size);
}

size_t utf8_to_gbk(struct span text, char *buffer, size_t size) {
    return recode(CP_UTF8, GBK_CODE_PAGE, text, buffer, size);
}

#else

void prepare_standard_streams(void) {
}

bool write_bytes(FILE *stream, const char *bytes, size_t size) {
    return write_plainly(stream, bytes, size);
}

bool is_windows_console(FILE *stream) {
    (void)stream;
    return false;
}

bool is_broken_pipe(int error) {
    return error == EPIPE;
}

const char *system_locale(void) {
    return "C";
}

bool shell_is_cmd(void) {
    return false;
}

/* NOLINTBEGIN(readability-non-const-parameter): only Windows writes through these pointers. */
void take_arguments_as_utf8(int *argc, char ***argv) {
    (void)argc, (void)argv;
}

size_t gbk_to_utf8(struct span text, char *buffer, size_t size) {
    (void)text, (void)buffer, (void)size;
    return 0;
}

size_t utf8_to_gbk(struct span text, char *buffer, size_t size) {
    return gbk_to_utf8(text, buffer, size);
}
/* NOLINTEND(readability-non-const-parameter) */

#endif
