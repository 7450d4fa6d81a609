#include "tools/kit/escape.h"

#include "program/text/unicode.h"

#include <string.h>

/* Each `from` is one character. A list ends with {0}. */
struct spelling_rule {
    char from;
    const char *to;
};

static void add_respelled(struct buffer *out, char byte, const struct spelling_rule *rule) {
    while (rule->from && rule->from != byte)
        rule++;
    add_bytes(out, rule->from ? rule->to : &byte, rule->from ? strlen(rule->to) : 1);
}

void escape_c(struct buffer *out, const char *text) {
    static const struct spelling_rule rules[] = {
        {'"', "\\\""}, {'\'', "\\'"}, {'\\', "\\\\"}, {'\t', "\\t"}, {0}};
    for (const char *at = text; *at; at++) {
        add_respelled(out, *at, rules);
        if (at[0] == '?' && at[1] == '?') /* which could start a trigraph */
            add_text(out, "\\");
    }
}

void escape_yaml(struct buffer *out, const char *text) {
    static const struct spelling_rule rules[] = {{'\'', "''"}, {0}};
    for (const char *at = text; *at; at++)
        add_respelled(out, *at, rules);
}

void escape_xml(struct buffer *out, const char *text) {
    for (size_t plain; text[plain = strcspn(text, "&<>")]; text += plain + 1) {
        add_bytes(out, text, plain);
        add_text(out, text[plain] == '&' ? "&amp;" : text[plain] == '<' ? "&lt;" : "&gt;");
    }
    add_text(out, text);
}

/* A browser would show a run of spaces as one. */
static bool is_second_space(const char *text, const char *at) {
    return at > text && at[-1] == ' ' && at[0] == ' ';
}

void escape_html(struct buffer *out, const char *text) {
    for (const char *at = text; *at; at++)
        if (is_second_space(text, at))
            add_text(out, "&nbsp;");
        else
            escape_xml(out, (char[]){*at, '\0'});
}

/* The sites' dialects add signs such as $ for formulas. */
void escape_markdown(struct buffer *out, const char *text) {
    for (const char *at = text; *at; at++) {
        if (strchr("\\`*_[]{}<>&#|~^=+$", *at))
            add_text(out, "\\");
        add_text(out, is_second_space(text, at) ? "&nbsp;" : (char[]){*at, '\0'});
    }
}

void escape_tex(struct buffer *out, const char *text) {
    static const struct spelling_rule rules[] = {
        {'\\', "\\textbackslash{}"}, {'~', "\\textasciitilde{}"},   {'^', "\\textasciicircum{}"},
        {'`', "\\textasciigrave{}"}, {'\'', "\\textquotesingle{}"}, {0}};
    for (const char *at = text; *at; at++) {
        if (strchr("{}$&#_%", *at))
            add_text(out, "\\");
        add_respelled(out, *at, rules);
        if (at[0] == at[1] && strchr("-<>, ", *at)) /* two of these would merge, as -- does */
            add_text(out, "{}");
    }
}

void html_code(struct buffer *out, const char *text) {
    add_text(out, "<code>");
    escape_html(out, text);
    add_text(out, "</code>");
}

void html_paragraphs(struct buffer *out, const char *text) {
    for (size_t length; (length = strcspn(text, "\n")) > 0; text += strspn(text, "\n")) {
        add_text(out, "<p>");
        add_bytes(out, text, length);
        add_text(out, "</p>\n");
        text += length;
    }
}

/* Nothing can be escaped in code, so more backticks surround it than it has in a row. */
void markdown_code(struct buffer *out, const char *text) {
    size_t longest = 0;
    for (const char *at = text; *at; at++)
        if (strspn(at, "`") > longest)
            longest = strspn(at, "`");
    const char *padding = longest > 0 || text[0] == ' ' ? " " : ""; /* which a reader strips */
    for (size_t i = 0; i <= longest; i++)
        add_text(out, "`");
    add_text(out, padding);
    add_text(out, text);
    add_text(out, padding);
    for (size_t i = 0; i <= longest; i++)
        add_text(out, "`");
}

void tex_code(struct buffer *out, const char *text) {
    add_text(out, "\\texttt{");
    escape_tex(out, text);
    add_text(out, "}");
}

static bool is_writable(long code) {
    const bool control = (code < ' ' && code != '\t') || (code >= 0x7F && code <= 0x9F);
    const bool ends_a_line_of_yaml = code == 0x2028 || code == 0x2029;
    return !control && !ends_a_line_of_yaml && code != 0xFFFE && code != 0xFFFF;
}

long first_unwritable(const char *text) {
    for (struct span rest = span_of(text); rest.length > 0;) {
        const struct character first = first_character(rest);
        if (!is_writable(first.code))
            return first.code;
        rest = span_after(rest, first.length);
    }
    return 0;
}
