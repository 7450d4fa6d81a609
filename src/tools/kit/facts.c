#include "tools/kit/facts.h"

#include "coinshift/version.h"
#include "tools/kit/zip.h"
#include "tools/system/system.h"

#include <ctype.h>
#include <string.h>

/* Kattis takes only a to z and 0 to 9 in a name, so it has those of the setter's own title. */
static void choose_name(char *name, const struct plan *plan) {
    char *end = name + sprintf(name, "%s", plan->stock->judge);
    const char *limit = end + MAX_TITLE_IN_NAME;
    for (const char *at = plan->english_title.text; plan->titled && *at && end < limit; at++)
        if (isalnum((unsigned char)*at))
            *end++ = (char)tolower(*at);
    *end = '\0';
}

/* A site knows a problem by its uuid, so the same variation must always give the same sum. */
static unsigned long sum_of_settings(const struct plan *plan) {
    const struct style *style = &plan->settings.style;
    char text[3 * sizeof(struct message)];
    snprintf(text, sizeof text, "%s\n%s\n%s\n%s %d %d %lld %lld", plan->stock->judge,
             plan->titled ? plan->english_title.text : "", plan->label.text, style->symbols,
             style->total, plan->settings.exact, plan->smallest_n, plan->largest_n);
    return crc32_of(span_of(text));
}

/* Turns each w, b and e of a shape into the symbol for white, black or empty. */
static const char *draw(char *room, const char *shape, const char *symbols) {
    size_t i = 0;
    for (; shape[i]; i++)
        room[i] = symbols[shape[i] == 'w' ? 0 : shape[i] == 'b' ? 1 : 2];
    room[i] = '\0';
    return room;
}

/* The statement tells a label in three parts: the text before the step's number, that number, and
 * the text after it. */
static void describe_label(struct facts *facts, const struct label *label) {
    const size_t split = label->numbered ? label->number_at : label->length;
    const size_t length = expand_label(label, 0, facts->first_label).length;
    facts->first_label[length] = '\0';
    sprintf(facts->before_step, "%.*s", (int)split, label->text);
    sprintf(facts->after_step, "%.*s", (int)(label->length - split), label->text + split);
    sprintf(facts->quoted[0], "\"%s\"", facts->before_step);
    sprintf(facts->quoted[1], "\"%s\"", facts->after_step);
    sprintf(facts->quoted[2], "\"%s\"", facts->first_label);
    facts->label = (struct slots){{
        SLOT(NUMBERED, label->numbered),
        SLOT(BEFORE_STEP, facts->before_step),
        SLOT(AFTER_STEP, facts->after_step),
        SLOT(FIRST_LABEL, facts->first_label),
        SLOT(QUOTED_BEFORE_STEP, facts->quoted[0]), /* TeX has straight quotes only within code */
        SLOT(QUOTED_AFTER_STEP, facts->quoted[1]),
        SLOT(QUOTED_FIRST_LABEL, facts->quoted[2]),
        SLOT(WIDTH, label->width > 1 ? label->width : 0),
        SLOT(ZEROS, label->padding == '0'),
        SLOT(ENDS_IN_SPACE, length > 0 && facts->first_label[length - 1] == ' '),
        SLOT(BEYOND_ASCII, !is_ascii_text(span_of(facts->first_label))),
        SLOT(HAS_TAB, strchr(facts->first_label, '\t') != NULL),
    }};
}

static void list_cases(struct facts *facts, const struct test_data *data) {
    for (int i = 0; i < data->count; i++) {
        sprintf(facts->two_digits[i], "%02d", i + 1);
        facts->cases[i] = (struct slots){{
            SLOT(CASE, i + 1), SLOT(TWO_DIGITS, facts->two_digits[i]),
            SLOT(GROUP, i == 0 && data->has_sample ? "sample" : "secret"),
            SLOT(N, data->cases[i].n), SLOT(ANSWER, text_in(&data->cases[i].answer)),
            SLOT(SCORE, (100 + i) / data->count), /* whole numbers that add up to 100 */
        }};
    }
}

static void list_protocols(struct slots *protocols) {
    static const char *const names[PROTOCOL_COUNT] = {"testlib", "kattis", "hustoj", "qduoj",
                                                      "syzoj",   "lemon",  "cms"};
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        protocols[i] = (struct slots){{SLOT(PROTOCOL, names[i])}};
}

/* The known-wrong solutions that this problem's cases can tell from a right one. */
static int list_mistakes(struct slots *mistakes, const struct plan *plan) {
    const struct {
        const char *name;
        bool is_caught;
    } all[] = {
        {"counts_from_zero", !plan->boards},
        {"wrong_count", !plan->boards},
        {"stops_early", true},
        {"detour", !plan->boards || plan->settings.exact},
        {"no_start_board", plan->boards},
        {"nul_byte", plan->boards},
        {"small_array", plan->boards && plan->largest_n >= 50},
        {"wide_label", there_is(plan->label)},
        {"wrong_total", plan->settings.style.total},
    };
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (all[i].is_caught)
            mistakes[count++] = (struct slots){{SLOT(MISTAKE, all[i].name)}};
    return count;
}

