#include "program/check/diagnosis.h"

struct message guess_at_array(long long size) {
    enum { TEXTBOOK_ARRAY = 101 }; /* its size, which students copy */
    return size > TEXTBOOK_ARRAY ? SAY(ARRAY_MAY_OVERFLOW, size) : nothing();
}

struct excerpt excerpt_around(long long cell, long long size) {
    if (size <= EXCERPT)
        return (struct excerpt){1, (size_t)size};
    const long long centred = cell > EXCERPT / 2 ? cell - EXCERPT / 2 : 1;
    const long long rightmost = size - EXCERPT + 1;
    return (struct excerpt){centred < rightmost ? centred : rightmost, EXCERPT};
}

struct message compare_excerpts(const struct sentence *relation, struct excerpt excerpt,
                                long long size, const char *found, const char *other) {
    const struct message both = SAY(relation, quote((struct span){found, excerpt.length}).text,
                                    quote((struct span){other, excerpt.length}).text);
    return size <= EXCERPT ? both
                           : SAY(IN_CELLS, both.text, excerpt.first, excerpt.first + EXCERPT - 1);
}

void link_to_textbook(struct picture *picture, const struct scene *scene) {
    picture->n = scene->row.size / 2 - 1;
    picture->textbook_move = scene->textbook_move;
}

struct message count_start(const char *symbols, long long size, struct span cells) {
    const char swapped[] = {symbols[BLACK], symbols[WHITE], symbols[EMPTY]};
    const long long n = size / 2 - 1;
    long long counts[EMPTY + 2] = {0}; /* strchr finds a NUL too, just after the three symbols */
    for (size_t i = 0; i < cells.length; i++) {
        const char *symbol = strchr(symbols, cells.text[i]);
        if (!symbol)
            return nothing();
        counts[symbol - symbols]++;
    }
    if (counts[WHITE] != n || counts[BLACK] != n || counts[EMPTY] != 2)
        return SAY(START_IS_MISCOUNTED, counts[WHITE], counts[BLACK], counts[EMPTY], n);
    return is_start(cells.text, n, swapped) ? SAY(COLOURS_ARE_SWAPPED) : nothing();
}
