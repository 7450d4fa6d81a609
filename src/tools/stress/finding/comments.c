#include "tools/stress/finding/comments.h"

/* Of the comment with which the text starts, or 0. */
static size_t length_of_comment(struct span text) {
    struct span rest = text;
    if (starts_with(text, "//"))
        return span_before(text, "\n").length;
    if (!take_prefix(&rest, span_of("/*")))
        return 0;
    return skip_past(&rest, "*/") ? text.length - rest.length : text.length;
}

/* Of the string or character constant with which the text starts, or else 1. What looks like a
 * comment within a string, as in "D://in.txt", is none. */
static size_t length_of_code(struct span text) {
    const char quote = text.text[0];
    if (quote != '"' && quote != '\'')
        return 1;
    for (size_t i = 1; i < text.length && text.text[i] != '\n'; i++) {
        if (text.text[i] == quote)
            return i + 1;
        if (text.text[i] == '\\')
            i++;
    }
    return 1;
}

struct buffer without_comments(const struct build *build) {
    struct buffer code = {0};
    struct span rest = is_c_family(build->language) ? build->text : span_of("");
    while (rest.length > 0) {
        size_t length = length_of_comment(rest);
        if (length > 0) {
            for (size_t i = 0; i < length; i++)
                add_text(&code, rest.text[i] == '\n' ? "\n" : " ");
        } else {
            length = length_of_code(rest);
            add_bytes(&code, rest.text, length);
        }
        rest = span_after(rest, length);
    }
    return code;
}
