#include "cli/commands.h"
#include "cli/settings.h"
#include "cli/streams.h"
#include "text/decimal.h"

#include <stdlib.h>
#include <string.h>

/* Some formats start with the number of moves. Reading this many ahead, more than any picture can
 * have, makes that the number of legal ones; a longer answer has to be taken at its word. */
enum { READ_AHEAD = 1 << 14 };

enum { NOT_SOLVED = 1 };

/* Spells MOVE arguments in the moves format, so that they take the same path as stdin. */
static char *spell_moves(char *const *words, int word_count) {
    size_t size = COINSHIFT_MAX_DIGITS + 1;
    long long moves = 0;
    for (int i = 0; i < word_count; i++) {
        size += strlen(words[i]) + 1;
        for (const char *at = words[i]; *at; at++)
            moves += !coinshift_is_space(*at) && (at == words[i] || coinshift_is_space(at[-1]));
    }
    char *text = malloc(size);
    if (text) {
        char *end = text + sprintf(text, "%lld", moves);
        for (int i = 0; i < word_count; i++)
            end += sprintf(end, " %s", words[i]);
    }
    return text;
}

/* Returns false if memory ran out. */
static bool print_legal_moves(coinshift_answer *answer, coinshift_printer *printer) {
    long long *ahead = malloc(READ_AHEAD * sizeof *ahead);
    if (!ahead || !coinshift_print_set_up(printer, answer->rules->variant, answer->n)) {
        free(ahead);
        return false;
    }
    size_t count = 0;
    while (count < READ_AHEAD && answer->playing)
        count += coinshift_answer_read(answer, ahead + count, READ_AHEAD - count);

    coinshift_print_begin(printer, answer->playing ? answer->count : answer->moves);
    while (count > 0 && !printer->output->failed) {
        for (size_t i = 0; i < count && !printer->output->failed; i++)
            coinshift_print_move(printer, ahead[i]);
        count = coinshift_answer_read(answer, ahead, READ_AHEAD);
    }
    coinshift_print_end(printer);
    free(ahead);
    return true;
}

static int replay(const settings *chosen, long long n, coinshift_source source,
                  coinshift_output *output, coinshift_message *why) {
    const coinshift_rules rules = {chosen->variant, &coinshift_moves_reader, chosen->style};
    coinshift_printer printer =
        coinshift_printer_of(chosen->format->writer, &chosen->style, output);
    coinshift_answer answer;
    coinshift_answer_open(&answer, &rules, source, 1, n);
    coinshift_answer_begin(&answer, n);
    const bool has_count = answer.count >= 0;
    const bool had_memory = !has_count || print_legal_moves(&answer, &printer);
    coinshift_answer_close(&answer);
    if (!had_memory)
        return out_of_memory(why);

    const coinshift_outcome outcome = answer.verdict.outcome;
    *why = answer.verdict.message;
    if (outcome == COINSHIFT_ACCEPTED || outcome == COINSHIFT_JURY_FAULT)
        return outcome == COINSHIFT_ACCEPTED ? COINSHIFT_OK : COINSHIFT_FAILED;
    if (!has_count && answer.count_line > 0 && outcome == COINSHIFT_WRONG_FORMAT)
        coinshift_say(why, "; replay reads moves: judge boards with coinshift check, or print "
                           "moves with -f moves");
    return has_count && outcome == COINSHIFT_WRONG_ANSWER ? NOT_SOLVED : COINSHIFT_BAD_INPUT;
}

int run_replay(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const int first_move = given->values[OPTION_N] ? 0 : 1;
    settings chosen;
    if (!choose_settings(&chosen, given, "trace", why))
        return COINSHIFT_BAD_INPUT;
    if (given->operand_count < first_move) {
        coinshift_say(why, "replay needs n, as in: coinshift replay 4 1 4 8 6 9");
        return COINSHIFT_BAD_INPUT;
    }

    coinshift_admission admission = admission_to_print(&chosen);
    if (admission.max_n > COINSHIFT_MAX_BOARD_N)
        admission = (coinshift_admission){NULL, COINSHIFT_MAX_BOARD_N, "a board in memory"};
    admission.variant = NULL; /* moves can be tried even where none will do */
    long long n;
    const char *n_word = first_move ? given->operands[0] : given->values[OPTION_N];
    if (coinshift_parse_case(n_word, admission, &n, why) != COINSHIFT_OK)
        return COINSHIFT_BAD_INPUT;
    if (given->operand_count == first_move)
        return replay(&chosen, n, coinshift_source_of_file(stdin), output, why);

    char *text = spell_moves(given->operands + first_move, given->operand_count - first_move);
    if (!text)
        return out_of_memory(why);
    const int status =
        replay(&chosen, n, coinshift_source_of_bytes(text, strlen(text)), output, why);
    free(text);
    return status;
}
