/* The recursion itself: down, the smaller puzzle, and up again. */
#include "construct/construct.h"

static void make_moves(const struct move *moves, const struct listener *listener) {
    for (; moves->cell != 0; moves++)
        listener->move(listener->context, *moves);
}

void coinshift_recurse(struct stretch stretch, const struct listener *listener) {
    const struct level level = stretch.rule(stretch);
    listener->enter(listener->context, stretch, &level);
    make_moves(level.down, listener);
    if (level.rest.rule)
        coinshift_recurse(level.rest, listener);
    if (level.up[0].cell != 0)
        listener->resume(listener->context, stretch);
    make_moves(level.up, listener);
}
