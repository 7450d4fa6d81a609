/* A beginner's program is the textbook's with one change. This plays one beside a wrong answer. */
#ifndef REPLAY_H
#define REPLAY_H

#include "program/check/wrong_rule.h"

enum { LARGEST_REPLAYED_N = 2000, BASE_K = 4, MOVES_OF_LEVEL = 2, MOVES_OF_RULE = 7 };

/* The cell `multiple` * k + `offset`. */
struct formula {
    long long multiple, offset;
};

/* Where the textbook lifts and drops a pair: in a level's moves, and then in the base case's. */
extern const struct formula lifts[MOVES_OF_RULE], drops[MOVES_OF_RULE];

/* What is wrong with such a cell, as with_slip defines it, and in which moves. "Then" is when the
 * answer leaves the textbook, and the suspect is the move of the rule that is due then. */
enum slip { NO_SLIP, OFF, OTHER_MULTIPLE, WITH_N, AT_CELL, AT_RIGHT_END };
enum scope { EVERY_MOVE, FIRST_MOVE, LEVEL_MOVES, BASE_MOVES, SUSPECT, FROM_THEN_ON, ONLY_THEN };

/* A rule has a letter for each thing that a call does:
 *
 *     a, b   the two moves of a level          r   the smaller call
 *     1-5    the moves of the base case        R   the call with n - 1
 *     f      all five of them                  m   a move(k - 1) that was meant to be the call
 *     !      printing the row
 *
 * A move is a list of assignments, after which the row is printed. The pair is in the cells a and
 * b, the gap is x and y, and c and z follow those. t and u are spare, and - is an empty cell. */
struct change {
    const struct sentence *mistake;
    const char *main, *level, *base;
    int base_k, step;
    bool or_less; /* the base case is for every smaller k too */
    enum scope scope;
    enum slip lift, drop;
    int reach;        /* a slip is tried with each amount up to this, to either side */
    const char *move; /* from then on; NULL for a right one */
    bool on_a_copy;   /* each move starts from the start row again */
    int enough;       /* if not 0, so many rows prove it, whatever follows them */
};

/* The answer that is to be explained. It has made `agreed` of the textbook's moves. */
struct evidence {
    const struct trail *trail;
    long long n, agreed, suspect;
    const char *symbols;
    bool shows_rows;
};

/* It ends at a NUL, as a row does that is printed as a string. */
uint64_t hash_of(const char *cells, long long size);

struct formula with_slip(struct formula right, enum slip slip, long long amount, long long n);

/* How much of the trail a change explains, counting its end; 0 if the trail speaks against it. */
long long length_explained(const struct evidence *evidence, const struct change *change,
                           long long amount);

#endif
