#include "text/message.h"

#include <stdio.h>
#include <string.h>

void coinshift_vsay(coinshift_message *message, const char *format, va_list arguments) {
    const size_t used = strlen(message->text);
    vsnprintf(message->text + used, sizeof message->text - used, format, arguments);
}

void coinshift_say(coinshift_message *message, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    coinshift_vsay(message, format, arguments);
    va_end(arguments);
}

static coinshift_quoted quote_between(const char *opening, const char *bytes, size_t length,
                                      const char *closing, bool ascii) {
    static const char special[] = "\t\n\r\"\\";
    static const char letters[] = "tnr\"\\";
    coinshift_quoted quoted;
    char *at = quoted.text + sprintf(quoted.text, "%s", opening);
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        const char *named = (const char *)memchr(special, byte, sizeof special - 1);
        if (named)
            at += sprintf(at, "\\%c", letters[named - special]);
        else if (byte < ' ' || byte == 0x7F || (byte > 0x7F && ascii))
            at += sprintf(at, "\\x%02X", (unsigned)byte);
        else
            *at++ = bytes[i];
    }
    memcpy(at, closing, strlen(closing) + 1);
    return quoted;
}

coinshift_quoted coinshift_quote(const char *bytes, size_t length) {
    if (length > COINSHIFT_QUOTED_BYTES)
        return quote_between("\"", bytes, COINSHIFT_QUOTED_BYTES, "...\"", true);
    return quote_between("\"", bytes, length, "\"", true);
}

coinshift_quoted coinshift_quote_path(const char *path, bool ascii) {
    const size_t length = strlen(path);
    if (length <= COINSHIFT_QUOTED_PATH_BYTES)
        return quote_between("\"", path, length, "\"", ascii);
    const char *tail = path + length - COINSHIFT_QUOTED_PATH_BYTES;
    while ((*tail & 0xC0) == 0x80) /* the rest of a UTF-8 character that was cut */
        tail++;
    return quote_between("\"...", tail, strlen(tail), "\"", ascii);
}

const char *coinshift_plural(long long count) {
    return count == 1 ? "" : "s";
}
