#include "tools/stress/class/roster.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

/* The limits for one student. Only a folder that was given by mistake goes beyond them. */
enum { MOST_SOURCES = 1000, MOST_DEPTH = 32 };

/* A roster while it is being made. */
struct listing {
    struct roster *roster;
    const char *class;      /* for the entries that are added next */
    size_t outermost;       /* likewise */
    size_t sources;         /* of the student who is being read */
    struct message refusal; /* why that student's whole folder is not tested, or nothing */
    bool failed;            /* for lack of memory */
};

/* What a folder holds, as paths. */
struct contents {
    struct strings work;
    struct strings unpacked; /* archives that have a folder of their name beside them */
    struct message trouble;
};

static void note(struct listing *listing, const struct sentence *what, const char *path) {
    const struct message note = SAY(what, quote_name(path).text);
    if (!has_string(&listing->roster->notes, note.text))
        listing->failed |= !add_string(&listing->roster->notes, note.text);
}

/* What is passed over gets a note if it could be a student's work. Directly in a class, even a
 * README or a folder that venv has filled gets one, since each entry there is expected to have a
 * row. */
static struct contents read_contents(struct listing *listing, const char *folder, bool is_class) {
    struct strings names;
    struct contents contents = {.trouble =
                                    list_folder(folder, &names) ? nothing() : say_unopened(folder)};
    for (size_t i = 0; i < names.count; i++) {
        const struct path path = path_in(folder, names.items[i]);
        if (!is_link(path.text) && kind_of_path(path.text) == PATH_IS_MISSING) {
            contents.trouble = SAY(OUT_OF_REACH, quote_name(folder).text);
        } else if (is_leftover(path.text)) {
            if (is_doubtful_leftover(path.text))
                note(listing, PASSED_OVER, path.text);
        } else if (is_only_generated(path.text) || (is_class && is_read_me(path.text))) {
            if (is_class)
                note(listing, PASSED_OVER, path.text);
        } else if (there_is(unpacked_folder_of(path.text))) {
            listing->failed |= !add_string(&contents.unpacked, path.text);
        } else if (!is_by_product(path.text, &names)) {
            listing->failed |= !add_string(&contents.work, path.text);
        }
    }
    free_strings(&names);
    return contents;
}

static void free_contents(struct contents *contents) {
    free_strings(&contents->work);
    free_strings(&contents->unpacked);
}

static struct path without_suffix(const char *path) {
    struct path name = path_of(base_name(path));
    const size_t length = length_without_suffix(name.text);
    if (length > 0 && !is_folder(path))
        name.text[length] = '\0';
    return name;
}

/* A file keeps its suffix if two would otherwise have one name. */
static struct path name_among(const struct strings *paths, const char *path) {
    const struct path name = without_suffix(path);
    for (size_t i = 0; i < paths->count; i++) {
        const char *other = paths->items[i];
        if (other != path && starts_with(span_of(base_name(other)), name.text) &&
            strcmp(without_suffix(other).text, name.text) == 0)
            return path_of(base_name(path));
    }
    return name;
}

/* Inside a student's folder a link is not followed, since a zip can bring one that leads to a file
 * of the teacher's. */
static enum entry_kind kind_of_entry(const char *path, int depth) {
    if (depth > 0 && is_link(path))
        return OTHER_FILE;
    if (is_folder(path))
        return FOLDER;
    if (language_of(path))
        return PROGRAM;
    return is_archive(path) ? ARCHIVE : OTHER_FILE;
}

static bool add_entry(struct listing *listing, enum entry_kind kind, const char *path,
                      const char *name) {
    struct roster *roster = listing->roster;
    struct entry *entries = realloc(roster->entries, (roster->count + 1) * sizeof *entries);
    listing->failed |= !entries;
    if (!entries)
        return false;
    roster->entries = entries;
    struct entry *entry = &entries[roster->count++];
    *entry = (struct entry){kind,           copy_of(path),        copy_of(legible(name).text),
                            listing->class, .end = roster->count, .outermost = listing->outermost};
    roster->programs += kind == PROGRAM;
    listing->failed |= !entry->path || !entry->name;
    return !listing->failed;
}

static void drop_entries(struct roster *roster, size_t from) {
    while (roster->count > from) {
        const struct entry *entry = &roster->entries[--roster->count];
        roster->programs -= entry->kind == PROGRAM;
        free(entry->path);
        free(entry->name);
        free(entry->trouble);
    }
}

/* Ends the folder at this index, once all that it holds has been added. `beside` is what lies in
 * the folder above it. */
static void close_folder(struct listing *listing, size_t index, const struct contents *beside,
                         struct message trouble) {
    for (size_t i = 0; i < beside->unpacked.count; i++) {
        const char *archive = beside->unpacked.items[i];
        if (strcmp(unpacked_folder_of(archive).text, listing->roster->entries[index].path) == 0)
            add_entry(listing, UNPACKED_ARCHIVE, archive, "");
    }
    struct entry *folder = &listing->roster->entries[index];
    folder->end = listing->roster->count;
    folder->trouble = there_is(trouble) ? copy_of(trouble.text) : NULL;
    listing->failed |= there_is(trouble) && !folder->trouble;
}

