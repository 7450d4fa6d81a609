/* Finds where the answer starts and what its lines look like. Then it tries every reading of that
 * shape, takes the one that fits best, and notes the others that fit as well. */
#include "identify/identify.h"

#include "construct/construct.h"
#include "identify/trial.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SKIPPED = 1000 }; /* lines, in looking for one of a certain kind */

static const struct format *format_named(const char *name) {
    struct message unused;
    return find_format(coin_puzzles.formats, name, &unused);
}

static coinshift_status refuse_line(struct line line, struct message flaw, struct message *why) {
    return REFUSE(why, AT_LINE, line.number, flaw.text);
}

/* The step's number is where the labels of two rows first differ. A case of n = 1 has one row, so
 * with no other case it is taken to be the last 0. */
static coinshift_status find_number(struct shape *shape, struct message *why) {
    const struct span label = shape->label;
    struct line first = shape->start;
    char symbols[4];
    for (int i = 0; i < MOST_SKIPPED && start_row_in(first.text, symbols) < 2; i++)
        first = line_after(first);
    const struct span second = line_after(first).text;

    shape->number_at = label.length;
    for (size_t i = 0; i < label.length; i++) {
        if (second.length == 0 && label.text[i] == '0')
            shape->number_at = i;
        if (i >= second.length || second.text[i] == label.text[i])
            continue;
        if (label.text[i] == '1' && second.text[i] == '2')
            return refuse_line(shape->start, SAY(SAMPLE_COUNTS_FROM_ONE, quote(label).text), why);
        if (label.text[i] == '0')
            shape->number_at = i;
        break;
    }
    return COINSHIFT_OK;
}

static coinshift_status read_label(struct shape *shape, long long n, struct message *why) {
    const struct span line = shape->start.text;
    char pattern[MAX_LABEL + 1];
    shape->label = (struct span){line.text, line.length - (size_t)(2 * n + 2)};
    if (find_number(shape, why) != COINSHIFT_OK)
        return COINSHIFT_BAD_INPUT;
    if (!spell_label(shape, 1, pattern))
        return refuse_line(shape->start, SAY(SAMPLE_LABEL_UNUSABLE, quote(shape->label).text), why);

    const size_t at = shape->number_at;
    const bool padded = at > 0 && at < shape->label.length && strchr(" 0", line.text[at - 1]);
    while (padded && shape->widest < MAX_LABEL_WIDTH && (size_t)shape->widest <= at &&
           line.text[at - (size_t)shape->widest] == line.text[at - 1] &&
           spell_label(shape, shape->widest + 1, pattern))
        shape->widest++;
    return COINSHIFT_OK;
}

/* Gives the shape a format if an answer may start at the line. It is `certain` unless that answer
 * would be for n = 1, which is so short that other text can look like it. */
static coinshift_status read_shape(struct shape *shape, const struct sample *sample,
                                   struct line line, bool *certain, struct message *why) {
    *shape = (struct shape){.sample = sample, .start = line, .label = span_of(""), .widest = 1};
    const long long n = start_row_in(line.text, shape->symbols);
    const bool is_count = count_numbers(line.text) == 1;
    const bool has_moves = is_count && count_numbers(line_after(line).text) > 1;
    *certain = true;
    if (n >= 3 || (n > 0 && !has_moves && !resembles_arrow(line.text))) {
        *certain = n >= 3 || (n == 2 && !is_count);
        shape->format = format_named("boards");
        return read_label(shape, n, why);
    }
    shape->symbols[0] = '\0';
    if (resembles_arrow(line.text)) {
        shape->format = format_named("arrows");
    } else if (has_moves || (is_count && line.text.text[0] == '0')) {
        *certain = has_moves;
        shape->format = format_named("moves");
    } else if (resembles_start_row(line.text)) {
        return refuse_line(
            line, also(SAY(SAMPLE_ROW_UNUSABLE, quote(line.text).text), name_lookalike(line.text)),
            why);
    }
    return COINSHIFT_OK;
}

/* Of two readings that do not fit, the one that got further explains the fault better. */
static bool is_better(const struct trial *one, const struct trial *other) {
    if (one->fit != other->fit || one->fit != DOES_NOT_FIT)
        return one->fit > other->fit;
    if (one->line != other->line)
        return one->line > other->line;
    if (one->fault.place.unit == MOVE && other->fault.place.unit == MOVE &&
        one->fault.place.number != other->fault.place.number)
        return one->fault.place.number > other->fault.place.number;
    return one->fault.outcome < other->fault.outcome;
}

