#include "tools/stress/languages/errors.h"

#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"

/* The first row whose words are in a line describes it. {1} is the number after the words. */
struct error_kind {
    const char *words;
    const struct sentence *what;
    enum severity severity;
    const struct sentence *hint;
};

static const struct error_kind sanitizer_kinds[] = {
    {"runtime error: index -", NEGATIVE_INDEX, FATAL, NEGATIVE_INDEX_HINT},
    {"runtime error: index ", LARGE_INDEX, FATAL, LARGE_INDEX_HINT},
    {"-buffer-underflow", BEFORE_ARRAY, FATAL, INDEX_HINT},
    {"-buffer-overflow", OUTSIDE_ARRAY, FATAL, INDEX_OR_STRING_HINT},
    {"Sanitizer: unknown-crash", OUTSIDE_ARRAY, FATAL, INDEX_OR_STRING_HINT},
    {"Sanitizer: container-overflow", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"__n < this->size()", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"__pos <= size()", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"attempt to subscript container", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"!this->empty()", EMPTY_CONTAINER, FATAL, NULL},
    {"!empty()", EMPTY_CONTAINER, FATAL, NULL},
    {"element in an empty container", EMPTY_CONTAINER, FATAL, NULL},
    {"[] index out of bounds", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"string index out of bounds", OUTSIDE_CONTAINER, FATAL, CONTAINER_HINT},
    {"() called on an empty ", EMPTY_CONTAINER, FATAL, NULL},
    {"-use-after-", FREED_MEMORY, FATAL, NULL},
    {"Sanitizer: attempting double-free", FREED_TWICE, FATAL, NULL},
    {"ERROR: AddressSanitizer: SEGV", BAD_ADDRESS, FATAL, NULL},
    {"Sanitizer: stack-overflow", STACK_OVERFLOW, HARMLESS, STACK_HINT},
    {"Sanitizer: FPE", DIVISION_BY_ZERO, FATAL, NULL},
    {"Sanitizer: ABRT", ABORTED, UNKNOWN, NULL},
    {"end of a value-returning function", MISSING_RETURN, FATAL, RETURN_HINT},
    {"runtime error: division by zero", DIVISION_BY_ZERO, FATAL, NULL},
    {"cannot be represented in type", SIGNED_OVERFLOW, RISKY, NULL},
    {"runtime error: shift ", BAD_SHIFT, RISKY, NULL},
    {"runtime error: left shift ", BAD_SHIFT, RISKY, NULL},
    {"-param-overlap", OVERLAPPING_COPY, RISKY, NULL},
    {": runtime error: ", UNDEFINED_BEHAVIOUR, RISKY, NULL},
    {"ERROR: AddressSanitizer", NULL, OF_SANITIZER, NULL},
    {0},
};

static const struct error_kind python_kinds[] = {
    {"IndexError", OUTSIDE_LIST, FATAL, INDEX_HINT},
    {"RecursionError", STACK_OVERFLOW, FATAL, PYTHON_RECURSION_HINT},
    {"EOFError", INPUT_ENDED, FATAL, END_OF_INPUT_HINT},
    {"ZeroDivisionError", DIVISION_BY_ZERO, FATAL, NULL},
    {"UnboundLocalError", NULL, FATAL, GLOBAL_HINT},
    {"'str' and 'int'", NULL, FATAL, TEXT_FOR_NUMBER_HINT},
    {"'str' and 'str'", NULL, FATAL, TEXT_FOR_NUMBER_HINT},
    {"'str' object cannot be interpreted as an integer", NULL, FATAL, TEXT_FOR_NUMBER_HINT},
    {"non-int of type 'str'", NULL, FATAL, TEXT_FOR_NUMBER_HINT},
    {"ModuleNotFoundError", NULL, FATAL, MODULE_HINT},
    {"MemoryError", NULL, HARMLESS, NULL},
    {"", NULL, FATAL, NULL},
    {0},
};

/* Pascal reports a bad index and a value that wraps as one error. A judge checks neither, and right
 * programs let values wrap. With the unit sysutils or math, an error has a name, such as
 * ERangeError, in place of its number. */
