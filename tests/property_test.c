/* Random walks in every format, whole and with one corruption, against a naive checker. */
#include "program/problems/judges.h"
#include "support/naive.h"
#include "support/testing.h"

#include <errno.h>

enum { MOST_N = 9, MOST_MOVES = 64, TEXT_SIZE = 8192, ROW_SIZE = 2 * MOST_N + 3 };
typedef enum { MOVES, ARROWS, BOARDS, STEPS, TRACE, FORMATS } layout;
static const char *const labels[FORMATS] = {"", "", "", "step%2d:", "step %d:"};

typedef struct {
    const naive_variant *variant;
    layout format;
    int n;
    char row[ROW_SIZE], goal[ROW_SIZE];
    int played;
} game;

static void restart(game *at) {
    naive_start(at->variant, at->n, at->row);
    naive_goal(at->variant, at->n, at->goal);
    at->played = 0;
}

static bool play(game *at, long long move) {
    const bool legal = naive_move(at->row, at->variant->symbols[2], at->variant->slides, move);
    at->played += legal;
    return legal;
}

static bool at_goal(const game *at) {
    return strcmp(at->row, at->goal) == 0;
}

static int gap_in(const game *at, const char *row) {
    return (int)(strcspn(row, at->variant->symbols + 2) + 1);
}

/* Wanders off, comes back the same way, then solves. */
static int random_walk(game *at, uint64_t *seed, int *moves) {
    int gaps[MOST_MOVES];
    int count = 0;
    restart(at);
    for (int tries = random_below(seed, 2) * random_below(seed, 4); tries > 0; tries--) {
        gaps[count] = gap_in(at, at->row);
        moves[count] = 1 + random_below(seed, 2 * at->n + 1);
        count += play(at, moves[count]);
    }
    for (int back = count; back > 0;)
        moves[count++] = gaps[--back];
    coinshift_solution solution;
    coinshift_solve(&solution, coinshift_variant_named(at->variant->name), at->n);
    coinshift_cursor cursor = coinshift_walk(&solution);
    for (long long move; (move = coinshift_next_move(&cursor)) != 0;)
        moves[count++] = (int)move;
    return count;
}

static int print_label(const game *at, int step, char *text) {
    if (at->format == BOARDS)
        return 0;
    return sprintf(text, at->format == STEPS ? "step%2d:" : "step %d:", step);
}

static void print_walk(game *at, const int *moves, int count, char *text) {
    restart(at);
    if (at->format == MOVES)
        text += sprintf(text, "%d\n", count);
    for (int i = 0; i <= count; i++) {
        const int gap = gap_in(at, at->row);
        if (at->format >= BOARDS) {
            text += print_label(at, i, text);
            text += sprintf(text, "%s\n", at->row);
        } else if (i < count && at->format == ARROWS) {
            text += sprintf(text, "%d,%d-->%d,%d\n", moves[i], moves[i] + 1, gap, gap + 1);
        } else if (i < count) {
            text += sprintf(text, "%d ", moves[i]);
        }
        assert_true(i == count || play(at, moves[i]));
    }
}

/* A number is well formed if printing its value gives it back. */
static bool naive_number(const char *token, long long *value) {
    char again[32];
    errno = 0;
    *value = strtoll(token, NULL, 10);
    sprintf(again, "%lld", *value);
    return errno == 0 && strcmp(again, token) == 0;
}

static enum outcome naive_moves(game *at, char *text) {
    const char *token = strtok(text, " \n");
    long long count, move;
    if (!token || !naive_number(token, &count))
        return WRONG_FORMAT;
    if (count < 0 || count > 100 * at->n + 10000)
        return WRONG_ANSWER;
    for (; count > 0; count--) {
        token = strtok(NULL, " \n");
        if (!token || !naive_number(token, &move))
            return WRONG_FORMAT;
        if (!play(at, move))
            return WRONG_ANSWER;
    }
    token = strtok(NULL, " \n");
    if (token && (at_goal(at) || naive_number(token, &move)))
        return WRONG_FORMAT;
    return at_goal(at) ? ACCEPTED : WRONG_ANSWER;
}

static enum outcome naive_arrow(game *at, const char *line) {
    const int gap = gap_in(at, at->row);
    long long cells[4];
    char again[128];
    if (sscanf(line, "%lld,%lld-->%lld,%lld", cells, cells + 1, cells + 2, cells + 3) != 4)
        return WRONG_FORMAT;
    sprintf(again, "%lld,%lld-->%lld,%lld", cells[0], cells[1], cells[2], cells[3]);
    if (strcmp(again, line) != 0)
        return WRONG_FORMAT;
    const bool right = cells[1] == cells[0] + 1 && cells[2] == gap && cells[3] == gap + 1;
    return right && play(at, cells[0]) ? ACCEPTED : WRONG_ANSWER;
}

