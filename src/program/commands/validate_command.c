/* coinshift validate: the problem setter's check of an input file, which forgives nothing. */
#include "program/commands/commands.h"
#include "program/harness/harness.h"

#include <string.h>

/* The text must be one case in the judge's range, spelled exactly as the judge would spell it. */
static coinshift_status validate_text(const struct settings *chosen, struct span text,
                                      struct message *why) {
    const struct online_judge *judge = chosen->judge;
    struct limits limits = limits_to_print(chosen);
    limits.solvable_in = NULL; /* the range is stricter, and says more */
    struct input input = input_of(source_of_bytes(text.text, text.length), limits);
    struct test_case only;
    if (read_case(&input, &only, why) != COINSHIFT_OK)
        return COINSHIFT_BAD_INPUT;
    if (only.n < judge->min_n || only.n > judge->max_n)
        return REFUSE(why, N_OUT_OF_RANGE, only.n, judge->min_n, judge->max_n);

    char room[MAX_CASE_TEXT];
    const struct span plain = spell_case(&only, room);
    const size_t same = common_length(plain, text);
    if (same == text.length)
        return same == plain.length ? COINSHIFT_OK : REFUSE(why, FINAL_NEWLINE_MISSING);
    const size_t shown = same > 20 ? same - 20 : 0;
    return REFUSE(why, NOT_PLAIN_INPUT, quote(span_after(text, shown)).text,
                  quote(span_after(plain, shown)).text);
}

static coinshift_status validate(const struct settings *chosen, const struct arguments *given,
                                 struct message *why) {
    char text[4 * MAX_CASE_TEXT]; /* no valid file comes near this */
    if (value_of(given, &n_option)) {
        snprintf(text, sizeof text, "%s\n", value_of(given, &n_option));
        return validate_text(chosen, span_of(text), why);
    }
    FILE *file = open_input(given->operand_count ? given->operands[0] : NULL, why);
    if (!file)
        return COINSHIFT_FAILED;
    struct source source = source_of_file(file);
    const size_t length = read_source(&source, text, sizeof text);
    close_input(file);
    if (source.failed)
        return GIVE_UP(why, CANNOT_READ_INPUT, reason_for(source.error));
    return validate_text(chosen, (struct span){text, length}, why);
}

static const struct option protocol_option = {
    "--protocol",
    {"NAME", "协议"},
    .help = {"testlib, the default, or kattis", "testlib（默认）或 kattis"}};

static enum audience audience_of(const struct arguments *given) {
    return value_of(given, &protocol_option) ? A_HARNESS : A_PERSON;
}

static int run_validate(const struct request *request, struct output *output, struct message *why) {
    const struct arguments *given = &request->given;
    const char *protocol = value_of(given, &protocol_option);
    const bool kattis = protocol && same_name("kattis", protocol);
    (void)output;
    if (!request->settings.judge || given->operand_count + (value_of(given, &n_option) != NULL) > 1)
        return REFUSE(why, VALIDATE_USAGE);
    if (protocol && !kattis && !same_name("testlib", protocol))
        return REFUSE(why, UNKNOWN_PROTOCOL, quote(span_of(protocol)).text, "testlib kattis");

    const coinshift_status status = validate(&request->settings, given, why);
    if (status == COINSHIFT_FAILED)
        return COINSHIFT_FAILED;
    if (kattis)
        return status == COINSHIFT_OK ? KATTIS_ACCEPTED : KATTIS_REJECTED;
    return status == COINSHIFT_OK ? 0 : 1;
}

const struct command validate_command = {
    .name = "validate",
    .help = HELP_VALIDATE,
    .options = OPTIONS(&judge_option, &n_option, &protocol_option),
    .audience = audience_of,
    .run = run_validate,
};
