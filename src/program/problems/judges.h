/* The problems, the table of judges, and looking things up by name. */
#ifndef JUDGES_H
#define JUDGES_H

#include "program/layouts/layouts.h"

extern const struct problem coin_puzzles, baggage, letter_pairs, go_stones;

/* The last has no name. */
extern const struct online_judge judges[];

/* These take a name in any letter case, and a judge's number alone. If there is none such, they
 * return NULL and list the valid names. */
const struct online_judge *find_judge(const char *name, struct message *why);
const coinshift_variant *find_variant(const char *name, struct message *why);
const struct format *find_format(const struct problem *problem, const char *name,
                                 struct message *why);

struct message variant_names(void);

/* The format of a judge's own answers. */
const struct format *format_of(const struct online_judge *judge);

/* What --judge alone gives. */
struct settings settings_of(const struct online_judge *judge);

/* The judge's range. With no judge, it is that of the first with this variant and layout. */
struct range usual_range(const struct settings *settings);

#endif
