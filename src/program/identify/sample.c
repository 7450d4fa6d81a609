#include "program/identify/sample.h"

#include "board/row.h"
#include "program/text/style.h"
#include "program/text/unicode.h"

/* Tidies a line in place, and returns its new length. Bytes that are not UTF-8 may be a label in
 * another encoding, so such a line only loses its trailing blanks. */
static size_t tidy_line(char *line, size_t length) {
    const bool utf8 = is_utf8((struct span){line, length});
    size_t kept = 0;
    size_t visible = 0;
    for (size_t at = 0; at < length;) {
        const struct character next =
            utf8 ? first_character((struct span){line + at, length - at})
                 : (struct character){(unsigned char)line[at] < 0x80 ? line[at] : -1, 1};
        if (next.code == NO_BREAK_SPACE) {
            line[kept++] = ' ';
        } else if (next.code != BYTE_ORDER_MARK) {
            memmove(line + kept, line + at, next.length);
            kept += next.length;
            if (!is_space(line[kept - 1]) && next.code != IDEOGRAPHIC_SPACE && next.code != CTRL_Z)
                visible = kept;
        }
        at += next.length;
    }
    return visible;
}

static void tidy(struct sample *sample, struct span raw) {
    struct decoder decoder = {.source = source_of_bytes(raw.text, raw.length)};
    char *line = sample->text;
    size_t length = 0;
    for (int byte = 0, previous = 0; byte != EOF; previous = byte) {
        byte = decode_byte(&decoder);
        if (byte != '\n' && byte != '\r' && byte != EOF) {
            line[length++] = (char)byte;
        } else if (byte != '\n' || previous != '\r') {
            length = tidy_line(line, length);
            char symbols[4];
            if (length > sample->longest_row && start_row_in((struct span){line, length}, symbols))
                sample->longest_row = length;
            line[length] = '\n';
            line += length + 1;
            length = 0;
        }
    }
    sample->length = (size_t)(line - sample->text);
}

coinshift_status read_sample(struct sample *sample, struct source source, struct message *why) {
    const size_t most = source.file || source.size > MAX_SAMPLE ? MAX_SAMPLE + 1 : source.size + 1;
    char *raw = malloc(most);
    const size_t size = raw ? read_source(&source, raw, most) : 0;
    /* Two bytes of UTF-16 become at most three of UTF-8. */
    *sample = (struct sample){.text = raw ? malloc(size + size / 2 + 4) : NULL,
                              .hash = add_to_hash(0, (struct span){raw, size})};
    coinshift_status status = COINSHIFT_OK;
    if (!sample->text)
        status = GIVE_UP(why, OUT_OF_MEMORY);
    else if (source.failed)
        status = GIVE_UP(why, CANNOT_READ_INPUT, reason_for(source.error));
    else if (size > MAX_SAMPLE)
        status = REFUSE(why, SAMPLE_TOO_LARGE, MAX_SAMPLE_MB);
    else
        tidy(sample, (struct span){raw, size});
    free(raw);
    return status;
}

struct line line_at(struct span rest, long long number) {
    for (; take_prefix(&rest, span_of("\n")); number++)
        continue;
    const char *end = memchr(rest.text, '\n', rest.length);
    return (struct line){{rest.text, end ? (size_t)(end - rest.text) : 0}, number, rest};
}

struct line first_line(const struct sample *sample) {
    return line_at((struct span){sample->text, sample->length}, 1);
}

struct line line_after(struct line line) {
    return line_at(span_after(line.rest, line.text.length), line.number);
}

/* How many times the byte before `end` is repeated, leftwards. */
static size_t run_before(struct span line, size_t end) {
    size_t start = end;
    while (start > 0 && line.text[start - 1] == line.text[end - 1])
        start--;
    return end - start;
}

long long start_row_in(struct span line, char symbols[4]) {
    if (run_before(line, line.length) != 2)
        return 0;
    const size_t gap = line.length - 2;
    const size_t n = run_before(line, gap);
    if (n == 0 || run_before(line, gap - n) < n) /* the label may end in more white coins */
        return 0;
    symbols[WHITE] = line.text[gap - n - 1];
    symbols[BLACK] = line.text[gap - 1];
    symbols[EMPTY] = line.text[gap];
    symbols[3] = '\0';
    return are_valid_symbols(symbols) ? (long long)n : 0;
}

size_t width_of_repeated_cells(struct span line) {
    if (count_numbers(line) > 0) /* such as the input 111000 */
        return 0;
    for (size_t width = 1; width <= 3; width++) {
        for (size_t at = 0; at + 6 * width <= line.length; at++) {
            const char *one = line.text + at;
            const char *other = one + 3 * width;
            if (!is_space(*one) && !is_space(*other) && memcmp(one, other, width) != 0 &&
                memcmp(one, one + width, 2 * width) == 0 &&
                memcmp(other, other + width, 2 * width) == 0)
                return width;
        }
    }
    return 0;
}

bool ends_like_row(struct span line) {
    enum { SHORTEST_ROW = 8, SYMBOLS = 3 };
    long last[SHORTEST_ROW] = {0};
    size_t count = 0, kinds = 0;
    for (; line.length > 0; line = span_after(line, first_character(line).length))
        if (!is_space(line.text[0]))
            last[count++ % SHORTEST_ROW] = first_character(line).code;
    for (size_t i = 0; i < SHORTEST_ROW; i++) {
        size_t first = 0;
        while (last[first] != last[i])
            first++;
        kinds += first == i;
    }
    return count >= SHORTEST_ROW && kinds <= SYMBOLS;
}

bool resembles_arrow(struct span line) {
    long long cell;
    return take_integer(&line, &cell) && take_prefix(&line, span_of(",")) &&
           take_integer(&line, &cell) && memchr(line.text, ',', line.length);
}

bool take_number(struct span *line, long long *number) {
    while (line->length > 0 && is_space(line->text[0]))
        *line = span_after(*line, 1);
    return take_integer(line, number);
}

long long count_numbers(struct span line) {
    long long count = 0;
    for (long long number; take_number(&line, &number);)
        count++;
    return line.length == 0 ? count : 0;
}
