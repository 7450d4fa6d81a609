/* A judge has one file of the student's, and the system's headers. Every compile of C or C++ lists
 * what it includes, so a source that reaches further is refused on every system. */
#include "tools/stress/build/steps.h"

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

static bool may_include(const struct build *build, const char *header) {
    const struct path real = real_path(legible(header).text);
    const struct strings *includable = &build->tools->includable;
    const bool is_systems_link = !strstr(header, "..") && is_within_any(header, includable);
    return is_systems_link || is_within_any(real.text, includable) ||
           is_clangs_own(real.text, includable) ||
           is_within(real.text, real_path(build->folder.text).text);
}

/* A header is listed after a dot for each level. GCC ends with some of them again, without dots,
 * and marks a precompiled one with ! or x. */
static void sift_headers(struct build *build, struct span text, struct buffer *rest) {
    struct path outermost = path_of("");
    bool lists_again = false;
    for (struct span line; !there_is(build->refusal) && take_line(&text, &line);) {
        const size_t dots = span_before(line, " ").length;
        const bool is_header = dots > 0 && dots < line.length && strspn(line.text, ".!x") == dots;
        const struct path header = path_from(span_after(line, is_header ? dots + 1 : 0));
        lists_again = starts_with(line, "Multiple include guards") ||
                      (lists_again && kind_of_path(header.text) == PATH_IS_FILE);
        outermost = is_header && dots == 1 ? header : outermost;
        if (is_header && !may_include(build, header.text)) {
            refuse_line(build, line_that_includes(build, outermost.text));
        } else if (!is_header && !lists_again) {
            add_bytes(rest, line.text, line.length);
            add_text(rest, "\n");
        }
    }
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

/* A file that it could not open is foreign too, if it is there. */
void check_includes(struct build *build, const struct job *compile) {
    struct buffer rest = {0};
    size_t length;
    char *bytes = load_file(output_of(compile).text, &length);
    sift_headers(build, (struct span){bytes, length}, &rest);
    if (bytes)
        write_file(output_of(compile).text, (struct span){text_in(&rest), rest.size});
    else if (compile->state == ENDED)
        build->trouble = say_unopened(output_of(compile).text);
    free(bytes);
    free(rest.bytes);

    const struct compile_error error = error_in(build, compile);
    const struct path name = included_name(line_of(build->text, error.line));
    const struct path beside = path_in(folder_of(build->source.text).text, name.text);
    if ((error.lacks_header || holds(error.words, "Permission denied")) && there_is(name) &&
        !refuse_misspelling(build, name.text) &&
        (kind_of_path(beside.text) == PATH_IS_FILE || kind_of_path(name.text) == PATH_IS_FILE))
        refuse_line(build, error.line);
}
