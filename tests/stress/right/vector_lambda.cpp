// A vector, standard algorithms and a recursive lambda held in std::function.
#include <algorithm>
#include <functional>
#include <iostream>
#include <iterator>
#include <vector>
int main() {
    int n;
    std::cin >> n;
    std::vector<char> v(2 * n + 2, '-');
    std::fill_n(std::fill_n(v.begin(), n, 'o'), n, '*');
    auto show = [&] {
        std::copy(v.begin(), v.end(), std::ostream_iterator<char>(std::cout));
        std::cout << '\n';
    };
    auto step = [&](auto k) {
        std::swap_ranges(v.begin() + k - 1, v.begin() + k + 1, std::find(v.begin(), v.end(), '-'));
        show();
    };
    std::function<void(int)> dfs = [&](int m) {
        step(m);
        if (m > 4) return step(2 * m - 1), dfs(m - 1);
        for (int k : {8, 2, 7, 1}) step(k);
    };
    show();
    dfs(n);
}