static enum outcome naive_row(game *at, const char *line, int step) {
    char label[16] = "";
    const size_t length = (size_t)print_label(at, step, label);
    if (strncmp(line, label, length) != 0)
        return WRONG_FORMAT;
    const char *row = line + length;
    if (strlen(row) != strlen(at->row) || strspn(row, at->variant->symbols) != strlen(row))
        return WRONG_FORMAT;
    const bool right = (step == 0 || play(at, gap_in(at, row))) && strcmp(row, at->row) == 0;
    return right ? ACCEPTED : WRONG_ANSWER;
}

static bool only_blanks(const char *text) {
    return text[strspn(text, " \n")] == '\0';
}

/* `rest` is set to what follows the goal. */
static enum outcome naive_lines(game *at, char *text, const char **rest) {
    enum outcome outcome = ACCEPTED;
    for (int step = 0; outcome == ACCEPTED && !at_goal(at); step++) {
        if (only_blanks(text))
            return step == 0 ? WRONG_FORMAT : WRONG_ANSWER;
        char *line = text;
        size_t length = strcspn(line, "\n");
        text += length + (line[length] != '\0');
        while (length > 0 && line[length - 1] == ' ')
            length--;
        line[length] = '\0';
        outcome = at->format == ARROWS ? naive_arrow(at, line) : naive_row(at, line, step);
    }
    *rest = text;
    return outcome;
}

static enum outcome naive_check(game *at, char *text) {
    const char *rest = "";
    restart(at);
    const enum outcome outcome =
        at->format == MOVES ? naive_moves(at, text) : naive_lines(at, text, &rest);
    if (outcome != ACCEPTED)
        return outcome;
    if (at->variant->extra_moves >= 0 && at->played > at->n + at->variant->extra_moves)
        return WRONG_ANSWER;
    return only_blanks(rest) ? ACCEPTED : WRONG_FORMAT;
}

static struct verdict real_check(const game *at, const char *text) {
    const struct format format = {.layout = at->format == MOVES    ? &moves_layout
                                            : at->format == ARROWS ? &arrows_layout
                                                                   : &boards_layout};
    struct settings settings = {.problem = &coin_puzzles,
                                .variant = coinshift_variant_named(at->variant->name),
                                .format = &format};
    struct message why;
    struct case_list cases = {0};
    assert_true(make_style(&settings.style, labels[at->format], at->variant->symbols, false, &why));
    assert_int_equal(add_case(&cases, &(struct test_case){.n = at->n}, &why), COINSHIFT_OK);
    const struct verdict verdict =
        check_output(&settings, &cases, source_of_bytes(text, strlen(text)), NULL, NULL);
    free(cases.bytes);
    return verdict;
}

/* Changes, inserts or deletes a byte, drops the rest of a line, or cuts the text short. */
static void corrupt(char *text, uint64_t *seed) {
    static const char bytes[] = "0123456789 \n-_o*,x";
    char *at = text + random_below(seed, (int)strlen(text));
    const char byte = bytes[random_below(seed, sizeof bytes - 1)];
    const int kind = random_below(seed, 6);
    const char *kept = kind == 0 ? at : kind == 1 ? at + 1 : at + strcspn(at + 1, "\n") + 1;
    if (kind <= 2)
        memmove(at + (kind == 0), kept, strlen(kept) + 1);
    if (kind == 0 || kind > 2)
        *at = (char)(kind == 3 ? '\0' : byte);
}

static game random_game(uint64_t *seed, char *text) {
    int moves[MOST_MOVES];
    game at = {.variant = &naive_variants[random_below(seed, NAIVE_VARIANTS)]};
    at.format = (layout)random_below(seed, FORMATS);
    at.n = 4 + random_below(seed, MOST_N - 3);
    print_walk(&at, moves, random_walk(&at, seed, moves), text);
    return at;
}

static void legal_walks_are_read_back(void **state) {
    uint64_t seed = 3;
    for (int round = 0; round < 5000; round++) {
        char text[TEXT_SIZE];
        const game at = random_game(&seed, text);
        const bool too_long =
            at.variant->extra_moves >= 0 && at.played > at.n + at.variant->extra_moves;
        const struct verdict verdict = real_check(&at, text);
        char length[48];
        sprintf(length, too_long ? "reaches the goal in %d," : "%d moves", at.played);
        assert_int_equal(verdict.outcome, too_long ? WRONG_ANSWER : ACCEPTED);
        assert_non_null(strstr(verdict.message.text, length));
    }
}

static void a_corruption_gets_the_naive_verdict(void **state) {
    uint64_t seed = 4;
    int seen[JURY_FAULT + 1] = {0};
    for (int round = 0; round < 60000; round++) {
        char text[TEXT_SIZE], scratch[TEXT_SIZE];
        game at = random_game(&seed, text);
        corrupt(text, &seed);
        const struct verdict verdict = real_check(&at, text);
        if (verdict.outcome != naive_check(&at, memcpy(scratch, text, strlen(text) + 1)))
            fail_msg("%s, n = %d:\n%s\ngot %s", at.variant->name, at.n, text, verdict.message.text);
        seen[verdict.outcome]++;
    }
    for (int outcome = ACCEPTED; outcome <= WRONG_FORMAT; outcome++)
        assert_true(seen[outcome] > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legal_walks_are_read_back),
        cmocka_unit_test(a_corruption_gets_the_naive_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
