#include "program/check/move_list.h"

#include "program/files/open.h"

#include <errno.h>
#include <stdlib.h>

/* More than any judge's answer has, so that a judge's sandbox need not allow a temporary file. */
enum { BLOCK_MOVES = 1 << 18 };

static void note_failure(struct move_list *list) {
    list->failed = true;
    list->error = errno;
}

static void spool_block(struct move_list *list) {
    if (!list->earlier)
        list->earlier = open_scratch_file();
    if (!list->earlier ||
        fwrite(list->block, sizeof *list->block, list->used, list->earlier) != list->used)
        note_failure(list);
    list->used = 0;
}

void keep_moves(struct move_list *list, const long long *moves, size_t count) {
    if (!list->block)
        list->block = malloc(BLOCK_MOVES * sizeof *list->block);
    if (!list->block)
        note_failure(list);
    list->count += (long long)count;
    for (size_t i = 0; i < count && !list->failed; i++) {
        list->block[list->used++] = (int32_t)moves[i];
        if (list->used == BLOCK_MOVES)
            spool_block(list);
    }
}

void rewind_moves(struct move_list *list) {
    if (!list->earlier || list->failed)
        return;
    spool_block(list);
    if (fflush(list->earlier) != 0 || fseek(list->earlier, 0, SEEK_SET) != 0)
        note_failure(list);
}

long long next_kept_move(struct move_list *list) {
    if (list->next == list->used && list->earlier) {
        list->next = 0;
        list->used = fread(list->block, sizeof *list->block, BLOCK_MOVES, list->earlier);
        if (ferror(list->earlier))
            note_failure(list);
    }
    return list->next < list->used ? list->block[list->next++] : 0;
}

void clear_moves(struct move_list *list) {
    free(list->block);
    if (list->earlier)
        fclose(list->earlier);
    *list = (struct move_list){.failed = list->failed, .error = list->error};
}
