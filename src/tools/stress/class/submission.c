#include "tools/stress/class/submission.h"

#include "tools/stress/class/leftovers.h"
#include "tools/stress/jobs/files.h"
#include "tools/stress/languages/languages.h"

#include <stdlib.h>
#include <string.h>

/* A link to a folder is followed only at the top, so that no loop is. */
static void gather(struct submission *submission, const char *path, bool at_top) {
    struct strings names = {0};
    if (!is_folder(path)) {
        if (!add_string(language_of(path) ? &submission->sources : &submission->others, path))
            submission->unreadable = SAY(OUT_OF_MEMORY);
    } else if ((at_top || !is_link(path)) && !list_folder(path, &names)) {
        submission->unreadable = say_unopened(path);
    }
    const bool skips_subfolders = names.count > 0 && is_generated(path);
    for (size_t i = 0; i < names.count; i++) {
        const struct path inner = path_in(path, names.items[i]);
        if (!(skips_subfolders && is_folder(inner.text)) && !is_leftover(inner.text))
            gather(submission, inner.text, false);
    }
    free_strings(&names);
}

/* An empty file or a scrap is seldom the answer. */
static int compare_sources(const void *one, const void *other) {
    const char *a = *(char *const *)one, *b = *(char *const *)other;
    const long long excess = size_of_file(b) - size_of_file(a);
    if (excess != 0)
        return excess > 0 ? 1 : -1;
    return strlen(a) == strlen(b) ? strcmp(a, b) : (int)strlen(a) - (int)strlen(b);
}

void read_submission(struct submission *submission, const struct roster *roster, size_t index) {
    const char *path = roster->paths.items[index];
    *submission =
        (struct submission){name_student(roster, index), path_of(path),
                            .owns_neighbours = roster->kind == SOURCES || is_folder(path)};
    if (roster->kind != ONE_COMMAND)
        gather(submission, path, true);
    if (submission->sources.count > 1 && submission->sources.count <= MOST_SOURCES)
        qsort(submission->sources.items, submission->sources.count, sizeof(char *),
              compare_sources);
}

void free_submission(struct submission *submission) {
    free_strings(&submission->sources);
    free_strings(&submission->others);
}

struct path folder_of_sources(const struct submission *submission) {
    struct path common = path_of(submission->sources.items[0]);
    for (size_t i = 1; i < submission->sources.count; i++)
        common.text[common_length(span_of(common.text), span_of(submission->sources.items[i]))] =
            '\0';
    return folder_of(common.text);
}

const char *path_within(const struct submission *submission, const char *file) {
    const size_t length = strlen(path_in(submission->path.text, "").text);
    return length < strlen(file) ? file + length : base_name(file);
}
