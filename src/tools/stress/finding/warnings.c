#include "tools/stress/finding/warnings.h"

#include "tools/stress/finding/comments.h"
#include "tools/stress/finding/compile_hints.h"
#include "tools/stress/finding/file_names.h"
#include "tools/stress/finding/hints.h"
#include "tools/stress/sentences/advice.inc"

#include <stdlib.h>
#include <string.h>

static void add(struct strings *lines, const struct sentence *kind, struct message text) {
    if (there_is(text))
        add_string(lines, SAY(kind, text.text).text);
}

/* Only the coin puzzles are set on the sites that schools run, such as QDUOJ and Hydro. */
static bool is_set_by_schools(const struct build *build) {
    return build->setup->settings.problem->has_variants;
}

/* What no run can show, and so is read from the source's text. */
struct directives {
    bool guards_freopen; /* a freopen lies within an #if on ONLINE_JUDGE */
    bool optimises;      /* it has #pragma GCC optimize, and no #if could hide that from a judge */
};

static struct directives find_directives(struct span code) {
    struct directives found = {false, false};
    int depth = 0;       /* of the #ifs that are open */
    int guard_depth = 0; /* of the outermost of them that names ONLINE_JUDGE, or 0 */
    for (struct span line; take_line(&code, &line);) {
        while (line.length > 0 && is_space(line.text[0]))
            line = span_after(line, 1);
        if (starts_with(line, "#if")) {
            depth++;
            if (guard_depth == 0 && has_word(line, "ONLINE_JUDGE"))
                guard_depth = depth;
        } else if (starts_with(line, "#endif")) {
            if (guard_depth == depth)
                guard_depth = 0;
            depth--;
        } else if (guard_depth > 0 && has_word(line, "freopen")) {
            found.guards_freopen = true;
        } else if (depth == 0 && starts_with(line, "#pragma GCC optimize")) {
            found.optimises = true;
        }
    }
    return found;
}

static void warn_of_directives(struct strings *lines, const struct build *build) {
    const struct online_judge *judge = build->setup->settings.judge;
    struct buffer code = without_comments(build);
    const struct directives found = find_directives(span_of(text_in(&code)));
    free(code.bytes);
    if (found.guards_freopen && !uses_files(build->setup))
        add(lines, WARNING,
            SAY(is_set_by_schools(build) ? GUARDED_FREOPEN_ON_SITES : GUARDED_FREOPEN_WARNING));
    if (found.optimises && judge && strstr(judge->title, "Luogu"))
        add(lines, WARNING, SAY(PRAGMA_WARNING));
}

static void warn_of_runs(struct strings *lines, const struct build *build,
                         const struct series *series) {
    const struct online_judge *judge = build->setup->settings.judge;
    if (series->risky_n)
        add(lines, WARNING,
            SAY(UNDEFINED_BUT_RIGHT, series->risky_n, say_error(build, &series->risk).text));
    if (series->unlike_n)
        add(lines, WARNING, SAY(UNLIKE_TEXTBOOK_WARNING, series->unlike_n, series->unlike.text));
    if (judge && judge->seconds > 0 && series->most.seconds > judge->seconds)
        add(lines, WARNING, SAY(PAST_JUDGES_TIME, judge->name, judge->seconds));
    if (judge && judge->megabytes > 0 && series->most.peak_memory > judge->megabytes * MEGABYTE)
        add(lines, WARNING, SAY(PAST_JUDGES_MEMORY, judge->name, judge->megabytes));
    if (series->stderr_n && (series->pauses || is_set_by_schools(build)))
        add(lines, WARNING,
            series->pauses ? SAY(PAUSE_WARNING) : SAY(STDERR_WARNING, series->stderr_n));
    add(lines, NOTE, say_unchecked(build, series));
}

void add_warnings(struct strings *lines, const struct build *build, const struct series *series) {
    add(lines, WARNING, warning_in(build, BUG_ON_ANY_RUN, 0));
    warn_of_runs(lines, build, series);
    if (!build->language)
        return;
    warn_of_directives(lines, build);
    if (build->defines_index)
        add(lines, WARNING, SAY(INDEX_WARNING));
    add(lines, WARNING, miscased_input(build));
    if (build->language->id == JAVA && strcmp(build->java_class.text, "Main") != 0)
        add(lines, WARNING,
            SAY(JAVA_CLASS_WARNING, printable(span_of(build->java_class.text)).text));
    if (build->dialect != build->tools->usual) {
        struct message note = SAY(NEEDS_DIALECT, build->dialect->name, build->tools->usual->name);
        const struct message hint = hint_for_compile(build, &build->usual_compile);
        if (there_is(hint))
            add_name(&note, hint.text);
        add(lines, NOTE, note);
    }
}
