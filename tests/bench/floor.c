/* Writes a given number of bytes from a constant buffer: what the pipe alone costs. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    static char buffer[1 << 16];
    memset(buffer, 'x', sizeof buffer);
    setvbuf(stdout, NULL, _IONBF, 0);
    for (unsigned long long left = argc > 1 ? strtoull(argv[1], NULL, 10) : 0; left > 0;) {
        const size_t size = left < sizeof buffer ? (size_t)left : sizeof buffer;
        if (fwrite(buffer, 1, size, stdout) != size)
            return 1;
        left -= size;
    }
    return 0;
}
