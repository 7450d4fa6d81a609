#include "board/load.h"

#include "construct/variant.h"

#include <stdlib.h>
#include <string.h>

bool coinshift_board_load(coinshift_board *board, const char *cells, const char *symbols) {
    const size_t size = strlen(cells);
    memset(board, 0, sizeof *board);
    board->cells = (char *)malloc(size + 1);
    if (!board->cells)
        return false;
    memcpy(board->cells, cells, size + 1);
    memcpy(board->symbols, symbols, sizeof board->symbols);
    board->size = (long long)size;
    board->gap = strchr(cells, symbols[COINSHIFT_EMPTY]) - cells + 1;
    board->slides = true;
    return true;
}
