/* A transcript, as read from a .t file or from the console blocks of a .md page.
 * tests/transcripts/README.t explains the format. */
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include "runner/pattern.h"

struct example {
    int line;
    char *command;
    struct pattern out, err;
    int status;
};

/* A paragraph and the examples below it. It becomes one cmocka test. */
struct section {
    const char *path;
    bool on_page; /* then both streams are shown as one, and the status is not shown */
    char *name;
    char *needs;     /* programs, or NULL */
    char *condition; /* a command that fails if the test does not apply, or NULL */
    struct example *examples;
    size_t count;
};

struct transcript {
    struct section *sections;
    size_t count;
};

/* Appends the file's sections. A file that is not well formed ends the program, with status 2. */
void read_transcript(const char *path, struct transcript *transcript);

#endif
