#include "tools/stress/build/allowance.h"

#include "tools/stress/jobs/files.h"

#include <string.h>

static const char system_paths[] = "/usr /lib /lib32 /lib64 /bin /sbin /etc /proc /sys /dev/null "
                                   "/dev/zero /dev/random /dev/urandom";

/* If one of these holds the class, all else in it is still the system's. */
static const char shared_folders[] = "/usr /usr/local /usr/share /usr/lib /etc";

/* What a toolchain has in its prefix, beside a folder such as x86_64-linux-gnu. */
static const char needed_by_runs[] = "bin lib lib32 lib64 conf jre pyvenv.cfg";
static const char needed_by_compiles[] = "libexec include etc";

bool is_guarded(const struct setup *setup, const char *real) {
    for (size_t i = 0; i < setup->private_paths.count; i++)
        if (is_within(setup->private_paths.items[i], real))
            return true;
    return is_within(setup->home.text, real) || is_within(setup->current.text, real);
}

struct path spelled_in_full(const char *path) {
    const struct path full = path[0] == '/' ? path_of(path) : path_in(real_path(".").text, path);
    return base_name(full.text)[0] ? full : folder_of(full.text);
}

/* A path keeps its spelling, since a view needs the links that lead to it too. */
void allow(struct allowance *allowance, const char *path) {
    const struct path real = real_path(path), spelled = spelled_in_full(path);
    const bool is_covered = strcmp(real.text, spelled.text) == 0
                                ? is_within_any(real.text, allowance->paths)
                                : has_string(allowance->paths, spelled.text);
    if (there_is(real) && !is_covered && !is_guarded(allowance->setup, real.text))
        allowance->failed |= !add_string(allowance->paths, spelled.text);
}

void allow_each(struct allowance *allowance, struct span list, const char *separators,
                allower *allow_one) {
    for (struct span path; take_piece(&list, separators, &path);)
        allow_one(allowance, path_from(path).text);
}

static void allow_system_path(struct allowance *allowance, const char *path) {
    struct strings names = {0};
    allow(allowance, path);
    if (is_among(path, shared_folders) && is_guarded(allowance->setup, path))
        list_folder(path, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!is_link(path_in(path, names.items[i]).text))
            allow_system_path(allowance, path_in(path, names.items[i]).text);
    free_strings(&names);
}

void allow_system(struct allowance *allowance) {
    allow_each(allowance, span_of(system_paths), " ", allow_system_path);
}

void allow_with_toolchain(struct allowance *allowance, const char *path) {
    const struct path folder = is_folder(path) ? real_path(path) : folder_of(path);
    const struct path prefix = folder_of(folder.text);
    struct strings names = {0};
    allow(allowance, path);
    /* What lies beside ~/bin is the user's own, unless a virtual environment was made there. */
    const bool is_toolchain = !is_guarded(allowance->setup, real_path(prefix.text).text) ||
                              !is_new_name(path_in(prefix.text, "pyvenv.cfg").text);
    if (is_toolchain && is_among(base_name(folder.text), "bin lib lib64"))
        list_folder(prefix.text, &names);
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        const bool is_for_compiles = is_among(name, needed_by_compiles) || strstr(name, "-linux-");
        if (is_among(name, needed_by_runs) || (is_for_compiles && !allowance->is_for_runs))
            allow(allowance, path_in(prefix.text, name).text);
    }
    free_strings(&names);
}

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

void allow_with_links(struct allowance *allowance, const char *folder) {
    allow(allowance, folder);
    allow_links(allowance, folder, 2);
}

void allow_located(struct allowance *allowance, struct span located, const char *start,
                   allower *allow_one) {
    for (struct span line; take_line(&located, &line);)
        if (take_prefix(&line, span_of(start)))
            allow_each(allowance, line, strchr(start, '=') ? ":" : "", allow_one);
}

void allow_if_absolute(struct allowance *allowance, const char *path) {
    if (path[0] == '/')
        allow(allowance, path);
}
