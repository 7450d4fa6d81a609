/* Why there is no program to run. */
#include "tools/stress/finding/finding.h"

#include "tools/stress/finding/compile_hints.h"
#include "tools/stress/finding/other_work.h"
#include "tools/stress/sentences/causes.inc"

struct finding explain_build(const struct build *build) {
    const struct job *job = &build->compile;
    if (there_is(build->trouble))
        return (struct finding){NOT_TESTED, .cause = build->trouble};
    if (there_is(build->refusal))
        return (struct finding){NOT_COMPILED, SAY(COMPILE_ERROR, build->refusal.text),
                                .hint = build->refusal_hint};
    const struct compile_error error = error_in(build, job);
    struct message what = show_line(build, error.words);
    if (job->state == LATE || job->state == TOO_LARGE)
        what = say_ending(job);
    else if (error.line > 0 && !holds(error.words, build->copy))
        what = say_error(build, &(struct error){.what = what, .line = error.line});
    struct finding finding = {NOT_COMPILED, .cause = SAY(COMPILE_ERROR, what.text)};
    finding.hint = hint_for_parts(build);
    if (!there_is(finding.hint))
        finding.hint = hint_for_compile(build, job);
    finding.is_no_attempt = is_scrap(build, NULL) || has_files_of_its_own(build);
    return finding;
}
