#include "cli/tables.h"

#include "cli/arguments.h"
#include "construct/variant.h"
#include "input/cases.h"
#include "text/name.h"

#include <string.h>

#define BOARD_FORMAT(name, label)                                                                  \
    {                                                                                              \
        name, &coinshift_boards_writer, &coinshift_boards_reader, label, STYLE_OPTIONS,            \
            COINSHIFT_MAX_PRINTED_N, false                                                         \
    }

const text_format formats[] = {
    {"moves", &coinshift_moves_writer, &coinshift_moves_reader, "", 0, COINSHIFT_MAX_N, false},
    BOARD_FORMAT("boards", ""),
    BOARD_FORMAT("steps", "step%2d:"),
    BOARD_FORMAT("trace", "step %d:"),
    {"arrows", &coinshift_arrows_writer, &coinshift_arrows_reader, "", OPTION_BIT(TOTAL),
     COINSHIFT_MAX_N, false},
    {"explain", &coinshift_explain_writer, NULL, "", OPTION_BIT(SYMBOLS), COINSHIFT_MAX_PRINTED_N,
     false},
    {"svg", &coinshift_svg_writer, NULL, "", 0, 50, true},
    {0},
};

const online_judge judges[] = {
    {"p5918", "fjoi", "moves", 3, 200000, false, "Luogu P5918 (FJOI 2015)"},
    {"bzoj4139", "fjoi", "moves", 3, 200000, false, "BZOJ 4139 (FJOI 2015)"},
    {"p1259", "classic", "boards", 4, 100, false, "Luogu P1259"},
    {"ybt1327", "classic", "steps", 4, 100, true, "ybt 1327"},
    {0},
};

static const char *name_in(name_table table, int row) {
    if (table == VARIANTS)
        return coinshift_variants[row] ? coinshift_variants[row]->name : NULL;
    return table == FORMATS ? formats[row].name : judges[row].name;
}

void say_names(coinshift_message *message, name_table table) {
    for (int row = 0; name_in(table, row); row++)
        coinshift_say(message, " %s", name_in(table, row));
}

int find_row(name_table table, const char *name, coinshift_message *why) {
    static const char *const kinds[] = {
        [VARIANTS] = "variant", [FORMATS] = "format", [JUDGES] = "judge"};
    for (int row = 0; name_in(table, row); row++)
        if (coinshift_same_name(name_in(table, row), name))
            return row;
    coinshift_say(why, "unknown %s %s; the valid names are:", kinds[table],
                  coinshift_quote(name, strlen(name)).text);
    say_names(why, table);
    return -1;
}
