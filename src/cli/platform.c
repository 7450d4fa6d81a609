/* The only file that goes beyond ISO C. */
#include "cli/platform.h"

#include <errno.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

void use_binary_mode(void) {
#ifdef _WIN32
    for (int descriptor = 0; descriptor <= 2; descriptor++)
        _setmode(descriptor, _O_BINARY);
#endif
}

bool is_broken_pipe(int error) {
#ifdef _WIN32
    return error == EPIPE || error == EINVAL;
#else
    return error == EPIPE;
#endif
}
