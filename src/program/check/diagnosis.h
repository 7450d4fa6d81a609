/* Says what is wrong with a piece of an answer, guesses at the bug behind it, and takes down its
 * picture. It runs only after a fault, so it can take its time. Each reject_ function sets the
 * fault and returns false. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "program/check/verdict.h"
#include "program/text/style.h"

/* Where an answer is, just before a move. */
struct scene {
    struct row row;
    struct place place;     /* of the move */
    struct phrase row_name; /* in a picture */
    bool shows_rows;        /* the answer is rows, not numbers of cells */
    /* What the textbook does next, and as which of its moves. These are 0 unless the answer has
     * followed the textbook so far. */
    long long textbook_cell, textbook_move;
};

/* What a line of the boards layout should look like. */
struct row_form {
    const struct style *style;
    long long size;
    long long step;
    bool first;        /* it is the start row */
    struct span below; /* what has been read of the text after the line */
};

/* Flaws of a line, in wrong_text.c. */

/* Whether a line has the right label, symbols and length. `cut` tells that it was too long to read
 * whole. */
bool is_well_formed(const struct scene *scene, struct row_form form, struct span line, bool cut,
                    struct fault *fault);

/* Recognises a prompt, a pause or a look-alike character. It says nothing of other text. */
struct message guess_at_text(struct span text);

/* In wrong_printing.c. How the row was printed, if its cells and the text below show that. */
struct message guess_at_printing(const struct scene *scene, struct row_form form,
                                 struct span cells);

/* Faults of well-formed moves and rows, in wrong_move.c. `found` has the row's size. */

bool reject_move(const struct scene *scene, long long move, struct fault *fault);
bool reject_start(const struct scene *scene, const char *found, struct fault *fault);
bool reject_row(const struct scene *scene, const char *found, struct fault *fault);

/* Whether a first row is one move on from the start row. Where there is a textbook, only its move
 * counts, since a start row that is built wrongly can look like any other. */
bool skips_the_start(const struct scene *scene, const char *found);

/* Whether the found row is one move on from the textbook's next. */
bool skips_a_row(const struct scene *scene, const char *found);

/* Draws the row with two of its cells marked, and below it the textbook's move, if there is one. */
void picture_cells(struct picture *picture, const struct scene *scene, long long one,
                   long long other, struct phrase remark);

/* Draws a legal move beside the one that was expected. Either may be 0, for an answer's end. */
void picture_departure(struct picture *picture, const struct scene *scene, long long move,
                       long long expected, bool textbook);

/* Legal moves that have ended elsewhere than at the goal, in wrong_ending.c. */
struct ending_of_moves {
    struct scene scene; /* its place is the last move's */
    const coinshift_board *board;
    long long moves, our_moves;
    bool textbook; /* our moves are the textbook's, not a minimum */
};

bool reject_ending(const struct ending_of_moves *ending, struct fault *fault);

/* What those files share, in diagnosis.c. */

/* Says how the coins of a wrong start row differ in number or colour. It says nothing if the cells
 * hold anything but symbols and NULs. */
struct message count_start(const char *symbols, long long size, struct span cells);

/* Suggests a larger array, if a row of this size does not fit in the textbook's array. */
struct message guess_at_array(long long size);

/* Makes the picture name the textbook's move here, if the answer has followed it so far. */
void link_to_textbook(struct picture *picture, const struct scene *scene);

/* A verdict quotes this many cells of a long row. */
enum { EXCERPT = 24 };

/* The cells of a row around one of them. `first` is the number of the first that is shown. */
struct excerpt {
    long long first;
    size_t length;
};

struct excerpt excerpt_around(long long cell, long long size);

/* Quotes an excerpt of two rows in a sentence. Both point at the excerpt's first cell. */
struct message compare_excerpts(const struct sentence *relation, struct excerpt excerpt,
                                long long size, const char *found, const char *other);

#endif
