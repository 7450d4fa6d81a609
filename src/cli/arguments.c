#include "cli/arguments.h"

#include "cli/commands.h"
#include "text/name.h"

#include <string.h>

static const struct {
    const char *name;
    char letter;
    bool takes_value;
} options[NUMBER_OF_OPTIONS] = {
    [OPTION_HELP] = {"--help", 'h', false},
    [OPTION_VERSION] = {"--version", 0, false},
    [OPTION_JUDGE] = {"--judge", 'j', true},
    [OPTION_VARIANT] = {"--variant", 0, true},
    [OPTION_FORMAT] = {"--format", 'f', true},
    [OPTION_LABEL] = {"--label", 0, true},
    [OPTION_SYMBOLS] = {"--symbols", 0, true},
    [OPTION_TOTAL] = {"--total", 0, false},
    [OPTION_N] = {"-n", 'n', true},
    [OPTION_INPUT] = {"--input", 0, true},
    [OPTION_OUTPUT] = {"--output", 0, true},
    [OPTION_EXACT] = {"--exact", 0, false},
    [OPTION_NO_EXACT] = {"--no-exact", 0, false},
    [OPTION_PROTOCOL] = {"--protocol", 0, true},
    [OPTION_COUNT] = {"--count", 0, false},
    [OPTION_ALL] = {"--all", 0, false},
    [OPTION_FROM] = {"--from", 0, true},
    [OPTION_TO] = {"--to", 0, true},
    [OPTION_NO_SLIDES] = {"--no-slides", 0, false},
};

/* Negative numbers are operands, so that they are refused as numbers. So are the words that testlib
 * harnesses pass among a checker's files. */
static bool is_option(const char *word) {
    static const char *const testlib_words[] = {"-appes", "-APPES", "--testset", "--group"};
    for (size_t i = 0; i < sizeof testlib_words / sizeof testlib_words[0]; i++)
        if (strcmp(word, testlib_words[i]) == 0)
            return false;
    return word[0] == '-' && word[1] != '\0' && (word[1] < '0' || word[1] > '9');
}

/* Returns NUMBER_OF_OPTIONS for an unknown one. `value` is what follows in the word, or NULL. */
static int find_option(const char *word, const char **value) {
    const size_t length = strcspn(word, "=");
    for (int id = 0; id < NUMBER_OF_OPTIONS; id++) {
        if (word[1] == options[id].letter) {
            *value = word[2] ? word + 2 + (word[2] == '=') : NULL;
            return id;
        }
        if (strncmp(word, options[id].name, length) == 0 && options[id].name[length] == '\0') {
            *value = word[length] ? word + length + 1 : NULL;
            return id;
        }
    }
    return NUMBER_OF_OPTIONS;
}

/* Returns how many further words it took. */
static int take_option(arguments *parsed, const char *word, const char *next_word) {
    const char *value = NULL;
    const int id = find_option(word, &value);
    const char *flaw = NULL;
    int taken = 0;
    if (id == NUMBER_OF_OPTIONS) {
        flaw = "is unknown; see coinshift --help";
    } else if (!options[id].takes_value) {
        flaw = value ? "takes no value" : NULL;
        parsed->values[id] = value ? NULL : "";
    } else {
        taken = !value && next_word;
        if (!value && !next_word)
            flaw = "needs a value";
        else if (id == OPTION_N && parsed->values[id])
            flaw = "can be given only once";
        parsed->values[id] = value ? value : next_word;
    }
    if (flaw && !parsed->error.text[0])
        coinshift_say(&parsed->error, "the option %s %s", coinshift_quote(word, strlen(word)).text,
                      flaw);
    return taken;
}

static void take_command(arguments *parsed) {
    parsed->command = commands;
    for (const command *known = commands; known->name && parsed->operand_count > 0; known++) {
        if (coinshift_same_name(known->name, parsed->operands[0])) {
            parsed->command = known;
            parsed->command_named = true;
            parsed->operands++;
            parsed->operand_count--;
            return;
        }
    }
}

void parse_arguments(arguments *parsed, int argc, char **argv) {
    bool options_ended = false;
    *parsed = (arguments){.operands = argv + 1};
    for (int i = 1; i < argc; i++) {
        if (options_ended || !is_option(argv[i]))
            parsed->operands[parsed->operand_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_ended = true;
        else
            i += take_option(parsed, argv[i], argv[i + 1]);
    }
    take_command(parsed);
    if (!parsed->error.text[0])
        none_given(parsed, ~parsed->command->options, parsed->command->name, &parsed->error);
}

bool none_given(const arguments *parsed, unsigned long options_to_refuse, const char *what,
                coinshift_message *why) {
    for (int id = 0; id < NUMBER_OF_OPTIONS; id++) {
        if (parsed->values[id] && (options_to_refuse >> id & 1)) {
            coinshift_say(why, "%s does not apply to %s", options[id].name, what);
            return false;
        }
    }
    return true;
}
