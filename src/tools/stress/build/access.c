/* What each language's compiles need to read, and what its runs do: the system, the toolchain, and
 * what the user's flags and variables name. */
#include "tools/stress/build/steps.h"

#include "tools/stress/build/allowance.h"

#include <string.h>

/* Such as LD_LIBRARY_PATH, if the job has it. The PATH itself may lead to anything. */
static void allow_path_variables(struct allowance *allowance, const struct strings *variables) {
    for (size_t i = 0; i < variables->count; i++) {
        struct span value = span_of(variables->items[i]);
        if (holds(span_before(value, "="), "LIBRARY_PATH") && skip_past(&value, "="))
            allow_each(allowance, value, ":", allowance->is_for_runs ? allow_if_absolute : allow);
    }
}

static struct path without_option(struct span path) {
    static const char *const options[] = {"-I",      "-L",         "-B",       "-isystem",
                                          "-iquote", "-idirafter", "-include", "@"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (take_prefix(&path, span_of(options[i])))
            break;
    return path_from(path);
}

/* The user's flags, split at commas and equals signs too, and without a prefix such as -I. */
static bool list_flags(const struct build *build, struct strings *parts) {
    struct strings flags = {0};
    bool listed =
        add_strings(&flags, &build->tools->compiler) && add_words(&flags, user_flags(build));
    for (size_t i = 1; listed && i < flags.count; i++) {
        struct span rest = span_of(flags.items[i]), part;
        while (listed && take_piece(&rest, ",=", &part))
            listed = add_string(parts, without_option(part).text);
    }
    free_strings(&flags);
    return listed;
}

/* GCC spells the folders of its own libraries by way of its lib/gcc/. The others are the user's
 * LIBRARY_PATH, which only the linker needs. */
static void allow_library_folder(struct allowance *allowance, const char *folder) {
    const bool is_gccs_own = strstr(folder, "/gcc/") != NULL;
    if (is_gccs_own && !allowance->is_for_runs)
        allow_with_toolchain(allowance, folder);
    else if (is_gccs_own || !allowance->is_for_runs)
        allow(allowance, folder);
}

static void allow_c_compiles(struct allowance *allowance, const struct toolchain *tools,
                             struct span located) {
    allow_located(allowance, located, " ", allow);
    for (size_t i = 0; i < tools->wholly_includable.count; i++)
        allow(allowance, tools->wholly_includable.items[i]);
    /* A wrapper such as ccache hides the real compiler, which says where it is. */
    allow_located(allowance, located, "COMPILER_PATH=", allow_with_toolchain);
    allow_located(allowance, located, "LIBRARY_PATH=", allow_library_folder);
    allow_located(allowance, located, "InstalledDir: ", allow_with_toolchain);
}

/* A program needs its shared libraries, and Clang's sanitizers need a tool from Clang's folder. */
static void allow_c_runs(struct allowance *allowance, struct span located,
                         const struct strings *flags) {
    allow_located(allowance, located, "LIBRARY_PATH=", allow_library_folder);
    allow_located(allowance, located, "InstalledDir: ", allow_with_toolchain);
    for (size_t i = 0; i < flags->count; i++) {
        const char *flag = flags->items[i];
        const bool follows_rpath = i > 0 && is_among(flags->items[i - 1], "-rpath --rpath -R");
        const bool is_shared_library = strstr(base_name(flag), ".so") && !is_folder(flag);
        if (follows_rpath || is_shared_library)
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
    allow_system(&allowance);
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
        allow(&allowance, flags->items[i]);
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
