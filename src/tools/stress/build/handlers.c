/* Every checked program is linked with languages/embedded/handlers.c. For the checks that are tried
 * first, that file is compiled only once, while the toolchain is being tried. */
#include "tools/stress/build/steps.h"

static struct path write_source(const struct build *build) {
    const struct path path =
        path_in(build->folder.text, build->language->id == C ? "handlers.c" : "handlers.cpp");
    write_file(path.text, span_of((const char *)check_handlers->text));
    return path;
}

static struct path object_for(const struct build *build) {
    return path_in(build->setup->folder.text, build->language->id == C ? "c.o" : "cpp.o");
}

void begin_handlers(struct build *empty, const struct dialect *dialect, struct job *job) {
    const struct path object = object_for(empty);
    *job = (struct job){.state = UNSTARTED};
    remove_entry(object.text);
    if (is_c_family(empty->language) && best_checks(empty))
        start_compile(empty,
                      (struct compile){dialect, best_checks(empty), write_source(empty).text,
                                       .makes = object.text, .is_unconfined = true},
                      job);
}

void finish_handlers(const struct build *empty, struct job *job) {
    finish_job(job);
    if (!succeeded(job) || job->was_cramped)
        remove_entry(object_for(empty).text);
}

/* A confined compile can read only a copy in its own folder. */
struct path supply_handlers(const struct build *build, const struct checks *checks) {
    const struct path object = object_for(build), copy = path_in(build->folder.text, "handlers.o");
    const bool is_compiled = checks == best_checks(build) && !is_new_name(object.text);
    return is_compiled && copy_file(object.text, copy.text) ? copy : write_source(build);
}
