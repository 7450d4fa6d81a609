#include "tools/stress/run/test.h"

#include "tools/stress/jobs/trouble.h"
#include "tools/stress/run/judging.h"
#include "tools/stress/run/refusals.h"
#include "tools/stress/sentences/causes.inc"

#include <string.h>

/* A judge's stack is as large as its limit of memory. */
static const long long judges_stack = 256 * MEGABYTE;

static long long most_memory_for(const struct build *build) {
    const struct setup *setup = build->setup;
    const bool has_runtime = build->language && setup->memory_is_judges;
    return (setup->megabytes + (has_runtime ? build->language->runtime_megabytes : 0)) * MEGABYTE;
}

void prepare_run(struct job *job, struct build *build, const struct test_case *input) {
    const struct setup *setup = build->setup;
    const bool is_source = build->language != NULL;
    const bool owns_folder = is_source || uses_files(setup);
    const struct path name = name_job(build);
    /* Making a folder takes half as long as a short run, so one that is left empty serves again. */
    if (owns_folder && (uses_files(setup) || !is_empty_folder(build->run_folder.text)))
        build->run_folder = name;
    *job = job_for_run(build, name, owns_folder ? build->run_folder : path_of("."));
    job->input_is_on_stdin = !setup->input_name;
    job->input_name = setup->input_name;
    job->output_name = setup->output_name;
    job->seconds = setup->seconds;
    job->most_output = longest_answer(&setup->settings, input->n) + 32 * MEGABYTE;
    job->most_memory = most_memory_for(build);
    job->stack = is_source ? judges_stack : 0;
    spell_case(input, job->input);
}

void prepare_apart(struct job *job, struct build *build, const struct test_case *input) {
    build->run_folder = path_of("");
    prepare_run(job, build, input);
    build->run_folder = path_of("");
}

/* Our folders' paths are taken out first. In a line that has been cut short, they could not be
 * found. */
struct span errors_in(const struct build *build, const struct job *job) {
    static char buffer[1 << 18];
    static struct buffer plain;
    plain.size = 0;
    add_without_folders(&plain, build, read_tail(errors_of(job).text, buffer, sizeof buffer));
    return (struct span){text_in(&plain), plain.size};
}

/* A command may be anything, so it gets the readers of the two likeliest kinds. */
struct error read_error(const struct build *build, const struct job *job) {
    const struct span text = errors_in(build, job);
    if (build->language)
        return build->language->read_error(text, build->copy);
    const struct error error = read_sanitizer_error(text, NULL);
    return there_is(error.what) ? error : read_python_error(text, NULL);
}

struct message say_error(const struct build *build, const struct error *error) {
    if (error->line == 0)
        return error->what;
    return SAY(ERROR_AT, error->what.text, own_name(build).text, error->line);
}

struct message say_ending(const struct job *job) {
    const struct ending *ending = &job->ending;
    char seconds[32];
    snprintf(seconds, sizeof seconds, "%g", job->seconds);
    if (job->state == LATE)
        return SAY(job->kind == OF_COMPILER ? COMPILER_IS_LATE : STILL_RUNNING, seconds);
    if (job->state == TOO_LARGE && job->kind == OF_COMPILER)
        return SAY(COMPILER_IS_OVER_MEMORY, job->most_memory / MEGABYTE);
    if (job->state == TOO_LARGE)
        return SAY(TOO_MUCH_MEMORY, megabytes_of(job->usage.peak_memory),
                   job->most_memory / MEGABYTE);
    if (job->state == FLOODED)
        return SAY(PRINTED_TOO_MUCH);
    static const struct {
        const char *code;
        const struct sentence *meaning;
    } exceptions[] = {{"0xC0000005", BAD_ADDRESS},
                      {"0xC0000094", DIVISION_BY_ZERO},
                      {"0xC00000FD", STACK_OVERFLOW},
                      {"0xC0000135", MISSING_DLL}};
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (strcmp(ending->crash, exceptions[i].code) == 0)
            return SAY(exceptions[i].meaning);
    if (!ending->crash[0])
        return SAY(EXIT_STATUS, ending->status);
    return SAY(on_windows ? EXIT_STATUS : SIGNAL_NAME, ending->crash);
}

