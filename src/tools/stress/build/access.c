/* What a source's compiles need to read, and what its runs do: the system, the toolchain, and what
 * the user's flags and variables name. A guarded folder is on neither list, however it was named.
 * includes.c grants a compile the headers that it needs from one. */
#include "tools/stress/build/steps.h"

#include <string.h>

static const char system_paths[] = "/usr /lib /lib32 /lib64 /bin /sbin /etc /proc /sys /dev/null "
                                   "/dev/zero /dev/random /dev/urandom";

/* If one of these holds the class, all else in it is still the system's. */
static const char shared_folders[] = "/usr /usr/local /usr/share /usr/lib /etc";

/* What a toolchain has in its prefix, beside a folder such as x86_64-linux-gnu. The prefix itself
 * may be the user's home. */
static const char needed_by_runs[] = "bin lib lib32 lib64 conf jre pyvenv.cfg";
static const char needed_by_compiles[] = "libexec include etc";

/* A list while it is being filled. */
struct allowance {
    const struct setup *setup;
    struct strings *paths;
    bool is_for_runs;
    bool failed; /* for lack of memory */
};

bool is_guarded(const struct setup *setup, const char *real) {
    const struct path home = real_path(get_variable(on_windows ? "USERPROFILE" : "HOME"));
    for (size_t i = 0; i < setup->private_paths.count; i++)
        if (is_within(setup->private_paths.items[i], real))
            return true;
    return is_within(home.text, real) || is_within(real_path(".").text, real);
}

struct path spelled_in_full(const char *path) {
    const struct path full = path[0] == '/' ? path_of(path) : path_in(real_path(".").text, path);
    return base_name(full.text)[0] ? full : folder_of(full.text);
}

/* A path keeps its spelling, since a view needs the links that lead to it too. */
static void allow(struct allowance *allowance, const char *path) {
    const struct path real = real_path(path), spelled = spelled_in_full(path);
    const bool is_covered = strcmp(real.text, spelled.text) == 0
                                ? is_within_any(real.text, allowance->paths)
                                : has_string(allowance->paths, spelled.text);
    if (there_is(real) && !is_covered && !is_guarded(allowance->setup, real.text))
        allowance->failed |= !add_string(allowance->paths, spelled.text);
}

typedef void allower(struct allowance *allowance, const char *path);

static void allow_each(struct allowance *allowance, struct span list, const char *separators,
                       allower *allow_one) {
    while (list.length > 0) {
        const struct span path = span_before(list, separators);
        allow_one(allowance, path_from(path).text);
        list = span_after(list, path.length + (path.length < list.length));
    }
}

static void allow_system(struct allowance *allowance, const char *path) {
    struct strings names = {0};
    allow(allowance, path);
    if (is_among(path, shared_folders) && is_guarded(allowance->setup, path))
        list_folder(path, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!is_link(path_in(path, names.items[i]).text))
            allow_system(allowance, path_in(path, names.items[i]).text);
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
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const bool is_for_compiles = is_among(name, needed_by_compiles) || strstr(name, "-linux-");
        if (is_among(name, needed_by_runs) || (is_for_compiles && !allowance->is_for_runs))
            allow(allowance, path_in(prefix.text, name).text);
    }
    free_strings(&names);
}

/* A module may be a link in site-packages, or in a package there. */
static void allow_links(struct allowance *allowance, const char *folder, int depth) {
    struct strings names = {0};
    if (depth > 0 && is_folder(folder) && !is_guarded(allowance->setup, real_path(folder).text))
        list_folder(folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        const struct path path = path_in(folder, names.items[i]);
        if (!is_link(path.text))
            allow_links(allowance, path.text, depth - 1);
        else if (!is_within_any(real_path(path.text).text, allowance->paths))
            allow(allowance, path.text);
    }
    free_strings(&names);
}

static void allow_with_links(struct allowance *allowance, const char *folder) {
    allow(allowance, folder);
    allow_links(allowance, folder, 2);
}

