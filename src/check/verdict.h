#ifndef COINSHIFT_VERDICT_H
#define COINSHIFT_VERDICT_H

#include "text/message.h"

/* The values are testlib's exit statuses. */
typedef enum {
    COINSHIFT_ACCEPTED = 0,
    COINSHIFT_WRONG_ANSWER = 1,
    COINSHIFT_WRONG_FORMAT = 2,
    COINSHIFT_JURY_FAULT = 3 /* or the checker's own */
} coinshift_outcome;

/* The message is printable ASCII, and starts with our own words: some harnesses obey it. */
typedef struct {
    coinshift_outcome outcome;
    coinshift_message message;
} coinshift_verdict;

#endif
