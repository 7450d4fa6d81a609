#include "program/text/message.h"

#include "program/text/platform.h"

#include <errno.h>
#include <string.h>

static enum language spoken;

void set_language(enum language language) {
    spoken = language;
}

const char *wording(const struct sentence *sentence) {
    return spoken == CHINESE ? sentence->chinese : sentence->english;
}

struct value text_value(const char *text) {
    return (struct value){.text = text};
}

struct value number_value(long long number) {
    return (struct value){.number = number};
}

struct value size_value(size_t size) {
    return number_value((long long)size);
}

void append(struct message *message, struct span piece) {
    const size_t used = strlen(message->text);
    if (piece.length < sizeof message->text - used) {
        memcpy(message->text + used, piece.text, piece.length);
        message->text[used + piece.length] = '\0';
    }
}

struct message say(const struct sentence *sentence, const struct value values[6]) {
    struct message message = {""};
    const char *rest = wording(sentence);
    for (const char *slot; (slot = strchr(rest, '{')) != NULL; rest = strchr(slot, '}') + 1) {
        const struct value *value = &values[slot[1] - '1'];
        char digits[MAX_DIGITS];
        append(&message, (struct span){rest, (size_t)(slot - rest)});
        if (slot[2] == 's')
            append(&message, span_of(value->number == 1 ? "" : "s"));
        else if (value->text)
            append(&message, span_of(value->text));
        else
            append(&message, (struct span){digits, write_digits(digits, value->number)});
    }
    append(&message, span_of(rest));
    return message;
}

struct message say_number(long long number) {
    struct message digits;
    digits.text[write_digits(digits.text, number)] = '\0';
    return digits;
}

struct message also(struct message first, struct message second) {
    if (there_is(first) && there_is(second))
        return SAY(ONE_AND_ANOTHER, first.text, second.text);
    return there_is(first) ? first : second;
}

struct message join(const char *first, const char *second, const char *third) {
    struct message joined = nothing();
    append(&joined, span_of(first));
    append(&joined, span_of(second));
    append(&joined, span_of(third));
    return joined;
}

void add_name(struct message *list, const char *name) {
    append(list, span_of(there_is(*list) ? " " : ""));
    append(list, span_of(name));
}

static void (*teller)(FILE *stream, const char *text);

void tell_through(void (*print)(FILE *stream, const char *text)) {
    teller = print;
}

void tell(const char *prefix, struct message message) {
    char line[2 * sizeof message.text];
    snprintf(line, sizeof line, "%s%s\n", prefix, message.text);
    if (teller)
        teller(stderr, line);
    else
        write_bytes(stderr, line, strlen(line));
}

const char *reason_for(int error) {
    switch (error) {
    case ENOENT:
        return wording(NO_SUCH_FILE);
    case EACCES:
        return wording(NO_PERMISSION);
    case EISDIR:
        return wording(IS_A_FOLDER);
    case ENOSPC:
        return wording(DISK_IS_FULL);
    default:
        return strerror(error);
    }
}
