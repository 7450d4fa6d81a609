#include "cli/commands.h"
#include "cli/tables.h"
#include "coinshift/version.h"
#include "harness/protocol.h"

static const struct {
    option_id option;
    const char *text;
} option_lines[] = {
    {OPTION_LABEL, "      --label TEXT    start each board with TEXT; %d, %2d or %02d is the step"},
    {OPTION_SYMBOLS, "      --symbols ABC   white, black and empty, such as 'O*-'"},
    {OPTION_TOTAL, "      --total         the number of moves is the last line"},
    {OPTION_N, "  -n N                give n here, in place of an argument or an input file"},
    {OPTION_INPUT, "      --input FILE    read the values of n from FILE"},
    {OPTION_OUTPUT, "      --output FILE   write to FILE, once all the input is known to be good"},
    {OPTION_EXACT, "      --exact         demand the moves of ANS, or else coinshift's own"},
    {OPTION_NO_EXACT, "      --no-exact      take any right answer, even for ybt1327"},
    {OPTION_COUNT, "      --count         print the length and the number of shortest sequences"},
    {OPTION_ALL, "      --all           print them all, in lexicographic order"},
    {OPTION_FROM, "      --from, --to    boards of up to 24 coins, in 10_ or o*- or WB.\n"
                  "                      A board with no gap has it at the right end."},
    {OPTION_NO_SLIDES,
     "      --no-slides     a pair must jump a coin; without this, slides are legal"},
};

static void put_line(coinshift_output *output, const char *text) {
    coinshift_put_text(output, text);
    coinshift_put_text(output, "\n");
}

static void put_names(coinshift_output *output, const char *option, name_table table) {
    coinshift_message line = {""};
    coinshift_say(&line, "%-21s", option);
    say_names(&line, table);
    put_line(output, line.text);
}

static void put_protocols(coinshift_output *output) {
    put_line(output,
             "      --protocol NAME which sets the FILEs (- is stdin); the first by default:");
    for (const harness_protocol *protocol = harness_protocols; protocol->name; protocol++) {
        coinshift_message line = {""};
        coinshift_say(&line, "          %-11s %s", protocol->name, protocol->usage);
        put_line(output, line.text);
    }
}

int run_help(const arguments *given, coinshift_output *output, coinshift_message *why) {
    const unsigned long options = given->command->options;
    (void)why;
    if (!given->values[OPTION_HELP]) {
        put_line(output, "coinshift " COINSHIFT_VERSION);
        return COINSHIFT_OK;
    }
    put_line(output, "Examples:");
    put_line(output, given->command->help);
    if (options & OPTION_BIT(JUDGE))
        put_names(output, "  -j, --judge NAME", JUDGES);
    if (options & OPTION_BIT(VARIANT)) {
        put_names(output, "      --variant NAME", VARIANTS);
        put_names(output, "  -f, --format NAME", FORMATS);
    }
    for (size_t i = 0; i < sizeof option_lines / sizeof option_lines[0]; i++)
        if (options >> option_lines[i].option & 1)
            put_line(output, option_lines[i].text);
    if (given->command->run == run_check)
        put_protocols(output);
    else
        put_line(output, "  -h, --help, --version");
    if (given->command->run == run_solve)
        put_line(output,
                 "\nExit: 0 done, 1 no solution, 2 bad usage or input, 3 a failed read or write.");
    return COINSHIFT_OK;
}
