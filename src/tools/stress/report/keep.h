/* The files of --keep, which go into the draft of its folder. These return false, and say why, if
 * they cannot be written. */
#ifndef KEEP_H
#define KEEP_H

#include "tools/stress/report/rows.h"
#include "tools/stress/report/saving.h"

/* Writes a failed run's input.txt, output.txt and answer.txt, while the run's files still exist. */
bool keep_run(struct saving *reports, const struct roster *roster, const struct entry *source,
              const struct exam *exam, struct message *why);

/* Writes report.txt for a row that does not pass, beside the files of its failed run. In a class,
 * they go into a subfolder that is named after the row. */
bool keep_row(struct saving *reports, const struct roster *roster, const struct marked_row *row,
              struct message *why);

#endif
