#include "search/position.h"

#include "construct/variant.h"

#include <string.h>

static const char *const alphabets[] = {"10_", "o*-", "WB."};

typedef struct {
    const char *symbols;
    int coins, black;
    coinshift_position position;
} parsed_board;

/* The text is in the board's symbols, with one gap or none. */
static void pack(parsed_board *board, const char *text) {
    int gap = -1;
    board->coins = board->black = 0;
    board->position = 0;
    for (; *text; text++) {
        const bool black = *text == board->symbols[COINSHIFT_BLACK];
        if (*text == board->symbols[COINSHIFT_EMPTY])
            gap = board->coins;
        else
            board->position |= (coinshift_position)black << board->coins++;
        board->black += black;
    }
    board->position |= (coinshift_position)(gap < 0 ? board->coins : gap) << board->coins;
}

/* Returns NULL, or else what is wrong with the text. */
static const char *parse_board(parsed_board *board, const char *text) {
    const size_t length = strlen(text);
    if (length == 0)
        return "is empty";
    if (strspn(text, "10_o*-WB.") < length)
        return "has an unknown symbol; write it in 10_ or o*- or WB.";
    board->symbols = NULL;
    for (size_t i = 0; i < sizeof alphabets / sizeof alphabets[0]; i++)
        if (strspn(text, alphabets[i]) == length)
            board->symbols = alphabets[i];
    if (!board->symbols)
        return "has mixed symbols; write it in just one of 10_ or o*- or WB.";

    const char *gap = strchr(text, board->symbols[COINSHIFT_EMPTY]);
    if (gap && strspn(gap, board->symbols + COINSHIFT_EMPTY) <= (size_t)(strrchr(gap, *gap) - gap))
        return "has a split gap; the two empty cells must be side by side";
    if (gap && strrchr(gap, *gap) != gap + 1)
        return "has a gap that is not two cells wide";
    if (length - (gap ? 2 : 0) > COINSHIFT_MAX_COINS)
        return "has more than 24 coins, the limit for a search";
    pack(board, text);
    return NULL;
}

coinshift_status coinshift_parse_puzzle(coinshift_puzzle *puzzle, const char *from, const char *to,
                                        bool slides, coinshift_message *why) {
    const char *const texts[2] = {from, to};
    parsed_board boards[2];
    for (int i = 0; i < 2; i++) {
        const char *flaw = parse_board(&boards[i], texts[i]);
        if (flaw) {
            const coinshift_quoted quoted = coinshift_quote(texts[i], strlen(texts[i]));
            coinshift_say(why, "the board %s %s", quoted.text, flaw);
            return COINSHIFT_BAD_INPUT;
        }
    }
    if (boards[0].coins != boards[1].coins) {
        coinshift_say(why, "the boards have unequal lengths: %d and %d coins", boards[0].coins,
                      boards[1].coins);
        return COINSHIFT_BAD_INPUT;
    }
    if (boards[0].black != boards[1].black) {
        coinshift_say(why, "no solution: the boards have different coins, %d and %d of them black",
                      boards[0].black, boards[1].black);
        return COINSHIFT_NO_SOLUTION;
    }
    const coinshift_puzzle parsed = {boards[0].coins, slides, boards[0].position,
                                     boards[1].position, boards[0].symbols};
    *puzzle = parsed;
    return COINSHIFT_OK;
}

coinshift_puzzle coinshift_variant_puzzle(const coinshift_variant *variant, int n) {
    const coinshift_position coins = 2 * (coinshift_position)n;
    const coinshift_position white = (1U << n) - 1;
    parsed_board smallest_goal = {variant->symbols, 0, 0, 0};
    pack(&smallest_goal, variant->goal);

    coinshift_puzzle puzzle = {2 * n, variant->slides, coins << coins | white << n, 0,
                               variant->symbols};
    for (int i = 0; i < n; i++)
        puzzle.to = puzzle.to << 2 | (smallest_goal.position & 3);
    if (smallest_goal.position >> 2 != 0) /* its gap is at the right end */
        puzzle.to |= coins << coins;
    return puzzle;
}

int coinshift_position_gap(const coinshift_puzzle *puzzle, coinshift_position position) {
    return (int)(position >> puzzle->coins) + 1;
}

void coinshift_spell_position(const coinshift_puzzle *puzzle, coinshift_position position,
                              const char *symbols, char *cells) {
    const int gap = coinshift_position_gap(puzzle, position);
    int coin = 0;
    for (int cell = 1; cell <= puzzle->coins + 2; cell++)
        *cells++ = symbols[cell == gap || cell == gap + 1 ? (unsigned)COINSHIFT_EMPTY
                                                          : position >> coin++ & 1];
    *cells = '\0';
}

/* The board module's rule on bits, for speed. The tests hold the two together. */
int coinshift_neighbours(const coinshift_puzzle *puzzle, coinshift_position position,
                         coinshift_position next[COINSHIFT_MAX_COINS]) {
    const int coins = puzzle->coins;
    const int gap = (int)(position >> coins);
    const int nearest = puzzle->slides ? 2 : 3;
    const coinshift_position left = position & ((1U << gap) - 1);
    const coinshift_position right = (position & ((1U << coins) - 1)) ^ left;
    int count = 0;
    for (int at = 0; at <= gap - nearest; at++) {
        const coinshift_position staying = left & ((1U << at) - 1);
        const coinshift_position jumped = left >> (at + 2) << at;
        next[count++] = (coinshift_position)at << coins | staying | jumped |
                        (left >> at & 3) << (gap - 2) | right;
    }
    for (int at = gap + nearest - 2; at <= coins - 2; at++) {
        const coinshift_position staying = right >> (at + 2) << (at + 2);
        const coinshift_position jumped = (right & ((1U << at) - 1)) << 2;
        next[count++] = (coinshift_position)(at + 2) << coins | left | (right >> at & 3) << gap |
                        jumped | staying;
    }
    return count;
}
