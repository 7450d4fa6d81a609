#include "program/check/trail.h"

#include <string.h>

bool add_move_to_trail(struct trail *trail, long long move) {
    if (trail->move_count < LONGEST_TRAIL)
        trail->moves[trail->move_count++] = move;
    return trail->move_count < LONGEST_TRAIL;
}

bool add_row_to_trail(struct trail *trail, struct span cells) {
    if (trail->move_count == LONGEST_TRAIL || trail->row_count == LONGEST_TRAIL)
        return false;
    trail->rows[trail->row_count++] = hash_of_row(cells);
    return trail->row_count < LONGEST_TRAIL;
}

uint64_t hash_of_row(struct span cells) {
    const char *nul = memchr(cells.text, '\0', cells.length);
    if (nul)
        cells.length = (size_t)(nul - cells.text);
    return add_to_hash(0, cells);
}
