#include "tools/stress/jobs/screen.h"

#include "tools/system/system.h"

#include <errno.h>

enum { COLUMNS = 40 };

static bool printing;
static int stdout_error;
static double drawn_at; /* when the progress was drawn, or 0 if none is on the screen */

bool is_printing(void) {
    return printing;
}

static void write_text(FILE *stream, const char *text) {
    if (stream == stdout && stdout_error)
        return;
    printing = true;
    const bool written = write_aside(stream, text);
    if (!written && stream == stdout)
        stdout_error = errno;
    printing = false;
}

static void draw(const char *text) {
    struct message line;
    snprintf(line.text, sizeof line.text, "\r%-*.100s\r", COLUMNS, text);
    write_text(stderr, line.text);
}

void print(FILE *stream, const char *text) {
    if (drawn_at > 0)
        draw("");
    drawn_at = 0;
    if (text[0])
        write_text(stream, text);
}

void show_progress(struct message text) {
    if (!printing && seconds_now() - drawn_at >= 0.1 && is_terminal(stderr)) {
        drawn_at = seconds_now();
        draw(text.text);
    }
}

int error_of_stdout(void) {
    return stdout_error;
}
