/* Finds where the answer starts and what its lines look like. Then it tries every reading of that
 * shape, and takes the one that fits best. */
#include "program/identify/identify.h"

#include "program/files/streams.h"
#include "program/identify/page.h"
#include "program/identify/trial.h"

#include <stdlib.h>

/* The last line above the answer, which is empty if there is none. */
static struct line line_above(const struct shape *shape) {
    struct line above = {.text = span_of("")};
    for (struct line line = first_line(shape->sample); line.number < shape->start.number;
         line = line_after(line))
        above = line;
    return above;
}

/* A line in the paragraph above the answer that holds the number of moves, or an empty one. If that
 * count is part of the answer and we skip it, right programs fail. The input's n may stand there
 * too, and is skipped. */
static struct line count_above(const struct shape *shape, struct trial trial) {
    if (trial.fit == DOES_NOT_FIT && trial.guess.total) {
        /* The next case's count may have been read as this one's total. */
        trial.guess.total = false;
        trial = try_guess(shape, trial.guess);
    }
    const struct line none = {.text = span_of("")};
    struct line count = none;
    long long previous = 0;
    if (trial.first_moves == 0 || trial.first_moves_is_an_n)
        return none;
    for (struct line line = first_line(shape->sample); line.number < shape->start.number;
         line = line_after(line)) {
        if (is_heading(line.text) || line.number > previous + 1)
            count = none;
        if (!is_heading(line.text) && holds_number(line.text, trial.first_moves))
            count = line;
        previous = line.number;
    }
    return count;
}

/* A search for the answer, and what it has come to. */
struct hunt {
    struct sample *sample;
    struct identity *identity;
    enum { LOOKING, FOUND, REFUSED, NO_MEMORY } state;
    long long line; /* of the refusal */
    struct message why;
};

static void give_up_at(struct hunt *hunt, long long line, struct message why) {
    hunt->state = REFUSED;
    hunt->line = number_in_file(hunt->sample, line);
    hunt->why = why;
}

/* `doubtful`: the lines were joined, and may as well be the numbers of an input. */
static void try_shape(struct hunt *hunt, const struct shape *shape, bool doubtful) {
    struct trial best, second;
    if (!find_best(shape, &best, &second)) {
        hunt->state = NO_MEMORY;
        return;
    }
    const struct line count = count_above(shape, best);
    const bool got_far = best.line > shape->start.number + 2; /* too far for that to be chance */
    if (count.text.length > 0) {
        give_up_at(hunt, count.number,
                   unsupported(SAY(SAMPLE_STARTS_WITH_COUNT, quote(count.text).text)));
    } else if (best.fit != DOES_NOT_FIT && best.all_moves > 0) {
        hunt->state = FOUND;
        describe(hunt->identity, shape, &best);
        hunt->identity->largest_n = best.largest_n;
        add_notes(hunt->identity, shape, line_above(shape), &best, &second);
    } else if (best.fit != DOES_NOT_FIT && got_far) {
        give_up_at(hunt, shape->start.number, SAY(SAMPLE_HAS_NO_MOVE));
    } else if (best.fit == DOES_NOT_FIT && ((shape->certain && !doubtful) || got_far)) {
        give_up_at(hunt, best.line, why_no_fit(shape, &best));
    }
}

static void try_start(struct hunt *hunt, struct line start) {
    struct shape shape;
    const struct message flaw = read_shape(&shape, hunt->sample, start);
    const bool doubtful = hunt->sample->added_lines > 0 && count_numbers(start.text) > 0;
    if (there_is(flaw) && shape.certain)
        give_up_at(hunt, start.number, flaw);
    else if (!there_is(flaw) && shape.format)
        try_shape(hunt, &shape, doubtful);
}

/* Prose may mention the start row. In an answer, at least two more rows follow it, and the first of
 * them is no other start row. */
