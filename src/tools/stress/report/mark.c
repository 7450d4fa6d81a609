#include "tools/stress/report/mark.h"

#include <string.h>

struct mark mark_of(const struct exam *exam) {
    const struct finding *finding = &exam->finding;
    const struct series *series = &exam->series;
    struct mark mark = {finding->grade,          exam->score,
                        series->failure.input.n, likeness_of(&exam->build, series),
                        series->inputs > 0,      series->most,
                        .cause = finding->cause};
    for (struct span rest = span_of(finding->hint.text), line; take_line(&rest, &line);) {
        append(&mark.advice, span_of(there_is(mark.advice) ? " " : ""));
        append(&mark.advice, span_after(line, strspn(line.text, " ")));
    }
    for (size_t i = 0; i < exam->warnings.count; i++)
        mark.advice = also(mark.advice, join(exam->warnings.items[i], "", ""));
    return mark;
}

bool is_same_mark(const struct mark *one, const struct mark *other) {
    return one->grade == other->grade && one->score == other->score &&
           one->first_failure == other->first_failure;
}
