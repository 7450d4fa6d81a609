// Fast input with fread into a buffer, and one fwrite from a global object's destructor.
#include <cctype>
#include <cstdio>
namespace IO {
char buf[1 << 21], *p1 = buf, *p2 = buf;
#define gc() (p1 == p2 && (p2 = (p1 = buf) + fread(buf, 1, 1 << 21, stdin), p1 == p2) ? EOF : *p1++)
inline int read() {
    int x = 0;
    char c = gc();
    while (c != EOF && !isdigit(c)) c = gc();
    while (c >= '0' && c <= '9') x = (x << 3) + (x << 1) + (c ^ 48), c = gc();
    return x;
}
char obuf[1 << 21], *o = obuf;
inline void put(const char *s) { while (*s) *o++ = *s++; }
struct Flusher { ~Flusher() { fwrite(obuf, 1, o - obuf, stdout); } } flusher;
}
using IO::put;
void times(const char *s, int k) { while (k--) put(s); }
int main() {
    int n = IO::read();
    for (int k = n; k >= 4; k--) {
        times("o", k), times("*", k), put("--"), times("o*", n - k), put("\n");
        times("o", k - 1), put("--"), times("*", k - 1), times("o*", n - k + 1), put("\n");
    }
    const char *t[] = {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"};
    for (auto s : t) put(s), times("o*", n - 4), put("\n");
}
