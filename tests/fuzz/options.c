/* The readers of option values. A '|' parts a label from symbols, or one board from another. */
#include "fuzz.h"
#include "search/search.h"
#include "text/style.h"

#include <limits.h>

static void fuzz_style(const char *label, const char *symbols) {
    coinshift_message why = {""};
    coinshift_style style;
    char text[COINSHIFT_LABEL_ROOM];
    if (coinshift_style_init(&style, label, symbols, false, &why))
        require(coinshift_expand_label(&style.label, LLONG_MAX, text) <= sizeof text);
    else
        require_safe(&why);
}

static void fuzz_puzzle(const char *from, const char *to, bool slides) {
    coinshift_message why = {""};
    coinshift_puzzle puzzle;
    coinshift_paths paths;
    char cells[COINSHIFT_MAX_COINS + 3];
    if (coinshift_parse_puzzle(&puzzle, from, to, slides, &why) != COINSHIFT_OK) {
        require_safe(&why);
        return;
    }
    coinshift_spell_position(&puzzle, puzzle.from, puzzle.symbols, cells);
    require(strncmp(cells, from, strlen(from)) == 0);
    if (puzzle.coins <= 10) {
        require(coinshift_search(&paths, &puzzle, NULL) == COINSHIFT_NO_SOLUTION ||
                paths.count > 0);
        coinshift_free_paths(&paths);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *first = string_of(data, size);
    char *bar = strchr(first, '|');
    if (bar)
        *bar = '\0';
    fuzz_style(first, bar ? bar + 1 : "o*-");
    fuzz_puzzle(first, bar ? bar + 1 : first, size % 2);
    free(first);
    return 0;
}
