/* The words with which a recursion is taught. */
#ifndef LESSON_H
#define LESSON_H

#include "construct/construct.h"
#include "program/write/output.h"

/* Such as "alternate(5, 9)". */
struct message say_call(struct call_of_rule call);

/* Such as "2k - 1 = 9", for a move that the call makes. */
struct message say_formula(struct call_of_rule call, struct move move);

/* Such as "2k - 1". */
struct message say_linear(long long slope, const char *variable, long long rest);

/* From "first" for 0 to "fifth". */
const char *ordinal(long long index);

/* The number of moves, such as "2n - 3". */
struct message say_length(const coinshift_variant *variant);

/* Prints each rule of a variant as a student would write it: what it is given, what it leaves, and
 * its moves for every k. Returns the length of the longest formula. */
int put_rules(struct output *output, const coinshift_variant *variant, const char *symbols);

/* Says which call of the textbook's recursion makes a move, counted from 1, and by which formula.
 * `comes_next` tells that the answer has stopped before that move. */
struct message say_textbook_move(long long n, long long index, bool comes_next);

/* Such as "two white coins", for a pair that has this symbol. */
struct message name_two_alike(const coinshift_variant *variant, const char *symbols, char symbol);

#endif
