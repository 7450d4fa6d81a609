#include "tools/stress/run/refusals.h"

#include "tools/stress/sentences/causes.inc"

/* To find a module within a package, Python would run the package's code. So only a plain name is
 * sought. */
static bool lacks_what_we_hid(struct build *build, struct span line) {
    if (take_prefix(&line, span_of("ModuleNotFoundError: No module named '")))
        return !holds(line, ".") && is_hidden_module(build, path_from(span_before(line, "'")).text);
    /* A relative name is sought in the run's empty folder, and would be missing on a judge too. */
    return starts_with(line, "FileNotFoundError") && holds(line, base_name(build->folder.text)) &&
           names_withheld_data(build, line);
}

static bool tells_of_refusal(struct span line) {
    static const char *const signs[] = {"Permission denied", "Read-only file system",
                                        "Access is denied", "cannot open shared object file",
                                        "NoClassDefFoundError"};
    return holds_any(line, signs, COUNT_OF(signs));
}

/* Python's last line is its error. A trace of the stack follows that of Java. */
struct message trouble_with_confinement(struct build *build, const struct job *job) {
    char end[1 << 14];
    struct span line = span_of("");
    bool is_refusal = false;
    if (!build->language || job->state != ENDED || succeeded(job))
        return nothing();
    struct span errors = trimmed(read_tail(errors_of(job).text, end, sizeof end));
    for (struct span next; !is_refusal && take_line(&errors, &next); line = next)
        is_refusal = job->confined && tells_of_refusal(next);
    if (!is_refusal && !(build->language->id == PYTHON && lacks_what_we_hid(build, line)))
        return nothing();
    line.length = line.length < MOST_QUOTED_BYTES ? line.length : MOST_QUOTED_BYTES;
    return SAY(CONFINEMENT_REFUSED, show_line(build, line).text);
}
