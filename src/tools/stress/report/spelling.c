#include "tools/stress/report/spelling.h"

#include "tools/stress/report/report.h"
#include "tools/stress/sentences/causes.inc"

#include <stdlib.h>
#include <string.h>

/* The sentence is filled in here, and not by SAY, since an aside may be longer than a message. */
static void add_in_brackets(struct buffer *text, const struct buffer *aside) {
    struct span closing = span_of(wording(IN_BRACKETS));
    if (aside->size == 0)
        return;
    add_bytes(text, closing.text, span_before(closing, "{").length);
    add_text(text, text_in(aside));
    skip_past(&closing, "}");
    add_text(text, closing.text);
}

static enum colour colour_of(enum grade grade) {
    if (grade == PASSED)
        return GREEN;
    return grade == SEVERAL_ATTEMPTS ? YELLOW : RED;
}

void add_screen_line(struct buffer *text, const struct marked_row *row, bool with_score) {
    const struct mark *mark = &row->mark;
    const bool passed = mark->grade == PASSED;
    char score[MAX_DIGITS] = "  -  ";
    if (mark->score != NO_SCORE)
        snprintf(score, sizeof score, "%3d  ", mark->score);
    add_text(text, join(with_score ? score : "", show_name(name_of_row(row).text).text, ": ").text);
    add_in_colour(text, colour_of(mark->grade),
                  passed ? join("ok", "", "") : say_failure(mark->first_failure, mark->cause));
    add_in_brackets(text, &row->aside);
    add_text(text, there_is(mark->advice) ? "  " : "");
    add_text(text, mark->advice.text);
    add_text(text, "\n");
}

/* A spreadsheet would run a formula, and turn 007, 3-1 or a long number into something else. */
static bool would_not_stay_text(const char *text) {
    text += strspn(text, " ");
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0)
        return *text && strchr("=+-@", *text);
    if (text[digits] == '\0') /* a number loses a leading zero, and a long one shows as 1E+11 */
        return (text[0] == '0' && digits > 1) || digits > 11;
    return text[strspn(text, "0123456789-/:.,%eE ")] == '\0'; /* it could be a date or a figure */
}

/* The text must be one printable line. A leading apostrophe tells a spreadsheet to leave it as it
 * is. */
static void add_cell(struct buffer *row, const char *text) {
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    add_text(row, quote);
    add_text(row, would_not_stay_text(text) ? "'" : "");
    for (; *text; text++) {
        add_text(row, *text == '"' ? "\"" : "");
        add_bytes(row, text, 1);
    }
    add_text(row, quote);
}

static void add_figure(struct buffer *row, bool is_known, long long figure) {
    add_text(row, is_known ? say_number(figure).text : "");
    add_text(row, ",");
}

void add_table_line(struct buffer *text, const struct marked_row *row) {
    const struct mark *mark = &row->mark;
    const struct message words = also(mark->cause, mark->advice);
    struct buffer reason = {0};
    add_cell(text, show_name(name_of_row(row).text).text);
    add_text(text, join(",", word_for(mark->grade), ",").text);
    add_figure(text, mark->score != NO_SCORE, mark->score);
    add_figure(text, mark->first_failure > 0, mark->first_failure);
    add_figure(text, mark->has_runs, milliseconds_of(mark->most.seconds));
    add_figure(text, mark->has_runs, megabytes_of(mark->most.peak_memory));
    add_text(&reason, words.text);
    if (there_is(words))
        add_in_brackets(&reason, &row->aside);
    else
        add_text(&reason, text_in(&row->aside));
    add_cell(text, text_in(&reason));
    text->failed |= reason.failed;
    free(reason.bytes);
    add_text(text, "\r\n");
}