/* Allows the paths in each line of the compiler's that starts with these words. */
static void allow_located(struct allowance *allowance, struct span located, const char *start,
                          allower *allow_one) {
    for (struct span line; take_line(&located, &line);)
        if (take_prefix(&line, span_of(start)))
            allow_each(allowance, line, strchr(start, '=') ? ":" : "", allow_one);
}

/* A run starts in a folder of its own, so a relative path means nothing to it. */
static void allow_if_absolute(struct allowance *allowance, const char *path) {
    if (path[0] == '/')
        allow(allowance, path);
}

/* Such as LD_LIBRARY_PATH, if the job has it. The PATH itself may lead to anything. */
static void allow_path_variables(struct allowance *allowance, const struct strings *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        struct span value = span_of(variables->items[i]);
        if (holds(span_before(value, "="), "LIBRARY_PATH") && skip_past(&value, "="))
            allow_each(allowance, value, ":", allowance->is_for_runs ? allow_if_absolute : allow);
    }
}

/* Such as -Ilib, or the last part of -Wl,-rpath,lib. */
static struct path path_in_flag(const char *flag) {
    static const char *const options[] = {"-I",      "-L",         "-B",       "-isystem",
                                          "-iquote", "-idirafter", "-include", "@"};
    struct span path = span_of(flag);
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (take_prefix(&path, span_of(options[i])))
            break;
    return path_from(path);
}

/* The user's flags, split at commas and equals signs too. */
static bool list_flags(const struct build *build, struct strings *parts) {
    struct strings flags = {0};
    bool listed =
        add_strings(&flags, &build->tools->compiler) && add_words(&flags, user_flags(build));
    for (size_t i = 1; listed && i < flags.count; i++) {
        for (struct span rest = span_of(flags.items[i]); listed && rest.length > 0;) {
            const struct span part = span_before(rest, ",=");
            listed = add_string(parts, path_from(part).text);
            rest = span_after(rest, part.length + (part.length < rest.length));
        }
    }
    free_strings(&flags);
    return listed;
}

static void add_includable(struct allowance *allowance, const char *path) {
    const struct path real = real_path(legible(path).text);
    if (path[0] && kind_of_path(real.text) != PATH_IS_MISSING &&
        !has_string(allowance->paths, real.text))
        allowance->failed |= !add_string(allowance->paths, real.text);
}

/* The compiler lists its folders, with those of the user's flags. Single files are named by the
 * flags, or by a wrapper, and then even the empty program includes them. */
static bool list_includable(struct toolchain *tools, const struct build *build, struct span located,
                            const struct strings *flags) {
    struct allowance all = {build->setup, .paths = &tools->includable};
    struct strings included = {0};
    allow_located(&all, located, " ", add_includable);
    for (size_t i = 0; i < flags->count; i++)
        add_includable(&all, path_in_flag(flags->items[i]).text);
    add_includable(&all, supplied_headers(build->setup).text);
    bool listed = !all.failed && list_dependencies(build, &(struct compile){0}, &included);
    for (size_t i = 0; listed && i < tools->includable.count; i++)
        if (!is_guarded(build->setup, tools->includable.items[i]))
            listed = add_string(&tools->wholly_includable, tools->includable.items[i]);
    for (size_t i = 0; listed && i < included.count; i++) {
        const struct path real = real_path(legible(included.items[i]).text);
        if (there_is(real) && !is_within_any(real.text, &tools->wholly_includable))
            listed = add_string(&tools->wholly_includable, real.text);
    }
    free_strings(&included);
    return listed;
}

static void allow_c_compiles(struct allowance *allowance, const struct toolchain *tools,
                             struct span located) {
    allow_located(allowance, located, " ", allow);
    for (size_t i = 0; i < tools->wholly_includable.count; i++)
        allow(allowance, tools->wholly_includable.items[i]);
    /* A wrapper such as ccache hides the real compiler, which says where it is. */
    allow_located(allowance, located, "COMPILER_PATH=", allow_with_toolchain);
    allow_located(allowance, located, "LIBRARY_PATH=", allow_with_toolchain);
    allow_located(allowance, located, "InstalledDir: ", allow_with_toolchain);
}

