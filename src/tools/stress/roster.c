#include "tools/stress/roster.h"

#include "tools/stress/call_sentences.inc"
#include "tools/stress/files.h"
#include "tools/stress/languages.h"

#include <errno.h>
#include <string.h>

enum { MOST_NAMED_FILES = 3 };

static bool is_folder(const char *path) {
    return kind_of_path(path) == PATH_IS_FOLDER;
}

/* On a USB stick or a Windows drive every file is executable, so a script needs its #! line too. */
static bool is_script(const char *word) {
    char start[2];
    return starts_with(read_head(find_program(word).text, start, sizeof start), "#!");
}

/* A folder or a script could be either, and is a command only if an argument follows it. */
bool starts_command(char *const *words) {
    const char *next = words[1];
    if (is_folder(words[0]))
        return next && next[0] != '-' && !is_folder(next) && find_program(words[0]).text[0];
    return !language_of(words[0]) ||
           (is_script(words[0]) && next && !language_of(next) && !is_folder(next));
}

static bool out_of_memory(struct message *why) {
    *why = SAY(OUT_OF_MEMORY);
    return false;
}

/* The program is named in full, since it may be run from another folder. On Windows it is looked
 * for in the current folder first, as cmd does. */
static bool take_command(struct roster *roster, const struct arguments *given,
                         struct message *why) {
    char *const *words = given->operands;
    struct path program = find_program(on_windows ? path_in(".", words[0]).text : words[0]);
    if (!program.text[0])
        program = find_program(words[0]);
    if (!program.text[0]) {
        *why = SAY(CANNOT_RUN, quote_path(words[0]).text, known_suffixes().text);
        return false;
    }
    if (given->plain_operands > 1 && language_of(words[1]) && base_name(words[0]) != words[0] &&
        strcmp(folder_of(words[0]).text, folder_of(words[1]).text) == 0)
        tell_note(SAY(ONLY_FIRST_IS_TESTED, quote_path(words[0]).text));
    bool added = add_string(&roster->items, absolute_path(program.text).text);
    for (int i = 1; added && i < given->operand_count; i++)
        added = add_string(&roster->items, words[i]);
    return added || out_of_memory(why);
}

/* What a system or an archiver leaves in a folder, and the marks of an earlier run. */
static bool is_litter(const char *path) {
    const char *name = base_name(path);
    const char *suffix = strrchr(name, '.');
    return name[0] == '.' || same_name("__macosx", name) || same_name("__pycache__", name) ||
           same_name("thumbs.db", name) || same_name("desktop.ini", name) ||
           (suffix && same_name(".csv", suffix) && !is_folder(path));
}

static size_t stem_length(const char *name) {
    const char *suffix = strrchr(name, '.');
    return suffix ? (size_t)(suffix - name) : strlen(name);
}

/* Whether the list has another source of this name, but for the suffix. */
static bool has_namesake(const struct strings *paths, const char *path) {
    const char *name = base_name(path);
    const size_t length = stem_length(name);
    for (size_t i = 0; i < paths->count; i++) {
        const char *other = base_name(paths->items[i]);
        if (other != name && stem_length(other) == length && !strncmp(other, name, length) &&
            language_of(other))
            return true;
    }
    return false;
}

/* An amy.exe beside amy.cpp is not another student. */
static bool take_class(struct roster *roster, const char *folder, struct message *why) {
    struct strings names;
    bool taken = list_folder(folder, &names);
    for (size_t i = 0; taken && i < names.count; i++) {
        const char *name = names.items[i];
        const struct path path = path_in(folder, name);
        if (!is_litter(path.text) &&
            (language_of(name) || is_folder(path.text) || !has_namesake(&names, name)))
            taken = add_string(&roster->items, path.text);
    }
    const char *reason = reason_for(errno);
    if (!taken)
        *why = SAY(CANNOT_OPEN, quote_path(folder).text, reason);
    else if (roster->items.count == 0)
        *why = SAY(CLASS_IS_EMPTY, quote_path(folder).text);
    free_strings(&names);
    return taken && roster->items.count > 0;
}

bool can_read_source(const char *path, struct message *why) {
    FILE *file = open_plain_file(path);
    if (file)
        fclose(file);
    if (!language_of(path))
        *why = SAY(NOT_A_SOURCE, quote_path(path).text, known_suffixes().text);
    else if (!file)
        *why = SAY(CANNOT_READ_SOURCE, quote_path(path).text);
    return file && language_of(path);
}

bool make_roster(struct roster *roster, const struct arguments *given, struct message *why) {
    char *const *operands = given->operands;
    char *const first_two[] = {operands[0], given->operand_count > 1 ? operands[1] : NULL};
    *roster = (struct roster){.kind = SOURCES};
    if (given->plain_operands == 0 || starts_command(first_two)) {
        roster->kind = ONE_COMMAND;
        return take_command(roster, given, why);
    }
    if (given->operand_count == 1 && is_folder(operands[0])) {
        roster->kind = A_CLASS;
        return take_class(roster, operands[0], why);
    }
    for (int i = 0; i < given->operand_count; i++) {
        if (!is_folder(operands[i]) && !can_read_source(operands[i], why))
            return false;
        if (!add_string(&roster->items, operands[i]))
            return out_of_memory(why);
    }
    return true;
}

/* A link to a folder is followed only at the top, so that no loop is. */
static void gather(const char *path, bool at_top, struct strings *sources, struct strings *others) {
    if (!is_folder(path)) {
        add_string(language_of(path) ? sources : others, path);
    } else if (at_top || !is_link(path)) {
        struct strings names;
        list_folder(path, &names);
        for (size_t i = 0; i < names.count; i++)
            if (!is_litter(path_in(path, names.items[i]).text))
                gather(path_in(path, names.items[i]).text, false, sources, others);
        free_strings(&names);
    }
}

static struct message name_files(const struct strings *paths) {
    struct message names = nothing();
    for (size_t i = 0; i < paths->count && i <= MOST_NAMED_FILES; i++)
        add_name(&names,
                 i < MOST_NAMED_FILES ? quote_path(base_name(paths->items[i])).text : "...");
    return names;
}

void read_submission(struct submission *submission, const struct roster *roster, size_t index) {
    const char *path = roster->items.items[index];
    *submission = (struct submission){.path = path_of(path), .contents = ONE_SOURCE};
    submission->student = path_of(roster->kind == SOURCES ? path : base_name(path));
    if (roster->kind == ONE_COMMAND)
        return;
    submission->has_folder = is_folder(path);
    if (roster->kind == A_CLASS && !submission->has_folder && !has_namesake(&roster->items, path)) {
        struct path stem = submission->student;
        stem.text[stem_length(stem.text)] = '\0';
        if (!is_folder(path_in(folder_of(path).text, stem.text).text))
            submission->student = stem;
    }

    struct strings sources = {0}, others = {0};
    gather(path, true, &sources, &others);
    if (sources.count == 1)
        submission->path = path_of(sources.items[0]);
    else if (sources.count > 1)
        submission->contents = SEVERAL_SOURCES;
    else
        submission->contents = others.count > 0 ? UNKNOWN_FILES : NO_SOURCE;
    submission->files = name_files(sources.count > 0 ? &sources : &others);
    free_strings(&sources);
    free_strings(&others);
}
