#include "tools/stress/setup.h"

#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>

static const struct option timeout_option = {
    "--timeout",
    {"S", "秒数"},
    .help = {"seconds for each run (default: twice the judge's; 0: any)",
             "每次运行的时间限制（默认为题目的两倍，0 表示不限）"}};
static const struct option memory_option = {
    "--memory",
    {"MB", "MB"},
    .help = {"memory for each run (default: the judge's, or 256; 0: any)",
             "内存限制（默认与题目相同或为 256，0 表示不限）"}};
static const struct option input_name_option = {
    "--input",
    {"NAME", "文件名"},
    .help = {"the program reads the file NAME, as with freopen",
             "程序从这个文件读入（用了 freopen 时）"}};
static const struct option output_name_option = {
    "--output",
    {"NAME", "文件名"},
    .help = {"the program writes the file NAME", "程序向这个文件输出"}};
static const struct option against_option = {
    "--against",
    {"SOURCE", "源文件"},
    .help = {"compare the text with that of this trusted program", "与这份标程的输出逐行比较"}};
static const struct option no_sanitize_option = {
    "--no-sanitize", .help = {"leave out the second build, which finds hidden errors",
                              "不再另外编译一份来检查数组越界等隐藏的错误"}};
static const struct option keep_option = {
    "--keep",
    {"FOLDER", "文件夹"},
    .help = {"save each failure's report, input, output and right answer",
             "保存出错的报告、输入、程序的输出和正确答案"}};
static const struct option csv_option = {
    "--csv",
    {"FILE", "文件"},
    .help = {"try every input, and write the marks to this .csv file",
             "测完全部数据，并把成绩写入这个 .csv 文件"}};
static const struct option jobs_option = {
    "--jobs",
    {"N", "N"},
    .help = {"test N sources at once; by default, one for each processor",
             "同时测试 N 份源文件；默认等于处理器的核数"}};

const struct option *const stress_options[] = {
    PUZZLE_OPTIONS,      &exact_option,  &no_exact_option,   &first_n_option,     &last_n_option,
    &timeout_option,     &memory_option, &input_name_option, &output_name_option, &against_option,
    &no_sanitize_option, &keep_option,   &csv_option,        &jobs_option,        NULL};

bool belongs_in_rerun(const struct given_option *option) {
    const struct option *known = option->option;
    return known != &first_n_option && known != &last_n_option && known != &keep_option &&
           known != &csv_option && known != &jobs_option;
}

bool names_a_file(const struct given_option *option) {
    return option->option == &like_option || option->option == &against_option;
}

static bool read_seconds(const char *word, double *seconds, struct message *why) {
    if (!word)
        return true;
    char *rest;
    *seconds = strtod(word, &rest);
    if (rest == word || *rest || !(*seconds >= 0))
        return refuse(why, SAY(BAD_SECONDS, quote_path(word).text));
    if (*seconds > 1e6) /* weeks, which are as good as no limit */
        *seconds = 0;
    return true;
}

static bool check_csv(const char *path, struct message *why) {
    return !path || same_name(".csv", suffix_of(path)) ||
           refuse(why, SAY(CSV_NEEDS_SUFFIX, quote_path(path).text));
}

bool make_setup(struct setup *setup, const struct request *request, struct message *why) {
    const struct arguments *given = &request->given;
    const struct online_judge *judge = request->settings.judge;
    const int judges_megabytes = judge ? judge->megabytes : 0;
    const bool states_range = value_of(given, &judge_option) || value_of(given, &last_n_option);
    long long jobs = count_processors() < MAX_WORKERS ? count_processors() : MAX_WORKERS;
    *setup =
        (struct setup){request,
                       .settings = request->settings,
                       .seconds = 2 * (judge ? judge->seconds : 1),
                       .megabytes = judges_megabytes ? judges_megabytes : 256,
                       .memory_is_judges = judges_megabytes && !value_of(given, &memory_option),
                       .sample_n = states_range ? 0 : request->sample_n,
                       .sanitize = !value_of(given, &no_sanitize_option),
                       .was_dropped = get_variable(DROP_VARIABLE)[0] != '\0',
                       .input_name = value_of(given, &input_name_option),
                       .output_name = value_of(given, &output_name_option),
                       .against = value_of(given, &against_option),
                       .csv = value_of(given, &csv_option),
                       .keep = value_of(given, &keep_option)};
    if (!check_csv(setup->csv, why) ||
        !are_file_names(setup->input_name, setup->output_name, why) ||
        !read_seconds(value_of(given, &timeout_option), &setup->seconds, why) ||
        !read_whole_number(given, &memory_option, 0, 1 << 20, &setup->megabytes, why) ||
        !read_whole_number(given, &jobs_option, 1, MAX_WORKERS, &jobs, why))
        return false;
    setup->workers = (size_t)jobs;

    if (setup->csv && setup->sample_n)
        return refuse(why, SAY(TABLE_NEEDS_RANGE));

    const bool has_puzzle = value_of(given, &judge_option) || value_of(given, &like_option) ||
                            value_of(given, &variant_option);
    return (has_puzzle && (given->operand_count > 0 || setup->was_dropped)) ||
           refuse(why, SAY(INCOMPLETE_CALL));
}
