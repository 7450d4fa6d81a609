#include "program/text/style.h"

#include <string.h>

static bool refuse_label(const struct sentence *flaw, const char *pattern, struct message *why) {
    *why = SAY(flaw, quote(span_of(pattern)).text);
    return false;
}

static bool parse_label(struct label *label, const char *pattern, struct message *why) {
    *label = (struct label){0};
    if (strlen(pattern) > MAX_LABEL)
        return refuse_label(LABEL_TOO_LONG, pattern, why);
    if (strpbrk(pattern, "\r\n"))
        return refuse_label(LABEL_HAS_LINE_BREAK, pattern, why);
    for (const char *at = pattern; *at; at++) {
        if (*at != '%' || *++at == '%') {
            label->text[label->length++] = *at;
            continue;
        }
        label->padding = *at == '0' ? '0' : ' ';
        for (; is_digit(*at); at++) {
            label->width = label->width * 10 + (size_t)(*at - '0');
            if (label->width > MAX_LABEL_WIDTH)
                return refuse_label(LABEL_TOO_WIDE, pattern, why);
        }
        if (*at != 'd' || label->numbered)
            return refuse_label(LABEL_HAS_BAD_PERCENT, pattern, why);
        label->numbered = true;
        label->number_at = label->length;
    }
    return true;
}

bool are_valid_symbols(const char *symbols) {
    for (const char *at = symbols; *at; at++)
        if (*at <= ' ' || *at > '~' || strchr(at + 1, *at))
            return false;
    return strlen(symbols) == 3;
}

bool make_style(struct style *style, const char *label, const char *symbols, bool total,
                struct message *why) {
    style->total = total;
    if (!parse_label(&style->label, label, why))
        return false;
    if (are_valid_symbols(symbols)) {
        memcpy(style->symbols, symbols, sizeof style->symbols);
        return true;
    }
    *why = also(SAY(BAD_SYMBOLS, quote(span_of(symbols)).text), name_lookalike(span_of(symbols)));
    return false;
}

struct label recode_label(const struct label *label, recoder *recode) {
    struct label recoded = *label;
    recoded.number_at =
        recode((struct span){label->text, label->number_at}, recoded.text, MAX_LABEL);
    recoded.length = recode((struct span){label->text, label->length}, recoded.text, MAX_LABEL);
    return recoded.length > 0 ? recoded : *label;
}

struct span expand_label(const struct label *label, long long step, char room[LABEL_ROOM]) {
    size_t length = label->number_at;
    memcpy(room, label->text, length);
    if (label->numbered) {
        for (size_t digits = count_digits(step); digits < label->width; digits++)
            room[length++] = label->padding;
        length += write_digits(room + length, step);
    }
    const size_t rest = label->length - label->number_at;
    memcpy(room + length, label->text + label->number_at, rest);
    return (struct span){room, length + rest};
}