/* The limits are the students', and need not hold for the teacher's own program. */
static bool run_trusted(struct test *test, struct build *trusted) {
    struct job *job = &test->trusted;
    prepare_apart(job, trusted, &test->input); /* other workers may be running it too */
    job->seconds *= 10;
    job->most_memory += job->most_memory ? 1024 * MEGABYTE : 0;
    run_job(job, trusted->judged.items);
    if (succeeded(job) && size_of_file(output_of(job).text) > 0)
        return true;
    const struct error error = read_error(trusted, job);
    struct message cause = succeeded(job) ? SAY(PRINTED_NOTHING) : say_ending(job);
    if (job->state == ENDED && there_is(error.what))
        cause = say_error(trusted, &error);
    test->trouble = trouble_with(job);
    if (!there_is(test->trouble))
        test->trouble = SAY(TRUSTED_PROGRAM_FAILS, test->input.n, cause.text);
    return false;
}

void make_test(struct test *test, struct build *build, struct build *trusted,
               const struct test_case *input) {
    struct job *job = &test->judged;
    *test = (struct test){.input = *input};
    if (trusted && !run_trusted(test, trusted))
        return;
    prepare_run(job, build, input);
    run_job(job, build->judged.items);
    test->verdict = trusted ? compare_files(output_of(&test->trusted).text, output_of(job).text)
                            : judge_file(&build->setup->settings, input, output_of(job).text);
    if (job->state == ENDED && !succeeded(job))
        test->error = read_error(build, job);
    if (test->verdict.outcome == JURY_FAULT)
        test->trouble = SAY(CANNOT_JUDGE, input->n, test->verdict.message.text);
    else if (!is_accepted(test) && (build->language || job->state != UNSTARTED))
        test->trouble = trouble_with(job); /* a command that cannot start has failed */
    const struct mistake *mistake = &test->verdict.mistake;
    const bool went_wrong_before = there_is(mistake->words) && !mistake->is_a_stop;
    if (!there_is(test->trouble) && !went_wrong_before)
        test->trouble = trouble_with_confinement(build, job);
}

/* Whether the input fails again as it did. A program that only fails by chance gains nothing. */
static bool fails_again(struct build *build, struct build *trusted, const struct test *test) {
    struct test again;
    make_test(&again, build, trusted, &test->input);
    clear_test(&again);
    return !is_accepted(&again);
}

void retry_in_view(struct test *test, struct build *build, struct build *trusted) {
    const struct job *job = &test->judged;
    if (is_accepted(test) || job->state != ENDED || !job->readable || job->view)
        return;
    struct test in_view;
    build->run_folder = path_of("");
    build->runs_in_view = true;
    make_test(&in_view, build, trusted, &test->input);
    build->run_folder = path_of("");
    build->runs_in_view = false;
    const bool is_better =
        is_accepted(&in_view) || (there_is(test->trouble) && !there_is(in_view.trouble) &&
                                  size_of_file(output_of(&in_view.judged).text) > 0);
    build->runs_in_view = is_better && fails_again(build, trusted, test);
    clear_test(build->runs_in_view ? test : &in_view);
    if (build->runs_in_view)
        *test = in_view;
}

struct message doubt_about(const struct test *test) {
    const struct job *job = &test->judged;
    const bool is_unexplained = job->state == ENDED && !succeeded(job) &&
                                test->verdict.outcome != ACCEPTED && test->error.severity != FATAL;
    return is_unexplained ? limit_to_suspect(job) : nothing();
}

void clear_test(const struct test *test) {
    clear_job(&test->trusted);
    if (there_is(test->trusted.name))
        remove_entry(test->trusted.folder.text);
    clear_job(&test->judged);
    clear_job(&test->checked);
}
