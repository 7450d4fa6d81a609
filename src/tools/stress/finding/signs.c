#include "tools/stress/finding/signs.h"

#include "board/row.h"
#include "tools/stress/finding/openings.h"

#include <ctype.h>
#include <string.h>

/* Whether the name, without its suffix, is a word in the source's name, as in amy_P1259.cpp. */
static bool is_named_after(const struct build *build, const char *name) {
    const char *own = base_name(build->source.text);
    char stem[100];
    if (!name || sscanf(name, "%99[^.]", stem) != 1)
        return false;
    for (const char *at = own; *at; at++)
        if (starts_in_any_case(span_of(at), stem) &&
            (at == own || !isalnum((unsigned char)at[-1])) &&
            !isalnum((unsigned char)at[strlen(stem)]))
            return true;
    return false;
}

static bool has_problems_name(const struct build *build) {
    const struct setup *setup = build->setup;
    const char *judge = setup->settings.judge ? setup->settings.judge->name : "";
    return is_named_after(build, judge) || is_named_after(build, strpbrk(judge, "0123456789")) ||
           is_named_after(build, setup->input_name) || is_named_after(build, setup->output_name);
}

static bool has_problems_text(const struct build *build) {
    const struct setup *setup = build->setup;
    const char *symbols = setup->settings.style.symbols;
    for (int coin = WHITE; coin <= BLACK; coin++)
        if (holds(build->text, (char[]){'\'', symbols[coin], '\'', 0}) ||
            holds(build->text, (char[]){'"', symbols[coin], '"', 0}))
            return true;
    return (setup->input_name && holds(build->text, setup->input_name)) ||
           (setup->output_name && holds(build->text, setup->output_name));
}

/* Such as oooo**** or 0 0 0 1 1 1 1: two runs of like cells, each of which may be one short. */
static bool has_start_row(struct span text, long long n) {
    long long run = 0, run_before = 0;
    char last = ' ';
    for (size_t i = 0; i < text.length; i++) {
        if (is_space(text.text[i]))
            continue;
        if (text.text[i] != last) {
            run_before = run;
            run = 0;
        }
        last = text.text[i];
        run++;
        if (run >= n - 1 && run_before >= n - 1)
            return true;
    }
    return false;
}

/* An answer to a coin puzzle starts with a row, with an arrow, or with the count of its moves. */
static bool starts_like_an_answer(const struct settings *settings, const struct test *test) {
    char start[4096];
    struct span text = read_head(answer_of(&test->judged).text, start, sizeof start);
    coinshift_solution solution;
    long long count;
    if (!settings->problem->has_variants)
        return false;
    if (has_start_row(text, test->input.n) || holds(text, "-->"))
        return true;
    return !settings->format->layout->shows_rows && take_integer(&text, &count) &&
           coinshift_solve(&solution, settings->variant, test->input.n) == COINSHIFT_OK &&
           count == solution.length;
}

/* Whether the source is only a part of a program. In Python, that shows when a module of a package
 * fails at a line such as "from . import row". */
static bool lacks_main(const struct build *build, const struct series *series) {
    const struct span text = build->text;
    const bool has_run = series->failure.input.n != 0;
    if (build->language->id == PYTHON)
        return has_run && holds(span_of(series->failure.error.what.text), "relative import");
    if (build->language->id == JAVA)
        return !has_word(text, "main");
    if (has_run)
        return false;
    if (build->language->id == PASCAL)
        return !has_in_any_case(text, "end.") || has_in_any_case(text, "implementation");
    const struct compile_error error = error_in(build, &build->compile);
    return !has_word(text, "main") || (error.is_from_linker && (holds(error.words, "'main'") ||
                                                                holds(error.words, "WinMain")));
}

static enum likeness likeness_of_failure(const struct build *build, const struct series *series) {
    const struct test *first = &series->failure;
    const bool has_run = first->input.n != 0;
    const bool is_silent =
        has_run && succeeded(&first->judged) && size_of_file(answer_of(&first->judged).text) == 0;
    const bool has_sign = has_problems_name(build) || has_problems_text(build) ||
                          (has_run && starts_like_an_answer(&build->setup->settings, first));
    if (is_silent || lacks_main(build, series))
        return has_sign ? PIECE_OF_ONE : NO_PROGRAM;
    return has_sign ? ATTEMPT : OTHER_PROGRAM;
}

/* VS Code's Code Runner saves whatever was selected under this name. */
static bool is_editors_scrap(const struct build *build) {
    return starts_with(span_of(base_name(build->source.text)), "tempCodeRunnerFile.");
}

enum likeness likeness_of(const struct build *build, const struct series *series) {
    const bool may_earn_points = !build->language || there_is(build->trouble) ||
                                 there_is(series->trouble) || has_earned_points(series);
    const enum likeness likeness = may_earn_points ? ATTEMPT : likeness_of_failure(build, series);
    return likeness == ATTEMPT && is_editors_scrap(build) ? PIECE_OF_ONE : likeness;
}
