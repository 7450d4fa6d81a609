#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/streams.h"
#include "write/template.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    settings chosen;
    coinshift_output *output;
    bool holding; /* keep the cases for later, instead of answering each at once */
    coinshift_cases held;
    long long taken;
    bool noted_range;
} solver;

static int answer(solver *self, long long n, coinshift_message *why) {
    const online_judge *judge = self->chosen.judge;
    if (judge && !self->noted_range && (n < judge->min_n || n > judge->max_n)) {
        coinshift_message note = {""};
        coinshift_say(&note, "note: n = %lld is outside %s's range, %lld to %lld", n, judge->name,
                      judge->min_n, judge->max_n);
        tell(&note);
        self->noted_range = true;
    }
    coinshift_printer printer =
        coinshift_printer_of(self->chosen.format->writer, &self->chosen.style, self->output);
    printer.put_rows = coinshift_put_rows_fast;
    if (!coinshift_print_solution(&printer, self->chosen.variant, n))
        return out_of_memory(why);
    return coinshift_flush(self->output) ? COINSHIFT_OK : COINSHIFT_FAILED;
}

static int take(solver *self, long long n, coinshift_message *why) {
    if (++self->taken > 1 && self->chosen.format->one_case) {
        coinshift_say(why, "%s holds one case, but a second n follows", self->chosen.format->name);
        return COINSHIFT_BAD_INPUT;
    }
    return self->holding ? (int)coinshift_add_case(&self->held, n, why) : answer(self, n, why);
}

static int take_word(solver *self, const char *word, coinshift_message *why) {
    long long n;
    const int status = (int)coinshift_parse_case(word, admission_to_print(&self->chosen), &n, why);
    return status == COINSHIFT_OK ? take(self, n, why) : status;
}

static int take_file(solver *self, const char *path, coinshift_message *why) {
    FILE *file = open_stream(path, "rb", stdin, why);
    if (!file)
        return COINSHIFT_FAILED;
    coinshift_input input =
        coinshift_input_of(coinshift_source_of_file(file), admission_to_print(&self->chosen));
    long long n;
    int status;
    do {
        status = (int)coinshift_read_case(&input, &n, why);
        if (n != 0)
            status = take(self, n, why);
    } while (n != 0 && status == COINSHIFT_OK);
    close_stream(file);
    return status;
}

static int take_all(solver *self, const arguments *given, coinshift_message *why) {
    const char *n = given->values[OPTION_N];
    const char *path = given->values[OPTION_INPUT];
    if ((n != NULL) + (path != NULL) + (given->operand_count > 0) > 1) {
        coinshift_say(why, "give n in one way only: with -n, with --input, or as arguments");
        return COINSHIFT_BAD_INPUT;
    }
    if (n)
        return take_word(self, n, why);
    if (given->operand_count == 0)
        return take_file(self, path, why);
    int status = COINSHIFT_OK;
    for (int i = 0; i < given->operand_count && status == COINSHIFT_OK; i++)
        status = take_word(self, given->operands[i], why);
    return status;
}

static int answer_held(solver *self, const char *path, coinshift_message *why) {
    FILE *file = open_stream(path, "wb", stdout, why);
    if (!file)
        return COINSHIFT_FAILED;
    if (file != stdout)
        coinshift_output_init(self->output, file);
    int status = COINSHIFT_OK;
    for (size_t i = 0; i < self->held.count && status == COINSHIFT_OK; i++)
        status = answer(self, self->held.values[i], why);
    if (!close_stream(file) && status == COINSHIFT_OK) {
        coinshift_say(why, "cannot write the output: %s", strerror(errno));
        return COINSHIFT_FAILED;
    }
    return status;
}

/* A first word with a letter in front is more likely a mistyped command, or a file, than an n. */
static void suggest_commands(const arguments *given, coinshift_message *why) {
    if (given->command_named || given->operand_count == 0 ||
        !isalpha((unsigned char)given->operands[0][0]))
        return;
    coinshift_say(why, "; a file needs --input, and the commands are:");
    for (const command *known = commands; known->name; known++)
        coinshift_say(why, " %s", known->name);
}

int run_solve(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const char *path = given->values[OPTION_OUTPUT];
    solver self = {.output = output};
    if (!choose_settings(&self.chosen, given, NULL, why))
        return COINSHIFT_BAD_INPUT;
    self.holding = path || (self.chosen.format->one_case && given->operand_count > 0);

    int status = take_all(&self, given, why);
    if (status == COINSHIFT_BAD_INPUT && self.taken == 0)
        suggest_commands(given, why);
    if (status == COINSHIFT_OK && self.holding)
        status = answer_held(&self, path, why);
    free(self.held.values);
    return status;
}
