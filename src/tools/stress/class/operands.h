/* What the command line asks to be tested: one command, or sources and the folders of classes. */
#ifndef OPERANDS_H
#define OPERANDS_H

#include "tools/stress/setup.h"

struct operands {
    struct strings words;
    struct path program; /* of a command; otherwise empty */
    bool lacks_dashes;   /* the words are a program and its arguments, with no -- before them */
    bool repeats_option; /* one of our options is given both before and after the first word */
};

/* These return false, and say why, if something cannot be tested. */
bool read_operands(struct operands *operands, const struct arguments *given, struct message *why);
bool can_read_source(const char *path, struct message *why);

#endif
