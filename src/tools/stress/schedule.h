/* The order in which sources are tested, and the neighbours that each may use.
 *
 * Every source is first tested alone, as a judge would, and most are done at that. One that lacks a
 * part is tested again, with the other code of its student's folder. But a neighbour that has
 * earned points alone is withheld, since it may be a classmate's program. So the second test waits
 * for the first tests of that folder. */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "tools/stress/build/build.h"
#include "tools/stress/class/roster.h"

struct schedule {
    const struct roster *roster;
    /* For each entry that is a program. */
    enum stage { UNTESTED, IN_TEST, EARNS_ALONE, FAILS_ALONE } * first_tests;
    bool *awaits_neighbours;
    bool failed; /* for lack of memory */
};

/* One test of one program. */
struct task {
    const struct entry *entry;
    bool has_rivals; /* other sources lie with it, so its score is needed even without a table */
    bool is_alone;
    struct neighbourhood around; /* unless it is alone */
};

/* Free it even if it has failed. */
struct schedule make_schedule(const struct roster *roster);
void free_schedule(struct schedule *schedule);

/* Returns false if nothing can be begun before a task that is under way has been finished. */
bool take_task(struct schedule *schedule, struct task *task);

/* Returns whether the result is the program's mark. If not, it will have another task. */
bool finish_task(struct schedule *schedule, struct task *task, bool has_earned_points,
                 bool may_need_neighbours);

#endif
