#include "tools/stress/finding/reopenings.h"

#include "tools/stress/finding/comments.h"

#include <stdlib.h>
#include <string.h>

/* Whether the text starts with the words, once its spaces are passed over. */
static bool starts_but_for_spaces(struct span text, const char *words) {
    for (size_t i = 0; *words && i < text.length; i++) {
        if (text.text[i] == *words)
            words++;
        else if (text.text[i] != ' ')
            return false;
    }
    return *words == '\0';
}

static bool holds_but_for_spaces(struct span text, const char *words) {
    for (; text.length > 0; text = span_after(text, 1))
        if (starts_but_for_spaces(text, words))
            return true;
    return false;
}

struct message own_reopenings(const struct build *build) {
    struct message lines = nothing();
    struct buffer code = without_comments(build);
    struct span text = span_of(text_in(&code)), line;
    for (long long number = 1; take_line(&text, &line); number++) {
        while (line.length > 0 && is_space(line.text[0]))
            line = span_after(line, 1);
        const bool has_room = strlen(lines.text) < sizeof lines.text / 4;
        if (has_word(line, "freopen") && has_room) {
            const struct message shown = SAY(AT_LINE, number, printable(trimmed(line)).text);
            lines = join(lines.text, "\n    ", shown.text);
        }
    }
    free(code.bytes);
    return lines;
}

struct message right_reopenings(const struct setup *setup, const char *own, bool *has_them) {
    const struct reopening {
        const char *file, *mode, *stream;
    } needed[] = {{setup->input_name, "r", "stdin"}, {setup->output_name, "w", "stdout"}};
    struct message lines = nothing();
    *has_them = true;
    for (const struct reopening *each = needed; each < needed + COUNT_OF(needed); each++) {
        if (!each->file)
            continue;
        const struct message name = printable(span_of(each->file));
        struct message line, arguments;
        snprintf(line.text, sizeof line.text, "freopen(\"%.200s\", \"%s\", %s);", name.text,
                 each->mode, each->stream);
        snprintf(arguments.text, sizeof arguments.text, "\"%.200s\",\"%s\",%s", name.text,
                 each->mode, each->stream);
        if (!holds_but_for_spaces(span_of(own), arguments.text))
            *has_them = false;
        lines = join(lines.text, "\n    ", line.text);
    }
    return lines;
}
