/* The templates are our own, so a mistake in one is a bug, which an assertion stops. */
#include "tools/kit/template.h"

#include "tools/kit/escape.h"
#include "tools/system/system.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* A language that a template is written in. */
struct target {
    const char *suffix;
    escaper *text, *code, *included;
};

static const struct target plain = {".txt", add_text, add_text, add_text};
static const struct target html = {".html", escape_html, html_code, add_text};
static const struct target targets[] = {
    {".yaml", escape_yaml, escape_yaml, add_text},
    {".xml", escape_xml, escape_xml, escape_xml},
    {".md", escape_markdown, markdown_code, add_text},
    {".tex", escape_tex, tex_code, add_text},
    {".cpp", escape_c, escape_c, add_text},
};

struct filler {
    struct buffer *out;
    const struct target *target;
    const char *start, *at; /* of the template, and in it */
};

const struct slot *find_slot(const struct scope *scope, struct span name) {
    for (; scope; scope = scope->outer)
        for (const struct slot *slot = scope->slots->named; slot->name; slot++)
            if (same_text(name, span_of(slot->name)))
                return slot;
    return NULL;
}

static const struct slot *slot_named(const struct scope *scope, struct span name) {
    const struct slot *slot = find_slot(scope, name);
    assert(slot);
    return slot;
}

static const struct embedded_file *file_named(struct span name) {
    const struct embedded_file *file = embedded_files;
    while (file->name && !same_text(name, span_of(file->name)))
        file++;
    assert(file->name);
    return file;
}

static void add_value(struct buffer *out, struct value value, escaper *escape) {
    char digits[MAX_DIGITS];
    if (value.text)
        escape(out, value.text);
    else
        add_bytes(out, digits, write_digits(digits, value.number));
}

/* The value is written as the one that it replaces is: as a string, a truth or a word. */
static void add_definition(struct buffer *out, struct value value, const char *replaced) {
    if (replaced[0] == '"') {
        add_text(out, "\"");
        add_value(out, value, escape_c);
        add_text(out, "\"");
    } else if (strncmp(replaced, "false", 5) == 0) {
        add_text(out, value.number ? "true" : "false");
    } else {
        add_value(out, value, add_text);
    }
}

static void fill_program(struct buffer *out, struct span name, const struct scope *scope) {
    for (const char *line = (const char *)file_named(name)->text, *end; *line; line = end + 1) {
        end = strchr(line, '\n');
        struct span rest = {line, (size_t)(end - line)};
        if (take_prefix(&rest, span_of("#include \""))) {
            fill_program(out, (struct span){rest.text, strcspn(rest.text, "\"")}, scope);
            continue;
        }
        const bool defines = take_prefix(&rest, span_of("#define "));
        const struct span macro = {rest.text, strcspn(rest.text, " \n")};
        const struct slot *slot = defines ? find_slot(scope, macro) : NULL;
        if (slot) {
            const char *replaced = macro.text + macro.length + 1;
            add_bytes(out, line, (size_t)(replaced - line));
            add_definition(out, slot->value, replaced);
            line = replaced + strcspn(replaced, " \n");
            while (line[0] == ' ' && line[1] == ' ') /* the comments no longer line up */
                line++;
        }
        add_bytes(out, line, (size_t)(end + 1 - line));
    }
}

static void fill_file(struct buffer *out, struct span name, const struct target *of_passage,
                      const struct scope *scope);

static void include(const struct filler *filler, struct span name, bool as_html,
                    const struct scope *scope) {
    struct buffer text = {0}, paragraphs = {0};
    fill_file(&text, name, as_html ? &html : filler->target, scope);
    if (as_html)
        html_paragraphs(&paragraphs, text_in(&text));
    struct buffer *result = as_html ? &paragraphs : &text;
    drop_last_newline(result);
    filler->target->included(filler->out, text_in(result));
    filler->out->failed |= text.failed || paragraphs.failed;
    free(text.bytes);
    free(paragraphs.bytes);
}

