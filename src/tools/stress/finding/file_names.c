#include "tools/stress/finding/file_names.h"

#include "tools/stress/sentences/advice.inc"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMES = 6 };

static bool is_file_name_byte(char byte) {
    return is_name_byte(byte) || byte == '.' || byte == '-';
}

/* Removes the text up to the end of the next word that could be a file's name. */
static bool take_word(struct span *text, struct span *word) {
    while (text->length > 0 && !is_file_name_byte(text->text[0]))
        *text = span_after(*text, 1);
    *word = (struct span){text->text, 0};
    while (word->length < text->length && is_file_name_byte(text->text[word->length]))
        word->length++;
    *text = span_after(*text, word->length);
    return word->length > 0;
}

static bool could_name_input(struct span word, struct span after) {
    const struct path name = path_from(word);
    if (suffix_of(name.text) > name.text && is_among(suffix_of(name.text), ".in .txt .dat .inp"))
        return !same_text(word, span_of("System.in"));
    return (same_text(word, span_of("in")) || same_text(word, span_of("input"))) &&
           (starts_with(after, "\"") || starts_with(after, "'"));
}

static void add_names_from(struct strings *names, struct span text) {
    for (struct span word; names->count < MOST_NAMES && take_word(&text, &word);) {
        char name[200];
        if (word.length >= sizeof name || !could_name_input(word, text))
            continue;
        snprintf(name, sizeof name, "%.*s", (int)word.length, word.text);
        if (!has_string(names, name))
            add_string(names, name);
    }
}

static void add_names_in_file(struct strings *names, const char *path) {
    size_t length;
    char *bytes = load_file(path, &length);
    add_names_from(names, (struct span){bytes, length});
    free(bytes);
}

/* A macro may put a name together, so the built program is searched as well as the source. */
void list_input_names(const struct build *build, const struct job *run, struct strings *names) {
    add_names_from(names, build->text);
    add_names_in_file(names, errors_of(run).text);
    add_names_in_file(names, judged_file(build).text);
}

/* Whether the text ends with a folder, as D:/work/ does. ./ is only the current one. */
static bool ends_with_other_folder(struct span text) {
    size_t length = text.length;
    while (length > 0 && (text.text[length - 1] == '/' || text.text[length - 1] == '\\'))
        length--;
    const bool is_current = length >= 2 && starts_with(span_after(text, length - 2), "\".");
    return length < text.length && !is_current;
}

/* We cannot put the input at a path such as D:\in.txt to see whether it is read. So a path in the
 * source counts if the built program holds it too, which rules out comments and unused #ifs. */
struct message find_input_path(const struct build *build) {
    const struct path program = judged_file(build);
    struct span rest = build->text;
    for (struct span word; take_word(&rest, &word);) {
        const struct span before = {build->text.text, (size_t)(word.text - build->text.text)};
        if (ends_with_other_folder(before) && could_name_input(word, rest) &&
            file_holds(program.text, word))
            return SAY(OPENS_PATH_HINT, quote(word).text);
    }
    return nothing();
}

struct message say_wrong_file(const char *used, const char *expected) {
    return SAY(same_name(expected, used) ? LETTER_CASE_HINT : WRONG_FILE_HINT,
               printable(span_of(used)).text, printable(span_of(expected)).text);
}

/* Only on Windows can a program pass with such a name. The quote after it shows it is a string. */
struct message miscased_input(const struct build *build) {
    const char *expected = build->setup->input_name;
    struct span text = build->text;
    if (!on_windows || !expected || holds(text, expected))
        return nothing();
    for (struct span word; take_word(&text, &word);)
        if (word.length == strlen(expected) && starts_in_any_case(word, expected) &&
            (starts_with(text, "\"") || starts_with(text, "'")))
            return say_wrong_file(printable(word).text, expected);
    return nothing();
}
