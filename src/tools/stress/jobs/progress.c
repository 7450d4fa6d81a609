#include "tools/stress/jobs/progress.h"

#include "tools/system/system.h"

#include <string.h>

enum { COLUMNS = 40 };

static double drawn_at; /* 0 if nothing is on the screen */

static void draw(const char *text) {
    struct message line;
    snprintf(line.text, sizeof line.text, "\r%-*.100s\r", COLUMNS, text);
    write_bytes(stderr, line.text, strlen(line.text));
}

void show_progress(struct message text) {
    if (seconds_now() - drawn_at >= 0.1 && is_terminal(stderr)) {
        drawn_at = seconds_now();
        draw(text.text);
    }
}

void clear_progress(void) {
    if (drawn_at > 0)
        draw("");
    drawn_at = 0;
}
