#include "tools/stress/hints.h"

#include "construct/construct.h"
#include "tools/stress/advice_sentences.inc"

#include <stdlib.h>
#include <string.h>

/* The first row that fits is used. {1} is the first name that the error quotes. */
static const struct compile_hint {
    const char *in_error;
    const char *in_text; /* anywhere in the compiler's text; may be NULL */
    const char *name;    /* may be NULL */
    const struct sentence *hint;
} compile_hints[] = {
    {"is ambiguous", "std::", NULL, STD_NAME_HINT},
    {"as different kind of", ".h:", NULL, LIBRARY_NAME_HINT},
    {"conflicting types", ".h:", NULL, LIBRARY_NAME_HINT},
    {"declar", NULL, "gets", GETS_HINT},
    {"undefined reference to `main'", NULL, NULL, NO_MAIN_HINT},
    {"undefined reference to `WinMain", NULL, NULL, NO_MAIN_HINT},
    {"indows.h", NULL, NULL, WINDOWS_HEADER_HINT},
    {"conio.h", NULL, NULL, WINDOWS_HEADER_HINT},
    {"atcoder/", NULL, NULL, ATCODER_HINT},
    {"bits/stdc++.h", "not found", NULL, ALL_HEADERS_HINT},
    {"No such file", NULL, NULL, MISSING_HEADER_HINT},
    {"file not found", NULL, NULL, MISSING_HEADER_HINT},
    {"codec can't decode", NULL, NULL, ENCODING_HINT},
    {"missing encoding declaration", NULL, NULL, ENCODING_HINT},
    {"Non-UTF-8", NULL, NULL, ENCODING_HINT},
};

/* Gives "index" of 'int index [100]'. The quotes are ASCII or typographic, as the locale has it. */
static struct message quoted_name(struct span error) {
    skip_past(&error, "error: ");
    if (!skip_past(&error, "\xE2\x80\x98") && !skip_past(&error, "'"))
        return nothing();
    struct span name = span_before(error, "'\xE2[(");
    while (name.length > 0 && !is_name_byte(name.text[name.length - 1]))
        name.length--;
    size_t start = name.length;
    while (start > 0 && is_name_byte(name.text[start - 1]))
        start--;
    return printable(span_after(name, start));
}

struct message hint_for_compile(const struct traits *traits, struct span text, struct span error,
                                long long line) {
    const struct message name = quoted_name(error);
    if (traits->is_utf16)
        return SAY(UTF16_HINT);
    for (size_t i = 0; i < sizeof compile_hints / sizeof compile_hints[0]; i++) {
        const struct compile_hint *row = &compile_hints[i];
        if (holds(error, row->in_error) && (!row->in_text || holds(text, row->in_text)) &&
            (!row->name || strcmp(row->name, name.text) == 0))
            return SAY(row->hint, name.text);
    }
    /* A compiler may notice only on the next line that a semicolon was not one. */
    const bool near_odd_line = traits->odd_line && llabs(line - traits->odd_line) <= 1;
    return near_odd_line ? SAY(FULL_WIDTH_HINT, traits->odd_line) : nothing();
}

static struct message file_options(const struct traits *traits) {
    struct message options = nothing();
    if (traits->reads[0]) {
        add_name(&options, "--input");
        add_name(&options, traits->reads);
    }
    if (traits->writes[0] || !traits->reads[0]) {
        add_name(&options, "--output");
        add_name(&options, traits->writes[0] ? traits->writes : "NAME");
    }
    return options;
}

/* A program that reads or writes in the wrong place fails on the first input, in any way at all.
 * So those hints come before that of the error. */
struct message hint_for_run(const struct build *build, const struct attempt *attempt,
                            const struct sentence *of_error) {
    const struct traits *traits = &build->traits;
    const bool at_once = attempt->is_first && attempt->verdict.outcome != ACCEPTED;
    const bool printed = size_of_file(output_of(&attempt->judged).text) > 0;
    const bool is_base_case = build->terms->settings->variant == &coinshift_classic &&
                              attempt->input.n == coinshift_classic.least_n;
    const struct {
        bool applies;
        const struct sentence *hint;
        struct message value;
    } rows[] = {
        {at_once && traits->reopens && !uses_files(build->terms), FREOPEN_HINT,
         file_options(traits)},
        {at_once && traits->unmentioned &&
             (traits->unmentioned == build->terms->input_name || !printed),
         UNMENTIONED_FILE_HINT, printable(span_of(traits->unmentioned ? traits->unmentioned : ""))},
        {at_once && of_error && attempt->error.negative_index && is_base_case, BASE_CASE_HINT,
         nothing()},
        {of_error != NULL, of_error, nothing()},
        {at_once && !printed && succeeded(&attempt->judged) && traits->unsyncs &&
             traits->closes_stdout,
         FCLOSE_HINT, nothing()},
        /* The checker knows the prompt itself. */
        {at_once && traits->pauses && on_windows && build->terms->against, PAUSE_HINT, nothing()},
    };
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; i++)
        if (rows[i].applies)
            return SAY(rows[i].hint, rows[i].value.text);
    return nothing();
}

struct message hint_at_range(const struct terms *terms, long long n) {
    const struct settings *settings = terms->settings;
    if (!settings->judge || !settings->judge->states_no_max_n || settings->range.every_n)
        return nothing();
    return SAY(RANGE_IS_OURS_HINT, settings->judge->name, settings->judge->max_n, n - 1);
}
