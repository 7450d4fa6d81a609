/* Confines a process without Landlock. In a user and a mount namespace of its own, it gets a view
 * of the disk in which only the paths on its lists exist. All are read-only but its own folder. It
 * also has an empty /tmp, which is gone when it ends. */
#include "tools/system/posix/posix.h"

#ifdef __linux__

#include <mntent.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

/* A folder on the way to a listed path holds only that way, and cannot be written to. */
enum { ONLY_A_PASSAGE = 0500, PRIVATE = 0700 };

static bool write_setting(const char *path, const char *text) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && write(file, text, strlen(text)) >= 0 && close(file) == 0;
}

/* The process stays the same user, and may mount until it drops its privileges. */
static bool enter_namespaces(void) {
    char user[32], group[32];
    snprintf(user, sizeof user, "%u %u 1", geteuid(), geteuid());
    snprintf(group, sizeof group, "%u %u 1", getegid(), getegid());
    return unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 &&
           write_setting("/proc/self/setgroups", "deny") &&
           write_setting("/proc/self/uid_map", user) &&
           write_setting("/proc/self/gid_map", group) &&
           mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

/* Makes an empty place for a path in the view, with each folder and link on the way to it. What
 * fails here shows when the path is bound. */
static void make_place(const char *view, const char *path) {
    if (strcmp(path, "/") == 0 || path[0] != '/')
        return;
    const struct path folder = folder_of(path);
    make_place(view, folder.text);
    const struct path place =
        path_in(path_with(view, real_path(folder.text).text).text, base_name(path));
    struct path target = {{0}};
    if (readlink(path, target.text, sizeof target.text - 1) > 0) {
        if (symlink(target.text, place.text) == 0)
            make_place(view, target.text[0] == '/' ? target.text
                                                   : path_in(folder.text, target.text).text);
    } else if (kind_of_path(path) == PATH_IS_FOLDER) {
        mkdir(place.text, ONLY_A_PASSAGE);
    } else {
        mknod(place.text, S_IFREG, 0);
    }
}

static bool bind_path(const char *view, const char *real) {
    return mount(real, path_with(view, real).text, NULL, MS_BIND | MS_REC, NULL) == 0;
}

/* Binds each real path once, and none that lies within another. */
static bool bind_all(const char *view, const struct strings *real_paths) {
    for (size_t i = 0; i < real_paths->count; i++)
        if (!is_within_any(folder_of(real_paths->items[i]).text, real_paths) &&
            !bind_path(view, real_paths->items[i]))
            return false;
    return true;
}

/* The kernel refuses a change that would drop a mount's nosuid, nodev or noexec. A mount that we
 * cannot even look at is left alone, since the program cannot reach it either. */
static bool make_read_only(const char *place) {
    struct statvfs disk;
    if (statvfs(place, &disk) != 0 || (disk.f_flag & ST_RDONLY))
        return true;
    const unsigned long limits = disk.f_flag & (MS_NOSUID | MS_NODEV | MS_NOEXEC);
    return mount(NULL, place, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY | limits, NULL) == 0 ||
           errno == EINVAL; /* it lies hidden under another mount */
}

/* A folder may have other disks mounted within it, and each has to be changed by itself. */
static bool make_mounts_read_only(const char *view, bool with_top) {
    FILE *mounts = setmntent("/proc/self/mounts", "re");
    bool changed = mounts != NULL;
    while (changed) {
        const struct mntent *each = getmntent(mounts);
        if (!each)
            break;
        if (is_within(each->mnt_dir, view) && (with_top || strcmp(each->mnt_dir, view) != 0))
            changed = make_read_only(each->mnt_dir);
    }
    if (mounts)
        endmntent(mounts);
    return changed;
}

static bool make_places(const char *view, char *const *paths, struct strings *real_paths) {
    for (; paths && *paths; paths++) {
        const struct path real = real_path(*paths);
        if (!there_is(real))
            continue;
        make_place(view, *paths);
        if (!has_string(real_paths, real.text) && !add_string(real_paths, real.text))
            return false;
    }
    return true;
}

/* Every place is made before anything is bound, so that none is made on the real disk. */
static bool show_only_lists(const struct launch *launch, const char *current) {
    static const char *const streams[] = {"/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd"};
    static const char *const targets[] = {"/proc/self/fd/0", "/proc/self/fd/1", "/proc/self/fd/2",
                                          "/proc/self/fd"};
    const char *view = launch->view;
    struct path beside_output = folder_of(launch->output);
    if (mount("view", view, "tmpfs", MS_NOSUID | MS_NODEV, "size=96m,mode=500") != 0)
        return false;
    mkdir(path_with(view, "/tmp").text, PRIVATE);
    mkdir(path_with(view, "/dev").text, ONLY_A_PASSAGE);
    mkdir(path_with(view, "/dev/shm").text, PRIVATE);
    for (size_t i = 0; i < COUNT_OF(streams); i++)
        if (symlink(targets[i], path_with(view, streams[i]).text) != 0)
            return false;
    make_place(view, current);

    struct strings real_paths = {0};
    const bool shown = make_places(view, launch->readable, &real_paths) &&
                       make_places(view, launch->also_readable, &real_paths) &&
                       make_places(view, (char *[]){beside_output.text, NULL}, &real_paths) &&
                       bind_all(view, &real_paths);
    free_strings(&real_paths);
    return shown && make_mounts_read_only(view, false);
}

static bool show_everything(const char *view) {
    return bind_path(view, "/") && make_mounts_read_only(view, true);
}

/* A run writes in its current folder. A compiler writes in the folder of its output. */
bool enter_view(const struct launch *launch) {
    const struct path current = real_path(".");
    const struct path writable = launch->confined ? current : folder_of(launch->output);
    return enter_namespaces() &&
           (launch->readable ? show_only_lists(launch, current.text)
                             : show_everything(launch->view)) &&
           bind_path(launch->view, writable.text) && chroot(launch->view) == 0 &&
           chdir(current.text) == 0;
}

#else

bool enter_view(const struct launch *launch) {
    (void)launch;
    errno = ENOSYS;
    return false;
}

#endif
