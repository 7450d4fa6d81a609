#include "tools/stress/report/table.h"

#include "program/files/open.h"
#include "tools/stress/sentences/usage.inc"

#include <stdlib.h>
#include <string.h>

/* Excel reads UTF-8 only after a byte order mark. */
static const char heading[] =
    "\xEF\xBB\xBFstudent,verdict,score,first_failure,time_ms,memory_mb,reason\r\n";

/* Such as marks-1.csv for marks.csv. */
static struct path first_free_name(const char *path, const char *mark) {
    const int length = (int)(strrchr(path, '.') - path);
    struct path name;
    int number = 0;
    do
        snprintf(name.text, sizeof name.text, "%.*s-%s%d%s", length, path, mark, ++number,
                 path + length);
    while (kind_of_path(name.text) != PATH_IS_MISSING || is_link(name.text));
    return name;
}

/* A spreadsheet may have saved it again, with quotes or semicolons, or with columns added. */
static bool is_our_table(const char *path) {
    char start[1000];
    const struct span line = span_before(read_head(path, start, sizeof start), "\n");
    return holds(line, "student") && holds(line, "verdict") && holds(line, "first_failure");
}

/* Excel locks a table that it has open. */
bool can_save_table(const char *path, struct message *why) {
    const bool exists = !is_new_name(path);
    if (exists && (kind_of_path(path) != PATH_IS_FILE || size_of_file(path) > 0) &&
        !is_our_table(path)) {
        *why = SAY(NOT_OUR_TABLE, quote_path(path).text);
        return false;
    }
    const struct path draft = first_free_name(path, "new");
    FILE *file = exists ? open_file(path, "ab") : NULL;
    if ((!exists || (file && fclose(file) == 0)) && write_file(draft.text, span_of("")) &&
        remove_entry(draft.text))
        return true;
    *why = say_unwritten(path);
    return false;
}

/* A spreadsheet would run a formula, and turn 007, 3-1 or a long number into something else. */
static bool would_not_stay_text(const char *text) {
    text += strspn(text, " ");
    const size_t digits = strspn(text, "0123456789");
    if (digits == 0)
        return *text && strchr("=+-@", *text);
    return text[digits] ? text[strspn(text, "0123456789-/:.,%eE ")] == '\0'
                        : (text[0] == '0' && digits > 1) || digits > 11;
}

/* The text is one printable line. An apostrophe before it keeps it text. */
static char *write_cell(char *at, const char *text) {
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    at += sprintf(at, "%s%s", quote, would_not_stay_text(text) ? "'" : "");
    for (; *text; text++)
        at += sprintf(at, *text == '"' ? "\"%c" : "%c", *text);
    return at + sprintf(at, "%s", quote);
}

static char *write_figure(char *at, bool is_known, long long figure) {
    return at + (is_known ? sprintf(at, "%lld,", figure) : sprintf(at, ","));
}

static struct message reason_of(const struct exam *exam) {
    struct message reason = also(exam->finding.cause, exam->finding.hint);
    for (size_t i = 0; i < exam->warnings.count; i++)
        reason = also(reason, join(exam->warnings.items[i], "", ""));
    if (exam->file.text[0] && reason.text[0])
        return SAY(SUBJECT_AND_TEXT, exam->file.text, reason.text);
    return reason.text[0] ? reason : exam->file;
}

char *spell_row(const struct exam *exam, const char *student) {
    const struct series *series = &exam->series;
    enum { LONGEST_ROW = 5 * sizeof(struct message) }; /* two cells, doubled by quoting */
    char *row = malloc(LONGEST_ROW);
    if (!row)
        return NULL;
    char *at = write_cell(row, printable(span_of(student)).text);
    at += sprintf(at, ",%s,", word_for(exam->finding.grade));
    at = write_figure(at, exam->score >= 0, exam->score);
    at = write_figure(at, series->failure.input.n > 0, series->failure.input.n);
    at = write_figure(at, series->inputs > 0, milliseconds_of(series->most.seconds));
    at = write_figure(at, series->inputs > 0, megabytes_of(series->most.peak_memory));
    sprintf(write_cell(at, reason_of(exam).text), "\r\n");
    return row;
}

static bool write_rows(const char *path, char *const *rows, size_t count) {
    FILE *file = open_file(path, "wb");
    if (!file)
        return false;
    bool written = fputs(heading, file) != EOF;
    for (size_t i = 0; i < count; i++)
        written = written && fputs(rows[i], file) != EOF;
    return fclose(file) == 0 && written;
}

/* The new table is whole before the earlier one is touched. */
bool save_table(const char *path, char *const *rows, size_t count, struct message *why) {
    const struct path draft = first_free_name(path, "new"), earlier = first_free_name(path, "");
    if (!write_rows(draft.text, rows, count)) {
        *why = say_unwritten(path);
        remove_entry(draft.text);
        return false;
    }
    const bool has_earlier = size_of_file(path) > 0;
    const bool made_room = !has_earlier || rename_file(path, earlier.text);
    if (has_earlier && made_room)
        tell_note(SAY(EARLIER_TABLE_IS_KEPT, quote_path(earlier.text).text));
    if (made_room && rename_file(draft.text, path))
        return true;
    *why = say_unwritten(path);
    *why = also(*why, SAY(TABLE_IS_IN, quote_path(draft.text).text));
    return false;
}