static const struct error_kind pascal_kinds[] = {
    {"Runtime error 201", OUT_OF_RANGE, RISKY, RANGE_HINT},
    {"ERangeError", OUT_OF_RANGE, RISKY, RANGE_HINT},
    {"Runtime error 216", BAD_ADDRESS, FATAL, NULL},
    {"EAccessViolation", BAD_ADDRESS, FATAL, NULL},
    {"Runtime error 202", STACK_OVERFLOW, HARMLESS, STACK_HINT},
    {"EStackOverflow", STACK_OVERFLOW, HARMLESS, STACK_HINT},
    {"Runtime error 200", DIVISION_BY_ZERO, FATAL, NULL},
    {"Runtime error 208", DIVISION_BY_ZERO, FATAL, NULL},
    {"EDivByZero", DIVISION_BY_ZERO, FATAL, NULL},
    {"EZeroDivide", DIVISION_BY_ZERO, FATAL, NULL},
    {"Runtime error 203", NULL, HARMLESS, NULL}, /* the heap is full */
    {"EOutOfMemory", NULL, HARMLESS, NULL},
    {"Runtime error ", NUMBERED_ERROR, UNKNOWN, NULL},
    {"", NULL, UNKNOWN, NULL},
    {0},
};

static const struct error_kind java_kinds[] = {
    {"BoundsException: Index -", NEGATIVE_INDEX, FATAL, NEGATIVE_INDEX_HINT},
    {"BoundsException: Index ", LARGE_INDEX, FATAL, LARGE_INDEX_HINT},
    {"OutOfBoundsException", OUTSIDE_ARRAY, FATAL, INDEX_HINT},
    {"StackOverflowError", STACK_OVERFLOW, FATAL, RECURSION_HINT},
    {"NoSuchElementException", INPUT_ENDED, FATAL, NULL},
    {"/ by zero", DIVISION_BY_ZERO, FATAL, NULL},
    {"OutOfMemoryError", NULL, HARMLESS, NULL},
    {"", NULL, FATAL, NULL},
    {0},
};

/* Finds the line's row in a table of kinds. If the row has no sentence, the line is quoted. */
static struct error describe(const struct error_kind *kind, struct span line) {
    for (; line.length > 0 && kind->words; kind++) {
        struct span rest = line;
        if (!skip_past(&rest, kind->words))
            continue;
        long long number = 0;
        skip_past(&line, "==ERROR: ");
        line.length = line.length < MOST_QUOTED_BYTES ? line.length : MOST_QUOTED_BYTES;
        take_integer(&rest, &number);
        return (struct error){kind->what ? SAY(kind->what, number) : printable(line),
                              kind->severity, kind->hint,
                              .index = kind->what == LARGE_INDEX ? number : 0,
                              .is_missing_return = kind->what == MISSING_RETURN};
    }
    return (struct error){.line = 0};
}

long long take_place(struct span *text, const char *source) {
    long long line;
    while (source && skip_past(text, source)) {
        const bool joined = take_prefix(text, span_of(":")) || take_prefix(text, span_of("(")) ||
                            take_prefix(text, span_of("\", line "));
        if (joined && take_integer(text, &line) && line > 0)
            return line;
    }
    return 0;
}

/* The sanitizer's own free crashes on memory that came from the program's allocator. */
static bool is_crash_in_free(struct span line, struct span calls, const char *source) {
    if (!source || !holds(line, "Sanitizer: SEGV"))
        return false;
    for (struct span call; take_line(&calls, &call) && !holds(call, source);)
        if (holds(call, "free") || holds(call, "realloc") || holds(call, "operator delete"))
            return true;
    return false;
}

/* The text may hold several errors, since the checks go on after a risky one. This gives the first
 * of the highest rank. If the error's own line names no place in the source, the place is taken
 * from the calls that are listed below it. */
struct error read_sanitizer_error(struct span text, const char *source) {
    static const int ranks[] = {
        [RISKY] = 1, [HARMLESS] = 2, [OF_SANITIZER] = 2, [UNKNOWN] = 2, [FATAL] = 3};
    struct error best = {.line = 0};
    for (struct span line; take_line(&text, &line);) {
        struct error error = describe(sanitizer_kinds, line);
        if (is_crash_in_free(line, text, source))
            error.severity = OF_SANITIZER;
        const bool outranks = !there_is(best.what) || ranks[error.severity] > ranks[best.severity];
        if (!there_is(error.what) || !outranks)
            continue;
        struct span calls = text;
        best = error;
        const bool lists_calls = error.severity != RISKY || !holds(line, "runtime error: ");
        best.line = take_place(&line, source);
        if (!best.line && lists_calls)
            best.line = take_place(&calls, source);
    }
    return best;
}

