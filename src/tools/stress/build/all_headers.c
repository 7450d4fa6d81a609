#include "tools/stress/build/steps.h"

#include "program/files/open.h"

/* Precompiling costs as much as three compiles, and saves three quarters of each. */
enum { FEWEST_SOURCES = 6 };

static const char standard_headers[] =
    "algorithm array bitset cassert cctype cfloat chrono cinttypes climits cmath complex cstdarg "
    "cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip "
    "iostream iterator limits list map memory numeric queue random set sstream stack stdexcept "
    "string tuple unordered_map unordered_set utility valarray vector any bit charconv optional "
    "ranges span string_view variant";

static struct path make_bits_in(const char *folder) {
    make_folder(folder);
    make_folder(path_in(folder, "bits").text);
    return path_in(path_in(folder, "bits").text, "stdc++.h");
}

struct path supplied_headers(const struct setup *setup) {
    return path_in(setup->folder.text, "headers");
}

void supply_all_headers(const struct setup *setup) {
    const struct path path = make_bits_in(supplied_headers(setup).text);
    FILE *file = is_new_name(path.text) ? open_file(path.text, "wb") : NULL;
    char name[32];
    int length;
    if (!file)
        return;
    fputs("#ifdef __has_include\n", file);
    for (const char *rest = standard_headers; sscanf(rest, "%31s%n", name, &length) == 1;
         rest += length)
        fprintf(file, "#if __has_include(<%s>)\n#include <%s>\n#endif\n", name, name);
    fputs("#endif\n", file);
    fclose(file);
}

/* A macro or a pragma above the #include could change what the header means, so the precompiled
 * one serves only a source whose first directive includes it. */
static bool includes_it_first(struct span text) {
    struct span line;
    if (!skip_past(&text, "#") || !take_line(&text, &line))
        return false;
    return take_prefix(&line, span_of("include")) &&
           holds(span_before(line, ">"), "<bits/stdc++.h");
}

/* GCC finds stdc++.h.gch by itself, and ignores one that does not fit. Clang would never look. */
static bool precompile(struct build *build, const struct path folders[2]) {
    const struct checks *checks = best_checks(build);
    static const char text[] =
        "#ifdef __clang__\n#error\n#else\n#include <bits/stdc++.h>\n#endif\n";
    const struct path source = path_in(build->setup->folder.text, "all.hpp");
    struct job jobs[2];
    const int count = checks ? 2 : 1;
    if (!write_file(source.text, span_of(text)))
        return false;
    for (int i = 0; i < count; i++) {
        const struct path header = path_with(make_bits_in(folders[i].text).text, ".gch");
        start_compile(build,
                      (struct compile){build->tools->usual, i ? checks : NULL, source.text,
                                       .makes = header.text, .is_unconfined = true},
                      &jobs[i]);
    }
    for (int i = 0; i < count; i++) {
        finish_job(&jobs[i]);
        if (!succeeded(&jobs[i]))
            remove_tree(folders[i].text);
    }
    return succeeded(&jobs[0]);
}

/* Whichever source comes first precompiles both headers, even if it gets no checks itself. */
const char *find_precompiled(struct build *build, bool for_checks) {
    static enum { NOT_BEGUN, UNDER_WAY, READY, FAILED } state;
    static struct path folders[2];
    if (build->language->id != CXX || build->setup->programs < FEWEST_SOURCES ||
        !includes_it_first(build->text))
        return NULL;
    if (state == NOT_BEGUN) {
        state = UNDER_WAY;
        folders[0] = path_in(supplied_headers(build->setup).text, "judged");
        folders[1] = path_in(supplied_headers(build->setup).text, "checked");
        state = precompile(build, folders) ? READY : FAILED;
    }
    while (state == UNDER_WAY) /* NOLINT(bugprone-infinite-loop): another worker ends it */
        wait_a_moment(NULL);
    return state == READY ? folders[for_checks].text : NULL;
}
