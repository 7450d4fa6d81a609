/* Baggage: its samples, its checker against an exhaustive search, and what a wrong answer is told.
 */
#include "support/checking.h"
#include "support/shell.h"

static void the_samples_are_answered_and_accepted(void **state) {
    EXPECT(
        {"echo 5 | coinshift --judge baggage", 0, "8 to -1\n3 to 8\n6 to 3\n0 to 6\n9 to 0\n", ""},
        {"coinshift -j p6892 3", 0, "2 to -1\n5 to 2\n3 to -3\n", ""},
        {"coinshift -j baggage -f boards 3", 0,
         "......BABABA\n....ABB..ABA\n....ABBBAA..\n..AAABBB....\n", ""},
        {"printf '%s to %s\\n' 10 -1 3 10 14 3 7 14 0 7 11 0 4 11 15 4 | coinshift check -j "
         "baggage -n 8",
         0, "", "ok 8 moves, the minimum"},
        {"seq 3 300 > in; coinshift -j baggage < in 2>/dev/null | coinshift check -j baggage in -",
         0, "", "ok 298 cases, each a minimum"},
        {"coinshift -j baggage 1234567 2>/dev/null | coinshift check -j baggage -n 1234567", 0, "",
         "ok 1234567 moves"},
        {"coinshift -j baggage -f boards 30 | tail -n 1 | tr -s .AB", 0, ".AB.\n", ""},
        {"coinshift -j baggage 1000000000000 | head -n 3", 0,
         "1999999999998 to -1\n3 to 1999999999998\n1999999999994 to 3\n",
         "outside baggage's range"});
}

enum { MOST_N = 9 };

struct walk {
    int n;
    char cells[4 * MOST_N + 1]; /* cell c is at c + 2n - 1 */
    int moves[MOST_N][2];
    int sorted, within; /* answers found, and those that use no cell left of -1 */
    int unsorted;
};

static int equal_neighbours(const char *cells) {
    int count = 0;
    for (; *cells; cells++)
        count += cells[0] != '.' && cells[0] == cells[1];
    return count;
}

static void judge_walk(struct walk *walk) {
    char n[8], answer[200], *end = answer;
    int leftmost = 0;
    sprintf(n, "%d", walk->n);
    for (int i = 0; i < walk->n; i++) {
        end += sprintf(end, "%d to %d\n", walk->moves[i][0], walk->moves[i][1]);
        leftmost = walk->moves[i][1] < leftmost ? walk->moves[i][1] : leftmost;
    }
    const bool sorted =
        equal_neighbours(walk->cells) == 2 * walk->n - 2 && strstr(walk->cells, "AB");
    assert_int_equal(verdict_of("baggage", n, answer).outcome, sorted ? ACCEPTED : WRONG_ANSWER);
    walk->sorted += sorted;
    walk->unsorted += !sorted;
    walk->within += sorted && leftmost >= -1;
}

/* The goal has 2n - 2 equal neighbours, and a move makes at most two. Every last move is
 * judged, so that the checker also sees answers that are wrong only there. */
static void extend(struct walk *walk, int made) {
    char *cells = walk->cells;
    if (made == walk->n) {
        judge_walk(walk);
        return;
    }
    if (equal_neighbours(cells) + 2 * (walk->n - made) < 2 * walk->n - 2)
        return;
    for (int from = 0; cells[from + 1]; from++) {
        for (int to = 0; cells[to + 1] && !memchr(cells + from, '.', 2); to++) {
            if (memcmp(cells + to, "..", 2) != 0)
                continue;
            walk->moves[made][0] = from - 2 * walk->n + 1;
            walk->moves[made][1] = to - 2 * walk->n + 1;
            memcpy(cells + to, cells + from, 2);
            memset(cells + from, '.', 2);
            extend(walk, made + 1);
            memcpy(cells + from, cells + to, 2);
            memset(cells + to, '.', 2);
        }
    }
}

static void every_shortest_answer_is_accepted_and_no_other(void **state) {
    static const int all[MOST_N + 1] = {[3] = 1, 1, 1, 1, 9, 16, 32};
    static const int within[MOST_N + 1] = {[3] = 0, 1, 1, 1, 2, 16, 32};
    int unsorted = 0;
    for (int n = 3; n <= MOST_N; n++) {
        struct walk walk = {.n = n};
        for (int i = 0; i < 4 * n; i++)
            walk.cells[i] = (i < 2 * n ? ".." : "BA")[i % 2];
        extend(&walk, 0);
        assert_int_equal(walk.sorted, all[n]);
        assert_int_equal(walk.within, within[n]);
        unsorted += walk.unsorted;
    }
    assert_true(unsorted > 1000);
}

#define EDITED(filter, status, message)                                                            \
    { "coinshift -j baggage 5 | " filter " | coinshift check -j baggage -n 5", status, "", message }

static void a_wrong_answer_is_told_why(void **state) {
    EXPECT(EDITED("awk '{ printf \" %s \\r\\n\\n\", $0 }'", 0, "ok "),
           EDITED("sed 2s/3/7/", 1, "line 2: cells 7 and 8 hold \"B.\"; a move must lift two bags"),
           EDITED("sed 2s/8/9/", 1,
                  "line 2: cells 9 and 10 hold \".A\"; the bags must go to two empty"),
           EDITED("sed 2s/8/7/", 1, "cells 7 and 8 hold \"B.\"; the bags must go"),
           EDITED("sed 1s/-1/-10/", 1, "cell -10 is off the board; expected -9 to 9"),
           EDITED("sed 1s/8/10/", 1, "cell 10 is off the board"),
           EDITED("sed 5d", 1, "line 4: the answer stops short of the goal, after 4 moves"),
           EDITED("{ echo 1 to -9; echo -9 to 1; cat; }", 1,
                  "line 5: the bags are not sorted after 5 moves"),
           EDITED("sed '3s/to/too/'", 2, "line 3: found \"too\" after the number, not \"to\""),
           EDITED("{ echo 5; cat; }", 2, "line 1: found \"8\" after the number"),
           EDITED("sed '5s/ to 0//'", 2, "ends early"), EDITED("sed 5p", 2, "after the answer"),
           EDITED("sed d", 2, "the output is empty"));
}

static void what_does_not_apply_is_refused(void **state) {
    EXPECT({"coinshift -j baggage 2", 2, "", "from 3 to 1000000000000, but found \"2\""},
           {"coinshift -j baggage --variant tait 5", 2, "", "--variant does not apply to baggage"},
           {"coinshift -j baggage -f boards --total 5", 2, "", "--total does not apply to baggage"},
           {"coinshift -j baggage -f svg 5", 2, "", "the valid names are: moves boards\n"},
           {"coinshift replay -j baggage 5 8", 2, "", "replay does not apply to baggage"},
           {"coinshift search -j baggage 5", 2, "", "search does not apply to baggage"},
           {"coinshift check -j baggage --exact -n 5", 3, "", "--exact does not apply"},
           {"coinshift check -j baggage -f boards -n 5", 3, "", "cannot be checked"},
           {"coinshift validate -j baggage -n 100", 0, "", ""},
           {"coinshift validate -j baggage -n 101", 1, "", "3 to 100"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_are_answered_and_accepted),
        cmocka_unit_test(every_shortest_answer_is_accepted_and_no_other),
        cmocka_unit_test(a_wrong_answer_is_told_why),
        cmocka_unit_test(what_does_not_apply_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
