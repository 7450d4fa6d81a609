/* The judges run Linux. On Windows, the compiler is asked what they would make of a source. */
#include "tools/stress/build/steps.h"

#include "tools/stress/sentences/advice.inc"
#include "tools/stress/sentences/causes.inc"

/* Lists the headers that the source includes where _WIN32 is not defined. None of the system's is
 * opened, so the list has only those that the student asked for. GCC lists nothing unless it has
 * some folder to search, so it is given the build's own. */
static struct span list_headers(struct build *build) {
    const struct message flags =
        join("-M -MG -nostdinc -undef -D__linux__ -idirafter \"", build->folder.text, "\"");
    const struct dialect listing = {"", flags.text};
    static char text[1 << 16];
    const struct path list = path_in(build->folder.text, "headers.txt");
    struct job job;
    run_compile(build, (struct compile){&listing, .makes = list.text}, &job);
    return read_head(list.text, text, sizeof text);
}

/* On Linux, string.h declares a function named index, and students often give that name to a
 * counter. So the source is compiled once more, after such a declaration. */
static bool clashes_with_index(struct build *build) {
    static const char declaration[] = "extern \"C\" char *index(const char *, int);\n#include \"";
    const struct path source = path_in(folder_of_copy(build), "as_on_linux.cpp");
    const struct path object = path_with(source.text, ".o");
    struct job job;
    if (!write_file(source.text, span_of(join(declaration, build->copy, "\"\n").text)))
        return false;
    const struct compile compile = {build->dialect, .source = source.text, .makes = object.text};
    return !run_compile(build, compile, &job) && holds(error_in(build, &job).words, "index");
}

void compare_with_linux(struct build *build) {
    static const char *const windows_headers[] = {"windows.h", "conio.h",   "direct.h",
                                                  "io.h",      "process.h", "tchar.h"};
    if (!on_windows || !is_c_family(build->language))
        return;
    const struct span headers = list_headers(build);
    for (size_t i = 0; i < COUNT_OF(windows_headers); i++) {
        if (has_in_any_case(headers, join(" ", windows_headers[i], "").text)) {
            build->refusal = SAY(JUDGE_LACKS_HEADER, windows_headers[i]);
            build->refusal_hint = SAY(WINDOWS_HEADER_HINT);
            return;
        }
    }
    const bool has_string_h =
        holds(headers, " string.h") || holds(headers, " cstring") || holds(headers, "stdc++.h");
    for (struct span text = build->text, line; take_line(&text, &line);) {
        const struct path name = included_name(line);
        if (there_is(name) && holds(headers, name.text) && refuse_misspelling(build, name.text))
            return;
    }
    if (build->language->id == CXX && has_string_h && holds(build->text, "index"))
        build->defines_index = clashes_with_index(build);
}
