/* What people read about one program, in full. */
#ifndef REPORT_H
#define REPORT_H

#include "tools/stress/exam.h"

void print_report(const struct exam *exam, const struct operands *operands);

/* The report on one that does not pass, as the student's own run of it would print it. The caller
 * frees it. NULL means that memory ran out. */
char *spell_students_report(const struct exam *exam, const struct operands *operands);

/* Such as "n = 5 fails: crash: ...". With no run, n is 0. */
struct message say_failure(long long n, struct message cause);

/* Adds text in the colour, if stdout is a terminal that wants it. */
enum colour { NO_COLOUR, RED, GREEN, YELLOW };
void add_in_colour(struct buffer *text, enum colour colour, struct message words);

#endif
