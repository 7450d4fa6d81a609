#include "tools/stress/finding/compile_hints.h"

#include "program/text/unicode.h"
#include "tools/stress/sentences/advice.inc"

#include <string.h>

/* The first row that fits is used. {1} is the first name that the error quotes. */
static const struct compile_hint {
    const char *in_error;
    const struct sentence *hint; /* NULL keeps a later row from fitting */
    const char *in_rest;         /* if given, it must be in this error or a later one */
    const char *in_code;         /* if given, it must be on the error's line of the source */
} compile_hints[] = {
    {"undefined reference to 'main'", .hint = NO_MAIN_HINT},
    {"undefined reference to 'WinMain", .hint = NO_MAIN_HINT},
    {"undefined reference to 'vtable for ", .hint = NULL}, /* the class itself is defined */
    {"undefined reference to '", .hint = UNDEFINED_HINT},
    {"relocation truncated", .hint = HUGE_ARRAY_HINT},
    {"main' must return 'int'", VOID_MAIN_HINT, .in_code = "void main"},
    {"'operator<<' (operand types are 'std::istream", .hint = CIN_HINT},
    {"binary expression ('std::istream'", CIN_HINT, .in_code = "<<"},
    {"'operator>>' (operand types are 'std::ostream", .hint = CIN_HINT},
    {"binary expression ('std::ostream'", CIN_HINT, .in_code = ">>"},
    {"Missing parentheses in call to 'print'", .hint = OLD_PRINT_HINT},
    {"'utf-8' codec can't decode", .hint = ENCODING_HINT},
    {"missing encoding declaration", .hint = ENCODING_HINT},
    {"Non-UTF-8", .hint = ENCODING_HINT},
    {"expected ';'", .hint = SEMICOLON_HINT},
    {"expected ',' or ';'", .hint = SEMICOLON_HINT},
    {"expected initializer before", .hint = SEMICOLON_HINT},
    {"';' expected", .hint = SEMICOLON_HINT},
    {"\";\" expected", .hint = SEMICOLON_HINT},
    {"expected '}' at end of input", .hint = BRACE_HINT},
    {"expected declaration or statement at end of input", .hint = BRACE_HINT},
    {"definition is not allowed here", BRACE_HINT, .in_rest = "expected '}'"},
    {"reached end of file while parsing", .hint = BRACE_HINT},
    {"was not declared", .hint = UNDECLARED_HINT},
    {"undeclared", .hint = UNDECLARED_HINT},
};

static const struct sentence *hint_from_table(const struct compile_error *error, struct span code) {
    for (size_t i = 0; i < COUNT_OF(compile_hints); i++) {
        const struct compile_hint *row = &compile_hints[i];
        if (holds(error->words, row->in_error) &&
            (!row->in_rest || holds(error->rest, row->in_rest)) &&
            (!row->in_code || holds(code, row->in_code)))
            return row->hint;
    }
    return NULL;
}

/* It is known by its byte order mark. */
static bool is_utf16(struct span text) {
    return starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF");
}

/* Whether the error is about a character beyond ASCII, which each compiler spells differently. */
static bool is_about_odd_character(struct span words, const char *name) {
    static const char *const signs[] = {"stray '\\2", "stray '\\3", "\\U0000", "U+",
                                        "illegal character"};
    skip_past(&words, name);
    return holds_any(words, signs, COUNT_OF(signs)) || !is_ascii_text(words);
}

/* Only the start of the line is searched, up to where a string or a comment could begin. */
static bool has_odd_sign_in_code(struct span line) {
    return !holds(line, "*/") && there_is(name_lookalike(span_before(line, "\"'/#{")));
}

/* The line on which a character beyond ASCII may have caused the error, or 0. GCC may take a
 * full-width semicolon for part of a name, and complain only when the next line starts. */
static long long line_with_odd_character(const struct build *build,
                                         const struct compile_error *error) {
    const struct span code = line_of(build->text, error->line);
    if (!is_ascii_text(code) && is_about_odd_character(error->words, build->copy))
        return error->line;
    if (has_odd_sign_in_code(code))
        return error->line;
    if (error->line > 1 && holds(error->words, "expected") &&
        has_odd_sign_in_code(line_of(build->text, error->line - 1)))
        return error->line - 1;
    return 0;
}

