/* A picture with a row of coins for each step. It brings its own background, so that it reads the
 * same on light and dark pages, and uses no style sheet, which some sites strip. */
#include "board/row.h"
#include "program/layouts/layouts.h"

#include <stdarg.h>

/* In pixels. */
enum { CELL = 28, RADIUS = 11, ROW_HEIGHT = 58, LEFT = 76, RIGHT = 16, TOP = 46, BOTTOM = 28 };

#define INK "#24292f"
#define FAINT "#57606a"
#define ACCENT "#d1480b"

#ifdef __GNUC__
__attribute__((format(printf, 2, 3)))
#endif
static void
draw(struct printer *printer, const char *format, ...) {
    char element[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(element, sizeof element, format, arguments);
    va_end(arguments);
    put_text(printer->output, element);
}

static long long left_edge(long long cell) {
    return LEFT + (cell - 1) * CELL;
}

static long long row_middle(long long step) {
    return TOP + step * ROW_HEIGHT;
}

static void begin_picture(struct printer *printer) {
    const long long width = left_edge(printer->size + 1) + RIGHT;
    const long long height = row_middle(printer->length) + BOTTOM;
    draw(printer,
         "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%lld\" height=\"%lld\" "
         "viewBox=\"0 0 %lld %lld\" role=\"img\" font-family=\"sans-serif\">\n",
         width, height, width, height);
    draw(printer, "<title>%lld coins, %lld move%s</title>\n", printer->size - 2, printer->length,
         printer->length == 1 ? "" : "s");
    draw(printer, "<rect width=\"%lld\" height=\"%lld\" rx=\"8\" fill=\"#f3efe6\"/>\n", width,
         height);
    for (long long cell = 1; cell <= printer->size; cell++)
        draw(printer,
             "<text x=\"%lld\" y=\"22\" font-size=\"11\" text-anchor=\"middle\" fill=\"" FAINT
             "\">%lld</text>\n",
             left_edge(cell) + CELL / 2, cell);
}

static void draw_row(struct printer *printer) {
    const long long y = row_middle(printer->step);
    draw(printer, "<text x=\"10\" y=\"%lld\" font-size=\"12\" fill=\"" INK "\">step %lld</text>\n",
         y + 4, printer->step);
    for (long long cell = 1; cell <= printer->size; cell++) {
        const char symbol = printer->cells[cell - 1];
        const char *paint = "fill=\"none\" stroke=\"#a8a296\" stroke-dasharray=\"2 3\"";
        if (symbol == printer->style->symbols[WHITE])
            paint = "fill=\"#fff\" stroke=\"" INK "\"";
        else if (symbol == printer->style->symbols[BLACK])
            paint = "fill=\"" INK "\"";
        draw(printer, "<circle cx=\"%lld\" cy=\"%lld\" r=\"%d\" %s/>\n", left_edge(cell) + CELL / 2,
             y, RADIUS, paint);
    }
}

/* Rings the pair, and draws an arrow to where it lies in the next row. */
static void draw_move(struct printer *printer, long long move) {
    const long long y = row_middle(printer->step);
    const long long from = left_edge(move + 1);
    const long long to = left_edge(printer->gap + 1);
    const long long tip = y + ROW_HEIGHT - RADIUS + 1;
    draw_row(printer);
    draw(printer, "<g fill=\"none\" stroke=\"" ACCENT "\" stroke-width=\"2\" "
                  "stroke-linejoin=\"round\">\n");
    draw(printer, "<rect x=\"%lld\" y=\"%lld\" width=\"%d\" height=\"%d\" rx=\"%d\"/>\n",
         left_edge(move), y - CELL / 2, 2 * CELL, CELL, CELL / 2);
    draw(printer, "<path d=\"M%lld %lldV%lldH%lldV%lldm-4 -6l4 6l4 -6\"/>\n</g>\n", from,
         y + CELL / 2, y + ROW_HEIGHT / 2 - 1, to, tip);
}

static void end_picture(struct printer *printer) {
    draw_row(printer);
    put_text(printer->output, "</svg>\n");
}

static const struct writer writer = {
    .needs_row = true, .begin = begin_picture, .move = draw_move, .end = end_picture};

const struct layout svg_layout = {
    .print = print_construction, .writer = &writer, .one_case = true, .max_n = 50};
