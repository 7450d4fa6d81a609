/* Learns a judge's puzzle and format from its sample answer. */
#ifndef IDENTIFY_H
#define IDENTIFY_H

#include "program/problems/judges.h"

enum {
    SKIPPED_ABOVE,
    JOINED_LINES,
    SKIPPED_BELOW,
    ODD_LABEL,
    OTHER_LABEL,
    OTHER_VARIANT,
    OTHER_MOVES,
    NOTE_KINDS
};

/* The options that reproduce a sample. */
struct identity {
    const struct online_judge *judge; /* NULL unless it says all of the rest */
    const coinshift_variant *variant;
    const struct format *format;
    char label[MAX_LABEL + 1]; /* empty for the format's own */
    char symbols[4];           /* empty for the variant's own */
    bool total;
    long long largest_n;              /* of its cases */
    uint64_t hash;                    /* of the file */
    struct message notes[NOTE_KINDS]; /* on what was skipped or guessed; most are empty */
};

/* BAD_INPUT: the sample is not right, or no options express it. */
coinshift_status identify(struct source source, struct identity *identity, struct message *why);

/* The same for a file, or for stdin. */
coinshift_status identify_file(const char *path, struct identity *identity, struct message *why);

/* As words for a shell. `any_utf8` is as for quote_for_shell. */
struct message spell_options(const struct identity *identity, bool any_utf8);

format_guesser guess_format;

#endif
