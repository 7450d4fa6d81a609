#include "text/style.h"

#include "text/decimal.h"

#include <string.h>

/* Returns NULL, or else what is wrong with the pattern. */
static const char *parse_label(coinshift_label *label, const char *pattern) {
    memset(label, 0, sizeof *label);
    if (strlen(pattern) > COINSHIFT_MAX_LABEL)
        return "is longer than 200 bytes";
    if (strpbrk(pattern, "\r\n"))
        return "holds a line break";
    for (const char *at = pattern; *at; at++) {
        if (*at != '%' || *++at == '%') {
            label->text[label->length++] = *at;
            continue;
        }
        label->padding = *at == '0' ? '0' : ' ';
        for (; *at >= '0' && *at <= '9'; at++) {
            label->width = label->width * 10 + (size_t)(*at - '0');
            if (label->width > COINSHIFT_MAX_LABEL_WIDTH)
                return "asks for a width over 20";
        }
        if (*at != 'd' || label->numbered)
            return "may hold only one %d, %Nd or %0Nd, and %% for a percent sign";
        label->numbered = true;
        label->number_at = label->length;
    }
    return NULL;
}

static bool valid_symbols(const char *symbols) {
    for (const char *at = symbols; *at; at++)
        if (*at <= ' ' || *at > '~' || strchr(at + 1, *at))
            return false;
    return strlen(symbols) == 3;
}

bool coinshift_style_init(coinshift_style *style, const char *label, const char *symbols,
                          bool total, coinshift_message *why) {
    const char *flaw = parse_label(&style->label, label);
    style->symbols = symbols;
    style->total = total;
    if (flaw) {
        const coinshift_quoted quoted = coinshift_quote(label, strlen(label));
        coinshift_say(why, "the label %s %s", quoted.text, flaw);
        return false;
    }
    if (!valid_symbols(symbols)) {
        const coinshift_quoted quoted = coinshift_quote(symbols, strlen(symbols));
        coinshift_say(why,
                      "the symbols %s must be three different visible ASCII characters: "
                      "white, black, empty",
                      quoted.text);
        return false;
    }
    return true;
}

size_t coinshift_expand_label(const coinshift_label *label, long long step,
                              char text[COINSHIFT_LABEL_ROOM]) {
    size_t length = label->number_at;
    memcpy(text, label->text, length);
    if (label->numbered) {
        for (size_t digits = coinshift_count_digits(step); digits < label->width; digits++)
            text[length++] = label->padding;
        length += coinshift_write_digits(text + length, step);
    }
    const size_t rest = label->length - label->number_at;
    memcpy(text + length, label->text + label->number_at, rest);
    return length + rest;
}
