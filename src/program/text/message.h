/* Text for people. Every sentence is in sentences/, in English and in Chinese: code names one and
 * gives its values. Other people's bytes enter a message only through a quotation. */
#ifndef MESSAGE_H
#define MESSAGE_H

#include "coinshift/solution.h"
#include "program/text/text.h"

struct sentence {
    const char *english, *chinese;
};

/* Defines a constant that points to a sentence. A tool defines its own in the same way. */
#define SENTENCE(name, english, chinese) static const struct sentence name[] = {{english, chinese}};
#define NOTATION(name, text) SENTENCE(name, text, text)
#include "program/text/sentences/all.inc"

enum language { ENGLISH, CHINESE };

/* Which text beyond ASCII a quotation shows as it is. The rest is escaped. */
enum shown_text { ONLY_ASCII, ALSO_PATHS, ALL_PRINTABLE };

/* How the process speaks, from now on. It starts with English and ONLY_ASCII. */
void set_language(enum language language);
void set_shown_text(enum shown_text shown);
bool shows_all_printable(void);

/* UTF-8. An empty one says nothing. */
struct message {
    char text[2000];
};

/* SAY(sentence, value...) makes a message of a sentence and up to six numbers or strings. In the
 * sentence, {1} stands for the first value, and {1s} for an "s" unless that value is 1. A test
 * reads every call, and fails if one gives too few values. */
#define SAY(...) SAY_SIX(__VA_ARGS__, "?", "?", "?", "?", "?", "?", "?")
#define SAY_SIX(sentence, a, b, c, d, e, f, ...)                                                   \
    say(sentence,                                                                                  \
        (const struct value[]){VALUE(a), VALUE(b), VALUE(c), VALUE(d), VALUE(e), VALUE(f)})
#define VALUE(x)                                                                                   \
    _Generic((x), char *: text_value, const char *: text_value, size_t: size_value,                \
             default: number_value)(x)

/* These set *why to such a message, and give the coinshift_status to return with it. */
#define REFUSE(why, ...) (*(why) = SAY(__VA_ARGS__), COINSHIFT_BAD_INPUT)
#define GIVE_UP(why, ...) (*(why) = SAY(__VA_ARGS__), COINSHIFT_FAILED)

struct value {
    const char *text; /* NULL for a number */
    long long number;
};

struct value text_value(const char *text);
struct value number_value(long long number);
struct value size_value(size_t size);
struct message say(const struct sentence *sentence, const struct value values[6]);

/* A sentence in the language that is spoken, with its slots unfilled. */
const char *wording(const struct sentence *sentence);

struct message say_number(long long number);

/* Both statements as one message. Either may be empty. */
struct message also(struct message first, struct message second);

static inline struct message nothing(void) {
    return (struct message){""};
}

/* For a function that returns false, and says why. */
static inline bool refuse(struct message *why, struct message reason) {
    *why = reason;
    return false;
}

/* Leaves out a piece that does not fit, so that no character is cut in two. */
void append(struct message *message, struct span piece);

/* The texts as one, with nothing between them. */
struct message join(const char *first, const char *second, const char *third);

/* Adds a name to a list, after a space unless it is the first. */
void add_name(struct message *list, const char *name);

/* Writes a line on stderr. A program that must not block there gives its own way to print. */
void tell(const char *prefix, struct message message);
void tell_through(void (*print)(FILE *stream, const char *text));

/* What an errno means. */
const char *reason_for(int error);

/* The start of a text in double quotes, and the end of a path. */
struct message quote(struct span text);
struct message quote_path(const char *path);

/* A quotation of bytes that are known to be GBK, even if they could pass for it. */
struct message quote_bytes(struct span text);

/* Someone's text without quotes, as one line that is cut short if it is long. */
struct message printable(struct span text);

/* One character as it is, or its bytes as \xNN if a quotation would not show it. */
struct message show_character(struct span character);

/* A word as the user's shell reads it back, or nothing if it is too long for a message. For a POSIX
 * shell, text that a quotation would escape goes through printf; with `any_utf8`, only what is not
 * printable does. */
struct message quote_for_shell(const char *word, bool any_utf8);

/* Names the first character of a text that is easily taken for an ASCII one, or says that the text
 * looks like GBK. It says nothing of other text. */
struct message name_lookalike(struct span text);

#endif
