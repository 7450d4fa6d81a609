/* The files of --keep, which go into the draft of its folder. These return false, and say why, if
 * they cannot be written. */
#ifndef KEEP_H
#define KEEP_H

#include "tools/stress/report/rows.h"
#include "tools/stress/report/saving.h"

/* Puts by the input of a failed run, its output and a right answer, until its row is known. */
bool keep_run(struct saving *reports, const struct roster *roster, const struct entry *source,
              const struct exam *exam, struct message *why);

/* Gives a row that does not pass its report, and its run. In a class each has a subfolder. */
bool keep_row(struct saving *reports, const struct roster *roster, const struct marked_row *row,
              struct message *why);

#endif