/* `path` is among the work of `beside`. `depth` is 0 for an entry of the operand itself. */
static void add_tree(struct listing *listing, const char *path, const struct contents *beside,
                     int depth) {
    const enum entry_kind kind = kind_of_entry(path, depth);
    const size_t index = listing->roster->count;
    if (kind == PROGRAM)
        listing->sources++;
    if (kind == PROGRAM && listing->sources > MOST_SOURCES)
        listing->refusal = SAY(TOO_MANY_SOURCES, MOST_SOURCES);
    if (depth > MOST_DEPTH)
        listing->refusal = SAY(NESTED_TOO_DEEPLY, MOST_DEPTH);
    if (there_is(listing->refusal))
        return;
    const bool added = add_entry(listing, kind, path, name_among(&beside->work, path).text);
    if (!added || kind != FOLDER)
        return;

    struct contents contents = read_contents(listing, path, false);
    for (size_t i = 0; i < contents.work.count && !there_is(listing->refusal); i++)
        add_tree(listing, contents.work.items[i], &contents, depth + 1);
    free_contents(&contents);
    if (there_is(listing->refusal)) {
        drop_entries(listing->roster, index + 1);
        contents.trouble = listing->refusal;
    }
    close_folder(listing, index, beside, contents.trouble);
}

/* The one subfolder of a folder that has no other, and no source or archive; or else NULL. */
static const char *lone_folder(const struct strings *work) {
    const char *lone = NULL;
    for (size_t i = 0; i < work->count; i++) {
        const enum entry_kind kind = kind_of_entry(work->items[i], 0);
        if (kind == OTHER_FILE)
            continue;
        if (kind != FOLDER || lone)
            return NULL;
        lone = work->items[i];
    }
    return lone && !is_link(lone) ? lone : NULL;
}

/* Whether it has two entries that could be students, or its own lone folder has. */
static bool may_be_class(struct listing *listing, const char *folder, int depth) {
    struct contents contents = read_contents(listing, folder, true);
    const char *lone = lone_folder(&contents.work);
    size_t students = 0;
    for (size_t i = 0; i < contents.work.count; i++)
        students += is_folder(contents.work.items[i]) || !is_side_file(contents.work.items[i]);
    const bool may_be =
        !there_is(contents.trouble) &&
        (students > 1 || (lone && depth < MOST_DEPTH && may_be_class(listing, lone, depth + 1)));
    free_contents(&contents);
    return may_be;
}

static void add_student(struct listing *listing, const char *path, const struct contents *class,
                        int depth) {
    listing->sources = 0;
    listing->refusal = nothing();
    if (depth == 0)
        listing->outermost = listing->roster->count;
    add_tree(listing, path, class, depth);
}

/* An unpacked zip often wraps the class in one more folder. Such a wrapper is added after the other
 * entries, and what it holds is listed as students too. The marks later show which reading is
 * right. */
static void add_students(struct listing *listing, const struct contents *class, int depth) {
    const char *lone = lone_folder(&class->work);
    const char *wrapper = lone && may_be_class(listing, lone, depth) ? lone : NULL;
    for (size_t i = 0; i < class->work.count; i++)
        if (class->work.items[i] != wrapper)
            add_student(listing, class->work.items[i], class, depth);

    const size_t index = listing->roster->count;
    if (depth == 0)
        listing->outermost = index;
    if (!wrapper || !add_entry(listing, FOLDER, wrapper, base_name(wrapper)))
        return;
    listing->roster->entries[index].may_be_class = true;
    struct contents inner = read_contents(listing, wrapper, true);
    add_students(listing, &inner, depth + 1);
    free_contents(&inner);
    close_folder(listing, index, class, nothing());
}

static void add_operand(struct listing *listing, enum entry_kind kind, const char *path,
                        const char *name) {
    listing->class = NULL;
    listing->outermost = listing->roster->count;
    if (add_entry(listing, kind, path, name))
        listing->roster->entries[listing->outermost].is_operand = true;
}

/* If the only operand is empty or cannot be read, this says why. Beside other operands such a class
 * just gets a row, so that the others are still marked. */
static struct message add_class(struct listing *listing, const char *operand, bool is_alone) {
    struct contents class = read_contents(listing, operand, true);
    struct message trouble = class.trouble;
    if (!there_is(trouble) && class.work.count == 0)
        trouble = SAY(CLASS_IS_EMPTY, quote_name(operand).text);
    listing->class = is_alone ? NULL : operand;
    if (!there_is(trouble)) {
        add_students(listing, &class, 0);
    } else if (!is_alone) {
        add_operand(listing, FOLDER, operand, operand);
        if (!listing->failed)
            close_folder(listing, listing->outermost, &class, class.trouble);
    }
    free_contents(&class);
    return is_alone ? trouble : nothing();
}

bool make_roster(struct roster *roster, const struct operands *operands, char *const *words,
                 size_t count, struct message *why) {
    const bool is_command = there_is(operands->program);
    struct listing listing = {.roster = roster};
    struct message trouble = nothing();
    *roster =
        (struct roster){operands, .is_class = !is_command && (count > 1 || is_folder(*words))};
    if (is_command)
        add_operand(&listing, PROGRAM, operands->program.text, base_name(operands->program.text));
    for (size_t i = 0; !is_command && i < count; i++) {
        if (is_folder(words[i]))
            trouble = add_class(&listing, words[i], count == 1);
        else
            add_operand(&listing, PROGRAM, words[i], words[i]);
    }
    if (listing.failed)
        trouble = SAY(OUT_OF_MEMORY);
    return !there_is(trouble) || refuse(why, trouble);
}

void free_roster(struct roster *roster) {
    drop_entries(roster, 0);
    free(roster->entries);
    free_strings(&roster->notes);
}
