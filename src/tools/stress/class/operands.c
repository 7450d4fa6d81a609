#include "tools/stress/class/operands.h"

#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"
#include "tools/stress/sentences/usage.inc"

/* The program is named in full, since it may be run from another folder. On Windows it is looked
 * for in the current folder first, as cmd does. */
static struct path program_named(const char *word) {
    const struct path here = find_program(on_windows ? path_in(".", word).text : word);
    const struct path found = there_is(here) ? here : find_program(word);
    return there_is(found) ? absolute_path(found.text) : found;
}

static bool take_command(struct operands *operands, struct message *why) {
    const char *word = operands->words.items[0];
    operands->program = program_named(word);
    return there_is(operands->program) ||
           refuse(why, SAY(CANNOT_RUN, quote_path(word).text, known_suffixes().text));
}

bool can_read_source(const char *path, struct message *why) {
    FILE *file = open_plain_file(path);
    if (file)
        fclose(file);
    if (!language_of(path))
        *why = SAY(NOT_A_SOURCE, quote_name(path).text, known_suffixes().text);
    else if (!file)
        *why = SAY(CANNOT_READ_SOURCE, quote_name(path).text);
    return file && language_of(path);
}

/* After a drop the variable holds such a line: cmd /c ""C:\p1259.bat" a.cpp "b c.cpp"" */
static bool take_words(struct strings *words, const struct arguments *given) {
    struct span line = span_of(get_variable(DROP_VARIABLE));
    const bool has_words = skip_past(&line, ".bat\"") || skip_past(&line, ".bat ");
    bool added = !has_words || add_words(words, line.text);
    for (int i = 0; added && i < given->operand_count; i++)
        added = add_string(words, given->operands[i]);
    return added;
}

/* As in "-j p1259 ./solver -j p1259", where the second -j was surely meant for the solver. */
static bool has_option_on_both_sides(const struct arguments *given) {
    for (int i = 0; i < given->option_count; i++)
        if (given->options[i].first_position < given->first_operand_position &&
            given->first_operand_position < given->options[i].position)
            return true;
    return false;
}

bool read_operands(struct operands *operands, const struct arguments *given, struct message *why) {
    const struct strings *words = &operands->words;
    *operands = (struct operands){0};
    if (!take_words(&operands->words, given))
        return refuse(why, SAY(OUT_OF_MEMORY));
    if (words->count == 0)
        return refuse(why, SAY(NOTHING_WAS_DROPPED));
    const char *first = words->items[0];
    const bool may_be_program = !language_of(first) && !is_folder(first);
    if (given->operand_count > 0 && given->plain_operands == 0)
        return take_command(operands, why);
    operands->repeats_option = has_option_on_both_sides(given);
    if (may_be_program && (words->count > 1 || operands->repeats_option) &&
        there_is(program_named(first))) {
        operands->lacks_dashes = true;
        return refuse(why, SAY(ARGUMENTS_NEED_DASHES, quote_path(first).text));
    }
    for (int i = 0; i < given->plain_operands; i++)
        if (given->operands[i][0] == '-')
            return refuse(why, SAY(OPTION_IS_UNKNOWN, quote(span_of(given->operands[i])).text,
                                   "coinshift-stress"));
    if (may_be_program && words->count == 1)
        return take_command(operands, why);
    for (size_t i = 0; i < words->count; i++)
        if (!is_folder(words->items[i]) && !can_read_source(words->items[i], why))
            return false;
    return true;
}
