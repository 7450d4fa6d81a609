/* Builds the checked program, with the best checks that compile. */
#include "tools/stress/build/steps.h"

/* GCC for Windows has no sanitizer libraries, and is slow to find that out. Under a shell's limit
 * on memory they cannot start, since they reserve terabytes. */
const struct checks *best_checks(const struct build *build) {
    const struct checks *checks = build->setup->sanitize ? build->language->checks : NULL;
    const bool needs_bare = on_windows || limits_of_shell().memory_bytes > 0;
    while (checks && needs_bare && is_c_family(build->language) && !checks->is_bare)
        checks++;
    return checks;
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
    struct compile compile = checked->compile;
    struct job *job = &checked->job;
    if (!compile.checks)
        return;
    const struct path marked = compile.checks->is_bare ? mark_missing_returns(build) : path_of("");
    const bool is_as_hoped = build->dialect == compile.dialect && !there_is(marked);
    if (!is_as_hoped)
        compile = (struct compile){build->dialect, compile.checks,
                                   .source = there_is(marked) ? marked.text : NULL};
    if (!is_as_hoped || !there_is(job->name)) {
        cancel_job(job);
        start_compile(build, compile, job);
    }
    bool compiled = finish_compile(build, compile, job);
    compile.precompiled = NULL;
    while (!compiled && !there_is((build->trouble = shortage_in(job))) && job->state == ENDED &&
           !there_is(build->refusal) && (++compile.checks)->flags)
        compiled = run_compile(build, compile, job);
    if (compiled)
        spell_run(build, compile, &build->checked);
    build->checks = compiled ? compile.checks : NULL;
    build->lacks_sanitizers = !compiled || compile.checks->is_bare;
}
