/* Explains a line that has the right label, but not a row's cells. One line fits many causes, so a
 * cause is named only if the text after the line bears it out. */
#include "program/check/diagnosis.h"

static bool take_next_label(struct span *text, struct row_form form) {
    char room[LABEL_ROOM];
    return take_prefix(text, expand_label(&form.style->label, form.step + 1, room));
}

/* Whether the line holds a right row, and then the next one behind its label. */
static bool runs_into_next_row(const struct scene *scene, struct row_form form, struct span cells) {
    const size_t size = (size_t)form.size;
    if (cells.length < size)
        return false;
    struct span rest = span_after(cells, size);
    struct row row = scene->row;
    row.gap = form.first ? row.gap : move_between(&row, cells.text);
    row.cells = cells.text;
    return row.gap && take_next_label(&rest, form) && rest.length >= size &&
           move_between(&row, rest.text);
}

/* Whether the start row would be whole, if the lines that follow were joined to this one. */
static bool goes_on_below(const struct scene *scene, struct span cells, struct span below) {
    struct span start = {scene->row.cells, (size_t)scene->row.size};
    bool fits = cells.length <= 1 && take_prefix(&start, cells);
    for (struct span line; fits && start.length > 0;)
        fits = take_line(&below, &line) && take_prefix(&start, trimmed(line));
    return fits;
}

/* Whether the text is the row after a move, or after none for 0, from the cell `first` on. A
 * student's array has NULs around the row. */
static bool shows_cells(const struct row *row, long long move, long long first, struct span text) {
    for (long long cell = first; cell < first + (long long)text.length; cell++) {
        const int held = cell < 1 || cell > row->size ? 0
                         : move                       ? cell_after(row, move, cell)
                                                      : row->cells[cell - 1];
        if (text.text[cell - first] != held)
            return false;
    }
    return true;
}

/* The first two rows may be right, but for where their printing starts or ends. */
static const struct sentence *wrong_bounds(const struct scene *scene, struct row_form form,
                                           struct span cells) {
    static const struct sentence *const starts[] = {PRINTS_FROM_ZERO, PRINTS_TO_WRONG_END,
                                                    PRINTS_FROM_ONE};
    struct span next;
    if (!scene->textbook_cell || !take_line(&form.below, &next) || !take_next_label(&next, form) ||
        trimmed(next).length != cells.length)
        return NULL;
    for (long long first = 0; first < (long long)COUNT_OF(starts); first++)
        if (shows_cells(&scene->row, 0, first, cells) &&
            shows_cells(&scene->row, scene->textbook_cell, first, trimmed(next)))
            return cells.length > 0 ? starts[first] : ROWS_ARE_EMPTY;
    return NULL;
}

struct message guess_at_printing(const struct scene *scene, struct row_form form,
                                 struct span cells) {
    if (runs_into_next_row(scene, form, cells))
        return SAY(END_EACH_ROW);
    if (!form.first)
        return nothing();
    if (goes_on_below(scene, cells, form.below))
        return SAY(cells.length == 0 ? BREAK_AFTER_LABEL : BREAK_AFTER_EACH_CELL);
    const struct sentence *bounds = wrong_bounds(scene, form, cells);
    return bounds ? SAY(bounds, form.size) : nothing();
}
