/* The fast writer against the plain one, and both against printf. */
#include "program/layouts/layouts.h"
#include "program/write/series.h"
#include "support/naive.h"
#include "support/testing.h"

static struct output output;

static void begin_capture(void) {
    FILE *file = tmpfile();
    assert_non_null(file);
    open_output(&output, file);
}

static char *end_capture(void) {
    assert_true(flush_output(&output));
    return slurp(output.file, NULL);
}

static void expect_same_and_free(char *one, char *other) {
    assert_true(strcmp(one, other) == 0); /* assert_string_equal would print megabytes */
    free(one);
    free(other);
}

static void expect_fast_as_plain(const struct series *series, long long rows) {
    begin_capture();
    put_records(&output, series, rows);
    char *fast = end_capture();
    begin_capture();
    put_records_plainly(&output, series, 0, rows);
    expect_same_and_free(fast, end_capture());
}

/* Crosses each power of ten, and a carry through all the leading digits below it, both ways. */
static void the_fast_writer_matches_across_every_roll_over(void **state) {
    static const long long strides[][2] = {{4, -4}, {-4, 4}, {-1, -2}, {1, 2}};
    enum { ROWS = 70001 };
    for (long long power = 10; power <= COINSHIFT_MAX_N; power *= 10) {
        for (size_t s = 0; s < COUNT_OF(strides); s++) {
            struct series series = {.column_count = 2};
            for (int i = 0; i < 2; i++) {
                const long long stride = strides[s][i];
                const long long below = (i + 1) * power - llabs(stride) * (ROWS / 2) - 3;
                const long long lowest = below < 1 ? 1 : below;
                series.columns[i] = (struct column){
                    i ? "-->" : " ", stride > 0 ? lowest : lowest - stride * (ROWS - 1), stride};
            }
            expect_fast_as_plain(&series, ROWS);
        }
    }
}

static void the_fast_writer_stops_anywhere_in_a_block(void **state) {
    static const long long lengths[] = {0,     1,     9999,  10000, 10001,
                                        10002, 10003, 19999, 20000, 20001};
    const struct series series = {{{" ", 100009998, 4}, {" ", 900000001, -4}}, 2};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        expect_fast_as_plain(&series, lengths[i]);
}

static char *by_printf(const coinshift_variant *variant, long long n, bool arrows) {
    coinshift_solution solution;
    FILE *file = tmpfile();
    coinshift_solve(&solution, variant, n);
    coinshift_cursor cursor = coinshift_walk(&solution);
    if (!arrows)
        fprintf(file, "%lld\n", solution.length);
    for (long long i = 1, gap = 2 * n + 1; i <= solution.length; i++) {
        const long long move = coinshift_next_move(&cursor);
        if (arrows)
            fprintf(file, "%lld,%lld-->%lld,%lld\n", move, move + 1, gap, gap + 1);
        else
            fprintf(file, "%lld%c", move, i == solution.length ? '\n' : ' ');
        gap = move;
    }
    return slurp(file, NULL);
}

static void whole_solutions_match_printf(void **state) {
    static const long long sizes[] = {4, 5, 6, 7, 8, 11, 12, 15, 16, 19, 500, 345678};
    const struct style style = {.symbols = "10_"};
    for (int i = 0; i < 2 * NAIVE_VARIANTS; i++) {
        const coinshift_variant *variant = coinshift_variant_named(naive_variants[i / 2].name);
        const bool arrows = i % 2;
        struct printer printer = {arrows ? arrows_layout.writer : moves_layout.writer, &style,
                                  .output = &output};
        for (size_t k = 0; k < COUNT_OF(sizes); k++) {
            begin_capture();
            coinshift_solution solution;
            coinshift_solve(&solution, variant, sizes[k]);
            assert_true(begin_answer(&printer, sizes[k], solution.length));
            print_solution(&printer, &solution);
            end_answer(&printer);
            expect_same_and_free(end_capture(), by_printf(variant, sizes[k], arrows));
        }
    }
}

static void nothing_is_lost_at_the_end_of_the_buffer(void **state) {
    enum { SIZE = OUTPUT_SIZE };
    static const size_t firsts[] = {SIZE - 1, SIZE, SIZE + 1, 3 * (size_t)SIZE};
    static char text[3 * SIZE + 3];
    uint64_t seed = 2;
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)('a' + random_below(&seed, 26));
    for (size_t i = 0; i < COUNT_OF(firsts); i++) {
        begin_capture();
        put_bytes(&output, text, firsts[i]);
        put_bytes(&output, text + firsts[i], 2);
        char *found = end_capture();
        assert_int_equal(strlen(found), firsts[i] + 2);
        assert_memory_equal(found, text, firsts[i] + 2);
        free(found);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fast_writer_matches_across_every_roll_over),
        cmocka_unit_test(the_fast_writer_stops_anywhere_in_a_block),
        cmocka_unit_test(whole_solutions_match_printf),
        cmocka_unit_test(nothing_is_lost_at_the_end_of_the_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
