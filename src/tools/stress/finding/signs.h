/* A student's folder holds more than attempts at this problem. This guesses which sources are
 * attempts. One that earns points always is, so the guess lays out the table and changes no mark.
 */
#ifndef SIGNS_H
#define SIGNS_H

#include "tools/stress/run/series.h"

/* From the least like an attempt to the most. All but the last are leftovers. */
enum likeness {
    NO_PROGRAM,    /* it has no main, or ends without printing anything */
    OTHER_PROGRAM, /* it shows no sign of this problem */
    PIECE_OF_ONE,  /* it shows a sign, but is only a module or an editor's scrap */
    ATTEMPT
};

/* For a source that has been tested, or could not be. */
enum likeness likeness_of(const struct build *build, const struct series *series);

#endif
