#include "board/load.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/streams.h"
#include "search/search.h"

#include <time.h>

enum { QUIET_SECONDS = 2 };

typedef struct {
    settings chosen;
    coinshift_puzzle puzzle;
    coinshift_output *output;
    bool all;
    bool out_of_memory;
} searcher;

static void tell_progress(int length, int depth, size_t positions) {
    coinshift_message line = {""};
    if (clock() < QUIET_SECONDS * CLOCKS_PER_SEC)
        return;
    coinshift_say(&line, "none shorter than %d moves; finished depth %d of %d, with %lld boards",
                  length, depth, length, (long long)positions);
    tell(&line);
}

static bool print_path(void *context, const int *moves, int length) {
    searcher *self = context;
    const coinshift_puzzle *puzzle = &self->puzzle;
    coinshift_printer printer =
        coinshift_printer_of(self->chosen.format->writer, &self->chosen.style, self->output);
    char cells[COINSHIFT_MAX_COINS + 3];
    coinshift_spell_position(puzzle, puzzle->from, self->chosen.style.symbols, cells);
    self->out_of_memory = !coinshift_board_load(&printer.board, cells, self->chosen.style.symbols);
    if (self->out_of_memory)
        return false;

    coinshift_print_begin(&printer, length);
    for (int i = 0; i < length; i++)
        coinshift_print_move(&printer, moves[i]);
    coinshift_print_end(&printer);
    return self->all && !self->output->failed;
}

static int choose_boards(searcher *self, const arguments *given, coinshift_message *why) {
    const unsigned long variant_options =
        OPTION_BIT(JUDGE) | OPTION_BIT(VARIANT) | OPTION_BIT(N) | OPTION_BIT(SYMBOLS);
    if (!none_given(given, variant_options, "a search with --from and --to", why))
        return COINSHIFT_BAD_INPUT;
    const coinshift_status status =
        coinshift_parse_puzzle(&self->puzzle, given->values[OPTION_FROM], given->values[OPTION_TO],
                               !given->values[OPTION_NO_SLIDES], why);
    self->chosen.style.symbols = self->puzzle.symbols;
    return (int)status;
}

static int choose_puzzle(searcher *self, const arguments *given, coinshift_message *why) {
    const char *n_option = given->values[OPTION_N];
    const int ns = given->operand_count + (n_option != NULL);
    const int boards = (given->values[OPTION_FROM] != NULL) + (given->values[OPTION_TO] != NULL);
    if (boards == 2 && ns == 0)
        return choose_boards(self, given, why);
    if (boards != 0 || ns != 1) {
        coinshift_say(why, "search takes either one n, or both --from and --to");
        return COINSHIFT_BAD_INPUT;
    }

    const coinshift_admission admission = {NULL, COINSHIFT_MAX_COINS / 2, "a search"};
    long long n;
    if (!none_given(given, OPTION_BIT(NO_SLIDES), "a variant, which has its own rule", why) ||
        coinshift_parse_case(n_option ? n_option : given->operands[0], admission, &n, why) !=
            COINSHIFT_OK)
        return COINSHIFT_BAD_INPUT;
    self->puzzle = coinshift_variant_puzzle(self->chosen.variant, (int)n);
    return COINSHIFT_OK;
}

static bool choose_output(searcher *self, const arguments *given, coinshift_message *why) {
    const unsigned long printing = OPTION_BIT(ALL) | OPTION_BIT(FORMAT) | STYLE_OPTIONS;
    if (!choose_settings(&self->chosen, given, "moves", why))
        return false;
    if (given->values[OPTION_COUNT])
        return none_given(given, printing, "--count", why);
    return !self->chosen.format->one_case ||
           none_given(given, OPTION_BIT(ALL), "a format that holds one case", why);
}

int run_search(const arguments *given, coinshift_output *output, coinshift_message *why) {
    searcher self = {.output = output, .all = given->values[OPTION_ALL] != NULL};
    if (!choose_output(&self, given, why))
        return COINSHIFT_BAD_INPUT;
    const int refusal = choose_puzzle(&self, given, why);
    if (refusal != COINSHIFT_OK)
        return refusal;

    coinshift_paths paths;
    const coinshift_status status = coinshift_search(&paths, &self.puzzle, tell_progress);
    if (status == COINSHIFT_NO_SOLUTION) {
        coinshift_say(why, "no solution: no sequence of moves exists that reaches the goal");
    } else if (status == COINSHIFT_OK && given->values[OPTION_COUNT]) {
        coinshift_message line = {""};
        coinshift_say(&line, "%d %llu\n", paths.length, paths.count);
        coinshift_put_text(output, line.text);
    } else if (status == COINSHIFT_OK) {
        coinshift_visit_paths(&paths, print_path, &self);
    }
    coinshift_free_paths(&paths);
    return status == COINSHIFT_FAILED || self.out_of_memory ? out_of_memory(why) : (int)status;
}