static void insert(const struct filler *filler, struct span mark, bool is_code,
                   const struct scope *scope) {
    if (take_prefix(&mark, span_of("include ")))
        include(filler, mark, false, scope);
    else if (take_prefix(&mark, span_of("html ")))
        include(filler, mark, true, scope);
    else if (take_prefix(&mark, span_of("verbatim ")))
        add_value(filler->out, slot_named(scope, mark)->value, add_text);
    else
        add_value(filler->out, slot_named(scope, mark)->value,
                  is_code ? filler->target->code : filler->target->text);
}

/* Copies the text up to the next mark, and gives what is within that mark. Returns false at the
 * template's end. */
static bool next_mark(struct filler *filler, bool skipping, struct span *mark, bool *is_code) {
    const char *at = filler->at;
    for (; *at && *at != '@' && strncmp(at, "`@", 2) != 0; at++)
        if (strncmp(at, "\\\n", 2) == 0)
            at++;
        else if (!skipping)
            add_bytes(filler->out, at, 1);
    if (!*at)
        return false;
    *is_code = *at == '`';
    mark->text = at + 1 + *is_code;
    mark->length = strcspn(mark->text, "@");
    filler->at = mark->text + mark->length + 1 + *is_code;
    return true;
}

static void drop_line_if_alone(struct filler *filler, const char *mark) {
    if ((mark == filler->start || mark[-1] == '\n') && *filler->at == '\n')
        filler->at++;
}

static bool fill_part(struct filler *filler, const struct scope *scope);

static void fill_choice(struct filler *filler, struct span name, const struct scope *scope) {
    const struct value value = scope ? slot_named(scope, name)->value : number_value(0);
    const bool holds = value.text ? value.text[0] != '\0' : value.number != 0;
    if (fill_part(filler, holds ? scope : NULL))
        fill_part(filler, holds ? NULL : scope);
}

static void fill_each(struct filler *filler, struct span name, const struct scope *scope) {
    const struct slot *list = scope ? slot_named(scope, name) : NULL;
    for (long long i = 0; list && i < list->value.number; i++) {
        struct filler again = *filler;
        fill_part(&again, &(struct scope){&list->items[i], scope});
    }
    fill_part(filler, NULL);
}

/* Fills up to the matching @else@ or @end@, or skips that far if the scope is NULL. Returns whether
 * it stopped at @else@. */
static bool fill_part(struct filler *filler, const struct scope *scope) {
    bool is_code;
    for (struct span mark; next_mark(filler, !scope, &mark, &is_code);) {
        const char *start = mark.text - 1;
        if (same_text(mark, span_of("else")) || same_text(mark, span_of("end"))) {
            drop_line_if_alone(filler, start);
            return same_text(mark, span_of("else"));
        }
        if (take_prefix(&mark, span_of("if "))) {
            drop_line_if_alone(filler, start);
            fill_choice(filler, mark, scope);
        } else if (take_prefix(&mark, span_of("each "))) {
            drop_line_if_alone(filler, start);
            fill_each(filler, mark, scope);
        } else if (scope) {
            insert(filler, mark, is_code, scope);
        }
    }
    return false;
}

static void fill_text(struct buffer *out, const char *text, const struct target *target,
                      const struct scope *scope) {
    fill_part(&(struct filler){out, target, text, text}, scope);
}

static void fill_file(struct buffer *out, struct span name, const struct target *of_passage,
                      const struct scope *scope) {
    const struct embedded_file *file = file_named(name);
    const char *text = (const char *)file->text, *suffix = suffix_of(file->name);
    const struct target *target = &plain;
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(suffix, targets[i].suffix) == 0)
            target = &targets[i];
    if (strcmp(suffix, ".c") == 0)
        fill_program(out, name, scope);
    else if (strcmp(suffix, ".zh") == 0 || strcmp(suffix, ".en") == 0)
        fill_text(out, text, of_passage, scope);
    else
        fill_text(out, text, target, scope);
}

void fill_template(struct buffer *out, const char *name, const struct scope *scope) {
    fill_file(out, span_of(name), &plain, scope);
}

void fill_pattern(struct buffer *out, const char *pattern, const struct scope *scope) {
    fill_text(out, pattern, &plain, scope);
}
