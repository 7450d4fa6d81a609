/* Names the mistake in a student's program, by playing each usual change beside the answer. */
#ifndef WRONG_RULE_H
#define WRONG_RULE_H

#include "program/check/verdict.h"

#include <stdint.h>

enum { LONGEST_TRAIL = 256 };

/* What an answer does from the point where it leaves the textbook: first moves, and then, from its
 * first row that is no move, rows. */
struct trail {
    long long moves[LONGEST_TRAIL];
    uint64_t rows[LONGEST_TRAIL]; /* a hash of each */
    size_t move_count, row_count;
    bool is_whole; /* the answer ends there */
};

static inline long long length_of_trail(const struct trail *trail) {
    return (long long)trail->move_count + (long long)trail->row_count;
}

/* These drop what does not fit, and return whether there is room for more. */
bool add_move_to_trail(struct trail *trail, long long move);
bool add_row_to_trail(struct trail *trail, struct span cells);

/* The answer has made `agreed` of the textbook's moves before its trail. `shape` gives the size and
 * the symbols of its rows. */
struct mistake name_mistake(const struct trail *trail, long long agreed, const struct row *shape,
                            bool shows_rows);

#endif
