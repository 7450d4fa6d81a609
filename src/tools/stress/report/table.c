#include "tools/stress/report/table.h"

#include "program/cli/command.h"
#include "program/files/open.h"
#include "tools/stress/sentences/usage.inc"

#include <errno.h>

/* Excel reads UTF-8 only after a byte order mark. */
static const char heading[] =
    "\xEF\xBB\xBFstudent,verdict,score,first_failure,time_ms,memory_mb,reason\r\n";

/* A spreadsheet may have saved it again, with quotes or semicolons, or with columns added. */
static bool is_our_table(const char *path) {
    char start[1000];
    const struct span line = span_before(read_head(path, start, sizeof start), "\n");
    return holds(line, "student") && holds(line, "verdict") && holds(line, "first_failure");
}

/* Says why the name cannot be had for a new table, or nothing. */
static struct message obstacle_at(const char *path) {
    const enum path_kind kind = kind_of_path(path);
    if (is_locked(path))
        return SAY(TABLE_IS_OPEN, quote_path(path).text);
    const bool is_foreign = kind == PATH_IS_FILE ? !is_our_table(path) && size_of_file(path) > 0
                                                 : kind != PATH_IS_MISSING || is_link(path);
    if (is_foreign && !is_our_table(path)) /* another run may have put its table there just now */
        return SAY(NOT_OUR_TABLE, quote_path(path).text);
    FILE *file = open_file(path, "r+b");
    if (file)
        fclose(file);
    return file || errno == ENOENT ? nothing() : say_unwritten(path);
}

/* Moves a file to the first free name after `path`, such as marks-1.csv for marks.csv. */
static bool move_to_free_name(const char *file, const char *path, struct path *taken) {
    for (int number = 1;; number++) {
        *taken = numbered(path, ".csv", number);
        if (rename_file(file, taken->text))
            return true;
        if (errno != EEXIST)
            return false;
    }
}

/* Writes a table under a name of its own, such as marks.csv-new-1.csv. */
static bool write_draft(const struct table *table, char *const *rows, size_t count,
                        struct path *draft) {
    const struct path stem = path_with(table->path.text, "-new.csv");
    FILE *file;
    int number = 0;
    do
        *draft = numbered(stem.text, ".csv", ++number);
    while (!(file = create_file(draft->text, table->mode)) && errno == EEXIST);
    if (!file)
        return false;
    bool written = fputs(heading, file) != EOF;
    for (size_t i = 0; i < count; i++)
        written = written && fputs(rows[i], file) != EOF;
    if (fclose(file) == 0 && written)
        return true;
    const int error = errno;
    remove_entry(draft->text);
    errno = error;
    return false;
}

/* It is called before the run and again after it. At either moment another run may just have moved
 * the earlier table aside. */
static void follow_mode(struct table *table) {
    const int mode = mode_of(table->path.text);
    if (mode != USUAL_MODE && !is_folder(table->path.text))
        table->mode = mode;
}

bool plan_table(struct table *table, const char *path, bool may_move, struct message *why) {
    struct path draft;
    *table = (struct table){path_of(path), may_move, USUAL_MODE};
    follow_mode(table);
    struct message obstacle = may_move ? nothing() : obstacle_at(path);
    if (!obstacle.text[0] && !write_draft(table, NULL, 0, &draft))
        obstacle = say_unwritten(path);
    if (obstacle.text[0])
        *why = obstacle;
    else
        remove_entry(draft.text);
    return !obstacle.text[0];
}

/* Another run may take the name between two steps. Its table is then moved aside in its turn. */
static struct message take_name(const char *draft, const char *path) {
    struct path earlier;
    while (!rename_file(draft, path)) {
        const struct message obstacle = errno == EEXIST ? obstacle_at(path) : say_unwritten(path);
        if (obstacle.text[0])
            return obstacle;
        const bool moved = move_to_free_name(path, path, &earlier);
        if (!moved && errno != ENOENT)
            return say_unwritten(path);
        if (moved && size_of_file(earlier.text) == 0)
            remove_entry(earlier.text);
        else if (moved)
            tell_note(SAY(EARLIER_TABLE_IS_KEPT, quote_path(earlier.text).text));
    }
    return nothing();
}

/* The new table is whole before the earlier one is touched. */
bool save_table(struct table *table, char *const *rows, size_t count, struct message *why) {
    const struct path path = table->path;
    struct path draft;
    follow_mode(table);
    if (!write_draft(table, rows, count, &draft)) {
        *why = say_unwritten(path.text);
        return false;
    }
    const struct message obstacle = take_name(draft.text, path.text);
    if (!obstacle.text[0])
        return true;
    if (!move_to_free_name(draft.text, path.text, &table->path))
        table->path = draft;
    if (!table->may_move)
        *why = also(obstacle, SAY(TABLE_IS_IN, quote_path(table->path.text).text));
    return table->may_move;
}
