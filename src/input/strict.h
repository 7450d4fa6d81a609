/* The problem setter's check of an input file, which forgives nothing. */
#ifndef COINSHIFT_STRICT_H
#define COINSHIFT_STRICT_H

#include "coinshift/solution.h"
#include "text/message.h"
#include "text/source.h"

/* OK if the source is one n from min_n to max_n and a newline; else BAD_INPUT or FAILED. */
coinshift_status coinshift_validate(coinshift_source *source, long long min_n, long long max_n,
                                    coinshift_message *why);

#endif
