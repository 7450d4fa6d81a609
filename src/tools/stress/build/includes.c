/* A judge has one file of the student's, and the system's headers. Every compile of C or C++ lists
 * what it includes, so a source that reaches further is refused on every system. */
#include "tools/stress/build/steps.h"

#include "tools/stress/build/allowance.h"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"

#include <ctype.h>
#include <string.h>

struct path included_name(struct span line) {
    if (!skip_past(&line, "#") || !skip_past(&line, "include"))
        return path_of("");
    const size_t opening = span_before(line, "\"<").length;
    return path_from(span_before(span_after(line, opening + (opening < line.length)), "\">"));
}

/* A macro may hide the name, and then the line is that of the last #include with no name. */
static long long line_that_includes(const struct build *build, const char *header) {
    long long found = 0;
    struct span text = build->text, line;
    for (long long number = 1; take_line(&text, &line); number++) {
        const struct path name = included_name(line);
        if (there_is(name) && same_name(base_name(name.text), base_name(header)))
            return number;
        found = !there_is(name) && holds(line, "include") ? number : found;
    }
    return found;
}

static void refuse_line(struct build *build, long long line) {
    const struct message what = SAY(INCLUDES_FOREIGN_FILE);
    build->refusal = line ? SAY(ERROR_AT, what.text, own_name(build).text, line) : what;
    build->refusal_hint = SAY(FOREIGN_FILE_HINT);
}

/* The first file in the compiler's list that the source may not include, or an empty path. */
static struct path find_foreign_file(struct build *build, const struct compile *compile) {
    struct strings files = {0};
    struct path foreign = path_of("");
    if (!list_dependencies(build, compile, &files))
        build->trouble = say_unopened(dependencies_of(build, compile).text);
    for (size_t i = 0; i < files.count && !there_is(foreign); i++)
        if (!may_include(build, files.items[i]))
            foreign = path_of(files.items[i]);
    free_strings(&files);
    return foreign;
}

/* A header behind a link, or in a guarded folder, is on no list of what is readable. So the
 * preprocessor is left free to say what the source includes, and each file is judged by itself. */
bool grant_headers(struct build *build, struct compile compile) {
    if (build->tools->confinement != CONFINED_IN_ALL || compile.is_unconfined)
        return false;
    const struct path unused = name_job(build);
    const size_t before = build->also_readable.count;
    struct strings files = {0};
    struct job job;
    compile.precompiled = NULL;
    compile.makes = unused.text;
    compile.only_lists = compile.is_unconfined = true;
    start_compile(build, compile, &job);
    finish_job(&job);
    list_dependencies(build, &compile, &files);
    remove_entry(dependencies_of(build, &compile).text);
    for (size_t i = 0; i < files.count; i++) {
        const struct path path = spelled_in_full(files.items[i]), real = real_path(path.text);
        const bool is_readable = is_within_any(real.text, &build->tools->wholly_includable) ||
                                 is_within(real.text, build->setup->folder.text) ||
                                 has_string(&build->also_readable, path.text);
        if (is_readable || !there_is(real))
            continue;
        if (may_include(build, files.items[i]))
            add_string(&build->also_readable, path.text);
        else if (!there_is(build->refusal))
            refuse_line(build, line_that_includes(build, path.text));
    }
    free_strings(&files);
    return build->also_readable.count > before && !there_is(build->refusal);
}

/* A compiler that stops at a missing header writes no list, and may have quoted a foreign file
 * before that. */
static struct path find_foreign_error(const struct build *build, struct span words) {
    const size_t drive = on_windows && words.length > 2 && words.text[1] == ':' ? 2 : 0;
    const struct path file = path_from(
        (struct span){words.text, drive + span_before(span_after(words, drive), ":").length});
    const bool is_in_file = holds(words, "error: ") && kind_of_path(file.text) == PATH_IS_FILE;
    return is_in_file && !may_include(build, file.text) ? file : path_of("");
}

static bool has_exact_path(const char *folder, const char *name) {
    const struct span first = span_before(span_of(name), "/");
    const struct path part = path_from(first);
    return has_exact_name(folder, part.text) &&
           (!name[first.length] ||
            has_exact_path(path_in(folder, part.text).text, name + first.length + 1));
}

static bool is_header_named(const struct build *build, const char *name) {
    const struct strings *includable = &build->tools->includable;
    for (size_t i = 0; i < includable->count; i++)
        if (has_exact_path(includable->items[i], name))
            return true;
    return has_exact_path(folder_of(build->source.text).text, name);
}

bool refuse_misspelling(struct build *build, const char *name) {
    struct path right = path_of(name);
    for (char *at = right.text; *at; at++)
        *at = (char)(*at == '\\' ? '/' : tolower((unsigned char)*at));
    if (strcmp(right.text, name) == 0 || is_header_named(build, name) ||
        !is_header_named(build, right.text))
        return false;
    build->refusal = SAY(JUDGE_LACKS_HEADER, printable(span_of(name)).text);
    build->refusal_hint = SAY(SPELLING_HINT, printable(span_of(right.text)).text);
    return true;
}

/* A header that the compiler could not open is foreign too, if it is there. */
static void check_unopened_header(struct build *build, struct compile_error error) {
    const struct path name = included_name(line_of(build->text, error.line));
    const struct path beside = path_in(folder_of(build->source.text).text, name.text);
    if (there_is(name) && !refuse_misspelling(build, name.text) &&
        (kind_of_path(beside.text) == PATH_IS_FILE || kind_of_path(name.text) == PATH_IS_FILE))
        refuse_line(build, error.line);
}

void check_includes(struct build *build, const struct compile *compile, const struct job *job) {
    struct path foreign = find_foreign_file(build, compile);
    if (!there_is(foreign) && succeeded(job))
        return;
    const struct compile_error error = error_in(build, job);
    if (!there_is(foreign))
        foreign = find_foreign_error(build, error.words);
    if (there_is(foreign))
        refuse_line(build, line_that_includes(build, foreign.text));
    else if (error.lacks_header)
        check_unopened_header(build, error);
}
