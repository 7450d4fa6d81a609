/* Turns options into settings. */
#include "cli/cli.h"
#include "construct/construct.h"

static const char *first_given(const char *one, const char *other) {
    return one ? one : other;
}

static bool choose_names(struct settings *chosen, const struct arguments *given,
                         const char *default_format, struct message *why) {
    const char *const *values = given->values;
    *chosen = (struct settings){.variant = coinshift_variants[0]};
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

static bool choose_style(struct settings *chosen, const struct arguments *given,
                         struct message *why) {
    const char *const *values = given->values;
    const struct format *format = chosen->format;
    const option_set refused = (format->takes_label ? 0 : OPTION_BIT(LABEL)) |
                               (format->takes_symbols ? 0 : OPTION_BIT(SYMBOLS)) |
                               (format->takes_total ? 0 : OPTION_BIT(TOTAL));
    return none_given(given, refused, SAY(THE_FORMAT, format->name).text, why) &&
           make_style(&chosen->style,
                      first_given(values[OPTION_LABEL], first_given(format->label, "")),
                      first_given(values[OPTION_SYMBOLS], chosen->variant->symbols),
                      values[OPTION_TOTAL] != NULL, why);
}

bool choose_settings(struct settings *chosen, const struct arguments *given,
                     const char *default_format, struct message *why) {
    return options_are_valid(given, why) && choose_names(chosen, given, default_format, why) &&
           choose_style(chosen, given, why);
}

bool choose_writer(struct settings *chosen, const struct arguments *given,
                   const char *default_format, struct message *why) {
    if (!choose_settings(chosen, given, default_format, why))
        return false;
    if (!chosen->format->writer)
        *why = SAY(NO_RECURSION_TO_SHOW, given->command->name);
    return chosen->format->writer != NULL;
}
