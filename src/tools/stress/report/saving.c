#include "tools/stress/report/saving.h"

#include "program/cli/command.h"
#include "program/files/open.h"
#include "tools/stress/class/leftovers.h"
#include "tools/stress/sentences/usage.inc"

#include <errno.h>
#include <string.h>

enum folder_state {
    IS_FREE,    /* it is missing or empty, or holds the reports of an earlier run */
    IS_CLAIMED, /* another run is filling it now */
    IS_FOREIGN  /* it holds somebody's own files */
};

static const char room_name[] = ".coinshift";

/* Whether something that we did not write has the name. An empty file has nothing to lose. */
static bool is_foreign_to_table(const char *path) {
    const enum path_kind kind = kind_of_path(path);
    if (kind == PATH_IS_FILE)
        return !is_our_table(path) && size_of_file(path) > 0;
    return kind != PATH_IS_MISSING || is_link(path);
}

static struct message obstacle_to_table(const char *path) {
    if (is_locked(path))
        return SAY(TABLE_IS_OPEN, quote_name(path).text);
    /* It is read a second time, since another run may have put its table there just now. */
    if (is_foreign_to_table(path) && !is_our_table(path))
        return SAY(NOT_OUR_TABLE, quote_name(path).text);
    FILE *file = open_file(path, "r+b");
    if (file)
        fclose(file);
    return file || errno == ENOENT ? nothing() : say_unwritten(path);
}

/* A draft is usually written beside its folder, and then renamed. But an empty folder that the user
 * has made may be the current one, or the root of another disk, and so must stay. Its draft is
 * written in a room within it, such as kept/.coinshift. */
static struct path inner_room(const struct saving *saving) {
    return path_in(saving->path.text, room_name);
}

/* Only one run can make the inner room, so making it reserves the folder for that run. */
static bool claim_empty_folder(const struct saving *saving) {
    const char *path = saving->path.text;
    struct strings names;
    if (saving->kind != OF_REPORTS || !is_empty_folder(path) ||
        !make_folder(inner_room(saving).text))
        return false;
    const bool is_alone = list_folder(path, &names) && names.count == 1;
    free_strings(&names);
    if (!is_alone)
        remove_entry(inner_room(saving).text);
    return is_alone;
}

/* A folder can look foreign for a moment, while another run is renaming it. So it is called foreign
 * only if it looks so five times. */
static enum folder_state state_of_folder(const struct saving *saving) {
    const char *path = saving->path.text;
    for (int looks = 0; looks < 5; looks++) {
        const bool is_free = is_new_name(path) || is_empty_folder(path) || is_our_folder(path);
        if (is_folder(inner_room(saving).text))
            return IS_CLAIMED;
        if (is_free)
            return IS_FREE;
    }
    return IS_FOREIGN;
}

/* Says why the name cannot be had, or nothing. A folder that another run is filling is left to it,
 * and ours then takes another name. */
static struct message obstacle_to(struct saving *saving) {
    if (saving->kind == OF_TABLE)
        return obstacle_to_table(saving->path.text);
    const enum folder_state state = state_of_folder(saving);
    saving->is_second = state == IS_CLAIMED;
    return state == IS_FREE ? nothing() : SAY(NOT_OUR_FOLDER, quote_name(saving->path.text).text);
}

static bool make_room(const char *unused, const char *path) {
    (void)unused;
    return make_folder(path);
}

bool begin_draft(struct saving *saving, struct message *why) {
    const struct path beside = path_in(folder_of(saving->path.text).text, room_name);
    if (there_is(saving->room))
        return true;
    saving->room = claim_empty_folder(saving) ? inner_room(saving)
                                              : take_free_name(beside.text, "", make_room, NULL);
    saving->draft = path_in(saving->room.text, "new");
    if (there_is(saving->room))
        set_mode(saving->room.text, 0700);
    if (there_is(saving->draft) && (saving->kind == OF_TABLE || make_folder(saving->draft.text)))
        return true;
    *why = say_unwritten(saving->path.text);
    drop_draft(saving);
    return false;
}

void drop_draft(struct saving *saving) {
    if (there_is(saving->room))
        remove_tree(saving->room.text);
    saving->room = path_of("");
}

