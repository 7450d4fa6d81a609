#include "cli/commands.h"

#define PUZZLE_OPTIONS                                                                             \
    (OPTION_BIT(JUDGE) | OPTION_BIT(VARIANT) | OPTION_BIT(FORMAT) | STYLE_OPTIONS | OPTION_BIT(N))

static const char solve_help[] =
    "  echo 4 | coinshift                       Luogu P5918's answer\n"
    "  coinshift --judge p1259 7                the textbook's boards\n"
    "  coinshift -f explain 4                   each move in words\n"
    "  ./mine < 1.in | coinshift check -j p1259 1.in -    what is wrong with mine?\n"
    "\n"
    "Usage: coinshift [solve] [OPTION...] [-n N | N...]   with no N, read stdin\n"
    "       coinshift check|validate|replay|search|judges --help\n";

static const char check_help[] =
    "  ./mine < 1.in | coinshift check --judge p1259 1.in -\n"
    "  echo 7 | ./mine | coinshift check --judge p1259 -n 7\n"
    "\n"
    "Usage: coinshift check [OPTION...] FILE...     judge OUT by replaying it\n"
    "Exit (testlib): 0 ok, 1 wrong answer, 2 wrong format, 3 the jury's fault.\n";

static const char validate_help[] =
    "  coinshift validate --judge p5918 1.in\n"
    "\n"
    "Usage: coinshift validate --judge NAME [--protocol kattis] [FILE]\n"
    "Checks that an input file is one n in the judge's range and a newline.\n"
    "Exit: 0 valid, 1 invalid; with --protocol kattis, 42 and 43.\n";

static const char replay_help[] =
    "  coinshift replay 4 1 4 8 6 9\n"
    "  echo 4 | ./mine | coinshift replay -f explain 4\n"
    "\n"
    "Usage: coinshift replay [OPTION...] N [MOVE...]\n"
    "Plays your moves and prints them, as trace by default. With no MOVE it reads\n"
    "the moves format from stdin. Exit: 0 goal reached, 1 not, 2 bad input.\n";

static const char search_help[] =
    "  coinshift search --variant tait --count 8\n"
    "  coinshift search --from BWBWBW --to WWWBBB -f trace\n"
    "\n"
    "Usage: coinshift search [OPTION...] N                    N is at most 12\n"
    "       coinshift search [OPTION...] --from BOARD --to BOARD\n"
    "Finds a shortest sequence by exhaustive search; prints moves by default.\n";

static const char judges_help[] =
    "  coinshift judges p1259\n"
    "\n"
    "Usage: coinshift judges [NAME]\n"
    "Prints each judge's settings, or one judge's, as a tab-separated table.\n";

const command commands[] = {
    {"solve", run_solve, PUZZLE_OPTIONS | OPTION_BIT(INPUT) | OPTION_BIT(OUTPUT), solve_help},
    {"check", run_check,
     PUZZLE_OPTIONS | OPTION_BIT(EXACT) | OPTION_BIT(NO_EXACT) | OPTION_BIT(PROTOCOL), check_help},
    {"validate", run_validate, OPTION_BIT(N) | OPTION_BIT(JUDGE) | OPTION_BIT(PROTOCOL),
     validate_help},
    {"replay", run_replay, PUZZLE_OPTIONS, replay_help},
    {"search", run_search,
     PUZZLE_OPTIONS | OPTION_BIT(COUNT) | OPTION_BIT(ALL) | OPTION_BIT(FROM) | OPTION_BIT(TO) |
         OPTION_BIT(NO_SLIDES),
     search_help},
    {"judges", run_judges, 0, judges_help},
    {0},
};