/* Among equals, the widest number field wins. Sets *failed if memory ran out. */
static struct trial best_for(const struct shape *shape, const coinshift_variant *variant,
                             bool *failed) {
    struct trial best = {.line = -1};
    for (int width = shape->widest; width >= 1; width--) {
        for (int total = 0; total <= shape->format->takes_total; total++) {
            const struct trial trial = try_guess(shape, (struct guess){variant, width, total});
            *failed = *failed || trial.fault.outcome == JURY_FAULT;
            if (is_better(&trial, &best))
                best = trial;
        }
    }
    return best;
}

/* The best reading, and the best under another variant. Among equals, a variant whose own symbols
 * the sample has wins, and then the first in the table, which starts with the judges' variants. */
static bool find_best(const struct shape *shape, struct trial *best, struct trial *second) {
    bool failed = false;
    *best = *second = (struct trial){.line = -1};
    for (int own_symbols = 1; own_symbols >= 0; own_symbols--) {
        for (const coinshift_variant *const *variant = coinshift_variants; *variant; variant++) {
            if ((strcmp((*variant)->symbols, shape->symbols) == 0) != own_symbols)
                continue;
            const struct trial trial = best_for(shape, *variant, &failed);
            if (is_better(&trial, best)) {
                *second = *best;
                *best = trial;
            } else if (is_better(&trial, second)) {
                *second = trial;
            }
        }
    }
    return !failed;
}

static bool says_it_all(const struct online_judge *judge, const struct identity *identity) {
    const struct format *format = format_of(judge);
    return judge->variant == identity->variant && format->checker == identity->format->checker &&
           strcmp(format->label ? format->label : "", identity->label) == 0 &&
           !identity->symbols[0] && !identity->total;
}

static void describe(struct identity *identity, const struct shape *shape,
                     const struct trial *trial) {
    const coinshift_variant *variant = trial->guess.variant;
    *identity =
        (struct identity){.variant = variant, .format = shape->format, .total = trial->guess.total};
    spell_label(shape, trial->guess.width, identity->label);
    if (strcmp(shape->symbols, variant->symbols) != 0)
        memcpy(identity->symbols, shape->symbols, sizeof identity->symbols);
    for (const struct online_judge *judge = judges; judge->name; judge++) {
        const bool would_reject = judge->exact && trial->fit == FITS;
        if (says_it_all(judge, identity) && !would_reject) {
            *identity = (struct identity){judge, variant, .format = format_of(judge)};
            return;
        }
    }
}

static long long length_for(const coinshift_variant *variant, long long n) {
    coinshift_solution solution;
    coinshift_solve(&solution, variant, n);
    return solution.length;
}

static struct message note_other_label(const struct shape *shape, const struct trial *best) {
    struct guess other = best->guess;
    long long step = 10; /* the first whose number outgrows the other width */
    for (other.width = 1; other.width < best->guess.width; other.width++, step *= 10) {
        if (try_guess(shape, other).fit == DOES_NOT_FIT)
            continue;
        char chosen[MAX_LABEL + 1], narrower[MAX_LABEL + 1];
        spell_label(shape, best->guess.width, chosen);
        spell_label(shape, other.width, narrower);
        long long n = other.variant->least_n;
        while (length_for(other.variant, n) < step)
            n++;
        return SAY(OTHER_LABEL_FITS, quote_for_shell(narrower, false).text,
                   quote_for_shell(chosen, false).text, step, n);
    }
    return nothing();
}

static struct message note_other_variant(const struct trial *best, const struct trial *second) {
    const coinshift_variant *chosen = best->guess.variant;
    const coinshift_variant *other = second->guess.variant;
    if (second->fit != best->fit)
        return nothing();
    if (best->fit == FITS)
        return SAY(OTHER_VARIANT_FITS_TOO, other->name, chosen->name);
    long long n = chosen->least_n;
    while (length_for(chosen, n) == length_for(other, n) && chosen->shortest != other->shortest)
        n++;
    return SAY(OTHER_VARIANT_HAS_SAME_MOVES, other->name, chosen->name, n);
}

static void add_notes(struct identity *identity, const struct shape *shape,
                      const struct trial *best, const struct trial *second) {
    const struct line first = first_line(shape->sample);
    struct line last = first;
    while (line_after(last).number < shape->start.number)
        last = line_after(last);
    if (first.number < shape->start.number)
        identity->notes[SKIPPED_LINES] =
            SAY(first.number == last.number ? SKIPPED_ONE_LINE : SKIPPED_SEVERAL_LINES,
                first.number, quote(first.text).text, last.number, quote(last.text).text);
    identity->notes[OTHER_LABEL] = note_other_label(shape, best);
    identity->notes[OTHER_VARIANT] = note_other_variant(best, second);
    if (best->fit == FITS)
        identity->notes[OTHER_MOVES] = SAY(SAMPLE_HAS_OTHER_MOVES, say_fault(&best->fault).text);
}

