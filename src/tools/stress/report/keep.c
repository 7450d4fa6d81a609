#include "tools/stress/report/keep.h"

#include "program/files/open.h"

#include "tools/stress/sentences/usage.inc"

#include <errno.h>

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

/* Sources in different folders may share a name, so a later one gets a number. */
static bool make_subfolder(struct path *folder, const char *student) {
    const struct path plain =
        path_in(folder->text,
                base_name(student)[0] ? base_name(student) : base_name(folder_of(student).text));
    *folder = plain;
    for (int number = 2; !make_folder(folder->text); number++) {
        if (errno != EEXIST)
            return false;
        snprintf(folder->text, sizeof folder->text, "%.4000s-%d", plain.text, number);
    }
    return true;
}

bool keep_failure(const struct exam *exam, const char *student, struct message *why) {
    struct path folder = path_of(exam->build.setup->keep);
    const bool kept = (make_folder(folder.text) || errno == EEXIST) &&
                      (!student || make_subfolder(&folder, student)) &&
                      write_file(path_in(folder.text, "input.txt").text,
                                 span_of(exam->series.failure.judged.input)) &&
                      copy_file(output_of(&exam->series.failure.judged).text,
                                path_in(folder.text, "output.txt").text) &&
                      write_answer(path_in(folder.text, "answer.txt").text, exam);
    if (!kept)
        *why = say_unwritten(folder.text);
    else if (!student)
        tell_note(SAY(FILES_ARE_KEPT, quote_path(folder.text).text));
    return kept;
}
