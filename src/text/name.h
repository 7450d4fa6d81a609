#ifndef COINSHIFT_NAME_H
#define COINSHIFT_NAME_H

#include <stdbool.h>

/* Whether `typed` is the lower-case `name` in any letter case, whatever the locale. */
bool coinshift_same_name(const char *name, const char *typed);

#endif
