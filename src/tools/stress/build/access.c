/* What a source's compiles and runs need to read: the system, the toolchain, and what the user has
 * named. None of that may lead to the class, or to our own files. */
#include "tools/stress/build/steps.h"

#include "tools/stress/class/leftovers.h"

#include <string.h>

static const char system_paths[] = "/usr /lib /lib32 /lib64 /bin /sbin /etc /proc /sys /dev/null "
                                   "/dev/zero /dev/random /dev/urandom";

/* What a toolchain has in its prefix, beside a folder such as x86_64-linux-gnu. The prefix itself
 * may be the user's home. */
static const char prefix_names[] = "bin lib lib32 lib64 libexec include etc conf jre pyvenv.cfg";

static const char path_variables[] =
    "LD_LIBRARY_PATH LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH CLASSPATH";

struct allowance {
    struct strings *paths;
    const struct strings *private_paths;
    bool keeps_inner; /* a folder is listed even if one around it is */
    bool failed;      /* for lack of memory */
};

/* A folder that holds something private is allowed entry by entry. Of one that is private itself,
 * only the headers are, since a teacher may keep one among the class. */
static void allow(struct allowance *allowance, const char *path) {
    const struct path real = real_path(path);
    const bool is_private = has_string(allowance->private_paths, real.text);
    bool holds_private = false;
    for (size_t i = 0; i < allowance->private_paths->count; i++)
        holds_private |= is_within(allowance->private_paths->items[i], real.text);
    if (!holds_private) {
        const bool is_covered = allowance->keeps_inner ? has_string(allowance->paths, real.text)
                                                       : is_within_any(real.text, allowance->paths);
        if (there_is(real) && !is_covered)
            allowance->failed |= !add_string(allowance->paths, real.text);
        return;
    }
    struct strings names;
    list_folder(real.text, &names);
    for (size_t i = 0; i < names.count; i++) {
        const struct path inner = path_in(real.text, names.items[i]);
        if (!is_link(inner.text) && (!is_private || is_header(inner.text)) &&
            !is_our_table(inner.text) && !is_our_folder(inner.text))
            allow(allowance, inner.text);
    }
    free_strings(&names);
}

/* A folder named bin or lib, or a program in one, needs the rest of its toolchain too. */
static void allow_with_toolchain(struct allowance *allowance, const char *path) {
    const struct path folder = is_folder(path) ? real_path(path) : folder_of(path);
    const struct path prefix = folder_of(folder.text);
    struct strings names = {0};
    allow(allowance, path);
    if (is_among(base_name(folder.text), "bin lib lib64"))
        list_folder(prefix.text, &names);
    for (size_t i = 0; i < names.count; i++)
        if (is_among(names.items[i], prefix_names) || strstr(names.items[i], "-linux-"))
            allow(allowance, path_in(prefix.text, names.items[i]).text);
    free_strings(&names);
}

static void allow_each(struct allowance *allowance, struct span list, const char *separators,
                       void (*allow_one)(struct allowance *allowance, const char *path)) {
    while (list.length > 0) {
        const struct span path = span_before(list, separators);
        allow_one(allowance, path_from(path).text);
        list = span_after(list, path.length + (path.length < list.length));
    }
}

static void allow_variable(struct allowance *allowance, const char *name) {
    allow_each(allowance, span_of(get_variable(name)), ":", allow);
}

/* Such as -Ilib, or the last part of -Wl,-rpath,lib. */
static void allow_flag(struct allowance *allowance, const char *flag) {
    static const char *const options[] = {"-I",      "-L",         "-B",       "-isystem",
                                          "-iquote", "-idirafter", "-include", "@"};
    struct span path = span_of(flag);
    for (size_t i = 0; i < COUNT_OF(options) && !take_prefix(&path, span_of(options[i])); i++)
        continue;
    if (kind_of_path(path.text) != PATH_IS_MISSING)
        allow(allowance, path.text);
}

/* The list of a C compiler has the folders of the user's flags too, but not their single files. */
static void allow_includable(struct allowance *allowance, const struct build *build,
                             struct span located) {
    struct strings flags = {0};
    for (struct span line; take_line(&located, &line);)
        if (take_prefix(&line, span_of(" ")))
            allow(allowance, legible(path_from(line).text).text);
    allowance->failed |=
        !add_strings(&flags, &build->tools->compiler) || !add_words(&flags, user_flags(build));
    for (size_t i = 1; i < flags.count; i++)
        allow_each(allowance, span_of(flags.items[i]), ",=", allow_flag);
    free_strings(&flags);
    struct strings included = {0};
    allowance->failed |= !list_dependencies(build, &(struct compile){0}, &included);
    for (size_t i = 0; i < included.count; i++)
        if (!is_within_any(included.items[i], allowance->paths) &&
            !is_within(included.items[i], build->folder.text))
            allow(allowance, included.items[i]);
    free_strings(&included);
    allow(allowance, supplied_headers(build->setup).text);
}

/* A wrapper such as ccache hides the real compiler, which says where it is. */
static void allow_programs(struct allowance *allowance, const char *compiler, struct span located) {
    allow_with_toolchain(allowance, compiler);
    allow_with_toolchain(allowance, real_path(compiler).text);
    allow_with_toolchain(allowance, path_in(get_variable("JAVA_HOME"), "bin").text);
    allow(allowance, path_in(get_variable("HOME"), ".fpc.cfg").text);
    for (struct span line; take_line(&located, &line);)
        if (take_prefix(&line, span_of("COMPILER_PATH=")) ||
            take_prefix(&line, span_of("LIBRARY_PATH=")) ||
            take_prefix(&line, span_of("InstalledDir: ")))
            allow_each(allowance, line, ":", allow_with_toolchain);
}

bool list_needed_paths(struct toolchain *tools, const struct build *build, struct span located) {
    struct allowance allowance = {&tools->includable, &build->setup->private_paths,
                                  .keeps_inner = true};
    free_strings(&tools->includable);
    free_strings(&tools->readable);
    allow_includable(&allowance, build, located);
    allowance.paths = &tools->readable;
    allowance.keeps_inner = false;
    if (!on_windows) {
        allow_each(&allowance, span_of(system_paths), " ", allow);
        for (size_t i = 0; i < tools->includable.count; i++)
            allow(&allowance, tools->includable.items[i]);
        allow_programs(&allowance, tools->compiler.items[0], located);
        allow_each(&allowance, span_of(path_variables), " ", allow_variable);
    }
    return !allowance.failed;
}
