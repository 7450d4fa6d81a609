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
static void put_word(struct output *output, const char *before, const char *word) {
    char piece[400];
    const bool quoted = needs_quotes(word);
    const char *rest = word;
    put_text(output, before);
    do {
        snprintf(piece, sizeof piece, "%.*s", (int)sizeof piece - 1, rest);
        put_text(output, quoted ? quote_for_shell(piece, true).text : piece);
        rest += strlen(piece);
    } while (*rest);
}

void put_command_line(struct output *output, const struct request *request,
                      const struct roster *roster, long long n) {
    const struct arguments *given = &request->given;
    put_word(output, "", request->typed_name);
    for (int i = 0; i < given->option_count; i++) {
        const struct given_option *option = &given->options[i];
        if (n && !belongs_in_rerun(option))
            continue;
        put_word(output, " ", option->option->name);
        if (option->option->value.english)
            put_word(output, " ", option->value);
    }
    for (int i = 0; n && i < 2; i++) {
        put_text(output, i == 0 ? " --from " : " --to ");
        put_number(output, n);
    }
    put_text(output, roster->kind == ONE_COMMAND || roster->lacks_dashes ? " --" : "");
    for (size_t i = 0; i < roster->operands.count; i++)
        put_word(output, " ", roster->operands.items[i]);
    put_text(output, "\n");
}
