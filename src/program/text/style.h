/* The details in which school judges differ: label, symbols and a closing total. */
#ifndef STYLE_H
#define STYLE_H

#include "program/text/message.h"
#include "program/text/platform.h"

enum { MAX_LABEL = 200, MAX_LABEL_WIDTH = 20, LABEL_ROOM = MAX_LABEL + MAX_LABEL_WIDTH };

struct label {
    char text[MAX_LABEL]; /* without the step's number */
    size_t length;
    bool numbered;
    size_t number_at;
    size_t width;
    char padding;
};

struct style {
    struct label label;
    char symbols[4]; /* white, black, empty */
    bool total;
};

/* Whether they are three different visible ASCII characters. */
bool are_valid_symbols(const char *symbols);

/* Returns false, and says why, if the label or the symbols are not valid. */
bool make_style(struct style *style, const char *label, const char *symbols, bool total,
                struct message *why);

/* The same label in another encoding, or unchanged if it has none. */
struct label recode_label(const struct label *label, recoder *recode);

/* Writes the label of a step into `room`. */
struct span expand_label(const struct label *label, long long step, char room[LABEL_ROOM]);

#endif