/* A traceback lists the innermost call last, and then the error on a line that is not indented. */
struct span last_exception(struct span text, const char *source, long long *place) {
    struct span exception = span_of("");
    bool in_traceback = false;
    *place = 0;
    for (struct span line; take_line(&text, &line);) {
        if (starts_with(line, "  File \"")) {
            const long long found = take_place(&line, source);
            if (found)
                *place = found;
            in_traceback = true;
        } else if (in_traceback && line.length > 0 && line.text[0] != ' ') {
            exception = line;
            in_traceback = false;
        }
    }
    return exception;
}

struct error read_python_error(struct span text, const char *source) {
    long long place;
    const struct span exception = last_exception(text, source, &place);
    struct error error = describe(python_kinds, exception);
    error.is_failed_import =
        holds(exception, "ModuleNotFoundError") || holds(exception, "ImportError");
    error.is_missing_file = holds(exception, "FileNotFoundError");
    error.line = place;
    return error;
}

/* The line that states Pascal's error, which is removed from the text with all before it. */
static struct span take_pascal_error(struct span *text) {
    for (struct span line; take_line(text, &line);) {
        if (holds(line, "Runtime error "))
            return line;
        if (holds(line, "An unhandled exception occurred") && take_line(text, &line))
            return line;
    }
    return span_of("");
}

/* Below the error, a call is listed as "SOLVE,  line 8 of a.pas". */
struct error read_pascal_error(struct span text, const char *source) {
    struct error error = describe(pascal_kinds, take_pascal_error(&text));
    long long number;
    for (struct span line; source && !error.line && take_line(&text, &line);)
        if (skip_past(&line, " line ") && take_integer(&line, &number) && number > 0 &&
            holds(line, source))
            error.line = number;
    return error;
}

struct error read_java_error(struct span text, const char *source) {
    struct span line = span_of("");
    if (skip_past(&text, "Exception in thread \"") && skip_past(&text, "\" "))
        take_line(&text, &line);
    struct error error = describe(java_kinds, line);
    error.line = take_place(&text, source);
    return error;
}

/* A call is listed as "in solve(int) a.cpp:3", as "at Main.solve(Main.java:3)", or in Python as
 * File "a.py", line 3, in solve. */
static struct span function_of_call(struct span line) {
    if (!skip_past(&line, " in ") && skip_past(&line, "at "))
        while (holds(span_before(line, "("), "."))
            skip_past(&line, ".");
    return span_before(line, " (");
}

struct chain longest_chain(struct span trace, const char *source) {
    struct chain longest = {.depth = 0};
    struct span function = span_of("");
    long long depth = 0, call = 0, repeats;
    for (struct span line; take_line(&trace, &line);) {
        struct span rest = line;
        const long long place = take_place(&rest, source);
        if (place) {
            depth = same_text(function, function_of_call(line)) ? depth + 1 : 1;
            function = function_of_call(line);
            if (depth == 2) /* the first frame may be at the error, and not at the call */
                call = place;
        } else if (skip_past(&line, "[Previous line repeated ") && take_integer(&line, &repeats) &&
                   repeats > 0 && repeats < 1000000000) {
            depth += repeats;
        }
        if (depth > longest.depth) {
            longest = (struct chain){.depth = depth, .line = call};
            snprintf(longest.function, sizeof longest.function, "%.*s", (int)function.length,
                     function.text);
        }
    }
    return longest;
}

struct span before_report(struct span text) {
    struct span rest = text;
    for (struct span line; take_line(&rest, &line);)
        if (holds(line, "Sanitizer:") || holds(line, ": runtime error: "))
            return (struct span){text.text, (size_t)(line.text - text.text)};
    return text;
}

struct message last_words(struct span text) {
    struct span last = span_of("");
    for (struct span line; take_line(&text, &line) && !holds(line, "Sanitizer:");)
        if (trimmed(line).length > 0 && !holds(line, ": runtime error: ") &&
            !starts_with(line, "=="))
            last = line;
    last.length = last.length < MOST_QUOTED_BYTES ? last.length : MOST_QUOTED_BYTES;
    return printable(last);
}
