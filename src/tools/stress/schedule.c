/* schedule.h explains the two tests that a source may get. */
#include "tools/stress/schedule.h"

#include <stdlib.h>

struct schedule make_schedule(const struct roster *roster) {
    struct schedule schedule = {roster, calloc(roster->count, sizeof(enum stage)),
                                .awaits_neighbours = calloc(roster->count, sizeof(bool))};
    schedule.failed = !schedule.first_tests || !schedule.awaits_neighbours;
    return schedule;
}

void free_schedule(struct schedule *schedule) {
    free(schedule->first_tests);
    free(schedule->awaits_neighbours);
}

/* A rival is another source in the same student's folder. Sources that are named on the command
 * line are all each other's rivals. */
static bool is_rival(const struct roster *roster, size_t index, size_t other) {
    const struct entry *entries = roster->entries;
    return other != index && entries[other].kind == PROGRAM &&
           (entries[index].is_operand || entries[other].outermost == entries[index].outermost);
}

static bool are_rivals_tested(const struct schedule *schedule, size_t index) {
    for (size_t i = 0; i < schedule->roster->count; i++)
        if (is_rival(schedule->roster, index, i) &&
            (schedule->first_tests[i] == UNTESTED || schedule->first_tests[i] == IN_TEST))
            return false;
    return true;
}

static struct task task_for(struct schedule *schedule, size_t index, bool is_alone) {
    const struct roster *roster = schedule->roster;
    const struct entry *entry = &roster->entries[index];
    struct task task = {entry, .is_alone = is_alone};
    task.around.is_students_folder = entry->outermost != index;
    if (task.around.is_students_folder)
        task.around.folder = path_of(roster->entries[entry->outermost].path);
    else if (entry->is_operand)
        task.around.folder = folder_of(entry->path);
    for (size_t i = 0; i < roster->count; i++) {
        if (!is_rival(roster, index, i))
            continue;
        task.has_rivals = true;
        if (!is_alone && schedule->first_tests[i] == EARNS_ALONE)
            schedule->failed |=
                !add_string(&task.around.withheld, real_path(roster->entries[i].path).text);
    }
    return task;
}

bool take_task(struct schedule *schedule, struct task *task) {
    for (size_t i = 0; !schedule->failed && i < schedule->roster->count; i++) {
        if (schedule->roster->entries[i].kind != PROGRAM)
            continue;
        if (schedule->first_tests[i] == UNTESTED) {
            schedule->first_tests[i] = IN_TEST;
            *task = task_for(schedule, i, true);
            return true;
        }
        if (schedule->awaits_neighbours[i] && are_rivals_tested(schedule, i)) {
            schedule->awaits_neighbours[i] = false;
            *task = task_for(schedule, i, false);
            return true;
        }
    }
    return false;
}

bool finish_task(struct schedule *schedule, struct task *task, bool has_earned_points,
                 bool may_need_neighbours) {
    const size_t index = (size_t)(task->entry - schedule->roster->entries);
    free_strings(&task->around.withheld);
    if (!task->is_alone)
        return true;
    schedule->first_tests[index] = has_earned_points ? EARNS_ALONE : FAILS_ALONE;
    schedule->awaits_neighbours[index] = may_need_neighbours;
    return !may_need_neighbours;
}
