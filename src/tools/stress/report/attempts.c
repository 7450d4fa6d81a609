#include "tools/stress/report/attempts.h"

#include "program/files/same_file.h"
#include "tools/stress/class/leftovers.h"

static bool is_tested_attempt(const struct work *work, size_t index) {
    return work->marks[index] && work->marks[index]->likeness == ATTEMPT;
}

static size_t parent_of(const struct entry *entries, size_t index) {
    size_t folder = index - 1;
    while (entries[folder].end <= index)
        folder--;
    return folder;
}

/* The only archive in a folder that has an attempt has most likely been unpacked there. */
static bool seems_unpacked_in_place(const struct work *work, size_t archive) {
    const struct entry *entries = work->entries;
    if (archive == work->top)
        return false;
    const size_t folder = parent_of(entries, archive);
    for (size_t i = folder + 1; i < entries[folder].end; i = entries[i].end)
        if (entries[i].kind == ARCHIVE && i != archive)
            return false;
    for (size_t i = folder + 1; i < entries[folder].end; i++)
        if (is_tested_attempt(work, i))
            return true;
    return false;
}

enum role role_of(const struct work *work, size_t index) {
    const struct entry *entry = &work->entries[index];
    if (entry->kind == PROGRAM)
        return is_tested_attempt(work, index) ? IS_ATTEMPT : IS_LEFTOVER;
    if (entry->kind == ARCHIVE)
        return seems_unpacked_in_place(work, index) ? IS_UNPACKED : IS_ATTEMPT;
    if (entry->kind == UNPACKED_ARCHIVE)
        return IS_UNPACKED;
    if (entry->kind == OTHER_FILE)
        return is_side_file(entry->path) ? IS_NOT_MENTIONED : IS_UNTESTED;
    if (entry->trouble) /* a folder that cannot be read may hold a right program */
        return IS_ATTEMPT;
    const bool is_empty = entry->end == index + 1;
    return is_empty ? IS_UNTESTED : IS_NOT_MENTIONED;
}

bool has_all_marks(const struct work *work) {
    for (size_t i = work->top; i < work->entries[work->top].end; i++)
        if (work->entries[i].kind == PROGRAM && !work->marks[i])
            return false;
    return true;
}

static bool holds_attempt(const struct work *work, size_t index) {
    for (size_t i = index; i < work->entries[index].end; i++)
        if (role_of(work, i) == IS_ATTEMPT)
            return true;
    return false;
}

/* A folder with amy.c and bob.c is a class, but one with main.c and hello.c is a student's, since
 * just one of its entries holds an attempt. With no attempt at all it is taken for a class. */
bool is_a_class(const struct work *work) {
    const struct entry *entries = work->entries;
    size_t with_attempts = 0;
    if (!entries[work->top].may_be_class)
        return false;
    for (size_t i = work->top + 1; i < entries[work->top].end; i = entries[i].end) {
        if (is_a_class(&(struct work){entries, work->marks, i}))
            return true;
        with_attempts += holds_attempt(work, i);
    }
    return with_attempts > 1 || (with_attempts == 0 && has_all_marks(work));
}

/* Two identical sources may still differ in their marks, if the headers beside them differ. */
bool are_one_attempt(const struct work *work, size_t one, size_t other) {
    const struct entry *a = &work->entries[one], *b = &work->entries[other];
    const bool has_same_mark =
        a->kind == b->kind &&
        (a->kind != PROGRAM || is_same_mark(work->marks[one], work->marks[other]));
    return one == other ||
           (has_same_mark && a->kind != FOLDER && size_of_file(a->path) == size_of_file(b->path) &&
            are_copies(a->path, b->path));
}

static int score_at(const struct work *work, size_t index) {
    return work->entries[index].kind == PROGRAM ? work->marks[index]->score : NO_SCORE;
}

static bool is_among_attempts(const struct work *work, size_t index, const size_t *attempts,
                              size_t count) {
    for (size_t i = 0; i < count; i++)
        if (are_one_attempt(work, attempts[i], index))
            return true;
    return false;
}

size_t rank_attempts(const struct work *work, size_t *attempts) {
    size_t count = 0;
    for (size_t i = work->top; i < work->entries[work->top].end; i++) {
        if (role_of(work, i) != IS_ATTEMPT || is_among_attempts(work, i, attempts, count))
            continue;
        size_t place = count;
        for (; place > 0 && score_at(work, attempts[place - 1]) < score_at(work, i); place--)
            attempts[place] = attempts[place - 1];
        attempts[place] = i;
        count++;
    }
    return count;
}

bool find_likeliest(const struct work *work, size_t *likeliest) {
    const struct mark *best = NULL;
    for (size_t i = work->top; i < work->entries[work->top].end; i++) {
        const struct mark *mark = work->marks[i];
        if (mark && (!best || mark->likeness > best->likeness ||
                     (mark->likeness == best->likeness && mark->score > best->score))) {
            best = mark;
            *likeliest = i;
        }
    }
    return best != NULL;
}
