#include "tools/stress/class/roster.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/compilers.h"
#include "tools/stress/sentences/usage.inc"

#include <string.h>

static bool refuse(struct message *why, struct message reason) {
    *why = reason;
    return false;
}

/* The program is named in full, since it may be run from another folder. On Windows it is looked
 * for in the current folder first, as cmd does. */
static struct path program_named(const char *word) {
    const struct path here = find_program(on_windows ? path_in(".", word).text : word);
    const struct path found = here.text[0] ? here : find_program(word);
    return found.text[0] ? absolute_path(found.text) : found;
}

static bool take_command(struct roster *roster, struct message *why) {
    const char *word = roster->operands.items[0];
    const struct path program = program_named(word);
    roster->kind = ONE_COMMAND;
    if (!program.text[0])
        return refuse(why, SAY(CANNOT_RUN, quote_path(word).text, known_suffixes().text));
    return add_string(&roster->paths, program.text) || refuse(why, SAY(OUT_OF_MEMORY));
}

static bool take_folder(struct roster *roster, const char *folder, struct message *why) {
    struct strings names;
    roster->kind = A_FOLDER;
    bool taken = list_folder(folder, &names) || refuse(why, say_unopened(folder));
    for (size_t i = 0; taken && i < names.count; i++) {
        const struct path path = path_in(folder, names.items[i]);
        if (!is_leftover(path.text) && !is_copy_of_another(path.text, &names))
            taken = add_string(&roster->paths, path.text) || refuse(why, SAY(OUT_OF_MEMORY));
    }
    free_strings(&names);
    return taken &&
           (roster->paths.count > 0 || refuse(why, SAY(CLASS_IS_EMPTY, quote_path(folder).text)));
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

static bool take_sources(struct roster *roster, struct message *why) {
    roster->kind = SOURCES;
    for (size_t i = 0; i < roster->operands.count; i++) {
        const char *path = roster->operands.items[i];
        if (!is_folder(path) && !can_read_source(path, why))
            return false;
        if (!add_string(&roster->paths, path))
            return refuse(why, SAY(OUT_OF_MEMORY));
    }
    return true;
}

/* After a drop the variable holds such a line: cmd /c ""C:\p1259.bat" a.cpp "b c.cpp"" */
static bool take_operands(struct roster *roster, const struct arguments *given) {
    struct span line = span_of(get_variable(DROP_VARIABLE));
    const bool has_words = skip_past(&line, ".bat\"") || skip_past(&line, ".bat ");
    bool added = !has_words || add_words(&roster->operands, line.text);
    for (int i = 0; added && i < given->operand_count; i++)
        added = add_string(&roster->operands, given->operands[i]);
    return added;
}

bool make_roster(struct roster *roster, const struct arguments *given, struct message *why) {
    *roster = (struct roster){0};
    if (!take_operands(roster, given))
        return refuse(why, SAY(OUT_OF_MEMORY));
    if (roster->operands.count == 0)
        return refuse(why, SAY(NOTHING_WAS_DROPPED));
    const char *first = roster->operands.items[0];
    const bool is_alone = roster->operands.count == 1;
    const bool may_be_program = !language_of(first) && !is_folder(first);
    if (given->operand_count > 0 && given->plain_operands == 0)
        return take_command(roster, why);
    if (may_be_program && !is_alone && program_named(first).text[0]) {
        roster->lacks_dashes = true;
        return refuse(why, SAY(ARGUMENTS_NEED_DASHES, quote_path(first).text));
    }
    for (int i = 0; i < given->plain_operands; i++)
        if (given->operands[i][0] == '-')
            return refuse(why, SAY(OPTION_IS_UNKNOWN, quote(span_of(given->operands[i])).text,
                                   "coinshift-stress"));
    if (may_be_program && is_alone)
        return take_command(roster, why);
    return is_alone && is_folder(first) ? take_folder(roster, first, why)
                                        : take_sources(roster, why);
}

static struct path without_suffix(const char *path) {
    struct path name = path_of(base_name(path));
    name.text[is_folder(path) ? strlen(name.text) : length_without_suffix(name.text)] = '\0';
    return name;
}

/* A file keeps its suffix if two students would otherwise have one name. */
struct path name_student(const struct roster *roster, size_t index) {
    const char *path = roster->paths.items[index];
    if (roster->kind != A_FOLDER)
        return path_of(roster->kind == SOURCES ? path : base_name(path));
    const struct path name = without_suffix(path);
    for (size_t i = 0; i < roster->paths.count; i++) {
        const char *other = roster->paths.items[i];
        if (i != index && starts_with(span_of(base_name(other)), name.text) &&
            strcmp(without_suffix(other).text, name.text) == 0)
            return path_of(base_name(path));
    }
    return name;
}
