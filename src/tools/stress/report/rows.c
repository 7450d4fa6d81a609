#include "tools/stress/report/rows.h"

#include "program/files/same_file.h"
#include "tools/stress/class/leftovers.h"
#include "tools/stress/sentences/causes.inc"

#include <string.h>

struct mark mark_of(const struct exam *exam) {
    const struct finding *finding = &exam->finding;
    const struct series *series = &exam->series;
    struct mark mark = {finding->grade,          exam->score,        series->failure.input.n,
                        !finding->is_no_attempt, series->inputs > 0, series->most,
                        .cause = finding->cause};
    for (struct span rest = span_of(finding->hint.text), line; take_line(&rest, &line);) {
        append(&mark.advice, span_of(there_is(mark.advice) ? " " : ""));
        append(&mark.advice, span_after(line, strspn(line.text, " ")));
    }
    for (size_t i = 0; i < exam->warnings.count; i++)
        mark.advice = also(mark.advice, join(exam->warnings.items[i], "", ""));
    return mark;
}

/* An entry with all that it holds, which are those from `first` up to `end`. */
struct work {
    const struct entry *entries;
    struct mark *const *marks;
    size_t first, end;
};

typedef bool entry_test(const struct work *work, size_t index);

static bool is_source(const struct work *work, size_t index) {
    return work->entries[index].kind == PROGRAM;
}

static bool is_tested_attempt(const struct work *work, size_t index) {
    return is_source(work, index) && work->marks[index]->is_attempt;
}

static bool is_other_source(const struct work *work, size_t index) {
    return is_source(work, index) && !work->marks[index]->is_attempt;
}

static bool is_untested_attempt(const struct work *work, size_t index) {
    return work->entries[index].kind == ARCHIVE || work->entries[index].trouble;
}

static bool is_file(const struct work *work, size_t index) {
    return work->entries[index].kind != FOLDER;
}

static bool may_be_the_work(const struct work *work, size_t index) {
    const struct entry *entry = &work->entries[index];
    return (entry->kind == OTHER_FILE && !is_folder(entry->path)) || is_archive(entry->path);
}

/* A file that is not tested, or an empty folder, may be all that a classmate has handed in. */
static bool may_be_somebody(const struct work *work, size_t index) {
    const struct entry *entry = &work->entries[index];
    return entry->kind == FOLDER ? index > work->first && entry->end == index + 1
                                 : entry->kind == OTHER_FILE && may_be_the_work(work, index);
}

/* Its path, from the work's own folder on. */
static struct message quote_entry(const struct work *work, size_t index) {
    const char *path = work->entries[index].path;
    const size_t skipped = strlen(path_in(work->entries[work->first].path, "").text);
    return quote_name(index == work->first ? base_name(path) : path + skipped);
}

/* The entries that pass a test, but for the one at the index `except`. */
struct selection {
    size_t count, first;
    struct message names;
};

static struct selection select_but(const struct work *work, entry_test *test, size_t except) {
    enum { ENOUGH_BYTES = 400 }; /* so that three lists fit in a message */
    struct selection found = {0};
    size_t unnamed = 0;
    for (size_t i = work->first; i < work->end; i++) {
        if (i == except || !test(work, i))
            continue;
        found.first = found.count++ ? found.first : i;
        if (strlen(found.names.text) < ENOUGH_BYTES)
            add_name(&found.names, quote_entry(work, i).text);
        else
            unnamed++;
    }
    if (unnamed > 0)
        add_name(&found.names, SAY(AND_MORE, unnamed).text);
    return found;
}

static struct selection select_all(const struct work *work, entry_test *test) {
    return select_but(work, test, work->end);
}

static bool lie_side_by_side(const struct entry *one, const struct entry *other) {
    return strcmp(folder_of(one->path).text, folder_of(other->path).text) == 0;
}

static bool have_same_mark(const struct mark *one, const struct mark *other) {
    return one->grade == other->grade && one->score == other->score &&
           one->first_failure == other->first_failure;
}

