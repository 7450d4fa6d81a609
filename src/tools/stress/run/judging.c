#include "tools/stress/run/judging.h"

#include "tools/stress/jobs/files.h"
#include "tools/stress/sentences/causes.inc"

#include <errno.h>
#include <stdlib.h>

struct verdict judge_file(const struct settings *settings, const struct test_case *input,
                          const char *output) {
    struct case_list cases = {0};
    struct message why;
    if (add_case(&cases, input, &why) != COINSHIFT_OK)
        return jury_fault(why);
    FILE *file = open_plain_file(output);
    if (!file && kind_of_path(output) == PATH_IS_FILE) {
        free(cases.bytes);
        return jury_fault(say_unopened(output));
    }
    const struct verdict verdict = check_output(
        settings, &cases, file ? source_of_file(file) : source_of_bytes("", 0), NULL, NULL);
    if (file)
        fclose(file);
    free(cases.bytes);
    return verdict;
}

static struct verdict compare_texts(struct span trusted, struct span output) {
    for (long long number = 1; trusted.length > 0 || output.length > 0; number++) {
        struct span right = span_of(""), printed = span_of("");
        const bool has_right = take_line(&trusted, &right);
        const bool has_printed = take_line(&output, &printed);
        right = trimmed(right), printed = trimmed(printed);
        if (has_right && has_printed && same_text(right, printed))
            continue;
        const struct sentence *what = !has_printed ? ENDS_BEFORE_TRUSTED
                                      : !has_right ? GOES_ON_AFTER_TRUSTED
                                                   : DIFFERS_FROM_TRUSTED;
        struct verdict verdict = {WRONG_ANSWER, .message = SAY(AT_LINE, number, wording(what))};
        frame_lines(&verdict.picture, FIRST_DIFFERENCE, (struct place){LINE, number},
                    (struct named_line){{TRUSTED_LINE, 0}, right},
                    (struct named_line){{OWN_LINE, 0}, printed}, common_length(right, printed));
        return verdict;
    }
    return (struct verdict){.outcome = ACCEPTED};
}

static struct span load_text(const char *path, char **bytes) {
    size_t length = 0;
    *bytes = kind_of_path(path) == PATH_IS_FILE ? load_file(path, &length) : calloc(1, 1);
    return trimmed(without_bom((struct span){*bytes ? *bytes : "", length}));
}

struct verdict compare_files(const char *trusted, const char *output) {
    char *right_bytes, *printed_bytes;
    const struct span right = load_text(trusted, &right_bytes);
    const struct span printed = load_text(output, &printed_bytes);
    const struct verdict verdict = right_bytes && printed_bytes
                                       ? compare_texts(right, printed)
                                       : jury_fault(SAY(CANNOT_READ_INPUT, reason_for(errno)));
    free(right_bytes);
    free(printed_bytes);
    return verdict;
}

/* No answer has more than 2n + 16 moves, except where a judge allows 1000 short rows. */
long long longest_answer(const struct settings *settings, long long n) {
    const long long line = settings->format->layout->shows_rows ? 2 * (n + MAX_LABEL) : 24;
    return (2 * n + 16) * line + (settings->problem->read_rows ? MEGABYTE : 1 << 16);
}
