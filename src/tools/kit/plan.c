#include "tools/kit/plan.h"

#include "construct/construct.h"
#include "tools/kit/escape.h"
#include "tools/kit/kit_sentences.inc"

#include <string.h>

static const struct stock stocks[] = {
    {"p5918", "金币换位问题", 200000, 4, 11},
    {"p1259", "黑白棋子的移动", 1000, 7, 7},
    {"ybt1327", "黑白棋子的移动", 1000, 7, 7},
};

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 65536 };

const struct option smallest_n_option = {
    "--from",
    {"N", "N"},
    .help = {"the smallest n; by default, the judge's", "最小的 n；默认按题目的数据范围"}};
const struct option largest_n_option = {
    "--to",
    {"N", "N"},
    .help = {"the largest n: at most 200000 for p5918, or else 1000",
             "最大的 n：p5918 不超过 200000，其余不超过 1000"}};
const struct option title_option = {
    "--title", {"TEXT", "文字"}, .help = {"the title of the problem", "题目名称"}};
const struct option input_file_option = {
    "--input",
    {"FILE", "文件"},
    .help = {"the file that a solution reads, in place of stdin",
             "从这个文件读入，而不是标准输入"}};
const struct option output_file_option = {
    "--output",
    {"FILE", "文件"},
    .help = {"the file that it writes, in place of stdout", "输出到这个文件，而不是标准输出"}};
const struct option time_option = {"--time",
                                   {"SECONDS", "秒数"},
                                   .help = {"the time limit, such as 2 or 0.5; by default 1",
                                            "时间限制，例如 2 或 0.5；默认为 1"}};
const struct option memory_option = {
    "--memory", {"MB", "MB"}, .help = {"the memory limit; by default 256", "内存限制；默认为 256"}};

static const struct stock *stock_named(const char *judge) {
    for (size_t i = 0; i < COUNT_OF(stocks); i++)
        if (strcmp(stocks[i].judge, judge) == 0)
            return &stocks[i];
    return NULL;
}

bool is_stock_problem(const struct command *command, const struct online_judge *judge,
                      const struct format *format, struct message *why) {
    (void)command, (void)format;
    if (!judge || stock_named(judge->name))
        return true;
    *why = SAY(NOT_A_STOCK_PROBLEM, judge->name);
    return false;
}

static const struct online_judge *judge_of(const struct stock *stock) {
    struct message unused;
    return find_judge(stock->judge, &unused);
}

/* A sample of the textbook's boards, in whatever style, is a variation of P1259. */
static bool choose_stock(struct plan *plan, const struct arguments *given, struct message *why) {
    const struct settings *settings = &plan->settings;
    plan->boards = settings->format->layout == &boards_layout;
    if (settings->judge)
        plan->stock = stock_named(settings->judge->name);
    else if (!value_of(given, &like_option))
        return refuse(why, SAY(NAME_A_STOCK_PROBLEM));
    else if (plan->boards && settings->variant == &coinshift_classic)
        plan->stock = stock_named("p1259");
    else
        return refuse(why,
                      SAY(SAMPLE_IS_NOT_STOCK, settings->variant->name, settings->format->name));
    return plan->boards || !settings->exact || refuse(why, SAY(EXACT_IS_FOR_BOARDS));
}

/* Each of these readers leaves the value as it is if the option was not given. */

static bool read_time(const struct arguments *given, long long *milliseconds, struct message *why) {
    const char *word = value_of(given, &time_option);
    if (!word)
        return true;
    const char *at = word;
    long long value = 0;
    for (; is_digit(*at) && value <= 1000LL * MOST_SECONDS; at++)
        value = 10 * value + 1000LL * (*at - '0');
    if (*at == '.')
        for (long long unit = 100; is_digit(*++at) && unit > 0; unit /= 10)
            value += unit * (*at - '0');
    *milliseconds = value;
    return (!*at && value > 0 && value <= 1000LL * MOST_SECONDS) ||
           refuse(why, SAY(BAD_TIME_LIMIT, MOST_SECONDS, quote(span_of(word)).text));
}

