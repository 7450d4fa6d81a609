/* Finds out whose fault a failed compile is. */
#include "tools/stress/build/steps.h"

#include "tools/stress/jobs/trouble.h"
#include "tools/stress/sentences/causes.inc"

/* A compiler is several programs, so the limit that one of them met shows only in its words. */
struct message shortage_in(const struct job *job) {
    const struct span text = compiler_text(job);
    if (was_held_up(job))
        return SAY(COMPILER_IS_LATE, (long long)job->seconds);
    if (holds(text, "No space left on device") || holds(text, "Too many open files"))
        return SAY(COMPILER_LACKS_ROOM, printable(first_compile_error(text, NULL).words).text);
    const struct shell_limits shell = limits_of_shell();
    if (shell.file_bytes && (holds(text, "File size limit") || holds(text, "File too large")))
        return SAY(SHELL_HAS_LIMIT, "-f");
    if (shell.seconds && (holds(text, "CPU time limit") || holds(text, "Killed")))
        return SAY(SHELL_HAS_LIMIT, "-t");
    if (shell.memory_bytes && (holds(text, "memory exhausted") || holds(text, "out of memory")))
        return limit_to_suspect(job);
    return trouble_with(job);
}

/* The row for C has flags that clang refuses for C++, so this compile takes the row for C++. */
bool compiles_as_cxx(struct build *build) {
    static const struct dialect cxx = {"C++", "-x c++ -std=gnu++14 -fsyntax-only"};
    const struct source_language *language = build->language;
    const struct compile_error as_c = error_in(build, &build->compile);
    struct job job;
    if (language->id != C || build->compile.state != ENDED || as_c.is_from_linker)
        return false;
    build->language = language_of(".cpp");
    const bool compiled = run_compile(build, (struct compile){.dialect = &cxx}, &job);
    build->language = language;
    return compiled || (as_c.lacks_header && error_in(build, &job).line > as_c.line);
}

/* Such as a unit that the user's -Fu names in the home folder, or a class in the CLASSPATH. C and
 * C++ need no such trial, since they are granted what they include. Nothing that the free compile
 * writes is shown or run. */
static bool compiles_if_free(struct build *build) {
    const bool hides_units =
        build->language->id == PASCAL && build->tools->confinement == CONFINED_IN_ALL;
    const bool hides_classes = build->language->id == JAVA && get_variable("CLASSPATH")[0];
    const struct compile unconfined = {build->dialect, .is_unconfined = true,
                                       .inherits_variables = hides_classes};
    struct job job;
    return (hides_units || hides_classes) && run_compile(build, unconfined, &job);
}

void blame_confinement(struct build *build) {
    const struct compile_error error = error_in(build, &build->compile);
    if (!error.lacks_part)
        return;
    const struct message words = show_line(build, error.words);
    build->lacks_hidden_part = names_withheld_data(build, error.words) || compiles_if_free(build);
    if (build->lacks_hidden_part)
        build->trouble = SAY(CONFINEMENT_REFUSED, words.text);
}

bool is_hidden_module(struct build *build, const char *name) {
    struct strings words = {0};
    struct job job = {.state = UNSTARTED};
    if (add_words(&words, python_finds_module) && add_string(&words, name)) {
        start_compiler(build, &words,
                       (struct compile){.is_unconfined = true, .inherits_variables = true}, &job);
        finish_job(&job);
    }
    free_strings(&words);
    return succeeded(&job);
}
