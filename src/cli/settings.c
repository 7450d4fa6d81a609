/* Turns options into settings. Each of these outranks those after it: an option that names one
 * thing, the judge, the sample of --like, and the defaults. */
#include "cli/cli.h"
#include "construct/construct.h"

#include <string.h>

static const char *first_given(const char *one, const char *other) {
    return one ? one : other;
}

static bool read_like(const char *path, struct identity *sample, struct message *why) {
    struct message flaw = SAY(LIKE_NEEDS_A_FILE);
    if (strcmp(path, "-") != 0 && identify_file(path, sample, &flaw) == COINSHIFT_OK)
        return true;
    *why = SAY(SUBJECT_AND_TEXT, "--like", flaw.text);
    return false;
}

static bool choose_names(struct settings *chosen, const char *const *values,
                         const struct identity *sample, const char *default_format,
                         struct message *why) {
    chosen->judge = sample->judge;
    chosen->variant = sample->variant ? sample->variant : coinshift_variants[0];
    if (sample->format)
        default_format = sample->format->name;
    if (values[OPTION_JUDGE]) {
        if (!(chosen->judge = find_judge(values[OPTION_JUDGE], why)))
            return false;
        chosen->variant = chosen->judge->variant;
        default_format = chosen->judge->format;
    }
    if (values[OPTION_VARIANT] && !(chosen->variant = find_variant(values[OPTION_VARIANT], why)))
        return false;
    default_format = first_given(default_format, chosen->variant->format);
    chosen->format =
        find_format(coin_formats, first_given(values[OPTION_FORMAT], default_format), why);
    return chosen->format != NULL;
}

/* What the sample has and the format does not take is left out. The same from the user is an error.
 */
static bool choose_style(struct settings *chosen, const struct arguments *given,
                         const struct identity *sample, struct message *why) {
    const char *const *values = given->values;
    const struct format *format = chosen->format;
    const option_set refused = (format->takes_label ? 0 : OPTION_BIT(LABEL)) |
                               (format->takes_symbols ? 0 : OPTION_BIT(SYMBOLS)) |
                               (format->takes_total ? 0 : OPTION_BIT(TOTAL));
    const char *label = format->takes_label && sample->label[0] ? sample->label : format->label;
    const char *symbols =
        format->takes_symbols && sample->symbols[0] ? sample->symbols : chosen->variant->symbols;
    return none_given(given, refused, SAY(THE_FORMAT, format->name).text, why) &&
           make_style(&chosen->style, first_given(values[OPTION_LABEL], first_given(label, "")),
                      first_given(values[OPTION_SYMBOLS], symbols),
                      values[OPTION_TOTAL] || (format->takes_total && sample->total), why);
}

/* A label that is copied from a sample's first row has that row's number in it. */
static struct message note_on_label(const char *pattern, const struct label *label) {
    const bool copied = pattern && !label->numbered && strchr(pattern, '0');
    return copied ? SAY(LABEL_HAS_FIXED_NUMBER, quote(span_of(pattern)).text) : nothing();
}

bool choose_settings(struct settings *chosen, const struct arguments *given,
                     const char *default_format, struct message *why) {
    const char *const *values = given->values;
    struct identity sample = {0};
    if (!options_are_valid(given, why) ||
        (values[OPTION_LIKE] && !read_like(values[OPTION_LIKE], &sample, why)) ||
        !choose_names(chosen, values, &sample, default_format, why) ||
        !choose_style(chosen, given, &sample, why))
        return false;
    chosen->note = note_on_label(values[OPTION_LABEL], &chosen->style.label);
    for (int i = 0; i < NOTE_KINDS; i++)
        chosen->note = also(chosen->note, sample.notes[i]);
    return true;
}

bool choose_writer(struct settings *chosen, const struct arguments *given,
                   const char *default_format, struct message *why) {
    if (!choose_settings(chosen, given, default_format, why))
        return false;
    if (!chosen->format->writer) {
        *why = SAY(NO_RECURSION_TO_SHOW, given->command->name);
        return false;
    }
    tell_note(chosen);
    return true;
}
