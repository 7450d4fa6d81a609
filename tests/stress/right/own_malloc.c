/* The program's own malloc, calloc, realloc and free, which cut pieces from a static array. */
#include <stdio.h>
#include <string.h>
static _Alignas(16) char heap[8 << 20];
static size_t top;
static void *take(size_t size) {
    if (size > sizeof heap || top + size + 32 > sizeof heap) return NULL;
    char *p = heap + top;
    memcpy(p, &size, sizeof size);
    top += (size + 31) / 16 * 16;
    return p + 16;
}
void *malloc(size_t size) { return take(size); }
static void *volatile last_freed; /* Clang 14 miscompiles calls to an empty free */
void free(void *p) { last_freed = p; }
void *calloc(size_t count, size_t size) { /* nothing is reused, so it is all still zero */
    return size && count > sizeof heap / size ? NULL : take(count * size);
}
void *realloc(void *old, size_t size) {
    size_t had = 0;
    void *p = take(size);
    if (p && old) {
        memcpy(&had, (char *)old - 16, sizeof had);
        memcpy(p, old, had < size ? had : size);
    }
    return p;
}
static char *next(char *old, int k) {
    char *s = strcpy(malloc(strlen(old) + 1), old);
    memcpy(strchr(s, '-'), old + k - 1, 2);
    s[k - 1] = s[k] = '-';
    free(old);
    puts(s);
    return s;
}
int main(void) {
    int n;
    scanf("%d", &n);
    char *s = calloc(2 * n + 3, 1);
    for (int i = 0; i < 2 * n + 2; i++) s[i] = "o*-"[i / n];
    puts(s);
    for (; n > 4; n--) s = next(next(s, n), 2 * n - 1);
    for (const char *p = "48271"; *p; p++) s = next(s, *p - '0');
    free(s);
    return 0;
}
