#include "tools/stress/finding/experiments.h"

#include "tools/stress/run/judging.h"

const struct online_judge *try_other_judges(struct build *build) {
    const struct settings *own = &build->setup->settings;
    const struct test_case input = {.n = 7}; /* which every judge of the coin puzzles allows */
    struct job job;
    if (!own->problem->has_variants || build->setup->against)
        return NULL;
    prepare_apart(&job, build, &input);
    start_job(&job, build->judged.items);
    finish_job(&job);
    for (const struct online_judge *judge = judges; succeeded(&job) && judge->name; judge++) {
        const struct settings other = settings_of(judge);
        if (other.problem == own->problem &&
            (other.variant != own->variant || other.format != own->format) &&
            judge_file(&other, &input, output_of(&job).text).outcome == ACCEPTED)
            return judge;
    }
    return NULL;
}

/* An answer that a crash has cut short looks like that of a recursion which stops too early, so
 * that mistake is believed only of a run that ended well. */
static struct mistake believed(struct mistake mistake, const struct job *job) {
    if (mistake.is_a_stop && !succeeded(job))
        return (struct mistake){.is_a_stop = true}; /* with no words, it is not told */
    return mistake;
}

struct mistake find_mistake(struct build *build, const struct test *failure) {
    const struct test_case input = {.n = 9}; /* at which all the usual mistakes differ */
    struct mistake mistake = believed(failure->verdict.mistake, &failure->judged);
    struct job job;
    if (!mistake.is_unclear || failure->input.n >= input.n)
        return mistake;
    prepare_apart(&job, build, &input);
    /* A crash loses what is still in stdout's buffer, but the checked program writes it out. */
    const bool would_lose_answer =
        failure->judged.ending.crash[0] && build->checked.words.count > 0;
    start_job(&job, would_lose_answer ? build->checked.words.items : build->judged.items);
    finish_job(&job);
    const struct mistake clearer =
        believed(judge_file(&build->setup->settings, &input, output_of(&job).text).mistake, &job);
    mistake.words = clearer.words;
    return mistake;
}
