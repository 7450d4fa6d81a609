#include "support/naive.h"

#include <string.h>

const naive_variant naive_variants[NAIVE_VARIANTS] = {
    {"fjoi", "10_", true, false, false, 1},
    {"classic", "o*-", false, true, false, -1},
    {"classic-shortest", "o*-", false, true, false, 1},
    {"tait", "o*-", false, true, true, 0},
};

void naive_start(const naive_variant *variant, int n, char *row) {
    for (int i = 0; i < 2 * n + 2; i++)
        *row++ = variant->symbols[i < n ? 0 : i < 2 * n ? 1 : 2];
    *row = '\0';
}

void naive_goal(const naive_variant *variant, int n, char *row) {
    for (int i = 0; i < 2 * n + 2; i++) {
        const bool empty = variant->gap_ends_left ? i < 2 : i >= 2 * n;
        *row++ = variant->symbols[empty ? 2 : (i + variant->black_leads) % 2];
    }
    *row = '\0';
}

bool naive_move(char *row, char empty, bool slides, long long move) {
    if (move < 1 || move >= (long long)strlen(row))
        return false;
    char *pair = row + move - 1;
    char *gap = strchr(row, empty);
    if (pair[0] == empty || pair[1] == empty || (!slides && (pair + 2 == gap || gap + 2 == pair)))
        return false;
    gap[0] = pair[0];
    gap[1] = pair[1];
    pair[0] = pair[1] = empty;
    return true;
}
