/* Judges the text that one run printed. */
#ifndef JUDGING_H
#define JUDGING_H

#include "program/problems/judges.h"

/* By the checker. An output that is missing is empty. */
struct verdict judge_file(const struct settings *settings, const struct test_case *input,
                          const char *output);

/* Against a trusted program's text. Spaces at a line's end and blank lines at the text's end do not
 * count. */
struct verdict compare_files(const char *trusted, const char *output);

/* More bytes than any right answer has. */
long long longest_answer(const struct settings *settings, long long n);

#endif
