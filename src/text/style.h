/* The details in which school judges differ: label, symbols and a closing total. */
#ifndef COINSHIFT_STYLE_H
#define COINSHIFT_STYLE_H

#include "text/message.h"

enum {
    COINSHIFT_MAX_LABEL = 200,
    COINSHIFT_MAX_LABEL_WIDTH = 20,
    COINSHIFT_LABEL_ROOM = COINSHIFT_MAX_LABEL + COINSHIFT_MAX_LABEL_WIDTH
};

typedef struct {
    char text[COINSHIFT_MAX_LABEL]; /* without the step's number */
    size_t length;
    bool numbered;
    size_t number_at;
    size_t width;
    char padding;
} coinshift_label;

typedef struct {
    coinshift_label label;
    const char *symbols; /* white, black, empty */
    bool total;
} coinshift_style;

/* Returns false, and says why, if the label or the symbols are not valid. */
bool coinshift_style_init(coinshift_style *style, const char *label, const char *symbols,
                          bool total, coinshift_message *why);

/* Writes the label of a step, with no NUL, and returns its length. */
size_t coinshift_expand_label(const coinshift_label *label, long long step,
                              char text[COINSHIFT_LABEL_ROOM]);

#endif
