/* A small board in 32 bits. The low bits are its coins from the left, 1 for black. Above them is
 * the number of coins left of the gap. */
#ifndef COINSHIFT_POSITION_H
#define COINSHIFT_POSITION_H

#include "coinshift/solution.h"
#include "text/message.h"

#include <stdint.h>

enum { COINSHIFT_MAX_COINS = 24 };

typedef uint32_t coinshift_position;

typedef struct {
    int coins;
    bool slides;
    coinshift_position from, to;
    const char *symbols; /* those that `from` was written in */
} coinshift_puzzle;

/* For n from 1 to COINSHIFT_MAX_COINS / 2. */
coinshift_puzzle coinshift_variant_puzzle(const coinshift_variant *variant, int n);

/* BAD_INPUT for a malformed board; NO_SOLUTION if the two hold different coins. */
coinshift_status coinshift_parse_puzzle(coinshift_puzzle *puzzle, const char *from, const char *to,
                                        bool slides, coinshift_message *why);

/* Writes coins + 2 symbols and a NUL. */
void coinshift_spell_position(const coinshift_puzzle *puzzle, coinshift_position position,
                              const char *symbols, char *cells);

/* The gap's left cell, which is also the move that led here. */
int coinshift_position_gap(const coinshift_puzzle *puzzle, coinshift_position position);

/* Lists the positions one move away, in order of that move, and returns their number. */
int coinshift_neighbours(const coinshift_puzzle *puzzle, coinshift_position position,
                         coinshift_position next[COINSHIFT_MAX_COINS]);

#endif
