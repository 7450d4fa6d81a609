#include "support/testing.h"

int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)bound);
}

char *slurp(FILE *file, size_t *size) {
    assert_non_null(file);
    assert_int_equal(fseek(file, 0, SEEK_END), 0);
    const size_t length = (size_t)ftell(file);
    char *text = calloc(length + 1, 1);
    assert_non_null(text);
    rewind(file);
    assert_int_equal(fread(text, 1, length, file), length);
    fclose(file);
    if (size)
        *size = length;
    return text;
}
