/* Sorts all that one student has handed in into attempts, and what is only named. */
#ifndef ATTEMPTS_H
#define ATTEMPTS_H

#include "tools/stress/report/mark.h"

/* One entry of the roster, with all that it holds. */
struct work {
    const struct entry *entries; /* those of the whole roster */
    struct mark *const *marks;   /* at the same indexes; NULL but for a program that was tested */
    size_t top;                  /* the index of that one entry */
};

enum role {
    IS_ATTEMPT,  /* a source, or what may hide one: an archive, or a folder that cannot be read */
    IS_LEFTOVER, /* any other source */
    IS_UNPACKED, /* an archive that is taken to be unpacked already */
    IS_UNTESTED, /* any other file, or an empty folder; it may be all that somebody handed in */
    IS_NOT_MENTIONED /* a folder with something in it, or a file such as a header */
};

enum role role_of(const struct work *work, size_t index);

bool has_all_marks(const struct work *work);

/* Whether a lone folder has turned out to be a class, and not one student's. */
bool is_a_class(const struct work *work);

/* Whether two attempts are one: they have the same bytes, and came to the same mark. */
bool are_one_attempt(const struct work *work, size_t one, size_t other);

/* Fills in the index of each attempt's first copy, with the best first. Returns their count. */
size_t rank_attempts(const struct work *work, size_t *attempts);

/* The leftover that is most like an attempt. Returns false if there is none. */
bool find_likeliest(const struct work *work, size_t *likeliest);

#endif
