#include "tools/stress/report/keep.h"

#include "program/files/open.h"
#include "tools/stress/sentences/causes.inc"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static bool write_answer(const char *path, const struct exam *exam) {
    static struct output output;
    if (exam->build.setup->against)
        return copy_file(output_of(&exam->series.failure.trusted).text, path);
    FILE *file = open_file(path, "wb");
    if (!file)
        return false;
    open_output(&output, file);
    const bool written =
        print_answer(&exam->build.setup->settings, &exam->series.failure.input, &output) &&
        flush_output(&output);
    return fclose(file) == 0 && written;
}

/* How many bytes at the start of an output agree with the answer. White space at the end of a line
 * is ignored. */
static size_t length_as_in(struct span answer, struct span output) {
    struct span rest = output, line, right;
    while (take_line(&rest, &line)) {
        if (!take_line(&answer, &right))
            right = span_of("");
        if (!same_text(trimmed(line), trimmed(right)))
            return (size_t)(line.text - output.text) + common_length(line, right);
    }
    return output.length;
}

/* Copies an output as far as its first wrong line, with only the start of what is wrong. A class's
 * files are handed out, so a program that could read a file of the teacher's must not get it back
 * by printing it. */
static bool copy_start(const char *output, const char *copy, const char *answer) {
    size_t printed_length, right_length;
    char *printed = load_file(output, &printed_length);
    char *right = load_file(answer, &right_length);
    struct span text = {printed ? printed : "", printed_length};
    const size_t same = right ? length_as_in((struct span){right, right_length}, text) : 0;
    const size_t wrong = span_before(span_after(text, same), "\n").length + 1;
    const size_t kept = same + (wrong < MOST_QUOTED_BYTES ? wrong : MOST_QUOTED_BYTES);
    text.length = kept < text.length ? kept : text.length;
    const bool written = write_file(copy, text);
    free(printed);
    free(right);
    return written;
}

/* In a class, a run's files wait in a numbered folder until the name of its row is known. */
static struct path folder_of_run(const struct saving *reports, const struct roster *roster,
                                 const struct entry *source) {
    return roster->is_class ? path_in(reports->room.text, say_number(source - roster->entries).text)
                            : reports->draft;
}

bool keep_run(struct saving *reports, const struct roster *roster, const struct entry *source,
              const struct exam *exam, struct message *why) {
    const struct job *judged = &exam->series.failure.judged;
    if (!begin_draft(reports, why))
        return false;
    const struct path folder = folder_of_run(reports, roster, source);
    const struct path output = path_in(folder.text, "output.txt");
    const struct path answer = path_in(folder.text, "answer.txt");
    if (roster->is_class && !make_folder(folder.text))
        return refuse(why, say_unwritten(reports->path.text));
    const bool written =
        write_file(path_in(folder.text, "input.txt").text, span_of(judged->input)) &&
        write_answer(answer.text, exam) &&
        (roster->is_class ? copy_start(output_of(judged).text, output.text, answer.text)
                          : copy_file(output_of(judged).text, output.text));
    return written || refuse(why, say_unwritten(reports->path.text));
}

/* A student is not told why the work could not be tested, since the reason may name the teacher's
 * files. */
static const char *text_for_student(const struct mark *mark) {
    if (mark->grade == NOT_TESTED)
        return wording(NOT_MARKED);
    return mark->report ? mark->report : mark->cause.text;
}

/* An old Notepad needs a byte order mark to see UTF-8, and CRLF to see lines. */
static bool write_report(const char *folder, const struct marked_row *row) {
    struct buffer report = {0}, file = {0};
    add_text(&report, text_for_student(&row->mark));
    drop_last_newline(&report);
    if (row->aside.size > 0) {
        add_text(&report, join("\n\n", SAY(NOTE, "").text, "").text);
        add_text(&report, text_in(&row->aside));
    }
    add_text(&file, "\xEF\xBB\xBF");
    for (struct span rest = span_of(text_in(&report)), line; take_line(&rest, &line);) {
        add_bytes(&file, line.text, line.length);
        add_text(&file, "\r\n");
    }
    errno = ENOMEM; /* the reason, if a buffer has failed */
    const bool written = !report.failed && !file.failed &&
                         write_file(path_in(folder, "report.txt").text, span_of(file.bytes));
    free(report.bytes);
    free(file.bytes);
    return written;
}

static struct path last_name_in(const char *path) {
    return path_of(base_name(base_name(path)[0] ? path : folder_of(path).text));
}

static struct path full_name_of(const struct entry *student) {
    return name_of_row(&(struct marked_row){.student = student});
}

static bool has_namesake(const struct roster *roster, const struct entry *student) {
    const struct entry *entries = roster->entries;
    const struct path name = last_name_in(student->name);
    for (size_t i = 0; i < roster->count; i = entries[i].may_be_class ? i + 1 : entries[i].end)
        if (&entries[i] != student && strcmp(last_name_in(entries[i].name).text, name.text) == 0)
            return true;
    return false;
}

/* The row homework/bob gets homework-bob. Namesakes in two classes get the names of their classes
 * too, as in room1-amy. */
static struct path name_subfolder(const struct roster *roster, const struct marked_row *row) {
    const struct path student = legible(full_name_of(row->student).text);
    const struct path class = last_name_in(folder_of(student.text).text);
    const bool has_class = class.text[strspn(class.text, ".")] != '\0';
    struct path name = last_name_in(student.text);
    if (has_class && has_namesake(roster, row->student))
        name = path_with(path_with(class.text, "-").text, name.text);
    name = path_with(name.text, row->within.text);
    for (char *at = name.text; *at; at++)
        if (*at == '/')
            *at = '-';
    return name;
}

bool keep_row(struct saving *reports, const struct roster *roster, const struct marked_row *row,
              struct message *why) {
    if (!begin_draft(reports, why))
        return false;
    const struct path run = folder_of_run(reports, roster, row->entry);
    const struct path own = path_in(reports->draft.text, name_subfolder(roster, row).text);
    bool kept = (is_folder(run.text) || make_folder(run.text)) && write_report(run.text, row);
    if (kept && roster->is_class)
        kept = rename_file(run.text, own.text) ||
               there_is(take_free_name(own.text, "", rename_file, run.text));
    return kept || refuse(why, say_unwritten(reports->path.text));
}