/* GCC spells the folders of its own libraries by way of its lib/gcc/. The others are the user's
 * LIBRARY_PATH, which only the linker needs. */
static void allow_if_gccs_own(struct allowance *allowance, const char *folder) {
    if (strstr(folder, "/gcc/"))
        allow(allowance, folder);
}

/* A program needs its shared libraries, and Clang's sanitizers need a tool from Clang's folder. */
static void allow_c_runs(struct allowance *allowance, struct span located,
                         const struct strings *flags) {
    allow_located(allowance, located, "LIBRARY_PATH=", allow_if_gccs_own);
    allow_located(allowance, located, "InstalledDir: ", allow_with_toolchain);
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        const bool follows_rpath = i > 0 && is_among(flags->items[i - 1], "-rpath --rpath -R");
        if (follows_rpath || (strstr(base_name(flag), ".so") && !is_folder(flag)))
            allow_each(allowance, span_of(flag), ":", allow_if_absolute);
    }
}

/* The user's flags or an fpc.cfg may name these. */
static void allow_pascal_compiles(struct allowance *allowance, struct span located) {
    allow_located(allowance, located, "Using unit path: ", allow_with_links);
    allow_located(allowance, located, "Using include path: ", allow_with_links);
    allow_located(allowance, located, "Using object path: ", allow);
    allow_located(allowance, located, "Using library path: ", allow);
    allow_located(allowance, located, "Using executable path: ", allow);
    allow_located(allowance, located, "Reading options from file ", allow);
}

/* A virtual environment may hold a mere copy of the interpreter, so Python names the first one. */
static void allow_python(struct allowance *allowance, struct span located) {
    allow_located(allowance, located, "InstalledDir: ", allow_with_toolchain);
    allow_located(allowance, located, " ", allow_with_links);
}

static bool list_readable(struct access *access, bool is_for_runs, const struct build *build,
                          struct span located, const struct strings *flags) {
    const struct source_language *language = build->language;
    const char *compiler = build->tools->compiler.items[0];
    struct allowance allowance = {build->setup, &access->readable, .is_for_runs = is_for_runs};
    allow_each(&allowance, span_of(system_paths), " ", allow_system);
    allow_path_variables(&allowance, &access->variables);
    if (!is_for_runs || language->id == PYTHON || language->id == JAVA) {
        allow_with_toolchain(&allowance, compiler);
        allow_with_toolchain(&allowance, real_path(compiler).text);
    }
    if (is_c_family(language) && is_for_runs)
        allow_c_runs(&allowance, located, flags);
    else if (is_c_family(language))
        allow_c_compiles(&allowance, build->tools, located);
    else if (language->id == PYTHON)
        allow_python(&allowance, located);
    else if (language->id == JAVA)
        allow_with_toolchain(&allowance, path_in(get_variable("JAVA_HOME"), "bin").text);
    else if (!is_for_runs)
        allow_pascal_compiles(&allowance, located);
    for (size_t i = 0; !is_for_runs && i < flags->count; i++)
        allow(&allowance, path_in_flag(flags->items[i]).text);
    return !allowance.failed;
}

bool list_needed_paths(struct toolchain *tools, const struct build *build, struct span located) {
    struct strings flags = {0};
    free_strings(&tools->includable);
    free_strings(&tools->wholly_includable);
    free_strings(&tools->of_compiles.readable);
    free_strings(&tools->of_runs.readable);
    bool listed = list_flags(build, &flags);
    if (listed && is_c_family(build->language))
        listed = list_includable(tools, build, located, &flags);
    if (listed && !on_windows)
        listed = list_readable(&tools->of_compiles, false, build, located, &flags) &&
                 list_readable(&tools->of_runs, true, build, located, &flags);
    free_strings(&flags);
    return listed;
}
