/* Solutions of the coin-moving puzzles. Cells are numbered from 1, and a move is the number of
 * the left cell of the pair that it lifts. */
#ifndef COINSHIFT_SOLUTION_H
#define COINSHIFT_SOLUTION_H

#ifdef __cplusplus
extern "C" {
#endif

#define COINSHIFT_MAX_N 1000000000000LL

/* The values are also the program's exit statuses. */
typedef enum {
    COINSHIFT_OK = 0,
    COINSHIFT_NO_SOLUTION = 1,
    COINSHIFT_BAD_INPUT = 2,
    COINSHIFT_FAILED = 3 /* an allocation, a read or a write */
} coinshift_status;

typedef struct coinshift_variant coinshift_variant;

/* Private. Two moves that take turns, each advancing by its own stride. */
typedef struct {
    long long first[2];
    long long stride[2];
    long long length;
} coinshift_run;

/* Holds no pointer: copy it freely, and there is nothing to free. */
typedef struct {
    long long length; /* the number of moves */
    /* The rest is private. */
    int run_count;
    coinshift_run runs[16];
} coinshift_solution;

/* Private. */
typedef struct {
    const coinshift_solution *solution;
    int run;
    long long index;
} coinshift_cursor;

/* "fjoi", "classic", "classic-shortest" or "tait", in any letter case; NULL for another name. */
const coinshift_variant *coinshift_variant_named(const char *name);

/* Takes constant time and space. BAD_INPUT: the variant is NULL, or n is not in
 * 1..COINSHIFT_MAX_N. Unless the result is OK, the solution has no moves. */
coinshift_status coinshift_solve(coinshift_solution *solution, const coinshift_variant *variant,
                                 long long n);

/* A cursor before the first move. The solution must outlive it. */
coinshift_cursor coinshift_walk(const coinshift_solution *solution);

/* The next move, or 0 after the last. Takes constant time. */
long long coinshift_next_move(coinshift_cursor *cursor);

#ifdef __cplusplus
}
#endif

#endif
