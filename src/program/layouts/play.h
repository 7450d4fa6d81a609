/* What the readers of the coin puzzles' layouts share. */
#ifndef PLAY_H
#define PLAY_H

#include "program/check/referee.h"
#include "program/layouts/layouts.h"

/* Carries the pieces of one case from the reader to the referee, up to the goal. */
typedef bool case_player(struct reader *reader, struct referee *referee, struct fault *fault);

/* Sets up a referee, has the case played, and judges its length and its moves. */
bool referee_case(case_player *play, const struct case_check *check, struct summary *summary,
                  struct fault *fault);

/* In a layout with a line for each move, a case ends at the goal, or with a total after it. */
bool end_lines(struct reader *reader, const struct referee *referee, struct fault *fault);

#endif
