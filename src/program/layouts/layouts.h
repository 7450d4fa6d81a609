/* The layouts of the coin puzzles. */
#ifndef LAYOUTS_H
#define LAYOUTS_H

#include "program/check/check.h"
#include "program/write/printer.h"

extern const struct layout moves_layout, arrows_layout, boards_layout, explain_layout,
    recursion_layout, svg_layout;

/* Like the check of moves_layout, but any sequence that reaches the goal will do. `counted` tells
 * whether the text got as far as a valid count. */
bool replay_moves(const struct case_check *check, bool *counted, struct fault *fault);

#endif
