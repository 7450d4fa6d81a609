/* The coin puzzles: any variant, in any of these formats. */
#include "program/problems/judges.h"

static const struct format formats[] = {
    {"moves", .layout = &moves_layout},
    {"boards", .layout = &boards_layout},
    {"steps", .layout = &boards_layout, .label = "step%2d:"},
    {"trace", .layout = &boards_layout, .label = "step %d:"},
    {"arrows", .layout = &arrows_layout},
    {"explain", .layout = &explain_layout},
    {"recursion", .layout = &recursion_layout},
    {"svg", .layout = &svg_layout},
    {0},
};

const struct problem coin_puzzles = {.formats = formats, .has_variants = true};
