// A pool allocator that replaces operator new and never frees.
#include <cstdio>
#include <new>
#include <string>
#include <vector>
alignas(16) static char pool[32 << 20];
static std::size_t used;
void *operator new(std::size_t size) {
    size = (size + 16) / 16 * 16;
    if (size > sizeof pool - used) throw std::bad_alloc();
    used += size;
    return pool + used - size;
}
void operator delete(void *) noexcept {}
void operator delete(void *, std::size_t) noexcept {}
using namespace std;
vector<string> rows(int n) {
    if (n == 3) return {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"};
    vector<string> r{string(n, 'o') + string(n, '*') + "--",
                     string(n - 1, 'o') + "--" + string(n - 1, '*') + "o*"};
    for (auto &s : rows(n - 1)) r.push_back(n == 4 ? s : s + "o*");
    return r;
}
int main() {
    int n;
    scanf("%d", &n);
    for (auto &s : rows(n)) puts(s.c_str());
}
