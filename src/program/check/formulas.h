/* The cells of the textbook's moves as formulas in k, and the ways to get such a formula wrong. */
#ifndef FORMULAS_H
#define FORMULAS_H

/* The cell `multiple` * k + `offset`. */
struct formula {
    long long multiple, offset;
};

enum { MOVES_OF_LEVEL = 2, MOVES_OF_BASE_CASE = 5 };
enum { MOVES_OF_RULE = MOVES_OF_LEVEL + MOVES_OF_BASE_CASE };

/* Where each move lifts its pair and where it drops it. A level's moves come first, and then the
 * base case's. */
struct textbook {
    long long base_k;
    struct formula lifts[MOVES_OF_RULE], drops[MOVES_OF_RULE];
};

/* Works them out by calling the rule of construct/classic.c. */
struct textbook read_textbook(void);

/* Each example is what becomes of 2k - 1, with an amount of 3 and n = 9. */
enum slip {
    NO_SLIP,
    SHIFTED,        /* 2k + 2 */
    OTHER_MULTIPLE, /* k + 3, and likewise k would become 2k + 3 */
    N_FOR_K,        /* 17 */
    FIXED_CELL,     /* 3 */
    LAST_TWO_CELLS  /* 19 */
};

struct formula with_slip(struct formula right, enum slip slip, long long amount, long long n);

#endif
