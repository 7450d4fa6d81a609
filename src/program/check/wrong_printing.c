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
    struct row shown = scene->row;
    shown.cells = cells.text;
    shown.gap = form.first ? scene->row.gap : move_between(&scene->row, cells.text);
    struct span rest = span_after(cells, size);
    if (shown.gap == 0 || !take_next_label(&rest, form))
        return false;
    return rest.length >= size && move_between(&shown, rest.text) != 0;
}

/* Whether the start row would be whole, if the lines that follow were joined to this one. */
static bool goes_on_below(const struct scene *scene, struct span cells, struct span below) {
    struct span start = {scene->row.cells, (size_t)scene->row.size};
    bool fits = cells.length <= 1 && take_prefix(&start, cells);
    for (struct span line; fits && start.length > 0;)
        fits = take_line(&below, &line) && take_prefix(&start, trimmed(line));
    return fits;
}

/* Whether the text is what the row holds from the cell `first` on, after the move unless that is 0.
 * Cells outside the row are NULs, as they are in a student's array. */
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

/* Recognises a loop that prints from the wrong cell or up to the wrong cell, or gives NULL. The
 * start row alone could have been built wrongly instead, so the second row must be cut in the same
 * way. */
static const struct sentence *wrong_bounds(const struct scene *scene, struct row_form form,
                                           struct span cells) {
    static const struct sentence *const by_first_cell[] = {
        [0] = PRINTS_FROM_ZERO, [1] = PRINTS_TO_WRONG_END, [2] = PRINTS_FROM_ONE};
    struct span next;
    if (!scene->textbook_cell || !take_line(&form.below, &next) || !take_next_label(&next, form) ||
        trimmed(next).length != cells.length)
        return NULL;
    for (long long first = 0; first < (long long)COUNT_OF(by_first_cell); first++)
        if (shows_cells(&scene->row, 0, first, cells) &&
            shows_cells(&scene->row, scene->textbook_cell, first, trimmed(next)))
            return cells.length > 0 ? by_first_cell[first] : ROWS_ARE_EMPTY;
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
