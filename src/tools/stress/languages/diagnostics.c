#include "tools/stress/languages/diagnostics.h"

#include "tools/stress/languages/errors.h"
#include "tools/stress/sentences/advice.inc"

#include <string.h>

size_t straighten_quotes(char *text, size_t length) {
    size_t kept = 0;
    for (struct span rest = {text, length}; rest.length > 0;) {
        if (take_prefix(&rest, span_of("‘")) || take_prefix(&rest, span_of("’")) ||
            take_prefix(&rest, span_of("`"))) {
            text[kept++] = '\'';
        } else {
            text[kept++] = rest.text[0];
            rest = span_after(rest, 1);
        }
    }
    return kept;
}

static bool starts_as_linker_does(struct span words) {
    return starts_with(words, "undefined reference") || starts_with(words, "relocation truncated");
}

/* The linker's complaint, without the names of temporary files that come before it on the line. It
 * is empty if the line is not the linker's. */
static struct span words_of_linker(struct span line) {
    while (line.length > 0 && !starts_as_linker_does(line))
        line = span_after(line, 1);
    return line;
}

/* A line that starts with a space quotes the source. collect2 only says that the linker spoke. */
static bool states_error(struct span line) {
    return !starts_with(line, " ") && !starts_with(line, "collect2") &&
           (holds(line, "error: ") || holds(line, "Error: ") || holds(line, "Fatal: ") ||
            words_of_linker(line).length > 0 || holds(line, "out of memory"));
}

static bool says_part_is_missing(struct span words) {
    static const char *const signs[] = {"Can't find unit", "Cannot open include file",
                                        "Cannot open file", "cannot find symbol", "does not exist"};
    return holds_any(words, signs, COUNT_OF(signs));
}

/* The text from its first line that names the source. */
static struct span from_first_mention(struct span text, const char *name) {
    struct span rest = text, line;
    while (take_line(&rest, &line) && !holds(line, name))
        text = rest;
    return text;
}

struct compile_error first_compile_error(struct span text, const char *name) {
    struct compile_error error = {.rest = text};
    error.words = last_exception(text, name, &error.line);
    if (error.line) /* the first frames of Python's traceback are those of our own script */
        error.rest = from_first_mention(text, name);
    for (struct span rest = text, line; !error.words.length && take_line(&rest, &line);) {
        if (states_error(line)) {
            error.words = line;
            error.rest = span_after(text, (size_t)(line.text - text.text));
            error.line = take_place(&line, name);
        }
    }
    if (!error.words.length)
        take_line(&text, &error.words);
    const struct span linker_words = words_of_linker(error.words);
    error.is_from_linker = linker_words.length > 0;
    if (error.is_from_linker)
        error.words = linker_words;
    error.lacks_header = holds(error.words, "No such file") ||
                         holds(error.words, "file not found") ||
                         holds(error.words, "Permission denied");
    error.lacks_part = error.lacks_header || says_part_is_missing(error.words);
    return error;
}

bool is_in_notes(const struct compile_error *error, const char *words) {
    struct span rest = error->rest, line;
    take_line(&rest, &line); /* the error itself */
    while (take_line(&rest, &line) && !states_error(line) && !holds(line, "warning: "))
        if (holds(line, "note: ") && holds(line, words))
            return true;
    return false;
}

/* Lines that tell a student nothing, such as a chain of includes, which can fill a screen. */
static bool is_noise(struct span line) {
    static const char *const words[] = {"In file included from ",
                                        "                 from ",
                                        ": In function ",
                                        ": In member function ",
                                        ": At global scope",
                                        ": At top level",
                                        " generated.",
                                        "'-Wno-"};
    return holds_any(line, words, COUNT_OF(words)) || line.length == 0;
}

/* A warning and its notes are left out, since it is we who asked for most warnings. */
bool take_line_of_error(struct span *rest, struct span *line) {
    for (bool in_warning = false; take_line(rest, line);) {
        const bool is_warning = !starts_with(*line, " ") && holds(*line, "warning: ");
        in_warning = is_warning || (in_warning && !states_error(*line));
        if (!in_warning && !is_noise(*line))
            return true;
    }
    return false;
}

struct message quoted_name(struct span words) {
    if (!skip_past(&words, "error: "))
        skip_past(&words, "warning: ");
    if (!skip_past(&words, "'"))
        return nothing();
    struct span name = span_before(words, "'[(");
    while (name.length > 0 && !is_name_byte(name.text[name.length - 1]))
        name.length--;
    size_t start = name.length;
    while (start > 0 && is_name_byte(name.text[start - 1]))
        start--;
    return printable(span_after(name, start));
}

