/* What a program is made of, and the way from its command line to one command:
 *
 *     words -> arguments -> settings -> command
 *
 * coinshift, coinshift-stress and coinshift-kit all go this way. */
#ifndef COMMAND_H
#define COMMAND_H

#include "program/cli/options.h"
#include "program/problems/judges.h"

/* All that a command is told. */
struct request {
    const struct program *program;
    const struct command *command;
    const char *typed_name; /* of the program */
    struct arguments given;
    struct settings settings;
    long long sample_n;   /* the largest n in the sample of --like, or 0 */
    uint64_t sample_hash; /* of that file, or 0 */
    struct message note;  /* what the user should know about how the options were read */
};

/* Who reads the messages. A harness gets English in ASCII, unless --lang is given. */
enum audience { A_PERSON, A_HARNESS, EITHER };

/* Whether a command works with a judge, which may be NULL, and a format. If not, it says why. */
typedef bool format_filter(const struct command *command, const struct online_judge *judge,
                           const struct format *format, struct message *why);

/* For a command that checks answers, and for one that prints moves which no construction made. */
format_filter can_be_checked, writes_any_moves;

struct command {
    const char *name;
    const struct sentence *help; /* what --help says above the options */
    const struct option *const *options;
    /* Returns the exit status. Whatever it says in `why` goes to stderr, after its output. */
    int (*run)(const struct request *request, struct output *output, struct message *why);

    /* The rest may be left out. */
    const char *default_format; /* in place of the variant's own */
    format_filter *takes;
    enum audience (*audience)(const struct arguments *given);
    /* Reports bad options in its own way, and returns the exit status. */
    int (*refuse)(const struct arguments *given, struct message why);
    /* Whether a word that starts with a dash is an operand all the same. */
    bool (*is_operand)(const char *word);
};

struct program {
    const char *name;
    const struct command *const *commands; /* the default first, and NULL last */
};

/* The whole of a main. Returns the exit status. */
int run_program(const struct program *program, int argc, char **argv);

/* A line on stderr, in the program's name. */
void complain(struct message message);

/* The same after "note:". An empty message is not told. */
void tell_note(struct message note);

/* The steps of run_program. */

/* Reads on past an error, since a checker must report even that by its protocol. Reorders argv. */
void parse_arguments(struct arguments *parsed, const struct program *program, int argc,
                     char **argv);

/* The option that a word which starts with a dash names, or NULL. */
const struct option *find_option(const struct program *program, const char *word);

/* Whether each option is known, has its value, and applies to the command. */
bool options_are_valid(const struct request *request, struct message *why);

/* Follows --lang, or else the locale. */
void choose_language(const struct arguments *given, enum audience audience);

/* Fills in the settings and the note. */
coinshift_status resolve_settings(struct request *request, struct message *why);

void put_help(const struct request *request, struct output *output);

#endif
