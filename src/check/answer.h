/* Somebody's text, read move by move and replayed on a board until its first fault. */
#ifndef COINSHIFT_ANSWER_H
#define COINSHIFT_ANSWER_H

#include "check/scanner.h"
#include "check/verdict.h"
#include "coinshift/board.h"
#include "text/style.h"

typedef struct coinshift_answer coinshift_answer;

typedef struct {
    bool reads_boards;
    void (*begin)(coinshift_answer *answer); /* reads what precedes a case's moves; may be NULL */
    /* Reads a move and plays it. Returns 0 at a fault, or when it has read the case's end. */
    long long (*next)(coinshift_answer *answer);
    /* May be NULL. Plays up to `most` moves that are easy to read, and returns how many. */
    size_t (*next_many)(coinshift_answer *answer, long long *moves, size_t most);
} coinshift_reader;

extern const coinshift_reader coinshift_moves_reader;
extern const coinshift_reader coinshift_arrows_reader;
extern const coinshift_reader coinshift_boards_reader;

typedef struct {
    const coinshift_variant *variant;
    const coinshift_reader *reader;
    coinshift_style style;
} coinshift_rules;

typedef struct {
    const char *unit; /* "line" or "move" */
    long long number;
} coinshift_place;

struct coinshift_answer {
    const coinshift_rules *rules;
    coinshift_scanner scanner;
    coinshift_verdict verdict; /* accepted until the first fault */
    bool is_blank;             /* the whole text is white space */
    size_t case_count;
    /* The case at hand. */
    size_t case_number;
    long long n;
    coinshift_board board;
    bool playing;
    bool missed_goal; /* the fault is that its legal moves ended elsewhere */
    long long moves;
    coinshift_place place;
    /* Only in the moves format. */
    long long count; /* as announced; -1 until a valid one is read */
    long long count_line;
    long long moves_on_line; /* if the case looks like it ended after this many; else 0 */
};

/* Every failure, in all of these, becomes the verdict; later calls then do nothing. */
void coinshift_answer_open(coinshift_answer *answer, const coinshift_rules *rules,
                           coinshift_source source, size_t case_count, long long largest_n);
void coinshift_answer_begin(coinshift_answer *answer, long long n);
/* Plays from 1 to `most` legal moves of the case, and returns how many; 0 after its last. They are
 * at consecutive places, up to the current one. */
size_t coinshift_answer_read(coinshift_answer *answer, long long *moves, size_t most);
/* Checks that the text ends here, and frees everything but the verdict. */
void coinshift_answer_close(coinshift_answer *answer);

/* The rest is for readers. */

void coinshift_place_at(coinshift_answer *answer, const char *unit, long long number);

/* Makes a fault at the current place the verdict, and returns 0, as a reader's `next` must. */
long long coinshift_reject(coinshift_answer *answer, coinshift_outcome outcome, const char *format,
                           ...) COINSHIFT_PRINTF(3, 4);
long long coinshift_reject_early_end(coinshift_answer *answer, const char *expected);
long long coinshift_reject_last_board(coinshift_answer *answer);
void coinshift_reject_leftover(coinshift_answer *answer, const coinshift_span *token);

/* More moves than this come from a program stuck in a loop. */
long long coinshift_move_limit(const coinshift_answer *answer);

/* Returns the move if it is legal, and else rejects it. */
long long coinshift_play(coinshift_answer *answer, long long move);

/* A long row is shown as these cells around the one at fault, counted from 0. */
enum { COINSHIFT_EXCERPT = 24 };
size_t coinshift_excerpt_start(const coinshift_board *board, size_t fault);

/* Adds both excerpts to the verdict. Each points at the excerpt's first cell. */
void coinshift_say_difference(coinshift_answer *answer, size_t start, const char *found,
                              const char *relation, const char *other);

#endif