/* Notes the mode of the earlier table or folder, so that a private one is followed by a private
 * one. It is called both before and after the marking, since at either moment another run may just
 * have moved the earlier one aside. */
static void follow_mode(struct saving *saving) {
    const int mode = mode_of(saving->path.text);
    if (mode != USUAL_MODE && is_folder(saving->path.text) == (saving->kind == OF_REPORTS))
        saving->mode = mode;
}

/* A folder that was given as "kept/", as "." or by a link cannot be renamed under that spelling, so
 * its own name is found first. */
bool plan_saving(struct saving *saving, struct message *why) {
    struct path *path = &saving->path;
    while (saving->kind == OF_REPORTS && strlen(path->text) > 1 && !base_name(path->text)[0])
        *path = folder_of(path->text);
    if (saving->kind == OF_REPORTS && is_folder(path->text) &&
        (is_link(path->text) || is_among(base_name(path->text), ". ..")))
        *path = absolute_path(path->text);
    saving->mode = USUAL_MODE;
    follow_mode(saving);
    const struct message obstacle = obstacle_to(saving);
    if (there_is(obstacle) && !saving->may_move && !saving->is_second)
        return refuse(why, obstacle);
    const bool begun = begin_draft(saving, why);
    drop_draft(saving);
    return begun;
}

static struct path move_to_free_name(const struct saving *saving, const char *entry) {
    const char *path = saving->path.text;
    return take_free_name(path, saving->kind == OF_TABLE ? suffix_of(path) : "", rename_file,
                          entry);
}

/* Moves aside whatever has the plain name, and gives that name to the draft. It loops, since
 * another run may take the name in between. Says why it could not, or nothing. */
static struct message take_name(struct saving *saving) {
    const char *path = saving->path.text;
    while (!rename_file(saving->draft.text, path)) {
        const struct message obstacle = errno == EEXIST ? obstacle_to(saving) : say_unwritten(path);
        if (there_is(obstacle))
            return obstacle;
        /* An empty folder is not moved, since another run may be about to claim it. */
        if (saving->kind == OF_REPORTS && !is_our_folder(path)) {
            if (!remove_entry(path) && errno != ENOTEMPTY && errno != ENOENT)
                return say_unwritten(path);
            continue;
        }
        const struct path earlier = move_to_free_name(saving, path);
        if (!there_is(earlier) && errno != ENOENT)
            return say_unwritten(path);
        if (saving->kind == OF_TABLE && size_of_file(earlier.text) == 0)
            remove_entry(earlier.text);
        else if (there_is(earlier))
            tell_note(
                SAY(saving->kind == OF_TABLE ? EARLIER_TABLE_IS_KEPT : EARLIER_REPORTS_ARE_KEPT,
                    quote_name(earlier.text).text));
    }
    return nothing();
}

/* Moves the draft's files up into the empty folder that this run has claimed. */
static struct message fill_folder(const struct saving *saving) {
    struct strings names;
    bool moved = list_folder(saving->draft.text, &names);
    for (size_t i = 0; moved && i < names.count; i++)
        moved = rename_file(path_in(saving->draft.text, names.items[i]).text,
                            path_in(saving->path.text, names.items[i]).text);
    free_strings(&names);
    return moved ? nothing() : say_unwritten(saving->path.text);
}

/* If the name cannot be had, the draft takes a free one, or at worst stays where it is. */
bool save_draft(struct saving *saving, struct message *why) {
    const bool has_claim = strcmp(saving->room.text, inner_room(saving).text) == 0;
    follow_mode(saving);
    set_mode(saving->draft.text, saving->mode);
    saving->is_second = false;
    const struct message obstacle = has_claim ? fill_folder(saving) : take_name(saving);
    if (there_is(obstacle)) {
        const struct path other = move_to_free_name(saving, saving->draft.text);
        if (there_is(other)) {
            saving->path = other;
        } else {
            saving->path = saving->draft;
            saving->room = path_of(""); /* so that the draft is not removed with its room */
        }
    }
    drop_draft(saving);
    if (!there_is(obstacle) || saving->may_move || saving->is_second)
        return true;
    const struct sentence *where = saving->kind == OF_TABLE ? TABLE_IS_IN : REPORTS_ARE_IN;
    return refuse(why, also(obstacle, SAY(where, quote_name(saving->path.text).text)));
}
