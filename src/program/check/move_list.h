/* Moves that are written once and then read back in order, in bounded memory. */
#ifndef MOVE_LIST_H
#define MOVE_LIST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* It begins as {0}. After a failure it drops or lacks moves, so look at `failed` before trusting
 * what was read. */
struct move_list {
    long long count;
    bool failed;
    int error; /* the failure's errno */
    /* The rest is private. */
    int32_t *block;
    size_t used, next;
    FILE *earlier; /* full blocks, which only a long answer has */
};

/* The moves must be legal on a board that is in memory, so that each fits in 32 bits. */
void keep_moves(struct move_list *list, const long long *moves, size_t count);

/* Ends the writing. */
void rewind_moves(struct move_list *list);

/* The next move, or 0 after the last. */
long long next_kept_move(struct move_list *list);

/* Makes it empty again, but keeps any failure. */
void clear_moves(struct move_list *list);

#endif
