// A class template for the board and a variadic template for a run of moves.
#include <array>
#include <iostream>
#include <utility>
template <typename T, std::size_t N> class Board {
    std::array<T, N> a{};
    int gap;
public:
    explicit Board(int n) : gap(2 * n) {
        for (int i = 0; i < 2 * n + 2; i++) a[i] = i < n ? 'o' : i < 2 * n ? '*' : '-';
        print();
    }
    void print() const { std::cout << a.data() << '\n'; }
    void play() {}
    template <typename... Rest> void play(int k, Rest... rest) {
        std::swap(a[k - 1], a[gap]);
        std::swap(a[k], a[gap + 1]);
        gap = k - 1;
        print();
        play(rest...);
    }
};
int main() {
    int n;
    std::cin >> n;
    Board<char, 208> b(n);
    for (; n > 4; --n) b.play(n, 2 * n - 1);
    b.play(4, 8, 2, 7, 1);
}
