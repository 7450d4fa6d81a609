/* Reads the pieces of an answer from text. It finds flaws of format, and knows no board or goal. */
#ifndef READER_H
#define READER_H

#include "program/check/diagnosis.h"
#include "program/check/scanner.h"
#include "program/check/trail.h"

struct reader {
    struct scanner scanner;
    struct place place; /* of the last piece */
    size_t case_number, case_count;
    bool skips_blank_lines; /* even inside a case */
};

/* `longest_row` is 0 for a layout without rows. Close the reader even if this fails. */
bool open_reader(struct reader *reader, struct source source, size_t case_count, size_t longest_row,
                 struct fault *fault);

/* The same for a sample answer, which starts at `first_line` of its file, has an unknown number of
 * cases, and may have blank lines anywhere. */
bool open_sample_reader(struct reader *reader, struct span text, long long first_line,
                        size_t longest_row, struct fault *fault);

/* Call it once for each case, before reading it. */
void begin_case(struct reader *reader);

/* Nothing but white space may be left. */
bool read_end(struct reader *reader, struct fault *fault);

/* A failed read, or endless white space, looks like an early end of the text. If either happened,
 * this replaces the fault with that true cause. */
bool close_reader(struct reader *reader, struct fault *fault);

/* Whether the text has turned out to be white space alone. */
bool is_blank(const struct reader *reader);

/* In the rest, `expected` names the piece for a message, as in "the number of moves". */

bool reject_early_end(const struct reader *reader, const struct sentence *expected,
                      struct fault *fault);

/* These two are for the token that has just been scanned. */
bool reject_leftover(const struct reader *reader, struct span token, struct fault *fault);
bool parse_token(const struct reader *reader, struct span token, const struct sentence *expected,
                 long long *number, struct fault *fault);

/* These two read the next token, on whatever line. A wrong keyword is reported at the place of the
 * number before it. */
bool read_keyword(struct reader *reader, const char *keyword, const struct sentence *expected,
                  struct fault *fault);
bool read_number(struct reader *reader, const struct sentence *expected, long long *number,
                 struct fault *fault);

/* The moves layout: a count, then that many numbers. This is the state of one case. */
struct move_reader {
    struct reader *reader;
    long long count, count_line;
    long long read;
    long long on_first_line; /* how many moves that line has, if the next case seems to follow it;
                                else 0 */
};

bool read_count(struct move_reader *moves, struct reader *reader, long long limit,
                struct fault *fault);

/* Reads from 1 to `most` of the moves that are left, and returns how many, or 0 for a fault. */
size_t read_moves(struct move_reader *moves, long long *batch, size_t most, struct fault *fault);

/* Fails if more moves follow than the count said. `complete` tells whether the counted moves have
 * reached the goal; then other text after them is a fault too. */
bool read_past_moves(struct move_reader *moves, bool complete, long long limit,
                     struct fault *fault);

/* A count that is too large runs on into the next case. In
 *
 *     6
 *     1 4 8 6 9
 *     6
 *     2 7 11 3 8 11
 *
 * the second 6 is read as a move. If a case that looks like this fails, its count is the fault. */
bool ran_into_next_case(const struct move_reader *moves);
bool reject_long_count(const struct move_reader *moves, struct fault *fault);

/* The layouts with a line for each move. */

enum reading { GOT_PIECE, GOT_END, GOT_FAULT };

/* Blank lines may come only before the `first` line of a later case. Before the first line of a
 * case, the end of the text is a fault. */
enum reading read_line(struct reader *reader, bool first, const struct sentence *expected,
                       struct span *line, struct fault *fault);

/* Reads a line such as 4,5-->9,10. The case also ends at its total, if the style has one. */
enum reading read_arrow(struct reader *reader, const struct style *style, bool first,
                        long long cells[4], struct fault *fault);

/* The line's cells, or NULL if its label or its length is wrong. Their symbols are not checked. */
const char *cells_of_line(const struct reader *reader, struct row_form form, struct span line);

/* The line's cells, up to a row's size. A line of the wrong length is evidence too, since a pair
 * that is put past the row's end makes a string longer or shorter. The text is NULL if the label is
 * wrong, or if the line is short and is the output's last, which a crash may have cut. */
struct span cells_for_trail(struct row_form form, struct span line);

/* Whether the line is a total, or the start of the next case. */
bool follows_case(const struct reader *reader, struct row_form form, struct span line);

/* Reads a number that has a line to itself, after any blank lines. */
bool read_number_line(struct reader *reader, const struct sentence *expected, long long *number,
                      struct fault *fault);

/* These add what lies ahead to a trail, up to the end of the case, and leave it unread. `form` is
 * that of the next row, and `count` is how many moves the answer has yet to give. */
void add_rows_ahead(struct reader *reader, struct row_form form, struct trail *trail);
void add_arrows_ahead(struct reader *reader, const struct style *style, struct trail *trail);
void add_moves_ahead(struct reader *reader, long long count, struct trail *trail);

#endif
