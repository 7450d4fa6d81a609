/* Keeps a hint from resting on code that has been commented out. */
#ifndef COMMENTS_H
#define COMMENTS_H

#include "tools/stress/build/build.h"

/* The text of a source in C or C++, with spaces in place of its comments, so that each line keeps
 * its number. It is empty for another language. The caller frees its bytes. */
struct buffer without_comments(const struct build *build);

#endif
