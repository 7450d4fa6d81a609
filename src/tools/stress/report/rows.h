/* The rows of one student. There is always one under the student's name:
 *
 *     amy/p1259.cpp, amy/hello.cpp    amy        100  the mark of her one attempt
 *     bob/hello.cpp                   bob          0  that of his likeliest source
 *     cy/draft.cpp, cy/final.cpp      cy              several attempts, each with a row below
 *                                     cy/final   100
 *                                     cy/draft    25
 */
#ifndef ROWS_H
#define ROWS_H

#include "tools/stress/report/attempts.h"

struct marked_row {
    const struct entry *student;
    struct path within;        /* what its name has after the student's, such as "/final" */
    const struct entry *entry; /* whose mark it has */
    struct mark mark;
    struct buffer aside; /* a remark that names that file, and whatever else was handed in */
};

/* Gives `take` each row, once the work has all its marks. Returns false if memory runs out. */
bool list_rows(const struct work *work, void (*take)(const struct marked_row *row));

/* Such as "cy/final", or "room1/cy/final" if there are several operands. */
struct path name_of_row(const struct marked_row *row);

#endif
