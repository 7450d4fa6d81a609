/* A judge has one file of the student's, and the system's headers. Every compile of C or C++ lists
 * what it includes, so a source that reaches further is refused on every system. */
#include "tools/stress/build/steps.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"

#include <ctype.h>
#include <stdlib.h>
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

/* Clang also lists a file of its sanitizers', from a folder beside that of its headers. */
static bool is_clangs_own(const char *path, const struct strings *includable) {
    const struct path folder = folder_of(path);
    return same_name("share", base_name(folder.text)) && strstr(base_name(path), "san_") &&
           has_string(includable, path_in(folder_of(folder.text).text, "include").text);
}

/* A header at the top of a class's folder may be the teacher's. Deeper ones are students'. */
static bool is_teachers_header(const struct setup *setup, const char *real) {
    return is_header(real) &&
           !is_within_any(folder_of(folder_of(real).text).text, &setup->private_paths);
}

/* Whether #include <name> finds this file in that folder, and may. A link there was put by the
 * user, but a guarded folder gives only its headers, even at the end of a link. */
static bool is_offered(const struct setup *setup, const char *folder, const char *name,
                       const char *real) {
    const struct path path = path_in(folder, name);
    if (strstr(name, "..") || strcmp(real_path(path.text).text, real) != 0)
        return false;
    for (struct path step = path; is_within(step.text, folder); step = folder_of(step.text))
        if (is_guarded(setup, real_path(step.text).text))
            return is_teachers_header(setup, real);
    return true;
}

/* The compiler lists a path, and not the name in the #include, which may be any end of that. */
static bool is_offered_anywhere(const struct build *build, const char *header, const char *real) {
    const struct strings *folders = &build->tools->includable;
    for (const char *name = header; *name; name++) {
        const bool starts_a_part = name == header || name[-1] == '/' || name[-1] == '\\';
        for (size_t i = 0; starts_a_part && i < folders->count; i++)
            if (is_offered(build->setup, folders->items[i], name, real))
                return true;
    }
    return false;
}

static bool may_include(const struct build *build, const char *header) {
    const struct path name = legible(header), real = real_path(name.text);
    const struct toolchain *tools = build->tools;
    return is_within_any(real.text, &tools->wholly_includable) ||
           is_within(real.text, real_path(build->folder.text).text) ||
           is_within(real.text, real_path(neighbours_of(build).text).text) ||
           is_clangs_own(real.text, &tools->includable) ||
           (there_is(real) && is_offered_anywhere(build, name.text, real.text));
}

/* Removes the next path from a rule for make, in which a backslash escapes a space, a # or the end
 * of a line, and a $ is doubled. Any other backslash is Windows' separator. */
static struct path take_dependency(struct span *rule) {
    struct path path;
    size_t length = 0;
    while (rule->length > 0 &&
           (is_space(rule->text[0]) || starts_with(*rule, "\\\n") || starts_with(*rule, "\\\r")))
        *rule = span_after(*rule, 1);
    for (; rule->length > 0 && !is_space(rule->text[0]); *rule = span_after(*rule, 1)) {
        if (starts_with(*rule, "\\ ") || starts_with(*rule, "\\#") || starts_with(*rule, "\\:") ||
            starts_with(*rule, "$$"))
            *rule = span_after(*rule, 1);
        if (length + 1 < sizeof path.text)
            path.text[length++] = rule->text[0];
    }
    path.text[length] = '\0';
    return path;
}

bool list_dependencies(const struct build *build, const struct compile *compile,
                       struct strings *files) {
    const struct path list = dependencies_of(build, compile);
    size_t length;
    char *bytes = load_file(list.text, &length);
    if (!bytes)
        return kind_of_path(list.text) == PATH_IS_MISSING;
    struct span rule = {bytes, length};
    bool listed = true;
    if (skip_past(&rule, "program:"))
        for (struct path file = take_dependency(&rule); listed && there_is(file);
             file = take_dependency(&rule))
            listed = add_string(files, file.text);
    free(bytes);
    return listed;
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
 * before that. Nor is a file of data beside an operand quoted, since it may be the teacher's. */
static struct path find_foreign_error(const struct build *build, struct span words) {
    const size_t drive = on_windows && words.length > 2 && words.text[1] == ':' ? 2 : 0;
    const struct path file = path_from(
        (struct span){words.text, drive + span_before(span_after(words, drive), ":").length});
    const bool is_in_file = holds(words, "error: ") && kind_of_path(file.text) == PATH_IS_FILE;
    const bool is_data = build->is_among_teachers_files &&
                         !is_code_for(build->language, file.text) &&
                         is_within(file.text, all_neighbours(build));
    return is_in_file && (is_data || !may_include(build, file.text)) ? file : path_of("");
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
