#include "tools/stress/finding/compile_hints.h"

#include "program/text/unicode.h"
#include "tools/stress/sentences/advice.inc"

#include <stdlib.h>
#include <string.h>

/* The first row that fits is used. {1} is the first name that the error quotes. */
static const struct compile_hint {
    const char *in_error;
    const char *in_rest; /* anywhere from the error on */
    const struct sentence *hint;
} compile_hints[] = {
    {"is ambiguous", "std::", STD_NAME_HINT},
    {"as different kind of", ".h:", LIBRARY_NAME_HINT},
    {"'gets'", "declar", GETS_HINT},
    {"'scanf_s'", "", VISUAL_STUDIO_HINT},
    {"'printf_s'", "", VISUAL_STUDIO_HINT},
    {"undefined reference to 'main'", "", NO_MAIN_HINT},
    {"undefined reference to 'WinMain", "", NO_MAIN_HINT},
    {"undefined reference to '", "", UNDEFINED_HINT},
    {"relocation truncated", "", HUGE_ARRAY_HINT},
    {"main' must return 'int'", "", VOID_MAIN_HINT},
    {"indows.h", "", WINDOWS_HEADER_HINT},
    {"conio.h", "", WINDOWS_HEADER_HINT},
    {"stdafx.h", "", PROJECT_HEADER_HINT},
    {"pch.h", "", PROJECT_HEADER_HINT},
    {"atcoder/", "", ATCODER_HINT},
    {"No such file", "", MISSING_HEADER_HINT},
    {"file not found", "", MISSING_HEADER_HINT},
    {"'operator<<' (operand types are 'std::istream", "", CIN_HINT},
    {"binary expression ('std::istream'", "", CIN_HINT},
    {"'operator>>' (operand types are 'std::ostream", "", CIN_HINT},
    {"binary expression ('std::ostream'", "", CIN_HINT},
    {"Missing parentheses in call to 'print'", "", OLD_PRINT_HINT},
    {"codec can't decode", "", ENCODING_HINT},
    {"missing encoding declaration", "", ENCODING_HINT},
    {"Non-UTF-8", "", ENCODING_HINT},
    {"expected ';'", "", SEMICOLON_HINT},
    {"expected ',' or ';'", "", SEMICOLON_HINT},
    {"expected initializer before", "", SEMICOLON_HINT},
    {"';' expected", "", SEMICOLON_HINT},
    {"\";\" expected", "", SEMICOLON_HINT},
    {"expected '}'", "end of input", BRACE_HINT},
    {"expected '}'", "to match this '{'", BRACE_HINT},
    {"expected declaration or statement at end of input", "", BRACE_HINT},
    {"function-definition is not allowed here", "", BRACE_HINT},
    {"function definition is not allowed here", "", BRACE_HINT},
    {"reached end of file while parsing", "", BRACE_HINT},
    {"was not declared", "", UNDECLARED_HINT},
    {"undeclared", "", UNDECLARED_HINT},
};

/* Whether the error is about a character beyond ASCII, which each compiler spells differently. */
static bool is_about_odd_character(struct span words, const char *name) {
    static const char *const signs[] = {"stray '\\2", "stray '\\3", "\\U0000", "U+",
                                        "illegal character"};
    skip_past(&words, name);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (holds(words, signs[i]))
            return true;
    return !is_ascii_text(words);
}

/* GCC may take a full-width sign for part of a name, and then complain of something else. */
static bool has_odd_sign_in_code(struct span line) {
    return !holds(line, "*/") && there_is(name_lookalike(span_before(line, "\"'/#{")));
}

/* The name from Windows' libraries that the error quotes, or NULL. After "unsigned __int64", the
 * error quotes only the next word. */
static const char *windows_name_in(struct span words, struct span line) {
    static const char *const names[] = {"itoa",   "_itoa", "ltoa",   "strrev", "strlwr",
                                        "strupr", "getch", "_getch", "Sleep",  "_sleep"};
    const struct message quoted = quoted_name(words);
    if (on_windows)
        return NULL;
    if (has_word(line, "__int64"))
        return "__int64";
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(quoted.text, names[i]) == 0)
            return names[i];
    return NULL;
}

struct message hint_for_compile(const struct build *build, const struct job *compile) {
    const struct compile_error error = error_in(build, compile);
    if (memchr(build->text.text, '\0', build->text.length < 40 ? build->text.length : 40))
        return SAY(UTF16_HINT);
    if (build->is_cxx_saved_as_c)
        return SAY(CXX_SAVED_AS_C_HINT);
    if (!error.lacks_header && !is_ascii_text(line_of(build->text, error.line)) &&
        is_about_odd_character(error.words, build->copy))
        return SAY(FULL_WIDTH_HINT, error.line);
    for (long long line = error.line; line > 0 && line >= error.line - 1; line--)
        if (has_odd_sign_in_code(line_of(build->text, line)))
            return SAY(FULL_WIDTH_HINT, line);
    const char *windows_name = windows_name_in(error.words, line_of(build->text, error.line));
    if (windows_name)
        return SAY(WINDOWS_NAME_HINT, windows_name);
    for (size_t i = 0; i < COUNT_OF(compile_hints); i++) {
        const struct compile_hint *row = &compile_hints[i];
        if (holds(error.words, row->in_error) && holds(error.rest, row->in_rest))
            return SAY(row->hint, quoted_name(error.words).text);
    }
    return nothing();
}

struct message hint_for_withheld(const struct build *build, struct span error) {
    for (size_t i = 0; i < build->withheld.count; i++) {
        const char *name = build->withheld.items[i];
        if (has_word(error, path_from((struct span){name, length_without_suffix(name)}).text))
            return SAY(WITHHELD_HINT, quote_name(name).text);
    }
    return nothing();
}
