/* GCC before version 8, which Dev-C++ has, checks few functions for a missing return. But it warns
 * of each, at the closing brace. So the checked program gets a copy with a call before those
 * braces. */
#include "program/files/open.h"
#include "tools/stress/build/steps.h"

static const char preamble[] = "#if __GNUC__ < 8 && !defined __clang__\n"
                               "extern \"C\" void coinshift_no_return(const char *, unsigned);\n"
                               "#define COINSHIFT_END coinshift_no_return(__FILE__, __LINE__);\n"
                               "#else\n"
                               "#define COINSHIFT_END\n"
                               "#endif\n";

/* `place` is such as "submitted.cpp:27:1". An empty one fits any warning of a missing return. */
static bool warns_at(struct span warnings, const char *place) {
    return holds(warnings, join(place, ": warning: no return statement", "").text) ||
           holds(warnings, join(place, ": warning: control reaches end of non-void", "").text);
}

struct path mark_missing_returns(const struct build *build) {
    const struct span warnings = compiler_text(&build->compile);
    const struct path path = path_in(folder_of_copy(build), join("marked-", build->copy, "").text);
    if (build->language->id != CXX || !warns_at(warnings, ""))
        return path_of("");
    FILE *file = open_file(path.text, "wb");
    if (!file)
        return path_of("");
    fprintf(file, "%s#line 1 \"%s\"\n", preamble, build->copy);
    long long line = 1, column = 1;
    for (size_t i = 0; i < build->text.length; i++) {
        const char byte = build->text.text[i];
        char place[sizeof build->copy + 2 * (size_t)MAX_DIGITS + 2];
        snprintf(place, sizeof place, "%s:%lld:%lld", build->copy, line, column);
        if (byte == '}' && warns_at(warnings, place))
            fputs(" COINSHIFT_END ", file);
        fputc(byte, file);
        if (byte == '\n') {
            line++;
            column = 1;
        } else {
            column++;
        }
    }
    return fclose(file) == 0 ? path : path_of("");
}
