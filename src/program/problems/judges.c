#include "program/problems/judges.h"

#include "construct/construct.h"

#include <string.h>

const struct online_judge judges[] = {
    {"p5918", "Luogu P5918 (FJOI 2015)", &coin_puzzles, &coinshift_fjoi, "moves", 3, 200000,
     .seconds = 1, .cxx_standard = 14},
    {"bzoj4139", "BZOJ 4139 (FJOI 2015)", &coin_puzzles, &coinshift_fjoi, "moves", 3, 200000,
     .seconds = 10, .megabytes = 128, .cxx_standard = 14},
    {"p1259", "Luogu P1259", &coin_puzzles, &coinshift_classic, "boards", 4, 100, .seconds = 1,
     .cxx_standard = 14},
    {"ybt1327", "ybt 1327", &coin_puzzles, &coinshift_classic, "steps", 4, 100, .exact = true,
     .largest_tested_n = 9, .seconds = 1, .megabytes = 64, .cxx_standard = 14},
    {"baggage", "Baggage (ICPC World Finals 2014 A)", &baggage, NULL, "moves", 3, 100, .seconds = 1,
     .cxx_standard = 20},
    {"p6892", "Luogu P6892 (Baggage)", &baggage, NULL, "moves", 3, 100, .seconds = 1,
     .cxx_standard = 14},
    {"cses2427", "CSES 2427 (Letter Pair Move Game)", &letter_pairs, NULL, "boards", 1, 100,
     .seconds = 1, .megabytes = 512, .cxx_standard = 20},
    {"abc361d", "AtCoder ABC361 D (Go Stone Puzzle)", &go_stones, NULL, "count", 2, 14,
     .seconds = 2, .megabytes = 1024, .cxx_standard = 20},
    {0},
};

static struct message judge_names(void) {
    struct message names = nothing();
    for (const struct online_judge *judge = judges; judge->name; judge++)
        add_name(&names, judge->name);
    return names;
}

struct message variant_names(void) {
    struct message names = nothing();
    for (const coinshift_variant *const *variant = coinshift_variants; *variant; variant++)
        add_name(&names, (*variant)->name);
    return names;
}

static struct message format_names(const struct format *formats) {
    struct message names = nothing();
    for (const struct format *format = formats; format->name; format++)
        add_name(&names, format->name);
    return names;
}

const struct online_judge *find_judge(const char *name, struct message *why) {
    for (const struct online_judge *judge = judges; judge->name; judge++) {
        const char *number = strpbrk(judge->name, "0123456789");
        if (same_name(judge->name, name) || (number && same_name(number, name)))
            return judge;
    }
    *why = SAY(UNKNOWN_JUDGE, quote(span_of(name)).text, judge_names().text);
    return NULL;
}

const coinshift_variant *find_variant(const char *name, struct message *why) {
    const coinshift_variant *variant = coinshift_variant_named(name);
    if (!variant)
        *why = SAY(UNKNOWN_VARIANT, quote(span_of(name)).text, variant_names().text);
    return variant;
}

const struct format *find_format(const struct problem *problem, const char *name,
                                 struct message *why) {
    for (const struct format *format = problem->formats; format->name; format++)
        if (same_name(format->name, name))
            return format;
    *why = SAY(UNKNOWN_FORMAT, quote(span_of(name)).text, format_names(problem->formats).text);
    return NULL;
}

const struct format *format_of(const struct online_judge *judge) {
    struct message unused;
    return find_format(judge->problem, judge->format, &unused);
}

struct settings settings_of(const struct online_judge *judge) {
    struct settings settings = {judge, judge->problem, judge->variant, format_of(judge),
                                .exact = judge->exact};
    struct message unused;
    make_style(&settings.style, label_of(settings.format), own_symbols(&settings), false, &unused);
    return settings;
}

struct range usual_range(const struct settings *settings) {
    const struct online_judge *judge = settings->judge;
    for (const struct online_judge *other = judges; !judge && other->name; other++)
        if (other->variant == settings->variant &&
            format_of(other)->layout == settings->format->layout)
            judge = other;
    return judge ? (struct range){.first = judge->min_n, .last = judge->max_n}
                 : (struct range){.first = settings->variant->least_n, .last = 100};
}
