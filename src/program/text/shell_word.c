/* Spells a word so that the user's shell reads it back. */
#include "program/text/message.h"
#include "program/text/platform.h"
#include "program/text/unicode.h"

#include <string.h>

enum { LONGEST_WORD = 480 }; /* which fits in a message even if every byte takes four */

static bool can_be_typed(struct span text, bool beyond_ascii) {
    while (text.length > 0) {
        const struct character first = first_character(text);
        if (!is_printable(first.code) || (first.length > 1 && !beyond_ascii))
            return false;
        text = span_after(text, first.length);
    }
    return true;
}

static struct message quote_for_sh(const char *word, bool beyond_ascii) {
    const bool typed = can_be_typed(span_of(word), beyond_ascii);
    struct message quoted;
    char *at = quoted.text + sprintf(quoted.text, "%s", typed ? "'" : "\"$(printf '");
    for (; *word; word++) {
        const unsigned char byte = (unsigned char)*word;
        if (!typed && (byte < ' ' || byte > '~' || strchr("%\\'-", byte)))
            at += sprintf(at, "\\%03o", byte);
        else if (byte == '\'')
            at += sprintf(at, "'\\''");
        else
            *at++ = *word;
    }
    sprintf(at, "%s", typed ? "'" : "')\"");
    return quoted;
}

/* cmd would end a quotation at a quote inside it, and expand %NAME% even there. So those two
 * characters go between quoted pieces, which the program's C library joins again. That library also
 * halves the backslashes before a quote. */
static struct message quote_for_cmd(const char *word) {
    const char *apart = strchr(word, '%') != strrchr(word, '%') ? "\"%" : "\"";
    struct message quoted = {"\"\""};
    for (char *at = quoted.text; *word;) {
        const size_t length = strcspn(word, apart);
        if (length == 0) {
            at += sprintf(at, "%s", *word++ == '%' ? "%" : "\\^\"");
            continue;
        }
        *at++ = '"';
        for (const char *end = word + length; word < end; word++) {
            if (word + strspn(word, "\\") == end)
                *at++ = '\\';
            *at++ = (char)((unsigned char)*word < ' ' && *word != '\t' ? '?' : *word);
        }
        at += sprintf(at, "\"");
    }
    return quoted;
}

struct message quote_for_shell(const char *word, bool any_utf8) {
    struct message converted = {""};
    if (shell_is_cmd() && !is_utf8(span_of(word)) &&
        gbk_to_utf8(span_of(word), converted.text, sizeof converted.text - 1) > 0)
        word = converted.text;
    if (strlen(word) > LONGEST_WORD)
        return nothing();
    return shell_is_cmd() ? quote_for_cmd(word)
                          : quote_for_sh(word, any_utf8 || shows_all_printable());
}
