/* The inputs and answers of the other three problems. The first byte picks the problem and the
 * language, and a '|' parts IN from OUT. */
#include "fuzz.h"
#include "program/problems/judges.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {"baggage", "cses2427", "abc361d"};
    const char *in = (const char *)data + 1;
    const char *bar = size > 1 ? memchr(in, '|', size - 1) : NULL;
    if (!bar)
        return 0;
    struct message why;
    const struct online_judge *judge = find_judge(names[data[0] % 3], &why);
    const struct settings settings = settings_of(judge);
    speak_chinese(data[0] & 4);

    struct limits limits = limits_to_check(&settings);
    limits.max_n = judge->max_n;
    struct input input = input_of(source_of_bytes(in, (size_t)(bar - in)), limits);
    struct case_list cases = {0};
    if (read_cases(&input, &cases, &why) == COINSHIFT_OK) {
        const struct source out = source_of_bytes(bar + 1, size - 2 - (size_t)(bar - in));
        const struct verdict verdict = check_output(&settings, &cases, out, NULL, NULL);
        require(verdict.outcome != JURY_FAULT);
        require_drawable(&verdict.picture);
        why = say_verdict(&verdict);
    }
    require_safe(&why);
    free(cases.bytes);
    return 0;
}
