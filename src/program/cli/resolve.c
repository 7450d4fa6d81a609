/* Turns options into settings. An option that names one thing outranks the judge, and the judge
 * outranks the sample of --like. But a label, symbols or a total that only the sample has is
 * kept. */
#include "construct/construct.h"
#include "program/cli/command.h"
#include "program/identify/identify.h"

#include <string.h>

static const char *first_given(const char *one, const char *other) {
    return one ? one : other;
}

static coinshift_status read_like(const char *path, struct identity *sample, struct message *why) {
    const coinshift_status status = identify_file(path, sample, why);
    if (status != COINSHIFT_OK)
        *why = SAY(SUBJECT_AND_TEXT, "--like", why->text);
    return status;
}

static bool options_fit_problem(const struct arguments *given, const struct online_judge *judge,
                                struct message *why) {
    const struct problem *problem = judge->problem;
    return (problem->has_variants ||
            none_given(given,
                       OPTIONS(&variant_option, STYLE_OPTIONS, &exact_option, &no_exact_option),
                       judge->name, why)) &&
           (!problem->read_rows || none_given(given, OPTIONS(&n_option), judge->name, why));
}

static bool choose_names(struct request *request, const struct identity *sample,
                         struct message *why) {
    const struct arguments *given = &request->given;
    const char *judge = value_of(given, &judge_option);
    const char *variant = value_of(given, &variant_option);
    const char *format = sample->format ? sample->format->name : request->command->default_format;
    struct settings *chosen = &request->settings;
    chosen->problem = &coin_puzzles;
    chosen->judge = sample->judge;
    chosen->variant = sample->variant ? sample->variant : coinshift_variants[0];
    if (judge) {
        chosen->judge = find_judge(judge, why);
        if (!chosen->judge || !options_fit_problem(given, chosen->judge, why))
            return false;
        chosen->problem = chosen->judge->problem;
        chosen->variant = chosen->judge->variant;
        format = chosen->judge->format;
    }
    if (variant && !(chosen->variant = find_variant(variant, why)))
        return false;
    format = first_given(value_of(given, &format_option), format);
    chosen->format = find_format(chosen->problem, format ? format : chosen->variant->format, why);
    return chosen->format != NULL;
}

/* A sample's label is ignored by a format that has none, but --label is refused. The same goes for
 * the symbols and the total. */
static bool choose_style(struct settings *chosen, const struct arguments *given,
                         const struct identity *sample, struct message *why) {
    const struct layout *layout = chosen->format->layout;
    const struct message format = SAY(THE_FORMAT, chosen->format->name);
    if ((!layout->takes_label && !none_given(given, OPTIONS(&label_option), format.text, why)) ||
        (!layout->takes_symbols &&
         !none_given(given, OPTIONS(&symbols_option), format.text, why)) ||
        (!layout->takes_total && !none_given(given, OPTIONS(&total_option), format.text, why)))
        return false;

    const char *label =
        layout->takes_label && sample->label[0] ? sample->label : label_of(chosen->format);
    const char *symbols =
        layout->takes_symbols && sample->symbols[0] ? sample->symbols : own_symbols(chosen);
    return make_style(&chosen->style, first_given(value_of(given, &label_option), label),
                      first_given(value_of(given, &symbols_option), symbols),
                      value_of(given, &total_option) || (layout->takes_total && sample->total),
                      why);
}

/* The later option wins, so that one can override an alias. */
static bool choose_exact(const struct settings *chosen, const struct arguments *given) {
    const int exact = position_of(given, &exact_option);
    const int not_exact = position_of(given, &no_exact_option);
    return exact || not_exact ? exact > not_exact : chosen->judge && chosen->judge->exact;
}

static bool read_bound(const char *word, const struct settings *chosen, long long *bound,
                       struct message *why) {
    struct test_case input = {.n = *bound};
    struct limits limits = limits_to_print(chosen);
    limits.read_rows = NULL;
    const bool valid = !word || parse_case(word, limits, &input, why) == COINSHIFT_OK;
    *bound = input.n;
    return valid;
}

static bool choose_range(struct settings *chosen, const struct arguments *given,
                         struct message *why) {
    const char *last = value_of(given, &last_n_option);
    struct range *range = &chosen->range;
    *range = usual_range(chosen);
    range->every_n = last != NULL;
    if (!read_bound(value_of(given, &first_n_option), chosen, &range->first, why) ||
        !read_bound(last, chosen, &range->last, why))
        return false;
    if (range->first > range->last)
        *why = SAY(RANGE_IS_EMPTY, range->first, range->last);
    return range->first <= range->last;
}

static bool takes_range(const struct command *command) {
    const struct option *const *option = command->options;
    while (option && *option && *option != &first_n_option)
        option++;
    return option && *option;
}

/* A label that is copied from a sample's first row has that row's number in it. */
static struct message note_on_label(const char *pattern, const struct label *label) {
    const bool copied = pattern && !label->numbered && strchr(pattern, '0');
    return copied ? SAY(LABEL_HAS_FIXED_NUMBER, quote(span_of(pattern)).text) : nothing();
}

coinshift_status resolve_settings(struct request *request, struct message *why) {
    static struct identity sample; /* static, so that a run without --like need not clear it */
    const struct arguments *given = &request->given;
    const struct command *command = request->command;
    const char *like = value_of(given, &like_option);
    struct settings *chosen = &request->settings;
    const coinshift_status status = like ? read_like(like, &sample, why) : COINSHIFT_OK;
    if (status != COINSHIFT_OK)
        return status;
    if (!choose_names(request, &sample, why) || !choose_style(chosen, given, &sample, why) ||
        (command->takes && !command->takes(command, chosen->judge, chosen->format, why)) ||
        (takes_range(command) && !choose_range(chosen, given, why)))
        return COINSHIFT_BAD_INPUT;
    chosen->exact = choose_exact(chosen, given);
    request->sample_n = sample.largest_n;
    request->sample_hash = sample.hash;

    request->note = note_on_label(value_of(given, &label_option), &chosen->style.label);
    for (int i = 0; like && i < NOTE_KINDS; i++)
        request->note = also(request->note, sample.notes[i]);
    return COINSHIFT_OK;
}