static void add_option(struct message *command, const char *option, const char *value) {
    add_name(command, option);
    add_name(command, value);
}

/* The command that marks a class on this very problem. It allows twice the time, as the tool does
 * for a judge. The whole range of P5918 is left to the tool, which tries a spread of it. */
static struct message spell_marking(const struct plan *plan) {
    const struct settings *settings = &plan->settings;
    const struct online_judge *stock = find_judge(plan->stock->judge, &(struct message){""});
    const struct settings usual = settings_of(stock);
    struct message command = join("coinshift-stress --judge ", stock->name, "");
    if (strcmp(plan->label.text, label_of(usual.format)) != 0)
        add_option(&command, "--label", quote_for_shell(plan->label.text, true).text);
    if (strcmp(settings->style.symbols, usual.style.symbols) != 0)
        add_option(&command, "--symbols", quote_for_shell(settings->style.symbols, true).text);
    if (settings->style.total)
        add_name(&command, "--total");
    if (settings->exact != usual.exact)
        add_name(&command, settings->exact ? "--exact" : "--no-exact");
    add_option(&command, "--from", say_number(plan->smallest_n).text);
    if (plan->boards || plan->largest_n != stock->max_n)
        add_option(&command, "--to", say_number(plan->largest_n).text);
    add_option(&command, "--timeout", seconds_of(2 * plan->milliseconds).text);
    add_option(&command, "--memory", say_number(plan->megabytes).text);
    if (there_is(plan->input_file))
        add_option(&command, "--input", quote_for_shell(plan->input_file.text, true).text);
    if (there_is(plan->output_file))
        add_option(&command, "--output", quote_for_shell(plan->output_file.text, true).text);
    add_name(&command, "--csv marks.csv class");
    return command;
}

void gather_facts(struct facts *facts, const struct plan *plan, const struct test_data *data) {
    const struct style *style = &plan->settings.style;
    choose_name(facts->name, plan);
    sprintf(facts->checksum, "%08lx", sum_of_settings(plan));
    facts->seconds = seconds_of(plan->milliseconds);
    facts->marking = spell_marking(plan);
    facts->file_stem = plan->input_file;
    facts->file_stem.text[suffix_of(plan->input_file.text) - plan->input_file.text] = '\0';
    describe_label(facts, &style->label);
    list_cases(facts, data);
    list_protocols(facts->protocols);

    facts->problem = (struct slots){{
        SLOT(VERSION, COINSHIFT_VERSION),
        SLOT(NAME, facts->name),
        SLOT(CHECKSUM, facts->checksum),
        SLOT(ENGLISH_TITLE, plan->english_title.text),
        SLOT(CHINESE_TITLE, plan->chinese_title.text),
        SLOT(BOARDS, plan->boards),
        SLOT(SMALLEST_N, plan->smallest_n),
        SLOT(LARGEST_N, plan->largest_n),
        SLOT(LABEL, plan->label.text),
        SLOT(SYMBOLS, style->symbols),
        SLOT(TOTAL, style->total),
        SLOT(EXACT, plan->settings.exact),
        SLOT(ANY_LEGAL_ANSWER, !plan->settings.exact),
        SLOT(WHITE, draw(facts->pieces[0], "w", style->symbols)),
        SLOT(BLACK, draw(facts->pieces[1], "b", style->symbols)),
        SLOT(EMPTY, draw(facts->pieces[5], "e", style->symbols)),
        SLOT(GAP, draw(facts->pieces[2], "ee", style->symbols)),
        SLOT(START, draw(facts->pieces[3], "wwwwbbbbee", style->symbols)),
        SLOT(GOAL,
             draw(facts->pieces[4], plan->boards ? "eewbwbwbwb" : "wbwbwbwbee", style->symbols)),
        SLOT(FILE_STEM, facts->file_stem.text),
        SLOT(SECONDS, facts->seconds.text),
        SLOT(WHOLE_SECONDS, plan->milliseconds % 1000 == 0),
        SLOT(MILLISECONDS, plan->milliseconds),
        SLOT(MEGABYTES, plan->megabytes),
        SLOT(KILOBYTES, plan->megabytes * 1024),
        SLOT(MARKING, facts->marking.text),
        SLOT(RECURSION_N, plan->stock->recursion_n),
        SLOT(RECURSION, text_in(&data->recursion)),
        LIST(CASES, facts->cases, data->count),
        LIST(SAMPLES, facts->cases, data->has_sample),
        LIST(PROTOCOLS, facts->protocols, PROTOCOL_COUNT),
        LIST(MISTAKES, facts->mistakes, list_mistakes(facts->mistakes, plan)),
    }};
    facts->label_scope = (struct scope){&facts->label, NULL};
    facts->scope = (struct scope){&facts->problem, &facts->label_scope};
}
