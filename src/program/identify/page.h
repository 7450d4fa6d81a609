/* What a web page puts around a sample, and what it does to the sample's lines. */
#ifndef PAGE_H
#define PAGE_H

#include "program/identify/sample.h"

/* Whether it is a code fence, or a heading such as "### 说明", "【提示】" or "HINT". */
bool is_heading(struct span line);

/* Whether it is a heading above a sample, or above a sample's input or output. */
bool announces_sample(struct span line);

/* Whether it is a heading above an output alone. */
bool announces_output(struct span line);

/* Whether the line holds this number and no other, as "7" and "step=7" do. */
bool holds_only(struct span line, long long number);

bool holds_number(struct span line, long long number);

bool has_html(struct span line);

/* The rest is in joined.c. */

/* If the line is an answer whose lines were joined with spaces, turns those spaces back into line
 * breaks, and returns the answer's first line. Otherwise it returns the line as it is. */
struct line split_joined(struct sample *sample, struct line line);

/* Undoes that. */
void rejoin(struct sample *sample, struct line line);

/* The number that a line has in the user's file, which is not split. */
long long number_in_file(const struct sample *sample, long long number);

#endif
