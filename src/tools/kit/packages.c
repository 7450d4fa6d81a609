#include "tools/kit/packages.h"

#include "tools/kit/kit_sentences.inc"
#include "tools/system/system.h"

#include <ctype.h>
#include <string.h>

#define FILES(...) ((const struct file[]){__VA_ARGS__, {0}})

static const struct file luogu_zip[] = {
    {"@CASE@.in", "input.txt", .each = "CASES"},
    {"@CASE@.out", "answer.txt", .each = "CASES"},
    {"checker.cpp", "checker.cpp.in", .protocol = "testlib"},
    {"config.yml", .template = "luogu_config.yaml"},
    {0},
};

static const struct file hydro_zip[] = {
    {"@NAME@/problem.yaml", .template = "hydro_problem.yaml"},
    {"@NAME@/problem.md", .template = "hydro_statement.md"},
    {"@NAME@/testdata/@CASE@.in", "input.txt", .each = "CASES"},
    {"@NAME@/testdata/@CASE@.out", "answer.txt", .each = "CASES"},
    {"@NAME@/testdata/checker.cpp", "checker.cpp.in", .protocol = "testlib"},
    {"@NAME@/testdata/config.yaml", .template = "hydro_config.yaml"},
    {0},
};

static const struct file kattis_zip[] = {
    {"problem.yaml", .template = "kattis_problem.yaml"},
    {".timelimit", .template = "timelimit.txt"},
    {"problem.txt", .template = "statement.txt"},
    {"problem_statement/problem.en.tex", .template = "statement.tex"},
    {"data/@GROUP@/@TWO_DIGITS@.in", "input.txt", .each = "CASES"},
    {"data/@GROUP@/@TWO_DIGITS@.ans", "answer.txt", .each = "CASES"},
    {"input_validators/validator/validator.cpp", .template = "validator.cpp.in"},
    {"output_validators/checker/checker.cpp", "checker.cpp.in", .protocol = "kattis"},
    {"submissions/accepted/coinshift.c", .template = "solution.c.in"},
    {"submissions/wrong_answer/@MISTAKE@.c", "wrong.c.in", .each = "MISTAKES"},
    {0},
};

static bool always(const struct plan *plan) {
    (void)plan;
    return true;
}

static bool names_a_pair_of_files(const struct plan *plan) {
    const char *input = plan->input_file.text, *output = plan->output_file.text;
    const size_t stem = (size_t)(suffix_of(input) - input);
    return strcmp(input + stem, ".in") == 0 && strncmp(input, output, stem) == 0 &&
           strcmp(output + stem, ".out") == 0;
}

static bool is_plain_name(const char *name) {
    const char *at = name;
    while (isalnum((unsigned char)*at) || *at == '.')
        at++;
    return at > name && !*at;
}

static struct message luogu_objection(const struct plan *plan, const struct test_data *data) {
    enum { MEGABYTE = 1000000, MOST_MEGABYTES = 50 };
    (void)plan;
    size_t size = 0;
    for (int i = 0; i < data->count; i++)
        size += data->cases[i].answer.size;
    const size_t megabytes = size / MEGABYTE + 1;
    return megabytes > MOST_MEGABYTES ? SAY(LUOGU_ZIP_IS_TOO_LARGE, megabytes, MOST_MEGABYTES)
                                      : nothing();
}

static struct message hydro_objection(const struct plan *plan, const struct test_data *data) {
    (void)data;
    return names_files(plan) && !names_a_pair_of_files(plan) ? SAY(HYDRO_NEEDS_A_PAIR) : nothing();
}

static struct message qduoj_objection(const struct plan *plan, const struct test_data *data) {
    const bool plain =
        is_plain_name(plan->input_file.text) && is_plain_name(plan->output_file.text);
    return also(data->has_sample ? nothing() : SAY(QDUOJ_NEEDS_A_SAMPLE),
                names_files(plan) && !plain ? SAY(QDUOJ_NEEDS_PLAIN_NAMES) : nothing());
}

/* Hydro's limits are its defaults. HUSTOJ would quietly replace a larger value, and QDUOJ would not
 * save the problem. */
const struct package packages[] = {
    {"luogu", "Luogu",
     FILES({"luogu.zip", .zipped = luogu_zip}, {"luogu.md", .template = "luogu_statement.md"}),
     STEPS_FOR_LUOGU, .objection = luogu_objection},
    {"hydro", "Hydro", FILES({"hydro.zip", .zipped = hydro_zip}), STEPS_FOR_HYDRO,
     .most_seconds_in_all = 60, .most_megabytes = 512, .opens_files = names_a_pair_of_files,
     .objection = hydro_objection},
    {"hustoj", "HUSTOJ", FILES({"hustoj.xml", "fps.xml", .protocol = "hustoj"}), STEPS_FOR_HUSTOJ,
     FILES_IN_HUSTOJ, .most_seconds = 300, .most_megabytes = 2048, .opens_files = always},
    {"qduoj", "QDUOJ", FILES({"qduoj.xml", "fps.xml", .protocol = "qduoj"}), STEPS_FOR_QDUOJ,
     FILES_IN_QDUOJ, .borrowed = FILES({"luogu.zip", .zipped = luogu_zip}), .most_seconds = 60,
     .most_megabytes = 1024, .opens_files = always, .objection = qduoj_objection},
    {"kattis", "Kattis", FILES({"@NAME@.zip", .zipped = kattis_zip}), STEPS_FOR_KATTIS,
     .has_tex = true},
    {"oj", "oj",
     FILES({"oj/checker.cpp", "checker.cpp.in", .protocol = "testlib"},
           {"oj/test/sample-@CASE@.in", "input.txt", .each = "CASES"},
           {"oj/test/sample-@CASE@.out", "answer.txt", .each = "CASES"}),
     .steps = STEPS_FOR_OJ},
    {0},
};

const struct package loose_programs = {
    .files = FILES({"solution.c", .template = "solution.c.in"},
                   {"checker-@PROTOCOL@.cpp", "checker.cpp.in", .each = "PROTOCOLS"}),
    .opens_files = always};

const struct file editorial[] = {{"editorial.md", .template = "editorial.md"}, {0}};

struct message objection_to_limits(const struct package *package, const struct plan *plan,
                                   const struct test_data *data) {
    const long long in_all = package->most_seconds_in_all;
    if (package->most_seconds && plan->milliseconds > 1000 * package->most_seconds)
        return SAY(TIME_IS_OVER_LIMIT, package->title, package->most_seconds);
    if (in_all && plan->milliseconds * data->count > 1000 * in_all)
        return SAY(TIME_IN_ALL_IS_OVER_LIMIT, package->title, in_all, data->count,
                   seconds_of(1000 * in_all / data->count).text);
    if (package->most_megabytes && plan->megabytes > package->most_megabytes)
        return SAY(MEMORY_IS_OVER_LIMIT, package->title, package->most_megabytes);
    return nothing();
}
