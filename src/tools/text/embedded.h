/* Files that the build has put into a tool, with embed.sh. */
#ifndef EMBEDDED_H
#define EMBEDDED_H

struct embedded_file {
    const char *name; /* NULL after the last */
    const unsigned char *text;
};

#endif
