#include "tools/stress/finding/other_work.h"

#include "board/row.h"
#include "tools/stress/finding/openings.h"
#include "tools/stress/run/judging.h"

/* Whether the name, without its suffix, is a word in the source's name or its folder's. */
static bool is_named_after(const struct build *build, const char *name) {
    const struct path folder = folder_of(build->source.text);
    const struct path both = path_in(base_name(folder.text), base_name(build->source.text));
    const char *path = both.text;
    char stem[100];
    if (!name || sscanf(name, "%99[^.]", stem) != 1)
        return false;
    for (const char *at = path; *at; at++)
        if ((at == path || !is_name_byte(at[-1]) || at[-1] == '_') &&
            starts_in_any_case(span_of(at), stem) && !is_name_byte(at[strlen(stem)]))
            return true;
    return false;
}

bool is_named_after_judge(const struct build *build, const struct online_judge *judge) {
    return judge && (is_named_after(build, judge->name) ||
                     is_named_after(build, strpbrk(judge->name, "0123456789")));
}

static bool has_coin_in_quotes(const struct build *build) {
    const char *symbols = build->setup->settings.style.symbols;
    for (int coin = WHITE; coin <= BLACK; coin++)
        if (holds(build->text, (char[]){'\'', symbols[coin], '\'', 0}) ||
            holds(build->text, (char[]){'"', symbols[coin], '"', 0}))
            return true;
    return false;
}

/* Python needs no main, so there a scrap is what does nothing. */
bool is_scrap(const struct build *build, const struct job *run) {
    if (!build->language || reads_input(build->text) || has_coin_in_quotes(build))
        return false;
    if (trimmed(build->text).length == 0)
        return true;
    if (run && build->language->id == PYTHON)
        return succeeded(run) && size_of_file(answer_of(run).text) == 0;
    if (run)
        return build->language->id == JAVA && !has_word(build->text, "main");
    const struct compile_error error = error_in(build, &build->compile);
    return error.is_from_linker && (holds(error.words, "'main'") || holds(error.words, "WinMain"));
}

static bool claims_this_problem(const struct build *build) {
    const struct setup *setup = build->setup;
    return is_named_after_judge(build, setup->settings.judge) ||
           is_named_after(build, setup->input_name) || is_named_after(build, setup->output_name) ||
           (setup->input_name && holds(build->text, setup->input_name)) ||
           (setup->output_name && holds(build->text, setup->output_name)) ||
           has_coin_in_quotes(build);
}

static struct path own_input_name(const struct build *build) {
    struct path stem = path_of(base_name(build->source.text));
    stem.text[length_without_suffix(stem.text)] = '\0';
    const struct path name = path_with(stem.text, ".in");
    const bool opens_it =
        there_is(stem) &&
        (holds(build->text, name.text) || file_holds(judged_file(build).text, span_of(name.text)));
    return opens_it ? name : path_of("");
}

bool has_files_of_its_own(const struct build *build) {
    return uses_files(build->setup) && there_is(own_input_name(build)) &&
           !claims_this_problem(build);
}

/* A row has a black coin, or two runs of like cells in whatever symbols. An attempt may also print
 * only the moves, or only their count. */
static bool is_like_an_answer(const struct settings *settings, const char *path, long long n) {
    char start[4096], last = ' ';
    const struct span text = read_head(path, start, sizeof start);
    int words = 0, run = 0, long_runs = 0;
    coinshift_solution solution;
    coinshift_solve(&solution, settings->variant, n);
    for (size_t i = 0; i < text.length; i++) {
        if (is_space(start[i]))
            continue;
        words += i == 0 || is_space(start[i - 1]);
        run = start[i] == last ? run + 1 : 1;
        long_runs += run == n - 2;
        last = start[i];
    }
    if (starts_with(text, say_number(solution.length).text) || holds(text, "-->"))
        return true;
    if (!settings->format->layout->shows_rows)
        return words > 2;
    return long_runs >= 2 || words == solution.length ||
           memchr(start, settings->style.symbols[BLACK], text.length);
}

/* A program that answers each input in its own way, and never as this problem asks, is at work on
 * something else. Most other problems need more numbers than one. */
bool is_for_another_problem(struct build *build, const struct test *failure) {
    enum { N = 7 };
    static const char *const inputs[] = {"7\n", "7 5\n6 4 5 7 4 6 5\n4 5\n5 6\n6 7\n4 7\n5 7\n"};
    const struct settings *settings = &build->setup->settings;
    if (!build->language || claims_this_problem(build))
        return false;
    const struct path own_input = own_input_name(build);
    bool is_at_work = uses_files(build->setup) && there_is(own_input);
    const bool knows_answers = settings->problem->has_variants && !build->setup->against;
    for (size_t i = 0; knows_answers && i < COUNT_OF(inputs); i++) {
        struct job job;
        prepare_apart(&job, build, &failure->input);
        job.input_is_on_stdin = true;
        job.input_name = there_is(own_input) ? own_input.text : job.input_name;
        snprintf(job.input, sizeof job.input, "%s", inputs[i]);
        start_job(&job, build->judged.items);
        finish_job(&job);
        const struct path answer = answer_of(&job);
        if (is_like_an_answer(settings, answer.text, N))
            return false;
        is_at_work |=
            succeeded(&job) && size_of_file(answer.text) > 0 &&
            compare_files(answer_of(&failure->judged).text, answer.text).outcome != ACCEPTED;
    }
    return is_at_work;
}
