#include "cli/settings.h"

#include "construct/variant.h"

static const char *first_given(const char *one, const char *other) {
    return one ? one : other;
}

static bool choose_names(settings *chosen, const arguments *given, const char *default_format,
                         coinshift_message *why) {
    const char *variant = coinshift_variants[0]->name;
    chosen->judge = NULL;
    if (given->values[OPTION_JUDGE]) {
        const int judge_row = find_row(JUDGES, given->values[OPTION_JUDGE], why);
        if (judge_row < 0)
            return false;
        chosen->judge = &judges[judge_row];
        variant = chosen->judge->variant;
        default_format = chosen->judge->format;
    }
    const int variant_row =
        find_row(VARIANTS, first_given(given->values[OPTION_VARIANT], variant), why);
    if (variant_row < 0)
        return false;
    chosen->variant = coinshift_variants[variant_row];

    const char *format = first_given(default_format, chosen->variant->format);
    const int format_row =
        find_row(FORMATS, first_given(given->values[OPTION_FORMAT], format), why);
    if (format_row < 0)
        return false;
    chosen->format = &formats[format_row];
    return true;
}

bool choose_settings(settings *chosen, const arguments *given, const char *default_format,
                     coinshift_message *why) {
    if (given->error.text[0]) {
        *why = given->error;
        return false;
    }
    if (!choose_names(chosen, given, default_format, why))
        return false;
    if (!none_given(given, STYLE_OPTIONS & ~chosen->format->options, "the format ", why)) {
        coinshift_say(why, "%s", chosen->format->name);
        return false;
    }
    return coinshift_style_init(
        &chosen->style, first_given(given->values[OPTION_LABEL], chosen->format->label),
        first_given(given->values[OPTION_SYMBOLS], chosen->variant->symbols),
        given->values[OPTION_TOTAL] != NULL, why);
}

coinshift_admission admission_to_print(const settings *chosen) {
    return (coinshift_admission){chosen->variant, chosen->format->max_n, chosen->format->name};
}
