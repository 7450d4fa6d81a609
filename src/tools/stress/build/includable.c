/* Which files a source in C or C++ may include: its own, the system's, and those that the user has
 * named. */
#include "tools/stress/build/steps.h"

#include "tools/stress/build/allowance.h"
#include "tools/stress/class/leftovers.h"

#include <string.h>

static void add_includable(struct allowance *allowance, const char *path) {
    const struct path real = real_path(legible(path).text);
    if (path[0] && kind_of_path(real.text) != PATH_IS_MISSING &&
        !has_string(allowance->paths, real.text))
        allowance->failed |= !add_string(allowance->paths, real.text);
}

/* The compiler lists its folders, with those of the user's flags. A file that -include forces in,
 * perhaps from a wrapper, shows among the dependencies of the empty program. */
bool list_includable(struct toolchain *tools, const struct build *build, struct span located,
                     const struct strings *flags) {
    struct allowance all = {build->setup, .paths = &tools->includable};
    struct strings included = {0};
    allow_located(&all, located, " ", add_includable);
    for (size_t i = 0; i < flags->count; i++)
        add_includable(&all, flags->items[i]);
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

/* Clang also lists a file of its sanitizers', from a folder beside that of its headers. */
static bool is_clangs_own(const char *path, const struct strings *includable) {
    const struct path folder = folder_of(path);
    return same_name("share", base_name(folder.text)) && strstr(base_name(path), "san_") &&
           has_string(includable, path_in(folder_of(folder.text).text, "include").text);
}

/* With -Iclass, a header at the top of the class's folder may be the teacher's own. Those in its
 * subfolders are students', and stay hidden. */
static bool is_teachers_header(const struct setup *setup, const char *real) {
    return is_header(real) &&
           !is_within_any(folder_of(folder_of(real).text).text, &setup->private_paths);
}

/* Whether #include <name> finds this file in that folder, and is allowed to. A link there was put
 * by the user, but a guarded folder gives only its headers, even at the end of a link. */
static bool is_offered(const struct setup *setup, const char *folder, const char *name,
                       const char *real) {
    const struct path path = path_in(folder, name);
    if (strstr(name, "..") || strcmp(real_path(path.text).text, real) != 0)
        return false;
    for (struct path step = path; is_within(step.text, folder); step = folder_of(step.text))
        if (is_guarded(setup, real_path(step.text).text))
            return is_teachers_header(setup, real);
    return true;
}

/* The compiler lists a path, and not the name in the #include, so each suffix of it is tried. */
static bool is_offered_anywhere(const struct build *build, const char *header, const char *real) {
    const struct strings *folders = &build->tools->includable;
    for (const char *name = header; *name; name++) {
        const bool starts_a_part = name == header || name[-1] == '/' || name[-1] == '\\';
        for (size_t i = 0; starts_a_part && i < folders->count; i++)
            if (is_offered(build->setup, folders->items[i], name, real))
                return true;
    }
    return false;
}

bool may_include(const struct build *build, const char *header) {
    const struct path name = legible(header), real = real_path(name.text);
    const struct toolchain *tools = build->tools;
    return is_within_any(real.text, &tools->wholly_includable) ||
           is_within(real.text, real_path(build->folder.text).text) ||
           is_within(real.text, real_path(neighbours_of(build).text).text) ||
           is_clangs_own(real.text, &tools->includable) ||
           (there_is(real) && is_offered_anywhere(build, name.text, real.text));
}
