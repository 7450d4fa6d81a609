/* coinshift replay: plays the user's own moves, and prints them in any format. */
#include "program/commands/commands.h"

#include <stdlib.h>
#include <string.h>

enum { NOT_SOLVED = 1 };

/* Spells MOVE arguments in the moves format, so that they take the same path as stdin. */
static char *spell_moves(char *const *words, int word_count) {
    size_t size = MAX_DIGITS + 1;
    long long moves = 0;
    for (int i = 0; i < word_count; i++) {
        size += strlen(words[i]) + 1;
        for (const char *at = words[i]; *at; at++)
            moves += !is_space(*at) && (at == words[i] || is_space(at[-1]));
    }
    char *text = malloc(size);
    if (text) {
        char *end = text + sprintf(text, "%lld", moves);
        for (int i = 0; i < word_count; i++)
            end += sprintf(end, " %s", words[i]);
    }
    return text;
}

/* Some formats start with the number of moves, so nothing is printed until all have been played. */
static coinshift_status print_kept_moves(const struct settings *chosen, long long n,
                                         struct move_list *moves, struct output *output,
                                         struct message *why) {
    struct printer printer = {chosen->format->layout->writer, &chosen->style, .output = output};
    rewind_moves(moves);
    if (!moves->failed) {
        if (!begin_answer(&printer, n, moves->count))
            return GIVE_UP(why, OUT_OF_MEMORY);
        for (long long move; !output->failed && (move = next_kept_move(moves)) != 0;)
            print_move(&printer, move);
        end_answer(&printer);
    }
    return moves->failed ? GIVE_UP(why, CANNOT_KEEP_MOVES, reason_for(moves->error)) : COINSHIFT_OK;
}

static int replay(const struct settings *chosen, const struct test_case *input,
                  struct source source, struct output *output, struct message *why) {
    struct settings as_moves = *chosen; /* the format that was chosen is only for the output */
    as_moves.format = find_format(&coin_puzzles, "moves", why);
    as_moves.exact = false;
    struct move_list legal = {0};
    struct reader reader;
    struct fault fault;
    bool counted = false;
    bool solved = open_reader(&reader, source, 1, 0, &fault);
    begin_case(&reader);
    solved =
        solved && replay_moves(&(struct case_check){&as_moves, input, &reader, .record = &legal},
                               &counted, &fault);
    const bool has_text = !is_blank(&reader);
    solved = close_reader(&reader, &fault) && solved;

    const coinshift_status printed =
        counted ? print_kept_moves(chosen, input->n, &legal, output, why) : COINSHIFT_OK;
    clear_moves(&legal);
    if (solved || printed != COINSHIFT_OK)
        return (int)printed;
    const bool not_moves = !counted && has_text && fault.outcome == WRONG_FORMAT;
    *why = also(say_fault(&fault), not_moves ? SAY(REPLAY_READS_MOVES) : nothing());
    if (fault.outcome == JURY_FAULT)
        return COINSHIFT_FAILED;
    return counted && fault.outcome == WRONG_ANSWER ? NOT_SOLVED : COINSHIFT_BAD_INPUT;
}

static int run_replay(const struct request *request, struct output *output, struct message *why) {
    const struct arguments *given = &request->given;
    const struct settings *chosen = &request->settings;
    const int first_move = value_of(given, &n_option) ? 0 : 1;
    tell_note(request->note);
    if (given->operand_count < first_move)
        return REFUSE(why, REPLAY_NEEDS_N);

    struct limits limits = limits_to_check(chosen);
    limits.solvable_in = NULL; /* moves can be tried even where none will do */
    struct test_case input;
    const char *n = first_move ? given->operands[0] : value_of(given, &n_option);
    if (parse_case(n, limits, &input, why) != COINSHIFT_OK)
        return COINSHIFT_BAD_INPUT;
    if (given->operand_count == first_move)
        return open_input(NULL, why) ? replay(chosen, &input, source_of_file(stdin), output, why)
                                     : COINSHIFT_BAD_INPUT;

    char *text = spell_moves(given->operands + first_move, given->operand_count - first_move);
    if (!text)
        return GIVE_UP(why, OUT_OF_MEMORY);
    const int status = replay(chosen, &input, source_of_bytes(text, strlen(text)), output, why);
    free(text);
    return status;
}

const struct command replay_command = {
    .name = "replay",
    .help = HELP_REPLAY,
    .options = OPTIONS(PUZZLE_OPTIONS, &n_option),
    .default_format = "trace",
    .takes = writes_any_moves,
    .run = run_replay,
};
