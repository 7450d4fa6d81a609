#include "faults.h"

#include <errno.h>
#include <stdarg.h>

/* A name in parentheses is the library's function, not the macro. */

bool call_fails(void) {
    static long calls;
    const char *chosen = getenv("FAIL_CALL");
    if (!chosen || ++calls != strtol(chosen, NULL, 10))
        return false;
    FILE *mark = (fopen)("injected", "w");
    if (mark)
        (fclose)(mark);
    errno = ENOSPC;
    return true;
}

/* Nothing can be said about a failure of stderr, so it never fails. */
int faulty_fprintf(FILE *file, const char *format, ...) {
    if (file != stderr && call_fails())
        return -1;
    va_list arguments;
    va_start(arguments, format);
    const int written = vfprintf(file, format, arguments);
    va_end(arguments);
    return written;
}

int faulty_fclose(FILE *file) {
    const int result = (fclose)(file);
    return call_fails() ? EOF : result;
}
