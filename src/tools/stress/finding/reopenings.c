#include "tools/stress/finding/reopenings.h"

#include "tools/stress/finding/comments.h"

#include <stdlib.h>
#include <string.h>

static bool holds_but_for_spaces(struct span text, const char *words) {
    for (; text.length > 0; text = span_after(text, 1)) {
        const char *rest = words;
        for (size_t i = 0;
             *rest && i < text.length && (text.text[i] == *rest || text.text[i] == ' '); i++)
            rest += text.text[i] == *rest;
        if (!*rest)
            return true;
    }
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
    const char *const parts[][3] = {{setup->input_name, "r", "stdin"},
                                    {setup->output_name, "w", "stdout"}};
    struct message lines = nothing();
    *has_them = true;
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        char line[sizeof lines.text], dense[sizeof lines.text];
        if (!parts[i][0])
            continue;
        const struct message name = printable(span_of(parts[i][0]));
        snprintf(line, sizeof line, "freopen(\"%.200s\", \"%s\", %s);", name.text, parts[i][1],
                 parts[i][2]);
        snprintf(dense, sizeof dense, "\"%.200s\",\"%s\",%s", name.text, parts[i][1], parts[i][2]);
        *has_them = *has_them && holds_but_for_spaces(span_of(own), dense);
        lines = join(lines.text, "\n    ", line);
    }
    return lines;
}
