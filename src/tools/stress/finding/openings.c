#include "tools/stress/finding/openings.h"

#include "tools/stress/finding/file_names.h"
#include "tools/stress/finding/reopenings.h"
#include "tools/stress/run/judging.h"
#include "tools/stress/sentences/advice.inc"

#include <string.h>

/* The file in which a run has put its answer, if it printed none: the largest that it has left. An
 * empty file counts only if the run ended well. */
static struct path file_written_by(const struct job *job) {
    struct strings names = {0};
    struct path written = path_of("");
    long long largest = succeeded(job) ? -1 : 0;
    if (size_of_file(stdout_of(job).text) == 0)
        list_folder(job->folder.text, &names);
    for (size_t i = 0; i < names.count; i++) {
        const long long size = size_of_file(path_in(job->folder.text, names.items[i]).text);
        const bool is_input = job->input_name && same_name(job->input_name, names.items[i]);
        if (size > largest && !is_input) {
            largest = size;
            written = path_of(names.items[i]);
        }
    }
    free_strings(&names);
    return written;
}

struct path answer_of(const struct job *job) {
    const struct path written = file_written_by(job);
    return there_is(written) ? path_in(job->folder.text, written.text) : stdout_of(job);
}

/* Runs the program again with the input also in the named file, or on stdin if `name` is NULL. If
 * its answer changes, it reads from there. A run that had to be stopped is cut off at no fixed
 * place, so after one of those it is enough that the new run ends with an answer. */
static bool reads_from(const char *name, struct build *build, const struct test *failure,
                       struct job *job) {
    const struct job *before = &failure->judged;
    prepare_apart(job, build, &failure->input);
    if (name)
        job->input_name = name;
    else
        job->input_is_on_stdin = true;
    start_job(job, build->judged.items);
    finish_job(job);
    if (job->state != ENDED || size_of_file(answer_of(job).text) == 0)
        return false;
    return before->state != ENDED ||
           compare_files(answer_of(before).text, answer_of(job).text).outcome != ACCEPTED;
}

static struct path find_input_file(struct build *build, const struct test *failure,
                                   struct job *job) {
    const char *expected = build->setup->input_name;
    struct strings names = {0};
    struct path found = path_of("");
    list_input_names(build, &failure->judged, &names);
    for (size_t i = 0; !there_is(found) && i < names.count; i++) {
        if (!(expected && strcmp(expected, names.items[i]) == 0) &&
            reads_from(names.items[i], build, failure, job))
            found = path_of(names.items[i]);
    }
    free_strings(&names);
    return found;
}

/* Says how the files that a program reads and writes differ from the problem's, or nothing. An
 * empty name stands for a standard stream. */
static struct message compare_with_problem(const struct setup *setup, const char *reads,
                                           const char *writes) {
    if (reads[0] && setup->input_name)
        return say_wrong_file(reads, setup->input_name);
    if (writes[0] && setup->output_name && strcmp(writes, setup->output_name) != 0)
        return say_wrong_file(writes, setup->output_name);
    const struct {
        const char *file, *option;
    } unexpected[] = {{reads, "--input "}, {setup->output_name ? "" : writes, "--output "}};
    struct message names = nothing(), options = nothing();
    for (size_t i = 0; i < COUNT_OF(unexpected); i++) {
        const struct message name = printable(span_of(unexpected[i].file));
        if (there_is(name)) {
            names = there_is(names) ? SAY(BOTH_FILES, names.text, name.text) : name;
            add_name(&options, join(unexpected[i].option, name.text, "").text);
        }
    }
    if (!there_is(names))
        return nothing();
    return setup->was_dropped ? SAY(NEEDLESS_FILES_HINT, names.text, options.text)
                              : SAY(OPENS_FILES_HINT, names.text, options.text);
}

/* Whether it seems cut off from its input or output: its answer is empty, or the same for another
 * n. */
static bool seems_cut_off(struct build *build, const struct test *failure) {
    const struct path answer = output_of(&failure->judged);
    struct job job;
    if (size_of_file(answer.text) == 0)
        return true;
    if (build->setup->settings.problem->read_rows) /* there, two inputs may share an answer */
        return false;
    prepare_apart(&job, build, &(struct test_case){.n = failure->input.n + 1});
    run_job(&job, build->judged.items);
    return compare_files(answer.text, output_of(&job).text).outcome == ACCEPTED;
}

/* On Windows CON is the console. The built program lacks the name if an #if hides that line. */
static bool reopens_console(const struct build *build) {
    const struct path program = judged_file(build);
    return has_in_any_case(span_of(own_reopenings(build).text), "\"con\"") &&
           (file_holds(program.text, (struct span){"CON", sizeof "CON"}) ||
            file_holds(program.text, (struct span){"con", sizeof "con"}));
}

/* The file that a run has written in place of the problem's. If it has made the problem's file too,
 * the other may be only a log. */
static struct path other_file_written_by(const struct job *job) {
    if (job->output_name && has_exact_name(job->folder.text, job->output_name))
        return path_of("");
    return file_written_by(job);
}

/* Says which other files the program uses, or nothing. */
static struct message find_other_names(struct build *build, const struct test *failure) {
    struct job job = {0};
    if (reopens_console(build))
        return SAY(CONSOLE_HINT);
    const struct path reads = find_input_file(build, failure, &job);
    job.input_name = reads.text;
    const struct path writes = other_file_written_by(there_is(reads) ? &job : &failure->judged);
    const struct message of_path = there_is(reads) ? nothing() : find_input_path(build);
    /* A program that has plainly read its input did not fail for that path. */
    if (there_is(of_path) && (failure->judged.state != ENDED || seems_cut_off(build, failure)))
        return of_path;
    return compare_with_problem(build->setup, reads.text, writes.text);
}

/* The problem's file in whose place the program uses a standard stream, or NULL. */
static const char *find_unused_file(struct build *build, const struct test *failure) {
    const struct setup *setup = build->setup;
    struct job job;
    if (setup->input_name && reads_from(NULL, build, failure, &job))
        return setup->input_name;
    const bool has_printed = size_of_file(stdout_of(&failure->judged).text) > 0;
    return has_printed && size_of_file(output_of(&failure->judged).text) == 0 ? setup->output_name
                                                                              : NULL;
}

/* A freopen can be wrong in its name, mode, stream or place. No guess is made at which: the
 * program's lines are shown beside the right ones. */
struct message try_other_files(struct build *build, const struct test *failure) {
    if (!build->language)
        return nothing();
    const struct message of_names = find_other_names(build, failure);
    const char *unused = there_is(of_names) ? NULL : find_unused_file(build, failure);
    const struct message own = uses_files(build->setup) ? own_reopenings(build) : nothing();
    if (!there_is(own))
        return unused ? SAY(UNUSED_FILE_HINT, printable(span_of(unused)).text) : of_names;
    bool has_them;
    const struct message right = right_reopenings(build->setup, own.text, &has_them);
    const bool has_wrong_file = there_is(of_names) || unused;
    if (!has_wrong_file && (has_them || !seems_cut_off(build, failure)))
        return nothing();
    return join(SAY(REOPENINGS_HINT, own.text, right.text).text, there_is(of_names) ? "\n" : "",
                of_names.text);
}
