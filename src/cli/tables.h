/* The formats and the judges. Each table ends with a row that has no name. */
#ifndef COINSHIFT_TABLES_H
#define COINSHIFT_TABLES_H

#include "check/answer.h"
#include "write/printer.h"

typedef struct {
    const char *name;
    const coinshift_writer *writer;
    const coinshift_reader *reader; /* NULL: it is only for people */
    const char *label;
    unsigned long options; /* those of --label, --symbols and --total that apply */
    long long max_n;
    bool one_case;
} text_format;

typedef struct {
    const char *name;
    const char *variant;
    const char *format;
    long long min_n, max_n;
    bool exact; /* it compares text */
    const char *title;
} online_judge;

typedef enum { VARIANTS, FORMATS, JUDGES } name_table;

extern const text_format formats[];
extern const online_judge judges[];

/* Appends a table's names, each after a space. */
void say_names(coinshift_message *message, name_table table);

/* The row with that name in any letter case. If there is none it lists the names, and returns -1.
 */
int find_row(name_table table, const char *name, coinshift_message *why);

#endif
