/* One line on a terminal that shows how far the work has come. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "program/text/message.h"

void show_progress(struct message text);

/* Call it before anything else is printed. */
void clear_progress(void);

#endif
