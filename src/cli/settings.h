/* What the options come to, once their defaults are filled in. */
#ifndef COINSHIFT_SETTINGS_H
#define COINSHIFT_SETTINGS_H

#include "cli/arguments.h"
#include "cli/tables.h"
#include "input/cases.h"

typedef struct {
    const online_judge *judge; /* NULL unless one was named */
    const coinshift_variant *variant;
    const text_format *format;
    coinshift_style style;
} settings;

/* Returns false, and says why, after any error on the command line. The format is --format, else
 * the named judge's, else `default_format`, else (if that is NULL) the variant's own. */
bool choose_settings(settings *chosen, const arguments *given, const char *default_format,
                     coinshift_message *why);

/* The values of n that the format can print. */
coinshift_admission admission_to_print(const settings *chosen);

#endif