static bool only_mentions_row(struct line line) {
    const struct line next = line_after(line);
    char symbols[4];
    const bool starts_anew =
        start_row_in(next.text, symbols) >= 3 && !same_text(line.text, next.text);
    return width_of_repeated_cells(line.text) > 0 &&
           (starts_anew || !ends_like_row(next.text) || !ends_like_row(line_after(next).text));
}

/* The refusal of a mention stands only if nothing below it is an answer. Later mentions are not
 * judged at all, so that a page full of them costs no more than its size. */
static void try_line(struct hunt *hunt, struct line line, struct hunt *of_first_mention) {
    const struct line start = split_joined(hunt->sample, line);
    const bool is_mention = only_mentions_row(start);
    const bool is_skipped = is_mention && of_first_mention->state == REFUSED;
    if (!is_skipped)
        try_start(hunt, start);
    rejoin(hunt->sample, line);
    const struct message cause =
        hunt->state == LOOKING && !is_skipped ? why_no_start(line) : nothing();
    if (there_is(cause))
        give_up_at(hunt, line.number, cause);
    if (is_mention && hunt->state == REFUSED) {
        *of_first_mention = *hunt;
        hunt->state = LOOKING;
    }
}

/* Returns the line at which it stopped. */
static struct line look_from(struct hunt *hunt, struct line line) {
    struct hunt of_first_mention = {.state = LOOKING};
    hunt->state = LOOKING;
    for (int skipped = 0;; skipped++, line = line_after(line)) {
        try_line(hunt, line, &of_first_mention);
        if (hunt->state != LOOKING || skipped == MOST_SKIPPED || line_after(line).text.length == 0)
            break;
    }
    if (hunt->state == LOOKING && of_first_mention.state == REFUSED)
        *hunt = of_first_mention;
    return line;
}

static struct line find_heading(struct line line, bool (*is_wanted)(struct span line)) {
    while (line.text.length > 0 && !is_wanted(line.text))
        line = line_after(line);
    return line;
}

/* What is found below the heading outranks what was found above it, at `*last`. */
static void look_again(struct hunt *hunt, struct line heading, struct line *last) {
    if (hunt->state == NO_MEMORY || heading.text.length == 0 || heading.number <= last->number)
        return;
    struct hunt below = *hunt;
    const struct line stop = look_from(&below, heading);
    if (below.state != LOOKING) {
        *hunt = below;
        *last = stop;
    }
}

static coinshift_status identify_sample(struct sample *sample, struct identity *identity,
                                        struct message *why) {
    struct hunt hunt = {sample, identity, .state = LOOKING};
    if (first_line(sample).text.length == 0)
        return REFUSE(why, SAMPLE_IS_EMPTY);
    struct line last = look_from(&hunt, first_line(sample));

    /* A statement draws rows of its own, and a sample's input can look like moves. */
    const struct line heading = find_heading(first_line(sample), announces_sample);
    look_again(&hunt, heading, &last);
    look_again(&hunt, find_heading(heading, announces_output), &last);

    if (hunt.state == FOUND)
        return COINSHIFT_OK;
    if (hunt.state == NO_MEMORY)
        return GIVE_UP(why, OUT_OF_MEMORY);
    if (hunt.state == LOOKING)
        give_up_at(
            &hunt, last.number,
            also(SAY(SAMPLE_HAS_NO_ANSWER, quote(last.text).text), name_lookalike(last.text)));
    return REFUSE(why, AT_LINE, hunt.line, hunt.why.text);
}

coinshift_status identify(struct source source, struct identity *identity, struct message *why) {
    struct sample sample;
    coinshift_status status = read_sample(&sample, source, why);
    if (status == COINSHIFT_OK)
        status = identify_sample(&sample, identity, why);
    identity->hash = sample.hash;
    free(sample.text);
    return status;
}

coinshift_status identify_file(const char *path, struct identity *identity, struct message *why) {
    FILE *file = open_input(path, why);
    if (!file)
        return COINSHIFT_FAILED;
    const coinshift_status status = identify(source_of_file(file), identity, why);
    close_input(file);
    return status;
}