/* GCC says "error: conio.h: No such file", and clang "error: 'conio.h' file not found". */
static struct message hint_for_header(struct span words) {
    if (holds(words, "Permission denied"))
        return nothing();
    skip_past(&words, "error: ");
    take_prefix(&words, span_of("'"));
    const struct path header = path_from(span_before(words, ":'"));
    if (is_among(header.text, "windows.h conio.h"))
        return SAY(WINDOWS_HEADER_HINT);
    if (is_among(header.text, "stdafx.h pch.h"))
        return SAY(PROJECT_HEADER_HINT);
    if (starts_with(words, "atcoder/"))
        return SAY(ATCODER_HINT);
    return SAY(MISSING_HEADER_HINT);
}

static bool says_name_is_unknown(struct span words) {
    static const char *const signs[] = {"was not declared", "undeclared", "does not name a type",
                                        "unknown type name", "undefined reference"};
    return holds_any(words, signs, COUNT_OF(signs));
}

static bool is_name_from_windows(const char *name) {
    static const char *const names[] = {"itoa",  "_itoa",  "ltoa",  "strrev", "strlwr", "strupr",
                                        "getch", "_getch", "Sleep", "_sleep", "__int64"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

/* For a name that the student's own compiler may have, and a judge's lacks. */
static struct message hint_for_foreign_name(struct span words, struct span code) {
    const struct message name = quoted_name(words);
    /* In "unsigned __int64 sum", the compiler takes __int64 for the variable, and quotes sum. */
    if (!on_windows && holds(code, "unsigned __int64") && holds(words, "expected"))
        return SAY(WINDOWS_NAME_HINT, "__int64");
    if (!says_name_is_unknown(words))
        return nothing();
    if (strcmp(name.text, "gets") == 0 && holds(words, "declared"))
        return SAY(GETS_HINT);
    if (strcmp(name.text, "scanf_s") == 0 || strcmp(name.text, "printf_s") == 0)
        return SAY(VISUAL_STUDIO_HINT, name.text);
    if (!on_windows && is_name_from_windows(name.text))
        return SAY(WINDOWS_NAME_HINT, name.text);
    return nothing();
}

/* The error's notes show who else has the name. GCC keeps a few, such as list, in std::__cxx11. */
static struct message hint_for_taken_name(const struct compile_error *error) {
    const struct message name = quoted_name(error->words);
    const bool is_in_std = is_in_notes(error, join("std::", name.text, "").text) ||
                           is_in_notes(error, join("std::__cxx11::", name.text, "").text);
    if (holds(error->words, "reference to '") && holds(error->words, "is ambiguous") && is_in_std)
        return SAY(STD_NAME_HINT, name.text);
    if (holds(error->words, "as different kind of") && is_in_notes(error, ".h:"))
        return SAY(LIBRARY_NAME_HINT, name.text);
    return nothing();
}

struct message hint_for_compile(const struct build *build, const struct job *compile) {
    const struct compile_error error = error_in(build, compile);
    const struct span code = line_of(build->text, error.line);
    if (is_utf16(build->text))
        return SAY(UTF16_HINT);
    if (build->is_cxx_saved_as_c)
        return SAY(CXX_SAVED_AS_C_HINT);
    if (error.lacks_header)
        return hint_for_header(error.words);

    const long long odd_line = line_with_odd_character(build, &error);
    if (odd_line > 0)
        return SAY(FULL_WIDTH_HINT, odd_line);
    const struct message of_foreign_name = hint_for_foreign_name(error.words, code);
    if (there_is(of_foreign_name))
        return of_foreign_name;
    const struct message of_taken_name = hint_for_taken_name(&error);
    if (there_is(of_taken_name))
        return of_taken_name;
    const struct sentence *hint = hint_from_table(&error, code);
    return hint ? SAY(hint, quoted_name(error.words).text) : nothing();
}

struct message hint_for_withheld(const struct build *build, struct span error) {
    for (size_t i = 0; i < build->withheld.count; i++) {
        const char *name = build->withheld.items[i];
        if (has_word(error, path_from((struct span){name, length_without_suffix(name)}).text))
            return SAY(WITHHELD_HINT, quote_name(name).text);
    }
    return nothing();
}
