/* Reads the layouts with a line for each move: arrows and boards. */
#include "program/check/reader.h"

static bool scan_visible_line(struct scanner *scanner, struct span *line) {
    while (scan_line(scanner, line))
        if (line->length > 0 || scanner->cut)
            return true;
    return false;
}

enum reading read_line(struct reader *reader, bool first, const struct sentence *expected,
                       struct span *line, struct fault *fault) {
    const long long next_line = reader->scanner.next_line;
    if (!scan_visible_line(&reader->scanner, line)) {
        if (!first)
            return GOT_END;
        reject_early_end(reader, expected, fault);
        return GOT_FAULT;
    }
    const bool may_skip = reader->skips_blank_lines || (first && reader->case_number > 1);
    const bool has_skipped = reader->scanner.line != next_line;
    if (has_skipped && !may_skip) {
        reader->place = (struct place){LINE, next_line};
        wrong_format(fault, reader->place, SAY(FOUND_BLANK_LINE, wording(expected)));
        return GOT_FAULT;
    }
    reader->place = (struct place){LINE, reader->scanner.line};
    return GOT_PIECE;
}

static bool is_total(const struct style *style, struct span line) {
    long long total;
    return style->total && parse_integer(line, &total) == PLAIN_NUMBER;
}

static bool parse_arrow(struct span line, long long cells[4]) {
    static const char *const separators[] = {",", "-->", ",", ""};
    for (int i = 0; i < 4; i++)
        if (!take_integer(&line, &cells[i]) || !take_prefix(&line, span_of(separators[i])))
            return false;
    return line.length == 0;
}

static bool reject_line(const struct reader *reader, struct span line,
                        const struct sentence *expected, struct fault *fault) {
    wrong_format(fault, reader->place, SAY(FOUND_OTHER_TEXT, quote(line).text, wording(expected)));
    return offer_hint(fault, guess_at_text(line));
}

enum reading read_arrow(struct reader *reader, const struct style *style, bool first,
                        long long cells[4], struct fault *fault) {
    struct span line;
    const enum reading reading = read_line(reader, first, AN_ARROW, &line, fault);
    if (reading != GOT_PIECE || (parse_arrow(line, cells) && !reader->scanner.cut))
        return reading;
    if (is_total(style, line))
        return GOT_END;
    reject_line(reader, line, AN_ARROW, fault);
    return GOT_FAULT;
}

static bool take_label(struct span *line, const struct style *style, long long step) {
    char room[LABEL_ROOM];
    return take_prefix(line, expand_label(&style->label, step, room));
}

const char *cells_of_line(const struct reader *reader, struct row_form form, struct span line) {
    const bool fits = !reader->scanner.cut && take_label(&line, form.style, form.step) &&
                      line.length == (size_t)form.size;
    return fits ? line.text : NULL;
}

struct span cells_for_trail(struct row_form form, struct span line) {
    const size_t size = (size_t)form.size;
    if (!take_label(&line, form.style, form.step))
        return (struct span){NULL, 0};
    const bool may_be_cut = line.length < size && form.below.length == 0;
    if (may_be_cut)
        return (struct span){NULL, 0};
    return (struct span){line.text, line.length < size ? line.length : size};
}

bool follows_case(const struct reader *reader, struct row_form form, struct span line) {
    enum { SHORTEST_ROW = 4 };
    /* If the symbols are digits, a row could pass for a number, but a total is shorter. */
    if (line.length < (size_t)form.size && is_total(form.style, line))
        return true;
    if (reader->case_number == reader->case_count || !take_label(&line, form.style, 0) ||
        line.length < SHORTEST_ROW)
        return false;
    return is_start(line.text, (long long)line.length / 2 - 1, form.style->symbols);
}

bool read_number_line(struct reader *reader, const struct sentence *expected, long long *number,
                      struct fault *fault) {
    struct span line;
    if (!scan_visible_line(&reader->scanner, &line))
        return reject_early_end(reader, expected, fault);
    reader->place = (struct place){LINE, reader->scanner.line};
    if (reader->scanner.cut || parse_integer(line, number) != PLAIN_NUMBER)
        return reject_line(reader, line, expected, fault);
    return true;
}

/* Takes the next line that is not blank. `is_all` tells whether the text ends where `ahead` does.
 * If it does not, the last line may be cut, and is left out. When no line is left, this notes
 * whether the trail is whole. */
static bool take_line_ahead(struct span *ahead, bool is_all, struct span *line,
                            struct trail *trail) {
    while (take_line(ahead, line) && (is_all || ahead->length > 0)) {
        *line = trimmed(*line);
        if (line->length > 0)
            return true;
    }
    trail->is_whole = is_all;
    return false;
}

void add_rows_ahead(struct reader *reader, struct row_form form, struct trail *trail) {
    bool is_all;
    form.below = look_ahead(&reader->scanner, &is_all);
    for (struct span line; take_line_ahead(&form.below, is_all, &line, trail); form.step++) {
        trail->is_whole = follows_case(reader, form, line);
        const struct span cells = cells_for_trail(form, line);
        if (trail->is_whole || !cells.text || !add_row_to_trail(trail, cells))
            return;
    }
}

void add_arrows_ahead(struct reader *reader, const struct style *style, struct trail *trail) {
    bool is_all;
    long long cells[4];
    struct span ahead = look_ahead(&reader->scanner, &is_all), line;
    while (take_line_ahead(&ahead, is_all, &line, trail)) {
        trail->is_whole = is_total(style, line);
        if (!parse_arrow(line, cells) || !add_move_to_trail(trail, cells[0]))
            return;
    }
}
