/* Writes tables of files into the setter's folder, and takes them back after a failure. */
#ifndef DELIVERY_H
#define DELIVERY_H

#include "tools/kit/packages.h"
#include "tools/kit/template.h"
#include "tools/system/system.h"

/* After a failure, nothing more is written. */
struct delivery {
    const char *folder;
    struct strings made; /* the files and folders, oldest first */
    bool failed, is_in_use;
    int error; /* the failure's errno */
};

/* Makes the folder. It fails if that is not empty. */
void begin_delivery(struct delivery *delivery, const char *folder);

void deliver(struct delivery *delivery, const struct file *files, const struct scope *scope);

/* After a failure or an interruption, it removes all that was made, and says why. */
coinshift_status finish_delivery(struct delivery *delivery, struct message *why);

#endif
