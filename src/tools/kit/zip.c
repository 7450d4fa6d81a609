/* The format is that of PKWARE's APPNOTE.TXT, section 4.3. */
#include "tools/kit/zip.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_1_0 = 10,
    MADE_ON_UNIX = 3 << 8,
    PLAIN_FILE_MODE = 0100644,
    JANUARY_1_2000 = (2000 - 1980) << 9 | 1 << 5 | 1
};

uint32_t crc32_of(struct span bytes) {
    uint32_t table[256], crc = UINT32_MAX;
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320 : 0);
    }
    for (size_t i = 0; i < bytes.length; i++)
        crc = crc >> 8 ^ table[(crc ^ (unsigned char)bytes.text[i]) & 0xFF];
    return ~crc;
}

/* A number of `width` bytes, the lowest first. */
static void add_field(struct buffer *out, int width, size_t value) {
    for (int i = 0; i < width; i++, value >>= 8)
        add_bytes(out, &(char){(char)(value & 0xFF)}, 1);
}

/* What a file's own header has in common with its header in the directory. */
static void describe_file(struct buffer *out, const char *path, size_t size, uint32_t crc) {
    add_field(out, 2, VERSION_1_0);
    add_field(out, 2, 0); /* no flags */
    add_field(out, 2, 0); /* stored */
    add_field(out, 2, 0); /* midnight */
    add_field(out, 2, JANUARY_1_2000);
    add_field(out, 4, crc);
    add_field(out, 4, size); /* packed */
    add_field(out, 4, size); /* unpacked */
    add_field(out, 2, strlen(path));
    add_field(out, 2, 0); /* no extra field */
}

void add_to_zip(struct zip *zip, const char *path, const struct buffer *contents) {
    const uint32_t crc = crc32_of((struct span){contents->bytes, contents->size});
    add_text(&zip->directory, "PK\1\2");
    add_field(&zip->directory, 2, MADE_ON_UNIX | VERSION_1_0);
    describe_file(&zip->directory, path, contents->size, crc);
    add_field(&zip->directory, 6, 0); /* no comment, the first disk, no internal attributes */
    add_field(&zip->directory, 4, (size_t)PLAIN_FILE_MODE << 16);
    add_field(&zip->directory, 4, zip->entries.size);
    add_text(&zip->directory, path);

    add_text(&zip->entries, "PK\3\4");
    describe_file(&zip->entries, path, contents->size, crc);
    add_text(&zip->entries, path);
    add_bytes(&zip->entries, text_in(contents), contents->size);
    zip->entries.failed |= contents->failed;
    zip->count++;
}

struct buffer finish_zip(struct zip *zip) {
    struct buffer whole = zip->entries;
    add_bytes(&whole, text_in(&zip->directory), zip->directory.size);
    add_text(&whole, "PK\5\6");
    add_field(&whole, 4, 0);          /* the only disk has the directory */
    add_field(&whole, 2, zip->count); /* on this disk */
    add_field(&whole, 2, zip->count); /* in all */
    add_field(&whole, 4, zip->directory.size);
    add_field(&whole, 4, zip->entries.size);
    add_field(&whole, 2, 0); /* no comment */
    whole.failed |= zip->directory.failed;
    free(zip->directory.bytes);
    return whole;
}
