#include "tools/stress/marks.h"

#include "program/files/open.h"

#include "tools/stress/warnings.h"

#include <string.h>

/* Excel locks a table that it has open, and that should be known before a whole class is run. */
static bool can_write(const char *path) {
    const bool is_new = is_new_name(path);
    FILE *file = open_file(path, "ab");
    return file && fclose(file) == 0 && (!is_new || remove(path) == 0);
}

/* Excel reads UTF-8 only after a byte order mark. */
bool open_marks(struct marks *marks, const char *path, const char *folder, struct message *why) {
    *marks = (struct marks){path, path_in(folder, "marks"), NULL};
    if (!can_write(path) || !(marks->file = open_file(marks->draft.text, "wb"))) {
        *why = say_unwritten(path);
        return false;
    }
    fputs("\xEF\xBB\xBFstudent,verdict,score,first_failure,time_ms,memory_mb,reason\r\n",
          marks->file);
    return true;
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
static void put_cell(FILE *file, const char *text) {
    const char *quote = strpbrk(text, "\",;") ? "\"" : "";
    fprintf(file, "%s%s", quote, would_not_stay_text(text) ? "'" : "");
    for (; *text; text++)
        fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
    fputs(quote, file);
}

static struct message reason_of(const struct exam *exam) {
    const struct warnings warnings = warnings_of(exam);
    struct message reason = also(exam->finding.cause, exam->finding.hint);
    for (size_t i = 0; i < warnings.count; i++)
        reason = also(reason, warnings.lines[i]);
    return reason;
}

/* The score is rounded down, so that only a pass has 100. */
void add_mark(struct marks *marks, const struct exam *exam) {
    const struct tour *tour = &exam->tour;
    const enum grade grade = exam->finding.grade;
    const bool ran = tour->inputs > 0 && grade != NOT_TESTED;
    FILE *file = marks->file;
    put_cell(file, printable(span_of(exam->submission.student.text)).text);
    fprintf(file, ",%s,", word_for(grade));
    if (grade != NOT_TESTED && grade != SEVERAL_HANDED_IN && grade != UNKNOWN_HANDED_IN)
        fprintf(file, "%lld", ran ? 100 * tour->passes / tour->inputs : 0);
    fputc(',', file);
    if (exam->failure.input.n)
        fprintf(file, "%lld", exam->failure.input.n);
    if (ran)
        fprintf(file, ",%lld,%lld,", milliseconds_of(exam->longest_time),
                megabytes_of(exam->most_memory));
    else
        fputs(",,,", file);
    put_cell(file, reason_of(exam).text);
    fputs("\r\n", file);
}

bool close_marks(struct marks *marks, bool complete, struct message *why) {
    const bool drafted = !ferror(marks->file);
    const bool closed = fclose(marks->file) == 0;
    if (!complete || (drafted && closed && copy_file(marks->draft.text, marks->path)))
        return true;
    *why = say_unwritten(marks->path);
    return false;
}
