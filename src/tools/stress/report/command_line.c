#include "tools/stress/report/command_line.h"

#include <string.h>

static bool needs_quotes(const char *word) {
    const char *plain_signs = shell_is_cmd() ? ".\\:+-" : "./=+-";
    const char *rest = word;
    while (*rest && (is_name_byte(*rest) || strchr(plain_signs, *rest)))
        rest++;
    return *rest || !*word;
}

/* A long word is quoted in pieces, which the shell joins again. */
static void add_word(struct buffer *text, const char *before, const char *word) {
    char piece[400];
    const bool quoted = needs_quotes(word);
    const char *rest = word;
    add_text(text, before);
    do {
        snprintf(piece, sizeof piece, "%.*s", (int)sizeof piece - 1, rest);
        add_text(text, quoted ? quote_for_shell(piece, true).text : piece);
        rest += strlen(piece);
    } while (*rest);
}

static void add_option(struct buffer *text, const struct option *option, const char *value) {
    add_word(text, " ", option->name);
    if (option->value.english)
        add_word(text, " ", value);
}

static void add_operands(struct buffer *text, const struct operands *operands) {
    add_text(text, there_is(operands->program) || operands->lacks_dashes ? " --" : "");
    for (size_t i = 0; i < operands->words.count; i++)
        add_word(text, " ", operands->words.items[i]);
}

void add_rerun(struct buffer *text, const struct request *request, const struct operands *operands,
               const char *source, long long n) {
    const struct arguments *given = &request->given;
    add_word(text, "", source ? request->program->name : request->typed_name);
    for (int i = 0; i < given->option_count; i++) {
        const struct given_option *option = &given->options[i];
        if (belongs_in_rerun(option))
            add_option(text, option->option,
                       source && names_a_file(option) ? base_name(option->value) : option->value);
    }
    add_option(text, &first_n_option, say_number(n).text);
    add_option(text, &last_n_option, say_number(n).text);
    if (source)
        add_word(text, " ", base_name(source));
    else
        add_operands(text, operands);
    add_text(text, "\n");
}

/* If an option is repeated, all that follows the program is taken to be the program's. */
void add_mended_command(struct buffer *text, const struct request *request,
                        const struct operands *operands, const struct strings *typed) {
    const struct arguments *given = &request->given;
    add_word(text, "", request->typed_name);
    if (operands->repeats_option) {
        for (size_t i = 1; i < typed->count; i++)
            add_word(text, (int)i == given->first_operand_position ? " -- " : " ", typed->items[i]);
    } else {
        for (int i = 0; i < given->option_count; i++)
            add_option(text, given->options[i].option, given->options[i].value);
        add_operands(text, operands);
    }
    add_text(text, "\n");
}
