#include "tools/kit/delivery.h"

#include "program/files/open.h"

#include "tools/kit/kit_sentences.inc"
#include "tools/kit/zip.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* Notes a path that has just been made. */
static bool remember(struct delivery *delivery, const char *path) {
    if (add_string(&delivery->made, path))
        return true;
    remove_entry(path);
    errno = ENOMEM;
    return false;
}

static bool make_folders_above(struct delivery *delivery, const char *path) {
    const struct path folder = folder_of(path);
    if (kind_of_path(folder.text) != PATH_IS_MISSING || strcmp(folder.text, path) == 0)
        return true;
    if (!make_folders_above(delivery, folder.text))
        return false;
    return make_folder(folder.text) ? remember(delivery, folder.text) : errno == EEXIST;
}

static bool save(struct delivery *delivery, const char *path, const struct buffer *contents) {
    errno = ENOMEM;
    if (contents->failed || !make_folders_above(delivery, path))
        return false;
    FILE *file = open_file(path, "wb");
    if (!file)
        return false;
    const bool written = fwrite(text_in(contents), 1, contents->size, file) == contents->size;
    const bool closed = fclose(file) == 0;
    const int error = errno;
    if (!remember(delivery, path))
        return false;
    errno = error;
    return written && closed;
}

/* The files go into the zip, or with NULL into the folder. */
static void write_table(struct delivery *delivery, struct zip *zip, const struct file *files,
                        const struct scope *scope);

static struct buffer contents_of(struct delivery *delivery, const struct file *file,
                                 const struct scope *scope) {
    if (file->zipped) {
        struct zip zip = {0};
        write_table(delivery, &zip, file->zipped, scope);
        return finish_zip(&zip);
    }
    const struct slots protocol = {{SLOT(PROTOCOL, file->protocol)}};
    struct buffer contents = {0};
    fill_template(&contents, file->template,
                  file->protocol ? &(struct scope){&protocol, scope} : scope);
    return contents;
}

static void write_file(struct delivery *delivery, struct zip *zip, const struct file *file,
                       const struct scope *scope) {
    struct buffer name = {0};
    fill_pattern(&name, file->path, scope);
    struct buffer contents = contents_of(delivery, file, scope);
    contents.failed |= name.failed;
    if (zip) {
        add_to_zip(zip, text_in(&name), &contents);
    } else if (!save(delivery, path_in(delivery->folder, text_in(&name)).text, &contents)) {
        delivery->failed = true;
        delivery->error = errno;
    }
    free(contents.bytes);
    free(name.bytes);
}

static void write_table(struct delivery *delivery, struct zip *zip, const struct file *files,
                        const struct scope *scope) {
    for (const struct file *file = files; file->path; file++) {
        const struct slot *list = file->each ? find_slot(scope, span_of(file->each)) : NULL;
        const long long count = list ? list->value.number : 1;
        for (long long i = 0; i < count && !delivery->failed && !was_interrupted(); i++)
            write_file(delivery, zip, file, list ? &(struct scope){&list->items[i], scope} : scope);
    }
}

/* A path such as new/../old shows where it leads only once its first folder has been made. */
void begin_delivery(struct delivery *delivery, const char *folder) {
    *delivery = (struct delivery){.folder = folder};
    delivery->failed = !make_folders_above(delivery, path_in(folder, "any").text);
    delivery->error = errno;
    delivery->is_in_use = !delivery->failed && !is_empty_folder(folder);
    delivery->failed |= delivery->is_in_use;
}

void deliver(struct delivery *delivery, const struct file *files, const struct scope *scope) {
    write_table(delivery, NULL, files, scope);
}

coinshift_status finish_delivery(struct delivery *delivery, struct message *why) {
    const struct message folder = quote_path(delivery->folder);
    const bool whole = !delivery->failed && !was_interrupted();
    for (size_t i = delivery->made.count; !whole && i > 0; i--)
        remove_entry(delivery->made.items[i - 1]);
    free_strings(&delivery->made);
    if (whole || delivery->is_in_use)
        return whole ? COINSHIFT_OK : REFUSE(why, FOLDER_IS_IN_USE, folder.text);
    return GIVE_UP(why, NOTHING_IS_WRITTEN, folder.text,
                   delivery->failed ? reason_for(delivery->error) : wording(KIT_WAS_INTERRUPTED));
}
