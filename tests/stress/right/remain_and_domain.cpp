// Functions named remain and domain, and a second main inside a namespace.
#include <iostream>
#include <string>
namespace solution {
int n;
std::string remain(int k) { // 右边已经排好的部分
    return k == n ? "" : "o*" + remain(k + 1);
}
void domain(int k) {
    std::string w(k - 1, 'o'), b(k - 1, '*');
    std::cout << w << "o*" << b << "--" << remain(k) << '\n';
    std::cout << w << "--" << b << remain(k - 1) << '\n';
    if (k > 4) return domain(k - 1);
    for (const char *s : {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"})
        std::cout << s << remain(4) << '\n';
}
int main() {
    std::cin >> n;
    domain(n);
    return 0;
}
}
int main() { return solution::main(); }
