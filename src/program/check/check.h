/* Judges an output, case by case. */
#ifndef CHECK_H
#define CHECK_H

#include "program/check/move_list.h"
#include "program/check/reader.h"
#include "program/settings/settings.h"

/* One case of one text. */
struct case_check {
    const struct settings *settings;
    const struct test_case *input;
    struct reader *reader;
    struct move_list *record; /* gets the legal moves, unless it is NULL */
    struct move_list *jury;   /* the moves that `exact` demands; NULL for our own */
    struct mistake *mistake;  /* gets the mistake in a textbook's recursion, unless it is NULL */
};

/* What there is to say of a right answer to a case. */
struct summary {
    enum quality { LEGAL, SHORTEST, AS_IN_TEXTBOOK, IMPOSSIBLE } quality;
    long long moves;
    struct message remark;  /* follows the verdict; it is empty unless the layout sets it */
    struct picture picture; /* of the remark */
};

/* Says what format an output seems to have, or nothing. It is asked only if the very first line is
 * not in the expected format, and is given the output's first bytes. */
typedef struct message format_guesser(const struct settings *settings, struct span start);

/* There is at least one case. The jury's answer is judged too, unless it is NULL. `guess` may be
 * NULL. */
struct verdict check_output(const struct settings *settings, const struct case_list *cases,
                            struct source out, const struct source *ans, format_guesser *guess);

#endif
