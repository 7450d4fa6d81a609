/* A sample answer, cleaned of what saving and copying add, and the shapes of its lines. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "program/input/cases.h"

enum { MAX_SAMPLE_MB = 16, MAX_SAMPLE = MAX_SAMPLE_MB << 20 };

struct sample {
    char *text; /* lines that end in LF, without trailing blanks; the caller frees it */
    size_t length;
    uint64_t hash;                      /* of its bytes as they were read */
    size_t longest_row;                 /* of the lines that end in a start row */
    long long joined_line, added_lines; /* a line that has been split, and the breaks put into it */
};

/* Keeps the numbers of the lines. Free the text even if it fails. */
coinshift_status read_sample(struct sample *sample, struct source source, struct message *why);

/* A line that is not blank. Past the last one, its text is empty. */
struct line {
    struct span text;
    long long number;
    struct span rest; /* the sample from the line's start on */
};

/* The first line of a text whose start has this number. */
struct line line_at(struct span rest, long long number);

struct line first_line(const struct sample *sample);
struct line line_after(struct line line);

/* If the line ends in a start row, such as oooo****--, sets its symbols and returns its n. If not,
 * returns 0. */
long long start_row_in(struct span line, char symbols[4]);

/* A start row in any script has three of one thing and then three of another. If the line has that,
 * returns the bytes of one such thing; if not, 0. */
size_t width_of_repeated_cells(struct span line);

/* Whether its last eight characters, but for spaces, are of at most three kinds. */
bool ends_like_row(struct span line);

/* Whether it starts as 4,5-->9,10 does. */
bool resembles_arrow(struct span line);

/* How many numbers the line consists of, or 0 if it holds anything else. */
long long count_numbers(struct span line);

/* Removes the next number, and the spaces before it, from such a line. */
bool take_number(struct span *line, long long *number);

#endif
