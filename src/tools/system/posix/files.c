/* Paths, files, variables and terminals. */
#include "tools/system/posix/posix.h"

#include <dirent.h>
#include <iconv.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

const bool on_windows = false;

/* A folder's links are resolved, as they are in the paths that a compiler prints. A file's are not,
 * since a program may depend on the name that it is run by, as clang++ does. */
struct path absolute_path(const char *path) {
    struct path current;
    if (kind_of_path(path) == PATH_IS_FOLDER && realpath(path, current.text))
        return current;
    if (path[0] == '/' || !path[0] || !getcwd(current.text, sizeof current.text))
        return path_of(path);
    return path_in(current.text, path);
}

struct path real_path(const char *path) {
    struct path real;
    return realpath(path, real.text) ? real : path_of("");
}

struct path short_path(const char *path) {
    return path_of(path);
}

struct path installation_folder(const char *product) {
    (void)product;
    return path_of("");
}

void list_drives(struct strings *roots) {
    (void)roots;
}

enum path_kind kind_of_path(const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0)
        return PATH_IS_MISSING;
    if (S_ISDIR(facts.st_mode))
        return PATH_IS_FOLDER;
    return S_ISREG(facts.st_mode) ? PATH_IS_FILE : PATH_IS_SPECIAL;
}

long long size_of_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : 0;
}

long long free_bytes_in(const char *folder) {
    struct statvfs disk;
    return statvfs(folder, &disk) == 0 && disk.f_blocks > 0
               ? (long long)disk.f_bavail * (long long)disk.f_frsize
               : -1;
}

bool is_executable(const char *path) {
    return kind_of_path(path) == PATH_IS_FILE && access(path, X_OK) == 0;
}

bool is_link(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0 && S_ISLNK(facts.st_mode);
}

bool make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool make_confined_folder(const char *path) {
    return make_folder(path) || errno == EEXIST;
}

bool make_temporary_folder(struct path *made) {
    const char *parent = getenv("TMPDIR");
    *made = path_in(absolute_path(parent && parent[0] ? parent : "/tmp").text, "coinshift-XXXXXX");
    return mkdtemp(made->text) != NULL;
}

bool add_names_in(const char *folder, struct strings *names) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    bool added = true;
    while (added) {
        const struct dirent *entry = readdir(listing);
        if (!entry)
            break;
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            added = add_string(names, entry->d_name);
    }
    closedir(listing);
    return added;
}

void allow_removal(const char *path) {
    if (kind_of_path(path) == PATH_IS_FOLDER)
        chmod(path, 0700);
}

bool remove_entry(const char *path) {
    return remove(path) == 0;
}

int mode_of(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? (int)(facts.st_mode & 0777) : USUAL_MODE;
}

void set_mode(const char *path, int mode) {
    if (mode != USUAL_MODE)
        chmod(path, (mode_t)mode); /* which fails on a disk that has no modes */
}

/* It fails with EEXIST if the name is taken. */
static bool make_empty_file(const char *path) {
    FILE *file = fopen(path, "wx");
    if (file)
        fclose(file);
    return file != NULL;
}

/* A plain rename replaces whatever has the new name. Where there is no other kind, the name is
 * first reserved with an empty file or folder, so that only that is replaced. */
bool rename_file(const char *from, const char *to) {
    if (rename_unless_taken(from, to))
        return true;
    if (errno != ENOSYS && errno != EINVAL)
        return false;
    const bool is_folder = kind_of_path(from) == PATH_IS_FOLDER && !is_link(from);
    const bool is_reserved = is_folder ? make_folder(to) : make_empty_file(to);
    if (!is_reserved)
        return false;
    if (rename(from, to) == 0)
        return true;
    const int error = errno;
    remove(to);
    errno = error;
    return false;
}

bool is_locked(const char *path) {
    (void)path;
    return false;
}

const char *get_variable(const char *name) {
    const char *value = getenv(name);
    return value ? value : "";
}

size_t decode_gbk(struct span text, char *buffer, size_t size) {
    iconv_t converter = iconv_open("UTF-8", "GBK");
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr) */
        return 0;
    char *from = (char *)text.text, *to = buffer;
    const bool whole = iconv(converter, &from, &text.length, &to, &size) != (size_t)-1;
    iconv_close(converter);
    return whole ? (size_t)(to - buffer) : 0;
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool enable_escapes(FILE *stream) {
    const char *terminal = getenv("TERM");
    return is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}
