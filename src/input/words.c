#include "input/words.h"

#include <string.h>

enum { CTRL_Z = 0x1A };

/* Characters that stand for ASCII ones: the bytes `lead`, then one from `first` to `last`. */
static const struct {
    const char *lead;
    int first, last;
    char ascii;
} lookalikes[] = {
    {"\xEF\xBC", 0x81, 0xBF, '!'}, /* UTF-8: full-width digits, signs and capitals */
    {"\xE3\x80", 0x80, 0x80, ' '}, /* ideographic space */
    {"\xEF\xBB", 0xBF, 0xBF, ' '}, /* byte order mark */
    {"\xC2", 0xA0, 0xA0, ' '},     /* no-break space, as copied from a web page */
    {"\xA3", 0xA1, 0xDF, '!'},     /* GBK: full-width digits, signs and capitals */
    {"\xA1", 0xA1, 0xA1, ' '},     /* ideographic space */
};

struct words words_of(struct source source) {
    return (struct words){.source = source, .line = 1};
}

static int raw_byte(struct words *words) {
    char byte;
    return read_source(&words->source, &byte, 1) ? (unsigned char)byte : EOF;
}

/* Reads a UTF-16 unit. Returns the first byte of its UTF-8 form, and queues the others. */
static int transcode_unit(struct words *words) {
    const int first = raw_byte(words);
    if (first == EOF)
        return EOF;
    const int second = raw_byte(words);
    if (second == EOF) /* half a unit is junk, unless it is the Ctrl-Z that DOS tools append */
        return first == CTRL_Z ? first : 0xFF;
    const int unit = words->big_endian ? first << 8 | second : second << 8 | first;
    if (unit < 0x80)
        return unit;
    words->queue[words->queued++] = (unsigned char)(0x80 | (unit & 0x3F));
    if (unit < 0x800)
        return 0xC0 | unit >> 6;
    words->queue[words->queued++] = (unsigned char)(0x80 | (unit >> 6 & 0x3F));
    return 0xE0 | unit >> 12;
}

/* The next byte, with UTF-16 turned into UTF-8. */
static int decoded_byte(struct words *words) {
    if (words->queued > 0)
        return words->queue[--words->queued];
    if (words->utf16)
        return transcode_unit(words);
    const int byte = raw_byte(words);
    const bool may_be_bom = !words->started && byte >= 0xFE;
    words->started = true;
    if (!may_be_bom)
        return byte;

    const int second = raw_byte(words);
    if (byte + second == 0xFE + 0xFF) {
        words->utf16 = true;
        words->big_endian = byte == 0xFE;
        return transcode_unit(words);
    }
    if (second != EOF)
        words->queue[words->queued++] = (unsigned char)second;
    return byte;
}

/* If `byte` completes a look-alike, takes its lead off the word and returns the ASCII for it. */
static char fold_lookalike(struct word *word, int byte) {
    for (size_t i = 0; i < sizeof lookalikes / sizeof lookalikes[0]; i++) {
        if (byte < lookalikes[i].first || byte > lookalikes[i].last)
            continue;
        const size_t lead = strlen(lookalikes[i].lead);
        if (word->length < lead)
            continue;
        const size_t start = word->length - lead;
        const bool inside_character = start > 0 && (word->text[start - 1] & 0x80) != 0;
        if (!inside_character && memcmp(word->text + start, lookalikes[i].lead, lead) == 0) {
            word->length = start;
            return (char)(lookalikes[i].ascii + byte - lookalikes[i].first);
        }
    }
    return (char)byte;
}

static void count_line(struct words *words, int byte) {
    words->line += byte == '\r' || (byte == '\n' && !words->after_cr);
    words->after_cr = byte == '\r';
}

bool next_word(struct words *words, struct word *word) {
    long blanks = 0;
    int byte;
    word->length = 0;
    while (word->length < MAX_WORD && (byte = decoded_byte(words)) != EOF) {
        const char character = fold_lookalike(word, byte);
        word->line = words->line;
        count_line(words, byte);
        if (character != CTRL_Z && !is_space(character)) {
            word->text[word->length++] = character;
            continue;
        }
        const bool late_word = words->after_ctrl_z && word->length > 0;
        if (late_word)
            break;
        words->after_ctrl_z = words->after_ctrl_z || character == CTRL_Z;
        if (word->length > 0)
            return true;
        if (++blanks > MAX_BLANKS) {
            words->flooded = true;
            return false;
        }
    }
    /* Ctrl-Z is only an end mark at the end. Before a word it is junk, and the word shows it. */
    if (words->after_ctrl_z && word->length > 0) {
        word->length += word->length < MAX_WORD;
        memmove(word->text + 1, word->text, word->length - 1);
        word->text[0] = CTRL_Z;
    }
    return word->length > 0;
}
