/* Judges an output by replaying it. */
#ifndef COINSHIFT_CHECK_H
#define COINSHIFT_CHECK_H

#include "check/answer.h"
#include "input/cases.h"

/* The values of n that can be checked under these rules. */
coinshift_admission coinshift_check_admission(const coinshift_rules *rules);

/* The cases must be admitted, and at least one. The jury's answer `ans` is judged too, unless it
 * is empty. `exact` demands its moves, or else the construction's. */
coinshift_verdict coinshift_check(const coinshift_rules *rules, bool exact,
                                  const coinshift_cases *cases, coinshift_source out,
                                  coinshift_source ans);

/* A verdict that blames the jury or the checker, as `what` followed by `why`. */
coinshift_verdict coinshift_jury_fault(const char *what, const char *why);

#endif
