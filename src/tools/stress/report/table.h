/* The table of --csv. These return false, and say why, if they fail. */
#ifndef TABLE_H
#define TABLE_H

#include "tools/stress/exam.h"

/* Finds out before the run whether the table could be saved, without replacing any other file. */
bool can_save_table(const char *path, struct message *why);

/* A row, with its end, in memory that the caller frees; or NULL. */
char *spell_row(const struct exam *exam, const char *student);

/* An earlier table is kept under another name. */
bool save_table(const char *path, char *const *rows, size_t count, struct message *why);

#endif