/* In the words of GCC and of clang, the most telling first. {1} is the line, and {2} a name. */
static const struct warning {
    const char *words, *more_words;
    enum bug_kind kind;
    const struct sentence *advice;
} warnings[] = {
    {"is used uninitialized", "", BUG_ON_ANY_RUN, UNINITIALISED_HINT},
    {"is uninitialized when used here", "", BUG_ON_ANY_RUN, UNINITIALISED_HINT},
    {"no return statement in function", "", BUG_ON_ANY_RUN, NO_RETURN_HINT},
    {"may be used uninitialized", "", BUG_IF_BUILDS_DIFFER, PERHAPS_UNINITIALISED_HINT},
    {"expects argument of type 'int*'", "has type 'int'", BUG_IF_IT_FAILS, AMPERSAND_HINT},
    {"expects argument of type 'int *'", "has type 'int'", BUG_IF_IT_FAILS, AMPERSAND_HINT},
    {"format specifies type 'int *'", "has type 'int'", BUG_IF_IT_FAILS, AMPERSAND_HINT},
    {"multi-character", "constant", BUG_IF_IT_FAILS, LONG_CHARACTER_HINT},
    {"assignment used as truth value", "", BUG_IF_IT_FAILS, ASSIGNMENT_HINT},
    {"an assignment as a condition", "", BUG_IF_IT_FAILS, ASSIGNMENT_HINT},
    {"shadows a global declaration", "", BUG_IF_NOTHING_WORKS, HIDDEN_GLOBAL_HINT},
    {"shadows a variable in the global", "", BUG_IF_NOTHING_WORKS, HIDDEN_GLOBAL_HINT},
    {"control reaches end of non-void", "", MAY_BE_THE_BUG, PERHAPS_NO_RETURN_HINT},
    {"non-void function does not return", "", MAY_BE_THE_BUG, PERHAPS_NO_RETURN_HINT},
};

/* A parameter or a loop's counter may well share a global's name. Either is declared within
 * brackets, or is called i, j or k. A name that is not on the line at all comes from a macro. */
static bool is_ordinary_namesake(struct span code, const char *name) {
    int open_brackets = 0;
    while (code.length > 0 && !same_text(name_at(code), span_of(name))) {
        if (code.text[0] == '(')
            open_brackets++;
        else if (code.text[0] == ')')
            open_brackets--;
        const size_t length = name_at(code).length;
        code = span_after(code, length > 0 ? length : 1);
    }
    const bool is_counter = strlen(name) == 1 && strchr("ijk", name[0]);
    return open_brackets > 0 || is_counter || code.length == 0;
}

/* The variable that a warning is about. `words` follow the line's number, as in ":9: warning: ...".
 * Where clang quotes no name, that column points at it in the code. */
static struct message variable_of(struct span words, struct span code) {
    const struct message quoted = quoted_name(words);
    long long column;
    if (there_is(quoted) || !take_prefix(&words, span_of(":")) || !take_integer(&words, &column))
        return quoted;
    if (column < 1 || (size_t)column > code.length)
        return nothing();
    return printable(name_at(span_after(code, (size_t)column - 1)));
}

static struct message advise(const struct warning *warning, struct span words, const char *name,
                             struct span source, long long only_line) {
    const long long line = take_place(&words, name);
    if (!line || !holds(words, "warning: ") || !holds(words, warning->words) ||
        !holds(words, warning->more_words))
        return nothing();
    const struct span code = line_of(source, line);
    const struct message variable = variable_of(words, code);
    if (warning->advice == HIDDEN_GLOBAL_HINT && is_ordinary_namesake(code, variable.text))
        return nothing();
    const bool is_about_value =
        warning->advice == UNINITIALISED_HINT || warning->advice == PERHAPS_UNINITIALISED_HINT;
    if (only_line && !(is_about_value && has_word(line_of(source, only_line), variable.text)))
        return nothing();
    return SAY(warning->advice, line, variable.text);
}

struct message explain_warning(struct span text, const char *name, struct span source,
                               enum bug_kind kind, long long only_line) {
    for (size_t i = 0; i < COUNT_OF(warnings); i++) {
        if (warnings[i].kind != kind)
            continue;
        for (struct span rest = text, words; take_line(&rest, &words);) {
            const struct message advice = advise(&warnings[i], words, name, source, only_line);
            if (there_is(advice))
                return advice;
        }
    }
    return nothing();
}
