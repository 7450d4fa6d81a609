/* What people read: a full report on one program, or a line for each of several. */
#ifndef REPORT_H
#define REPORT_H

#include "tools/stress/exam.h"

void report_in_full(struct output *output, const struct exam *exam, const struct request *request,
                    const struct roster *roster);

/* The line, with its end, in memory that the caller frees; or NULL. */
char *spell_line(const struct exam *exam, const char *student, bool with_score);

#endif
