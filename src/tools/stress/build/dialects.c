/* Finds the standard of the language under which a source compiles. */
#include "tools/stress/build/steps.h"

/* Whether one failed compile came closer to a program than another. An error on a later line of the
 * source is closer, and the linker's is closest. One in a header has no such line to compare. */
static bool got_further(const struct build *build, const struct job *one, const struct job *other) {
    const struct compile_error now = error_in(build, one), before = error_in(build, other);
    return !before.is_from_linker &&
           (now.is_from_linker || (before.line > 0 && now.line > before.line));
}

static bool try_other_dialects(struct build *build) {
    if (!build->tools->usual || there_is(build->refusal) || build->compile.state != ENDED ||
        error_in(build, &build->compile).lacks_header)
        return false;
    for (const struct dialect *dialect = build->language->dialects; dialect->name; dialect++) {
        struct job job;
        if (dialect == build->tools->usual)
            continue;
        const bool compiled = run_compile(build, (struct compile){.dialect = dialect}, &job);
        if (compiled || got_further(build, &job, &build->compile)) {
            build->compile = job;
            build->dialect = dialect;
        }
        if (compiled)
            return true;
    }
    return false;
}

static bool compile_as_usual(struct build *build) {
    const struct compile usual = {build->tools->usual,
                                  .precompiled = find_precompiled(build, false)};
    start_compile(build, usual, &build->compile);
    bool compiled = finish_compile(build, usual, &build->compile);
    if (!compiled && build->language->id == JAVA && rename_for_javac(build, &build->compile))
        compiled = run_compile(build, usual, &build->compile);
    build->usual_compile = build->compile;
    return compiled;
}

bool compile_judged(struct build *build) {
    if (compile_as_usual(build))
        return true;
    build->trouble = shortage_in(&build->compile);
    if (there_is(build->trouble))
        return false;
    if (try_other_dialects(build))
        return true;
    build->trouble = shortage_in(&build->compile);
    return false;
}
