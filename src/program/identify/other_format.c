/* Recognises an output that is in another format than the one that it is checked for. */
#include "construct/construct.h"
#include "program/identify/trial.h"

/* Whether no option has changed the format from the judge's, or from the default one. */
static bool has_stock_format(const struct settings *settings) {
    char room[LABEL_ROOM], stock_room[LABEL_ROOM];
    const struct settings stock = settings_of(settings->judge ? settings->judge : judges);
    return settings->variant == stock.variant && settings->format == stock.format &&
           same_text(expand_label(&settings->style.label, 0, room),
                     expand_label(&stock.style.label, 0, stock_room)) &&
           strcmp(settings->style.symbols, stock.style.symbols) == 0 && !settings->style.total;
}

/* Names the judge whose format it is, or else the fewest options that would accept it. */
static struct message suggest(const struct identity *identity, const struct shape *shape,
                              const struct settings *settings) {
    char room[LABEL_ROOM];
    const struct style *style = &settings->style;
    if (identity->judge && !has_stock_format(settings)) /* those options would outrank --judge */
        return SAY(GIVE_ONLY_A_JUDGE, identity->judge->name);
    if (identity->judge)
        return settings->judge
                   ? SAY(GIVE_ANOTHER_JUDGE, identity->judge->name, settings->judge->name)
                   : SAY(ADD_A_JUDGE, identity->judge->name);
    if (identity->variant != settings->variant ||
        identity->format->layout != settings->format->layout)
        return SAY(CHECK_IT_WITH, spell_options(identity, false).text);

    struct message options = nothing();
    if (!same_text(shape->label, expand_label(&style->label, 0, room))) {
        add_name(&options, "--label");
        add_name(&options, quote_for_shell(identity->label, false).text);
    }
    if (strcmp(shape->symbols, style->symbols) != 0) {
        add_name(&options, "--symbols");
        add_name(&options, quote_for_shell(shape->symbols, false).text);
    }
    if (identity->total && !style->total)
        add_name(&options, "--total");
    return SAY(CHECK_IT_WITH, options.text);
}

static bool starts_alike(const struct shape *shape, const struct settings *settings) {
    char room[LABEL_ROOM];
    return shape->format->layout == settings->format->layout &&
           same_text(shape->label, expand_label(&settings->style.label, 0, room)) &&
           (!settings->format->layout->shows_rows ||
            strcmp(shape->symbols, settings->style.symbols) == 0);
}

/* A character in single quotes that is not ASCII is printed as a number, which is no label. */
static bool ends_in_stray_digit(const struct shape *shape) {
    const size_t length = shape->label.length;
    return length > 0 && is_digit(shape->label.text[length - 1]) && shape->number_at != length - 1;
}

static struct message guess_at_sample(const struct sample *sample,
                                      const struct settings *settings) {
    struct shape shape;
    struct trial best, second;
    bool failed = false;
    if (there_is(read_shape(&shape, sample, first_line(sample))) || !shape.certain ||
        ends_in_stray_digit(&shape) || starts_alike(&shape, settings) ||
        !find_best(&shape, &best, &second))
        return nothing();
    /* The text may be cut short, or have a bug further down. Then three lines that fit are enough,
     * and the variant is the one that it was checked for, unless its symbols are another's. */
    const bool has_others_symbols = strcmp(shape.symbols, best.guess.variant->symbols) == 0 &&
                                    strcmp(shape.symbols, settings->variant->symbols) != 0;
    if (best.fit == DOES_NOT_FIT && !has_others_symbols)
        best = best_for(&shape, settings->variant, &failed);
    if (failed || (best.fit == DOES_NOT_FIT && best.line <= 3))
        return nothing();
    struct identity identity;
    describe(&identity, &shape, &best);
    return suggest(&identity, &shape, settings);
}

struct message guess_format(const struct settings *settings, struct span start) {
    if (!settings->problem->has_variants) /* only the coin puzzles come in several formats */
        return nothing();
    struct sample sample;
    struct message guess;
    const bool is_plain =
        read_sample(&sample, source_of_bytes(start.text, start.length), &guess) == COINSHIFT_OK &&
        first_line(&sample).number == 1 && !there_is(name_lookalike(start));
    guess = is_plain ? guess_at_sample(&sample, settings) : nothing();
    free(sample.text);
    return guess;
}
