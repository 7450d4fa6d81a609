/* A beginner's wrong program is usually the textbook's with one change. The textbook's is:
 *
 *     main:       print the start row; solve(n)
 *     solve(k):   if k is 4, the base case: its five moves
 *                 otherwise, a level: its first move, its second move, solve(k - 1)
 *     a move:     carry a pair into the gap; print the row
 */
#ifndef CHANGES_H
#define CHANGES_H

#include "program/check/formulas.h"
#include "program/text/message.h"

/* A statement of main, of a level or of the base case. */
enum step {
    END_OF_STEPS,
    NO_STEP,
    /* These seven are in the order of struct textbook. */
    FIRST_MOVE,
    SECOND_MOVE,
    BASE_1, /* the first move of the base case */
    BASE_2,
    BASE_3,
    BASE_4,
    BASE_5,
    ALL_BASE_MOVES,
    MOVE_K_MINUS_1, /* written where solve(k - 1) was meant */
    SOLVE_N,
    SOLVE_N_MINUS_1,
    SOLVE_K,
    SOLVE_K_MINUS_1,
    SOLVE_K_MINUS_2,
    SOLVE_K_PLUS_1,
    PRINT_ROW
};

/* A statement of a move. Left and right are the coins of the pair, and the third is the cell after
 * them. Each goes to its own cell at the gap, unless the name says another. */
enum edit {
    END_OF_EDITS,
    NO_EDIT,
    COPY_LEFT,
    COPY_RIGHT,
    COPY_THIRD,
    COPY_LEFT_TO_RIGHT,
    COPY_RIGHT_TO_LEFT,
    CLEAR_LEFT,
    CLEAR_RIGHT,
    CLEAR_THIRD,
    CLEAR_GAP,
    SWAP_LEFT,
    SWAP_RIGHT,
    SWAP_THIRD,
    LIFT_THEN_DROP, /* the pair waits in two variables while its cells are cleared */
    PRINT_HALFWAY
};

/* The moves that have a slip. */
enum scope {
    EVERY_MOVE,
    OPENING_MOVE, /* the very first of the answer */
    LEVEL_MOVES,
    BASE_MOVES,
    SUSPECT_MOVE, /* the rule's move at which the answer leaves the textbook, for every k */
    TRAIL_MOVES,  /* all from where it leaves the textbook */
    FIRST_TRAIL_MOVE
};

/* A base_k so low that no program counts down to it within a trail. */
enum { NEVER = -10000 };

/* Whatever a change leaves out is as in the textbook. */
struct change {
    const struct sentence *mistake;

    /* The recursion. Each list must leave room for the 0 that ends it. */
    enum step main[4], level[8], base_case[12];
    int base_k;
    bool or_less; /* the base case is taken for every smaller k too */

    /* The cells where a pair is lifted and dropped. */
    enum scope in;
    enum slip lift, drop;
    int up_to; /* the slip is tried with every amount from -up_to to up_to */

    /* How a pair is carried, from where the answer leaves the textbook. */
    enum edit move[8];
    bool on_a_copy; /* each move is made on the start row again */

    /* If it is not 0, this many rows of the trail prove the change, whatever follows them. */
    int rows_of_proof;
};

/* Changes with the same sentence stand together, so that they are counted as one mistake. */
extern const struct change usual_changes[];
extern const size_t usual_change_count;

#endif
