/* The evidence for a mistake: what an answer does once it has left the textbook. */
#ifndef TRAIL_H
#define TRAIL_H

#include "program/text/text.h"

enum { LONGEST_TRAIL = 256 };

/* Its pieces are moves, for as long as the answer shows moves. From the first row that no move can
 * make, they are whole rows. */
struct trail {
    long long moves[LONGEST_TRAIL];
    uint64_t rows[LONGEST_TRAIL]; /* the hash of each */
    size_t move_count, row_count;
    bool is_whole; /* the answer ends where the trail does */
};

static inline long long length_of_trail(const struct trail *trail) {
    return (long long)trail->move_count + (long long)trail->row_count;
}

/* These drop what does not fit, and return whether there is room for more. */
bool add_move_to_trail(struct trail *trail, long long move);
bool add_row_to_trail(struct trail *trail, struct span cells);

/* Cells after a NUL do not count, since a row that is printed as a string ends there. */
uint64_t hash_of_row(struct span cells);

#endif
