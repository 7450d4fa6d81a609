/* Why there is no program to run. */
#include "tools/stress/finding/finding.h"

#include "tools/stress/finding/compile_hints.h"
#include "tools/stress/sentences/causes.inc"

struct finding explain_build(const struct build *build) {
    const struct job *job = &build->compile;
    if (there_is(build->trouble))
        return (struct finding){NOT_TESTED, .cause = build->trouble};
    const struct compile_error error = error_in(build, job);
    struct message what = show_line(build, error.words), hint = hint_for_compile(build, job);
    struct span claim = error.words;
    if (there_is(build->refusal)) {
        what = build->refusal;
        hint = build->refusal_hint;
    } else if (job->state == LATE || job->state == TOO_LARGE) {
        what = say_ending(job);
    } else if (error.line > 0 && !holds(error.words, build->copy)) {
        what = say_error(build, &(struct error){.what = what, .line = error.line});
    }
    skip_past(&claim, ": ");
    const struct message withheld = error.lacks_part ? hint_for_withheld(build, claim) : nothing();
    return (struct finding){NOT_COMPILED, SAY(COMPILE_ERROR, what.text),
                            .hint = there_is(withheld) ? withheld : hint};
}