/* One archive beside one source that fails is likely its mended version, which the row names. */
static bool is_one_row(const struct work *work) {
    const struct selection tested = select_all(work, is_tested_attempt);
    const struct selection untested = select_all(work, is_untested_attempt);
    const struct entry *entries = work->entries, *first = &entries[tested.first];
    if (tested.count + untested.count <= 1)
        return true;
    if (untested.count > 0)
        return tested.count == 1 && untested.count == 1 &&
               entries[untested.first].kind == ARCHIVE &&
               work->marks[tested.first]->grade != PASSED &&
               lie_side_by_side(first, &entries[untested.first]);
    if (work->marks[tested.first]->grade == PASSED && select_all(work, may_be_somebody).count > 0)
        return false;
    bool all_copies = true, all_beside = true;
    for (size_t i = tested.first + 1; i < work->end; i++) {
        if (!is_tested_attempt(work, i))
            continue;
        if (!have_same_mark(work->marks[tested.first], work->marks[i]))
            return false;
        all_beside = all_beside && lie_side_by_side(first, &entries[i]);
        all_copies = all_copies && are_copies(first->path, entries[i].path);
    }
    return all_copies || all_beside;
}

/* For work that has no source. */
static struct mark mark_files(const struct work *work) {
    const struct selection files = select_all(work, is_file);
    if (files.count == 0)
        return (struct mark){NOTHING_HANDED_IN, .cause = SAY(HANDED_IN_NOTHING)};
    const char *first = work->entries[files.first].path;
    const struct sentence *what = HANDED_IN_UNKNOWN;
    if (files.count == 1 && files.first > work->first && is_link(first))
        what = HANDED_IN_LINK;
    else if (files.count == 1 && same_name(".txt", suffix_of(first)))
        what = HANDED_IN_TEXT;
    return (struct mark){UNKNOWN_HANDED_IN, -1,
                         .cause = SAY(what, files.names.text, known_suffixes().text)};
}

static struct mark mark_untested(const struct work *work, size_t index) {
    const char *trouble = work->entries[index].trouble;
    if (trouble)
        return (struct mark){NOT_TESTED, -1, .cause = join(trouble, "", "")};
    return (struct mark){UNKNOWN_HANDED_IN, -1,
                         .cause = SAY(HANDED_IN_ARCHIVE, quote_entry(work, index).text)};
}

/* `lead` is the entry whose mark the row has. */
static struct message say_aside(const struct work *work, size_t lead, bool passes) {
    const struct selection attempts = select_all(work, is_tested_attempt);
    const struct selection others = select_but(work, is_other_source, lead);
    const struct selection unread =
        select_but(work, passes ? may_be_somebody : may_be_the_work, lead);
    struct message aside = nothing();
    if (attempts.count > 1)
        aside = SAY(STANDS_FOR, attempts.count, attempts.names.text);
    else if (is_source(work, lead) && others.count + unread.count > 0)
        aside = SAY(MARK_IS_OF, quote_entry(work, lead).text);
    if (others.count > 0)
        aside = also(aside, SAY(ARE_NO_ATTEMPTS, others.names.text));
    if (unread.count > 0)
        aside = also(aside, SAY(passes ? ARE_NOT_TESTED : MAY_BE_THE_WORK, unread.names.text));
    return aside;
}

/* Its mark is that of the first entry that comes closest to being a tested attempt. */
static struct marked_row row_of(const struct work *work) {
    entry_test *const tests[] = {is_tested_attempt, is_untested_attempt, is_source};
    struct marked_row row = {.entry = &work->entries[work->first]};
    for (size_t i = 0; i < COUNT_OF(tests); i++) {
        const struct selection leads = select_all(work, tests[i]);
        const struct entry *lead = &work->entries[leads.first];
        if (leads.count == 0)
            continue;
        row.source = lead->kind == PROGRAM ? lead : NULL;
        row.mark = row.source ? *work->marks[leads.first] : mark_untested(work, leads.first);
        row.aside = say_aside(work, leads.first, row.mark.grade == PASSED);
        return row;
    }
    row.mark = mark_files(work);
    return row;
}

/* Entries stand in the order of a walk, so a folder is opened by stepping into it. One that could
 * be read only in part keeps a row of its own too. */
void list_rows(const struct roster *roster, struct mark *const *marks, size_t student,
               void (*take)(const struct marked_row *row)) {
    const struct entry *entries = roster->entries;
    for (size_t i = student; i < entries[student].end;) {
        struct work work = {entries, marks, i, entries[i].end};
        const bool is_opened = !is_one_row(&work);
        work.end = is_opened ? i + 1 : work.end;
        if (is_opened ? entries[i].trouble != NULL : entries[i].kind != SIDE_FILE) {
            struct marked_row row = row_of(&work);
            row.student = &entries[student];
            take(&row);
        }
        i = work.end;
    }
}
