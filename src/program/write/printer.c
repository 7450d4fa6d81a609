#include "program/write/printer.h"

#include "board/row.h"
#include "construct/construct.h"

static bool make_room(struct printer *printer, long long size) {
    printer->size = size;
    printer->cells = printer->writer->needs_row ? malloc((size_t)size + 1) : NULL;
    return printer->cells || !printer->writer->needs_row;
}

static void begin(struct printer *printer, long long gap, long long length) {
    printer->gap = gap;
    printer->length = length;
    printer->step = 0;
    if (printer->writer->begin)
        printer->writer->begin(printer);
}

bool begin_answer(struct printer *printer, long long n, long long length) {
    if (!make_room(printer, 2 * n + 2))
        return false;
    if (printer->cells)
        write_start(printer->cells, n, printer->style->symbols);
    begin(printer, 2 * n + 1, length);
    return true;
}

bool begin_answer_from(struct printer *printer, const char *cells, long long length) {
    const size_t size = strlen(cells);
    if (!make_room(printer, (long long)size))
        return false;
    if (printer->cells)
        memcpy(printer->cells, cells, size + 1);
    begin(printer, strchr(cells, printer->style->symbols[EMPTY]) - cells + 1, length);
    return true;
}

void print_move(struct printer *printer, long long move) {
    printer->writer->move(printer, move);
    if (printer->cells)
        carry_pair(printer->cells, move, printer->gap, printer->style->symbols[EMPTY]);
    printer->gap = move;
    printer->step++;
}

static void print_run(struct printer *printer, const coinshift_run *run) {
    const bool at_once = printer->writer->rest_of_run && run->length > 2;
    const long long singly = at_once ? 2 : run->length;
    for (long long i = 0; i < singly && !printer->output->failed; i++)
        print_move(printer, move_of_run(run, i));
    if (at_once) {
        printer->writer->rest_of_run(printer, run);
        printer->step += run->length - 2;
        printer->gap = move_of_run(run, run->length - 1);
    }
}

void print_solution(struct printer *printer, const coinshift_solution *solution) {
    coinshift_cursor cursor = coinshift_walk(solution);
    for (const coinshift_run *run; (run = coinshift_next_run(&cursor)) != NULL;)
        print_run(printer, run);
}

void end_answer(struct printer *printer) {
    printer->writer->end(printer);
    if (printer->style->total) {
        put_number(printer->output, printer->step);
        put_text(printer->output, "\n");
    }
    free(printer->cells);
    printer->cells = NULL;
}

bool print_construction(const struct settings *settings, const struct test_case *input,
                        struct output *output) {
    struct printer printer = {settings->format->layout->writer, &settings->style, .output = output};
    coinshift_solution solution;
    if (coinshift_solve(&solution, settings->variant, input->n) != COINSHIFT_OK ||
        !begin_answer(&printer, input->n, solution.length))
        return false;
    print_solution(&printer, &solution);
    end_answer(&printer);
    return true;
}
