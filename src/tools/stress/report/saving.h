/* How the table and the folder of reports are saved. Each is written whole as a draft. The draft
 * then takes the plain name, and the earlier one is kept under the first free name, such as
 * marks-1.csv. Nothing is ever replaced, even if several runs save at once. */
#ifndef SAVING_H
#define SAVING_H

#include "tools/stress/jobs/files.h"

struct saving {
    enum { OF_TABLE, OF_REPORTS } kind;
    struct path path; /* empty if nothing is to be saved; afterwards, where it is */
    bool may_move;    /* nobody chose its name, so it takes another if that one cannot be had */
    bool is_second;   /* another run is filling that folder, so it takes another name */

    int mode;          /* the permissions of the earlier one, which the new one takes */
    struct path room;  /* a hidden folder for the draft, or an empty path until it is made */
    struct path draft; /* in the room */
};

/* These return false, and say why, if they fail. */

/* Finds out before the run whether it could be saved. */
bool plan_saving(struct saving *saving, struct message *why);

/* Makes the room and names the draft, unless that is done. The draft of the reports is made too, as
 * an empty folder. */
bool begin_draft(struct saving *saving, struct message *why);

bool save_draft(struct saving *saving, struct message *why);

/* Removes a draft that has not been saved. */
void drop_draft(struct saving *saving);

#endif
