/* Builds the checked program, with the best checks that compile. */
#include "tools/stress/build/steps.h"

static const struct checks *first_light_one(const struct checks *checks) {
    while (!checks->is_light)
        checks++;
    return checks;
}

/* GCC for Windows has no sanitizer libraries, and is slow to find that out. Under a shell's limit
 * on memory they cannot start, since they reserve terabytes. */
const struct checks *best_checks(const struct build *build) {
    if (!build->setup->sanitize)
        return NULL;
    const bool must_be_light = on_windows || limits_of_shell().memory_bytes > 0;
    return must_be_light && is_c_family(build->language) ? first_light_one(build->language->checks)
                                                         : build->language->checks;
}

/* The compile that suits the source, which is known once the judged program has been built.
 * `marked` receives the path of its source, if that is not the plain copy. */
static struct compile compile_with(const struct build *build, const struct checks *checks,
                                   struct path *marked) {
    *marked = checks->is_light ? mark_missing_returns(build) : path_of("");
    return (struct compile){build->dialect, checks,
                            .source = there_is(*marked) ? marked->text : NULL};
}

/* Finishes a compile that has been started. While it fails, the next checks in the list are
 * tried. */
static struct checked_program finish_with_any_checks(struct build *build, struct compile compile,
                                                     struct job *job) {
    struct checked_program program = {.checks = NULL};
    bool compiled = finish_compile(build, compile, job);
    compile.precompiled = NULL;
    while (!compiled) {
        build->trouble = shortage_in(job);
        compile.checks++;
        const bool others_may_do = job->state == ENDED && !there_is(build->trouble) &&
                                   !there_is(build->refusal) && compile.checks->flags;
        if (!others_may_do)
            return program;
        compiled = run_compile(build, compile, job);
    }
    program.checks = compile.checks;
    spell_run(build, compile, &program.words);
    return program;
}

/* With a processor to spare, it is begun in the hope that the source compiles as usual. */
void begin_checked(struct build *build, struct checked_build *checked) {
    checked->compile = (struct compile){build->tools->usual, best_checks(build),
                                        .precompiled = find_precompiled(build, true)};
    if (checked->compile.checks && is_c_family(build->language) &&
        2 * build->setup->programs <= build->setup->workers)
        start_compile(build, checked->compile, &checked->job);
}

void finish_checked(struct build *build, struct checked_build *checked) {
    struct path marked;
    if (!checked->compile.checks)
        return;
    const struct compile needed = compile_with(build, checked->compile.checks, &marked);
    const bool is_as_hoped = needed.dialect == checked->compile.dialect && !needed.source;
    const struct compile compile = is_as_hoped ? checked->compile : needed;
    const bool has_begun = there_is(checked->job.name);
    if (!is_as_hoped || !has_begun) {
        cancel_job(&checked->job);
        start_compile(build, compile, &checked->job);
    }
    build->checked = finish_with_any_checks(build, compile, &checked->job);
    build->lacks_sanitizers = !build->checked.checks || build->checked.checks->is_light;
}

bool build_light_program(struct build *build) {
    if (!build->has_tried_light) {
        struct path marked;
        struct job job;
        const struct compile compile =
            compile_with(build, first_light_one(build->checked.checks), &marked);
        start_compile(build, compile, &job);
        build->light = finish_with_any_checks(build, compile, &job);
        build->has_tried_light = true;
    }
    return build->light.checks != NULL;
}
