#include "tools/stress/class/roster.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

/* Of one student. More come only from a folder that was given by mistake. */
enum { MOST_SOURCES = 1000, MOST_DEPTH = 32 };

/* A roster while it is being made. */
struct listing {
    struct roster *roster;
    size_t sources;         /* of the student who is being read */
    struct message refusal; /* of that student's whole folder */
    bool failed;            /* for lack of memory */
};

/* What a folder holds, as paths. */
struct contents {
    struct strings work;
    struct strings unpacked; /* archives whose work lies beside them */
    struct message trouble;
};

static void note(struct listing *listing, const struct sentence *what, const char *path) {
    const struct message note = SAY(what, quote_name(path).text);
    if (!has_string(&listing->roster->notes, note.text))
        listing->failed |= !add_string(&listing->roster->notes, note.text);
}

/* In a class, even a folder that a tool has filled might be named after a student. */
static struct contents read_contents(struct listing *listing, const char *folder, bool is_class) {
    struct strings names;
    struct contents contents = {.trouble =
                                    list_folder(folder, &names) ? nothing() : say_unopened(folder)};
    for (size_t i = 0; i < names.count; i++) {
        const struct path path = path_in(folder, names.items[i]);
        const bool is_left = is_leftover(path.text);
        if (!is_link(path.text) && kind_of_path(path.text) == PATH_IS_MISSING) {
            contents.trouble = SAY(OUT_OF_REACH, quote_name(folder).text);
        } else if (is_left || is_only_generated(path.text) || (is_class && is_read_me(path.text))) {
            if (is_left ? is_doubtful_leftover(path.text) : is_class)
                note(listing, PASSED_OVER, path.text);
        } else if (!is_copy_of_another(path.text, &names)) {
            listing->failed |= !add_string(&contents.work, path.text);
        } else if (is_archive(path.text)) {
            listing->failed |= !add_string(&contents.unpacked, path.text);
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
    if (is_archive(path))
        return ARCHIVE;
    return depth > 0 && is_side_file(path) ? SIDE_FILE : OTHER_FILE;
}

static bool add_entry(struct listing *listing, enum entry_kind kind, const char *path,
                      const char *name, enum neighbours neighbours) {
    struct roster *roster = listing->roster;
    struct entry *entries = realloc(roster->entries, (roster->count + 1) * sizeof *entries);
    listing->failed |= !entries;
    if (!entries)
        return false;
    roster->entries = entries;
    struct entry *entry = &entries[roster->count++];
    *entry = (struct entry){kind, copy_of(path), copy_of(legible(name).text), .end = roster->count,
                            .neighbours = neighbours};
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

/* `depth` is 0 for a student. */
static void add_tree(struct listing *listing, const char *path, const char *name, int depth) {
    const enum entry_kind kind = kind_of_entry(path, depth);
    const size_t index = listing->roster->count;
    if (kind == PROGRAM && ++listing->sources > MOST_SOURCES)
        listing->refusal = SAY(TOO_MANY_SOURCES, MOST_SOURCES);
    if (depth > MOST_DEPTH)
        listing->refusal = SAY(NESTED_TOO_DEEPLY, MOST_DEPTH);
    if (there_is(listing->refusal) ||
        !add_entry(listing, kind, path, name, depth > 0 ? ALL_NEIGHBOURS : NO_NEIGHBOURS) ||
        kind != FOLDER)
        return;

    struct contents contents = read_contents(listing, path, false);
    for (size_t i = 0; i < contents.work.count && !there_is(listing->refusal); i++) {
        const char *inner = contents.work.items[i];
        add_tree(listing, inner,
                 path_with(path_with(name, "/").text, name_among(&contents.work, inner).text).text,
                 depth + 1);
    }
    for (size_t i = 0; i < contents.unpacked.count; i++)
        add_entry(listing, SIDE_FILE, contents.unpacked.items[i], "", NO_NEIGHBOURS);
    free_contents(&contents);
    if (there_is(listing->refusal)) {
        drop_entries(listing->roster, index + 1);
        contents.trouble = listing->refusal;
    }
    struct entry *folder = &listing->roster->entries[index];
    folder->end = listing->roster->count;
    if (there_is(contents.trouble))
        listing->failed |= !(folder->trouble = copy_of(contents.trouble.text));
}

static void add_student(struct listing *listing, const char *path, const char *name) {
    listing->sources = 0;
    listing->refusal = nothing();
    add_tree(listing, path, name, 0);
}

/* A wrapper has just one subfolder, and no source or archive. Otherwise this gives an empty path.
 * It counts the entries that could be students. */
static struct path wrapped_folder(const struct strings *work, size_t *students) {
    size_t counts[SIDE_FILE + 1] = {0};
    const char *subfolder = "";
    for (size_t i = 0; i < work->count; i++) {
        const char *path = work->items[i];
        const enum entry_kind kind = kind_of_entry(path, is_link(path) ? 0 : 1);
        counts[kind]++;
        subfolder = kind == FOLDER ? path : subfolder;
    }
    *students = work->count - counts[SIDE_FILE];
    return path_of(counts[FOLDER] == 1 && !is_link(subfolder) &&
                           counts[PROGRAM] + counts[ARCHIVE] == 0
                       ? subfolder
                       : "");
}

/* A wrapped folder that could hold several students takes the place of its wrapper among them. */
static struct message find_students(struct listing *listing, const char *operand,
                                    struct strings *students) {
    struct path class = path_of(operand), wrapper = path_of("");
    struct message trouble = nothing();
    int depth = 0;
    for (struct path folder = class; there_is(folder) && depth <= MOST_DEPTH; depth++) {
        struct contents contents = read_contents(listing, folder.text, true);
        size_t count;
        const struct path inner = wrapped_folder(&contents.work, &count);
        if (depth == 0 || (count > 1 && !there_is(contents.trouble))) {
            drop_string(students, wrapper.text);
            for (size_t i = 0; i < contents.work.count; i++)
                listing->failed |= !add_string(students, contents.work.items[i]);
            class = folder, wrapper = inner, trouble = contents.trouble;
        }
        free_contents(&contents);
        folder = inner;
    }
    if (strcmp(class.text, operand) != 0)
        note(listing, CLASS_IS_IN, class.text);
    return there_is(trouble) || students->count > 0 ? trouble
                                                    : SAY(CLASS_IS_EMPTY, quote_name(operand).text);
}

/* Beside other operands, a class that is empty or cannot be read gets a row, and stops nobody. */
static struct message add_class(struct listing *listing, const char *operand, bool is_alone) {
    struct strings students = {0};
    const struct message trouble = find_students(listing, operand, &students);
    for (size_t i = 0; i < students.count && !there_is(trouble); i++) {
        const struct path name = name_among(&students, students.items[i]);
        add_student(listing, students.items[i],
                    is_alone ? name.text : path_in(operand, name.text).text);
    }
    free_strings(&students);
    if (there_is(trouble) && !is_alone)
        add_student(listing, operand, operand);
    return is_alone ? trouble : nothing();
}

bool make_roster(struct roster *roster, const struct operands *operands, char *const *words,
                 size_t count, struct message *why) {
    const char *program = operands->program.text;
    struct listing listing = {.roster = roster};
    struct message trouble = nothing();
    *roster =
        (struct roster){operands, .is_class = !program[0] && (count > 1 || is_folder(*words))};
    if (program[0])
        add_entry(&listing, PROGRAM, program, base_name(program), NO_NEIGHBOURS);
    for (size_t i = 0; !program[0] && i < count; i++) {
        if (is_folder(words[i]))
            trouble = add_class(&listing, words[i], count == 1);
        else
            add_entry(&listing, PROGRAM, words[i], words[i], CODE_NEIGHBOURS);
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
