#include "tools/stress/report/rows.h"

#include "tools/stress/sentences/causes.inc"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 100 }; /* in one list, so that a row fits in a spreadsheet's cell */

/* An entry's path within the student's folder, in quotes. An archive that lies beside that folder,
 * as bob.zip does beside bob, has only its name. */
static struct message quote_entry(const struct work *work, size_t index) {
    const char *path = work->entries[index].path;
    const struct path folder = path_in(work->entries[work->top].path, "");
    return quote_name(starts_with(span_of(path), folder.text) ? path + strlen(folder.text)
                                                              : base_name(path));
}

static void add_clause(struct buffer *aside, struct message clause) {
    add_text(aside, aside->size > 0 ? wording(BETWEEN_CLAUSES) : "");
    add_text(aside, clause.text);
}

/* Adds a clause that names the student's other entries with this role. For IS_ATTEMPT it names only
 * the copies of the row's own entry, since any other attempt has a row. */
static void add_names(struct marked_row *row, const struct work *work, enum role role,
                      const struct sentence *heading) {
    const size_t own = (size_t)(row->entry - work->entries);
    size_t count = 0;
    for (size_t i = work->top; i < work->entries[work->top].end; i++) {
        if (i == own || role_of(work, i) != role ||
            (role == IS_ATTEMPT && !are_one_attempt(work, own, i)))
            continue;
        count++;
        if (count == 1)
            add_clause(&row->aside, SAY(heading, quote_entry(work, i).text));
        else if (count <= MOST_NAMES)
            add_text(&row->aside, join(" ", quote_entry(work, i).text, "").text);
    }
    if (count > MOST_NAMES)
        add_text(&row->aside, join(" ", SAY(AND_MORE, count - MOST_NAMES).text, "").text);
}

static void add_what_has_no_row(struct marked_row *row, const struct work *work) {
    add_names(row, work, IS_LEFTOVER, ARE_NO_ATTEMPTS);
    add_names(row, work, IS_UNPACKED, ARE_UNPACKED);
    add_names(row, work, IS_UNTESTED, ARE_NOT_TESTED);
}

/* What an entry adds to the student's name in a row, such as "/week3/final". */
static struct path name_within(const struct work *work, size_t index) {
    struct path name = path_of("");
    for (size_t i = work->top + 1; i <= index; i++)
        if (work->entries[i].end > index)
            name = path_with(name.text, join("/", work->entries[i].name, "").text);
    return name;
}

/* The row with the mark of the entry at `index`, which is a source, an archive or a folder that
 * cannot be read. `named_after` is that same entry, or a folder that holds it. */
static struct marked_row row_of(const struct work *work, size_t index, size_t named_after) {
    const struct entry *entry = &work->entries[index];
    struct marked_row row = {&work->entries[work->top], name_within(work, named_after),
                             .entry = entry};
    if (entry->kind == PROGRAM)
        row.mark = *work->marks[index];
    else if (entry->trouble)
        row.mark = (struct mark){NOT_TESTED, NO_SCORE, .cause = join(entry->trouble, "", "")};
    else
        row.mark = (struct mark){UNKNOWN_HANDED_IN, NO_SCORE,
                                 .cause = SAY(HANDED_IN_ARCHIVE, quote_entry(work, index).text)};
    if (entry->kind == PROGRAM && index != named_after)
        add_clause(&row.aside, SAY(MARK_IS_OF, quote_entry(work, index).text));
    add_names(&row, work, IS_ATTEMPT, ARE_COPIES);
    return row;
}

static struct mark mark_without_source(const struct work *work) {
    enum { ENOUGH_BYTES = 1000 }; /* of names, so that the rest of the message still fits */
    struct message names = nothing();
    const struct entry *file = NULL;
    size_t count = 0, unnamed = 0;
    for (size_t i = work->top; i < work->entries[work->top].end; i++) {
        if (work->entries[i].kind == FOLDER)
            continue;
        file = &work->entries[i];
        count++;
        if (strlen(names.text) < ENOUGH_BYTES)
            add_name(&names, quote_entry(work, i).text);
        else
            unnamed++;
    }
    if (!file)
        return (struct mark){NOTHING_HANDED_IN, .cause = SAY(HANDED_IN_NOTHING)};
    if (unnamed > 0)
        add_name(&names, SAY(AND_MORE, unnamed).text);
    const struct sentence *what = HANDED_IN_UNKNOWN;
    if (count == 1 && file != &work->entries[file->outermost] && is_link(file->path))
        what = HANDED_IN_LINK;
    else if (count == 1 && same_name(".txt", suffix_of(file->path)))
        what = HANDED_IN_TEXT;
    return (struct mark){UNKNOWN_HANDED_IN, NO_SCORE,
                         .cause = SAY(what, names.text, known_suffixes().text)};
}

static bool holds_other_attempt(const struct work *work, size_t folder, size_t attempt) {
    for (size_t i = folder; i < work->entries[folder].end; i++)
        if (role_of(work, i) == IS_ATTEMPT && !are_one_attempt(work, attempt, i))
            return true;
    return false;
}

/* One of several attempts is named after the outermost entry that holds no other, so
 * homework/bob/main.cpp gives homework/bob. The student's own folder is an attempt too if it could
 * be read only in part. That row is "amy/", to tell it from the row "amy". */
static struct marked_row row_of_attempt(const struct work *work, size_t attempt) {
    size_t named_after = work->top;
    while (named_after < attempt && (work->entries[named_after].end <= attempt ||
                                     holds_other_attempt(work, named_after, attempt)))
        named_after++;
    struct marked_row row = row_of(work, attempt, named_after);
    if (named_after == work->top)
        row.within = path_of("/");
    return row;
}

struct path name_of_row(const struct marked_row *row) {
    const struct entry *student = row->student;
    const struct path name =
        student->class ? path_in(student->class, student->name) : path_of(student->name);
    return path_with(name.text, row->within.text);
}

static struct marked_row students_row(const struct work *work, const size_t *attempts,
                                      size_t count) {
    const struct entry *student = &work->entries[work->top];
    struct marked_row row = {student, .entry = student};
    size_t likeliest;
    if (count > 1) {
        const struct marked_row best = row_of_attempt(work, attempts[0]);
        free(best.aside.bytes);
        row.mark = (struct mark){
            SEVERAL_ATTEMPTS, NO_SCORE,
            .cause = SAY(HAS_ATTEMPTS, count, show_name(name_of_row(&best).text).text)};
    } else if (count == 1) {
        row = row_of(work, attempts[0], work->top);
    } else if (find_likeliest(work, &likeliest)) {
        row = row_of(work, likeliest, work->top);
    } else {
        row.mark = mark_without_source(work);
        return row;
    }
    add_what_has_no_row(&row, work);
    return row;
}

static bool give_row(struct marked_row *row, void (*take)(const struct marked_row *row)) {
    take(row);
    free(row->aside.bytes);
    return !row->aside.failed;
}

bool list_rows(const struct work *work, void (*take)(const struct marked_row *row)) {
    size_t *attempts = calloc(work->entries[work->top].end - work->top, sizeof *attempts);
    if (!attempts)
        return false;
    const size_t count = rank_attempts(work, attempts);
    struct marked_row row = students_row(work, attempts, count);
    bool given = give_row(&row, take);
    for (size_t i = 0; given && count > 1 && i < count; i++) {
        row = row_of_attempt(work, attempts[i]);
        given = give_row(&row, take);
    }
    free(attempts);
    return given;
}
