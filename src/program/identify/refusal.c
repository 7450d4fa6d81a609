/* Names the real reason why a sample cannot be read. A sample is called wrong only if no other
 * cause is found: it may answer another problem, carry markup, or have a format that no options
 * express. */
#include "program/identify/page.h"
#include "program/identify/trial.h"
#include "program/text/unicode.h"

struct message unsupported(struct message difference) {
    return SAY(FORMAT_IS_NOT_SUPPORTED, difference.text);
}

static bool is_move_of_bags(struct span line) {
    long long cell;
    return take_number(&line, &cell) && take_prefix(&line, span_of(" to")) &&
           take_number(&line, &cell) && line.length == 0;
}

/* A number, and then a row of letters that is not a coin puzzle's start with more to follow. */
static bool starts_letter_pairs(struct line line) {
    const struct line row = line_after(line);
    char symbols[4];
    if (count_numbers(line.text) != 1 || !has_in_any_case(row.text, "..") ||
        strspn(row.text.text, "AB.") < row.text.length)
        return false;
    return 2 * start_row_in(row.text, symbols) + 2 < (long long)row.text.length ||
           line_after(row).text.length == 0;
}

static struct message name_markup(struct span line) {
    if (has_html(line))
        return SAY(SAMPLE_HAS_MARKUP, quote(line).text, "HTML");
    if (has_in_any_case(line, "\\*\\*") || has_in_any_case(line, "\\_\\_") ||
        has_in_any_case(line, "\\-\\-"))
        return SAY(SAMPLE_HAS_MARKUP, quote(line).text, "Markdown");
    return nothing();
}

/* Longer lines are not examined for the two causes below. */
enum { LONGEST_EXAMINED = 1000 };

static bool has_spaced_cells(struct span line) {
    char cells[LONGEST_EXAMINED], symbols[4];
    size_t count = 0;
    if (line.length > sizeof cells || start_row_in(line, symbols) >= 3)
        return false;
    for (size_t i = 0; i < line.length; i++)
        if (!is_space(line.text[i]))
            cells[count++] = line.text[i];
    return start_row_in((struct span){cells, count}, symbols) >= 3;
}

/* Whether the line ends in a row that is one move from a start row, in any three symbols. */
static bool has_moved_once(struct span line) {
    char seen[4] = "", start[LONGEST_EXAMINED + 1];
    size_t size = 0, kinds = 0;
    for (; size < line.length && size < LONGEST_EXAMINED; size++) {
        const char cell = line.text[line.length - 1 - size];
        if (!memchr(seen, cell, kinds) && kinds == 3)
            break;
        if (!memchr(seen, cell, kinds))
            seen[kinds++] = cell;
    }
    const long long n = (long long)size / 2 - 1;
    for (int order = 0; order < 6 && kinds == 3 && n >= 3; order++) {
        const int white = order / 2, black = (white + 1 + order % 2) % 3;
        const char symbols[] = {seen[white], seen[black], seen[3 - white - black]};
        const struct row row = {start, 2 * n + 2, 2 * n + 1, symbols, .slides = true};
        write_start(start, n, symbols);
        if (move_between(&row, line.text + (line.length - (size_t)row.size)))
            return true;
    }
    return false;
}

struct message why_no_start(struct line line) {
    const struct span text = line.text;
    const struct message markup = name_markup(text);
    const size_t width = width_of_repeated_cells(text);
    if (is_move_of_bags(text))
        return SAY(ANSWERS_ANOTHER_PROBLEM, "baggage");
    if (starts_letter_pairs(line))
        return SAY(ANSWERS_ANOTHER_PROBLEM, "cses2427");
    if (has_spaced_cells(text))
        return unsupported(SAY(SAMPLE_HAS_SPACED_CELLS, quote(text).text));
    if (has_moved_once(text))
        return unsupported(SAY(SAMPLE_LACKS_START_ROW, quote(text).text));
    if (there_is(markup) && (width > 0 || !has_html(text)))
        return markup;
    if (width == 0)
        return nothing();
    return unsupported(
        also(SAY(width > 1 ? SAMPLE_HAS_WIDE_SYMBOLS : SAMPLE_ROW_UNUSABLE, quote(text).text),
             width == 1 || looks_like_gbk(text) ? name_lookalike(text) : nothing()));
}

/* Whether the rows at the ends of two lines are one move apart, whatever their labels are. */
static bool rows_follow(const struct shape *shape, struct span above, struct span below) {
    const size_t size = shape->start.text.length - shape->label.length;
    if (!shape->symbols[0] || above.length < size || below.length < size)
        return false;
    struct row row = {above.text + (above.length - size), (long long)size,
                      .symbols = shape->symbols, .slides = true};
    row.gap = gap_of(&row, row.cells);
    return row.gap > 0 && row.gap < row.size &&
           move_between(&row, below.text + (below.length - size));
}

struct message why_no_fit(const struct shape *shape, const struct trial *best) {
    const struct fault *fault = &best->fault;
    struct line above = shape->start;
    while (line_after(above).text.length > 0 && line_after(above).number < best->line)
        above = line_after(above);
    const struct span line = line_after(above).text;

    const struct message markup =
        name_markup(has_html(shape->start.text) ? shape->start.text : line);
    if (there_is(markup))
        return markup;
    if (best->left_over.text.length > 0)
        return fault->what;
    if (fault->outcome == WRONG_FORMAT && rows_follow(shape, above.text, line))
        return unsupported(SAY(SAMPLE_LABELS_VARY, quote(above.text).text, quote(line).text));
    return SAY(SAMPLE_IS_WRONG, fault->place.unit == MOVE ? say_fault(fault).text
                                                          : also(fault->what, fault->hint).text);
}
