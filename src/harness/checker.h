/* A checker's whole run: from a harness's arguments to its exit status. */
#ifndef COINSHIFT_CHECKER_H
#define COINSHIFT_CHECKER_H

#include "check/answer.h"

typedef struct {
    const char *protocol;
    coinshift_rules rules;
    bool exact;
    const char *n; /* replaces IN, unless it is NULL */
    /* Why the settings above are not usable, or "". It is reported by the protocol's means. */
    coinshift_message error;
} checker_setup;

int run_checker(const checker_setup *setup, int count, char *const *arguments);

#endif