static bool check_text(struct message subject, const char *text, struct message *why) {
    const long code = first_unwritable(text);
    char name[sizeof "U+" + MAX_DIGITS];
    snprintf(name, sizeof name, "U+%04lX", (unsigned long)code);
    return code == 0 || refuse(why, code < 0 ? SAY(TEXT_IS_NOT_UTF8, subject.text)
                                             : SAY(TEXT_IS_UNWRITABLE, subject.text, name));
}

static bool read_text(const struct arguments *given, const struct option *option,
                      struct message *value, struct message *why) {
    const char *word = value_of(given, option);
    if (!word)
        return true;
    if (strlen(word) >= sizeof value->text)
        return refuse(why, SAY(TEXT_IS_TOO_LONG, option->name));
    memcpy(value->text, word, strlen(word) + 1);
    return check_text(SAY(THE_VALUE_OF_OPTION, option->name), value->text, why);
}

static bool read_titles(struct plan *plan, const struct arguments *given, struct message *why) {
    const char *title = plan->english_title.text;
    plan->titled = value_of(given, &title_option) != NULL;
    add_name(&plan->english_title, judge_of(plan->stock)->title);
    add_name(&plan->chinese_title, plan->stock->chinese_title);
    return read_text(given, &title_option, &plan->english_title, why) &&
           read_text(given, &title_option, &plan->chinese_title, why) &&
           ((title[strspn(title, " \t")] && strlen(title) <= MAX_TITLE) ||
            refuse(why, SAY(BAD_TITLE, MAX_TITLE)));
}

/* The label of a judge or of a sample, as --label would give it. */
static struct message pattern_of(const struct label *label) {
    struct message spelled = nothing();
    char *end = spelled.text;
    for (size_t i = 0; i <= label->length; i++) {
        if (label->numbered && i == label->number_at)
            end += sprintf(end, "%%%s%.0dd", label->padding == '0' ? "0" : "", (int)label->width);
        if (i < label->length)
            end += sprintf(end, label->text[i] == '%' ? "%%%c" : "%c", label->text[i]);
    }
    return spelled;
}

static bool read_label(struct plan *plan, const struct arguments *given, struct message *why) {
    plan->label = pattern_of(&plan->settings.style.label);
    return check_text(value_of(given, &label_option) ? SAY(THE_VALUE_OF_OPTION, label_option.name)
                                                     : SAY(THE_LABEL_IN_THE_SAMPLE),
                      plan->label.text, why);
}

static bool read_range(struct plan *plan, const struct arguments *given, struct message *why) {
    const long long least = judge_of(plan->stock)->min_n, most = plan->stock->most_n;
    plan->smallest_n = least;
    plan->largest_n = judge_of(plan->stock)->max_n;
    return read_whole_number(given, &smallest_n_option, least, most, &plan->smallest_n, why) &&
           read_whole_number(given, &largest_n_option, least, most, &plan->largest_n, why) &&
           (plan->smallest_n <= plan->largest_n ||
            refuse(why, SAY(RANGE_IS_EMPTY, plan->smallest_n, plan->largest_n)));
}

static bool read_file_names(struct plan *plan, const struct arguments *given, struct message *why) {
    return read_text(given, &input_file_option, &plan->input_file, why) &&
           read_text(given, &output_file_option, &plan->output_file, why) &&
           are_file_names(value_of(given, &input_file_option), value_of(given, &output_file_option),
                          why);
}

bool make_plan(struct plan *plan, const struct request *request, struct message *why) {
    const struct arguments *given = &request->given;
    *plan = (struct plan){.settings = request->settings, .milliseconds = 1000, .megabytes = 256};
    return choose_stock(plan, given, why) && read_label(plan, given, why) &&
           read_range(plan, given, why) && read_titles(plan, given, why) &&
           read_file_names(plan, given, why) && read_time(given, &plan->milliseconds, why) &&
           read_whole_number(given, &memory_option, 1, MOST_MEGABYTES, &plan->megabytes, why);
}

struct message seconds_of(long long milliseconds) {
    struct message seconds;
    snprintf(seconds.text, sizeof seconds.text, "%.7g", (double)milliseconds / 1000);
    return seconds;
}
