/* coinshift solve: prints the answer to each case. */
#include "program/commands/commands.h"
#include "program/files/same_file.h"
#include "program/identify/sample.h"

#include <errno.h>
#include <stdlib.h>

static const struct option input_option = {
    "--input", {"FILE", "文件"}, .help = {"read the input from FILE", "从文件读取输入"}};
static const struct option output_option = {
    "--output",
    {"FILE", "文件"},
    .help = {"write to FILE, once all the input is known to be good",
             "确认全部输入无误后，把结果写入文件"}};

struct solver {
    const struct settings *chosen;
    struct output *output;
    FILE *input;  /* NULL if the cases are arguments */
    bool holding; /* keep the cases for later, instead of answering each at once */
    struct case_list held;
    long long taken;
    uint64_t sample_hash;
    bool noted_range;
};

static coinshift_status answer(struct solver *solver, const struct test_case *input,
                               struct output *output, struct message *why) {
    const struct online_judge *judge = solver->chosen->judge;
    if (judge && !solver->noted_range && (input->n < judge->min_n || input->n > judge->max_n)) {
        tell_note(SAY(OUTSIDE_JUDGES_RANGE, input->n, judge->name, judge->min_n, judge->max_n));
        solver->noted_range = true;
    }
    if (!print_answer(solver->chosen, input, output))
        return GIVE_UP(why, OUT_OF_MEMORY);
    return flush_output(output) ? COINSHIFT_OK : COINSHIFT_FAILED;
}

static coinshift_status take(struct solver *solver, const struct test_case *input,
                             struct message *why) {
    if (++solver->taken > 1 && solver->chosen->format->layout->one_case)
        return REFUSE(why, SECOND_CASE, solver->chosen->format->name);
    return solver->holding ? add_case(&solver->held, input, why)
                           : answer(solver, input, solver->output, why);
}

static coinshift_status take_word(struct solver *solver, const char *word, struct message *why) {
    struct test_case input;
    const coinshift_status status = parse_case(word, limits_to_print(solver->chosen), &input, why);
    return status == COINSHIFT_OK ? take(solver, &input, why) : status;
}

static coinshift_status take_file(struct solver *solver, const char *path, struct message *why) {
    solver->input = open_input(path, why);
    if (!solver->input)
        return COINSHIFT_FAILED;
    if (is_windows_console(solver->input)) /* where a double click would give a blank window */
        tell("", SAY(WHAT_TO_TYPE));
    struct input input = input_of(source_of_file(solver->input), limits_to_print(solver->chosen));
    struct test_case next;
    coinshift_status status;
    while ((status = read_case(&input, &next, why)) == COINSHIFT_OK && next.n != 0)
        if ((status = take(solver, &next, why)) != COINSHIFT_OK)
            break;
    return status;
}

static coinshift_status take_all(struct solver *solver, const struct arguments *given,
                                 struct message *why) {
    const char *n = value_of(given, &n_option);
    const char *path = value_of(given, &input_option);
    if ((n != NULL) + (path != NULL) + (given->operand_count > 0) > 1)
        return REFUSE(why, N_GIVEN_TWICE);
    if (n)
        return take_word(solver, n, why);
    if (given->operand_count == 0)
        return take_file(solver, path, why);
    if (solver->chosen->problem->read_rows)
        return REFUSE(why, INPUT_IS_NOT_N_ALONE, solver->chosen->judge->name);
    coinshift_status status = COINSHIFT_OK;
    for (int i = 0; i < given->operand_count && status == COINSHIFT_OK; i++)
        status = take_word(solver, given->operands[i], why);
    return status;
}

static coinshift_status answer_held(struct solver *solver, struct output *output,
                                    struct message *why) {
    struct test_case next;
    coinshift_status status = COINSHIFT_OK;
    for (size_t position = 0; status == COINSHIFT_OK && next_case(&solver->held, &position, &next);)
        status = answer(solver, &next, output, why);
    return status;
}

/* Whether the file holds just the cases that were read. */
static bool has_held_cases(FILE *old, const struct solver *solver) {
    struct input input = input_of(source_of_file(old), limits_to_print(solver->chosen));
    struct test_case held, found;
    struct message unused;
    bool same = fseek(old, 0, SEEK_SET) == 0;
    for (size_t position = 0; same && next_case(&solver->held, &position, &held);) {
        char rooms[2][MAX_CASE_TEXT];
        same = read_case(&input, &found, &unused) == COINSHIFT_OK &&
               same_text(spell_case(&held, rooms[0]), spell_case(&found, rooms[1]));
    }
    return same && read_case(&input, &found, &unused) == COINSHIFT_OK && found.n == 0;
}

/* A sample is small, so a large file is not read to its end. */
static bool is_sample(FILE *old, uint64_t sample_hash) {
    char block[1024];
    uint64_t hash = 0;
    rewind(old);
    for (size_t size; ftell(old) <= MAX_SAMPLE && (size = fread(block, 1, sizeof block, old)) > 0;)
        hash = add_to_hash(hash, (struct span){block, size});
    return hash == sample_hash;
}

/* What it holds tells the input and the sample under any name, and through a pipe. No answer reads
 * as its own input. */
static bool is_read_by(FILE *old, void *context) {
    const struct solver *solver = context;
    return (solver->input && has_held_cases(old, solver)) ||
           (solver->sample_hash && is_sample(old, solver->sample_hash));
}

static coinshift_status answer_into(struct solver *solver, const char *path, struct message *why) {
    static struct output output;
    bool kept;
    if (names_standard_stream(path))
        return answer_held(solver, solver->output, why);
    FILE *file = open_unless_kept(path, is_read_by, solver, &kept);
    if (kept)
        return REFUSE(why, WOULD_REPLACE_INPUT, quote_path(path).text);
    if (!file) {
        *why = say_unopened(path);
        return COINSHIFT_FAILED;
    }
    open_output(&output, file);
    const coinshift_status status = answer_held(solver, &output, why);
    if (fclose(file) != 0 || output.failed)
        return GIVE_UP(why, CANNOT_WRITE_OUTPUT, reason_for(output.failed ? output.error : errno));
    return status;
}

static int run_solve(const struct request *request, struct output *output, struct message *why) {
    const struct arguments *given = &request->given;
    const char *path = value_of(given, &output_option);
    const char *sample = value_of(given, &like_option);
    const bool one_case = request->settings.format->layout->one_case;
    struct solver solver = {&request->settings, output,
                            .holding = path || (one_case && given->operand_count > 0),
                            .sample_hash = request->sample_hash};
    if (path && sample && is_same_file(path, sample))
        return REFUSE(why, WOULD_OVERWRITE, quote_path(sample).text);
    tell_note(request->note);

    coinshift_status status = take_all(&solver, given, why);
    if (status == COINSHIFT_OK && solver.holding)
        status = answer_into(&solver, path, why);
    close_input(solver.input);
    free(solver.held.bytes);
    return (int)status;
}

const struct command solve_command = {
    .name = "solve",
    .help = HELP_SOLVE,
    .options = OPTIONS(PUZZLE_OPTIONS, &n_option, &input_option, &output_option),
    .run = run_solve,
};