static coinshift_status identify_sample(const struct sample *sample, struct identity *identity,
                                        struct message *why) {
    struct line line = first_line(sample);
    struct line last = line;
    if (line.text.length == 0)
        return REFUSE(why, SAMPLE_IS_EMPTY);
    for (int skipped = 0; line.text.length > 0 && skipped <= MOST_SKIPPED; skipped++) {
        struct shape shape;
        struct trial best, second;
        bool certain;
        const coinshift_status status = read_shape(&shape, sample, line, &certain, why);
        if (status != COINSHIFT_OK && certain)
            return status;
        if (status == COINSHIFT_OK && shape.format) {
            if (!find_best(&shape, &best, &second))
                return GIVE_UP(why, OUT_OF_MEMORY);
            if (best.fit != DOES_NOT_FIT) {
                describe(identity, &shape, &best);
                add_notes(identity, &shape, &best, &second);
                return COINSHIFT_OK;
            }
            if (certain || best.line > line.number + 2) /* it got too far for that to be chance */
                return REFUSE(why, SAMPLE_IS_WRONG, best.line ? best.line : line.number,
                              best.fault.place.unit == MOVE ? say_fault(&best.fault).text
                                                            : best.fault.what.text);
        }
        last = line;
        line = line_after(line);
    }
    return refuse_line(
        last, also(SAY(SAMPLE_HAS_NO_ANSWER, quote(last.text).text), name_lookalike(last.text)),
        why);
}

coinshift_status identify(struct source source, struct identity *identity, struct message *why) {
    struct sample sample;
    coinshift_status status = read_sample(&sample, source, why);
    if (status == COINSHIFT_OK)
        status = identify_sample(&sample, identity, why);
    free(sample.text);
    return status;
}

static void add_option(struct message *words, const char *option, const char *value) {
    add_name(words, option);
    add_name(words, value);
}

struct message spell_options(const struct identity *identity, bool any_utf8) {
    struct message words = nothing();
    if (identity->judge) {
        add_option(&words, "--judge", identity->judge->name);
        return words;
    }
    add_option(&words, "--variant", identity->variant->name);
    add_option(&words, "--format", identity->format->name);
    if (identity->label[0])
        add_option(&words, "--label", quote_for_shell(identity->label, any_utf8).text);
    if (identity->symbols[0])
        add_option(&words, "--symbols", quote_for_shell(identity->symbols, any_utf8).text);
    if (identity->total)
        add_name(&words, "--total");
    return words;
}

static bool starts_alike(const struct shape *shape, const struct rules *rules) {
    char room[LABEL_ROOM];
    struct span label = shape->label;
    return shape->format->checker == rules->checker &&
           take_prefix(&label, expand_label(&rules->style.label, 0, room)) && label.length == 0 &&
           (!rules->shows_rows || strcmp(shape->symbols, rules->style.symbols) == 0);
}

static struct message guess_at_sample(const struct sample *sample, const struct rules *rules) {
    struct message unused;
    struct shape shape;
    struct trial best, second;
    bool certain, failed = false;
    if (read_shape(&shape, sample, first_line(sample), &certain, &unused) != COINSHIFT_OK ||
        !shape.format || !certain || starts_alike(&shape, rules) ||
        !find_best(&shape, &best, &second))
        return nothing();
    /* The text may be cut short, or have a bug further down. Then three lines that fit are enough,
     * and the variant is the one that it was checked for, unless its symbols are another's. */
    const bool has_others_symbols = strcmp(shape.symbols, best.guess.variant->symbols) == 0 &&
                                    strcmp(shape.symbols, rules->variant->symbols) != 0;
    if (best.fit == DOES_NOT_FIT && !has_others_symbols)
        best = best_for(&shape, rules->variant, &failed);
    if (failed || (best.fit == DOES_NOT_FIT && best.line <= 3))
        return nothing();
    struct identity identity;
    describe(&identity, &shape, &best);
    if (identity.judge)
        return SAY(THIS_IS_A_JUDGES_FORMAT, identity.judge->name);
    return SAY(THIS_IS_ANOTHER_FORMAT, spell_options(&identity, false).text);
}

struct message guess_format(const struct rules *rules, struct span start) {
    if (!rules->variant) /* only the coin puzzles come in several formats */
        return nothing();
    struct sample sample;
    struct message guess;
    const bool is_plain =
        read_sample(&sample, source_of_bytes(start.text, start.length), &guess) == COINSHIFT_OK &&
        first_line(&sample).number == 1 && !name_lookalike(start).text[0];
    guess = is_plain ? guess_at_sample(&sample, rules) : nothing();
    free(sample.text);
    return guess;
}
