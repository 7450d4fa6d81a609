/* The table of judges, for people and for the scripts that must not keep a copy of it. */
#include "cli/commands.h"
#include "cli/tables.h"
#include "construct/variant.h"

static void put_judge(coinshift_output *output, const online_judge *judge) {
    coinshift_message line = {""};
    const text_format *format = &formats[find_row(FORMATS, judge->format, &line)];
    coinshift_say(&line, "%s\t%s\t%s\t%lld\t%lld\t%s\t%s\t%s\t%s\n", judge->name, judge->variant,
                  judge->format, judge->min_n, judge->max_n, judge->exact ? "true" : "false",
                  coinshift_variant_named(judge->variant)->symbols, format->label, judge->title);
    coinshift_put_text(output, line.text);
}

int run_judges(const arguments *given, coinshift_output *output, coinshift_message *why) {
    *why = given->error;
    if (!why->text[0] && given->operand_count > 1)
        coinshift_say(why, "judges takes at most one name");
    if (why->text[0])
        return COINSHIFT_BAD_INPUT;
    const int only = given->operand_count ? find_row(JUDGES, given->operands[0], why) : 0;
    if (only < 0)
        return COINSHIFT_BAD_INPUT;

    coinshift_put_text(output, "judge\tvariant\tformat\tmin\tmax\texact\tsymbols\tlabel\ttitle\n");
    for (int row = 0; judges[row].name; row++)
        if (given->operand_count == 0 || row == only)
            put_judge(output, &judges[row]);
    return COINSHIFT_OK;
}
