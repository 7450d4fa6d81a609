/* The usual mistakes in a beginner's program. Each entry has the name of the sentence to print, and
 * then only what differs from the textbook's program. changes.h shows that program, and explains
 * the fields. */
#include "program/check/changes.h"

const struct change usual_changes[] = {
    /* Where the recursion stops */
    {MISSES_BASE_CASE, .base_k = NEVER},
    {MISSES_BASE_CASE, .base_k = 3, .base_case = {NO_STEP}},
    {MISSES_BASE_CASE, .base_k = 2},
    {BASE_CASE_ELSEWHERE, .base_k = 3},
    {BASE_CASE_ELSEWHERE, .base_k = 5},
    {BASE_CASE_ELSEWHERE, .base_k = 6},
    {BASE_CASE_IS_EMPTY, .base_case = {NO_STEP}},
    {ONLY_BASE_CASE, .level = {ALL_BASE_MOVES}},

    /* A return, an else or a pair of braces that is missing */
    {GOES_ON_AFTER_BASE_CASE, .base_case = {ALL_BASE_MOVES, SOLVE_K_MINUS_1}},
    {GOES_ON_AFTER_BASE_CASE, .base_case = {ALL_BASE_MOVES, SECOND_MOVE}},
    {GOES_ON_AFTER_BASE_CASE, .base_case = {ALL_BASE_MOVES, SECOND_MOVE, SOLVE_K_MINUS_1}},
    {GOES_ON_AFTER_BASE_CASE,
     .base_case = {ALL_BASE_MOVES, FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1}},
    {GOES_ON_AFTER_BASE_CASE,
     .base_case = {ALL_BASE_MOVES, FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1}, .or_less = true},
    {BASE_CASE_AT_EVERY_K, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1, ALL_BASE_MOVES}},
    {BASE_CASE_AT_EVERY_K, .level = {FIRST_MOVE, SECOND_MOVE, ALL_BASE_MOVES, SOLVE_K_MINUS_1},
     .base_case = {NO_STEP}},
    {BASE_CASE_AT_EVERY_K, .level = {ALL_BASE_MOVES, FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1}},

    /* The smaller call */
    {ONLY_ONE_LEVEL, .level = {FIRST_MOVE, SECOND_MOVE}},
    {ONLY_ONE_LEVEL, .level = {FIRST_MOVE, SECOND_MOVE, MOVE_K_MINUS_1}},
    {ONLY_ONE_LEVEL, .level = {FIRST_MOVE, SECOND_MOVE, ALL_BASE_MOVES}},
    {SMALLER_K_FIRST, .level = {SOLVE_K_MINUS_1, FIRST_MOVE, SECOND_MOVE}},
    {SMALLER_K_FIRST, .level = {FIRST_MOVE, SOLVE_K_MINUS_1, SECOND_MOVE}},
    /* This is a loop that counts k up to n, with the base case's moves after it. */
    {SMALLER_K_FIRST, .main = {SOLVE_N, ALL_BASE_MOVES},
     .level = {SOLVE_K_MINUS_1, FIRST_MOVE, SECOND_MOVE}, .base_case = {NO_STEP}},
    {CALLS_TWICE, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1, SOLVE_K_MINUS_1}},
    {STARTS_TOO_LOW, .main = {SOLVE_N_MINUS_1}},
    {K_STAYS, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K}},
    {K_FALLS_BY_TWO, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_2}, .or_less = true},
    {K_FALLS_BY_TWO, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_2}},
    {K_GROWS, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_K_PLUS_1}},
    {N_IN_CALL, .level = {FIRST_MOVE, SECOND_MOVE, SOLVE_N_MINUS_1}},

    /* The order of the moves */
    {MOVES_ARE_SWAPPED, .level = {SECOND_MOVE, FIRST_MOVE, SOLVE_K_MINUS_1}},
    {BASE_MOVES_ARE_SWAPPED, .base_case = {BASE_2, BASE_1, BASE_3, BASE_4, BASE_5}},
    {BASE_MOVES_ARE_SWAPPED, .base_case = {BASE_1, BASE_3, BASE_2, BASE_4, BASE_5}},
    {BASE_MOVES_ARE_SWAPPED, .base_case = {BASE_1, BASE_2, BASE_4, BASE_3, BASE_5}},
    {BASE_MOVES_ARE_SWAPPED, .base_case = {BASE_1, BASE_2, BASE_3, BASE_5, BASE_4}},
    {BASE_MOVES_ARE_SWAPPED, .base_case = {BASE_1, BASE_4, BASE_3, BASE_2, BASE_5}},

    /* A move that is left out. SUSPECT_MOVE is the one where the answer leaves the textbook. */
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .level = {SECOND_MOVE, SOLVE_K_MINUS_1}},
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .level = {FIRST_MOVE, SOLVE_K_MINUS_1}},
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .base_case = {BASE_2, BASE_3, BASE_4, BASE_5}},
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .base_case = {BASE_1, BASE_3, BASE_4, BASE_5}},
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .base_case = {BASE_1, BASE_2, BASE_4, BASE_5}},
    {MOVE_IS_MISSING, .in = SUSPECT_MOVE, .base_case = {BASE_1, BASE_2, BASE_3, BASE_5}},

    /* The formulas of the cells */
    {FORMULA_IS_WRONG, .in = SUSPECT_MOVE, .lift = SHIFTED, .up_to = 8},
    {FORMULA_IS_WRONG, .in = SUSPECT_MOVE, .lift = OTHER_MULTIPLE, .up_to = 2},
    {TARGET_IS_WRONG, .in = SUSPECT_MOVE, .drop = SHIFTED, .up_to = 2},
    {N_IN_ONE_MOVE, .in = SUSPECT_MOVE, .lift = N_FOR_K},
    {N_IN_ONE_MOVE, .in = SUSPECT_MOVE, .drop = N_FOR_K, .rows_of_proof = 2},
    {N_IN_ONE_MOVE, .in = SUSPECT_MOVE, .lift = N_FOR_K, .drop = N_FOR_K},
    {N_IN_MOVES, .in = LEVEL_MOVES, .lift = N_FOR_K, .drop = N_FOR_K},
    {CELLS_ARE_SHIFTED, .in = EVERY_MOVE, .lift = SHIFTED, .up_to = 1},
    {CELLS_ARE_SHIFTED, .in = EVERY_MOVE, .lift = SHIFTED, .drop = SHIFTED, .up_to = 1},
    {CELLS_ARE_SHIFTED, .in = LEVEL_MOVES, .lift = SHIFTED, .up_to = 1},
    {CELLS_ARE_SHIFTED, .in = BASE_MOVES, .lift = SHIFTED, .up_to = 1},

    /* The variable that holds the gap's place */
    {GAP_STARTS_WRONG, .in = OPENING_MOVE, .drop = SHIFTED, .up_to = 2},
    {GAP_STARTS_AT_LEFT, .in = OPENING_MOVE, .drop = FIXED_CELL, .up_to = 1},
    {GAP_IS_RECORDED_WRONGLY, .in = TRAIL_MOVES, .drop = SHIFTED, .up_to = 2},
    {GAP_IS_NOT_FOLLOWED, .in = EVERY_MOVE, .drop = LAST_TWO_CELLS},

    /* How a pair is carried */
    {ONE_COIN_MOVES, .move = {COPY_LEFT, CLEAR_LEFT}, .rows_of_proof = 1},
    {ONE_COIN_MOVES, .move = {COPY_RIGHT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {PAIR_VANISHES, .move = {CLEAR_LEFT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {COIN_VANISHES, .move = {COPY_LEFT, CLEAR_LEFT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {COIN_VANISHES, .move = {COPY_RIGHT_TO_LEFT, CLEAR_LEFT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {COIN_VANISHES, .move = {COPY_RIGHT, CLEAR_LEFT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {COIN_IS_DOUBLED, .move = {COPY_LEFT, COPY_LEFT_TO_RIGHT, CLEAR_LEFT, CLEAR_RIGHT},
     .rows_of_proof = 1},
    {COIN_IS_DOUBLED, .move = {COPY_RIGHT_TO_LEFT, COPY_RIGHT, CLEAR_LEFT, CLEAR_RIGHT},
     .rows_of_proof = 1},
    {PAIR_STAYS, .move = {COPY_LEFT, COPY_RIGHT}, .rows_of_proof = 1},
    {COIN_STAYS, .move = {COPY_LEFT, COPY_RIGHT, CLEAR_LEFT}, .rows_of_proof = 1},
    {COIN_STAYS, .move = {COPY_LEFT, COPY_RIGHT, CLEAR_RIGHT}, .rows_of_proof = 1},
    {THREE_CELLS_MOVE,
     .move = {COPY_LEFT, COPY_RIGHT, COPY_THIRD, CLEAR_LEFT, CLEAR_RIGHT, CLEAR_THIRD}},
    {THREE_CELLS_MOVE, .move = {COPY_LEFT, COPY_RIGHT, SWAP_THIRD, CLEAR_LEFT, CLEAR_RIGHT}},
    {GAP_IS_CLEARED, .move = {CLEAR_GAP}},
    {ROW_NEVER_CHANGES, .move = {NO_EDIT}},
    {MOVE_IS_LOST, .on_a_copy = true},
    {MOVE_IS_LOST, .on_a_copy = true, .in = TRAIL_MOVES, .drop = LAST_TWO_CELLS},

    /* When the row is printed */
    {PRINTS_EACH_COIN, .move = {COPY_LEFT, CLEAR_LEFT, PRINT_HALFWAY, COPY_RIGHT, CLEAR_RIGHT},
     .rows_of_proof = 2},
    /* Printing before each move looks like this: the start row twice, and no last row. */
    {PRINTS_BEFORE_MOVING, .main = {PRINT_ROW, SOLVE_N},
     .base_case = {BASE_1, BASE_2, BASE_3, BASE_4}},
    {PRINTS_START_TWICE, .main = {PRINT_ROW, SOLVE_N}},
    {PRINTS_MOVES_TWICE, .level = {FIRST_MOVE, PRINT_ROW, SECOND_MOVE, PRINT_ROW, SOLVE_K_MINUS_1},
     .base_case = {BASE_1, PRINT_ROW, BASE_2, PRINT_ROW, BASE_3, PRINT_ROW, BASE_4, PRINT_ROW,
                   BASE_5, PRINT_ROW}},
    {PRINTS_GOAL_TWICE, .main = {SOLVE_N, PRINT_ROW}},
    {PRINTS_AT_EACH_K, .level = {PRINT_ROW, FIRST_MOVE, SECOND_MOVE, SOLVE_K_MINUS_1},
     .base_case = {PRINT_ROW, ALL_BASE_MOVES}},
    {PRINTS_AT_EACH_K, .level = {FIRST_MOVE, SECOND_MOVE, PRINT_ROW, SOLVE_K_MINUS_1}},
};

const size_t usual_change_count = COUNT_OF(usual_changes);
