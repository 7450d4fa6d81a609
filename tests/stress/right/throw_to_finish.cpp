// Classes with virtual functions and smart pointers, and an exception to leave the recursion.
#include <iostream>
#include <memory>
#include <string>
struct Finished {};
struct View {
    virtual ~View() = default;
    virtual void draw(const std::string &row) = 0;
};
struct Console : View {
    void draw(const std::string &row) override { std::cout << row << std::endl; }
};
struct Game {
    std::unique_ptr<View> view = std::make_unique<Console>();
    std::string s;
    void shift(int k) {
        auto g = s.find('-');
        for (int i = 0; i < 2; i++) std::swap(s.at(g + i), s.at(k - 1 + i));
        view->draw(s);
        if (s.front() == '-') throw Finished();
    }
    void run(int n) {
        if (n == 4) for (int k : {4, 8, 2, 7, 1}) shift(k);
        else shift(n), shift(2 * n - 1), run(n - 1);
    }
};
int main() {
    std::string line;
    std::getline(std::cin, line);
    int n = std::stoi(line);
    Game g;
    g.s = std::string(n, 'o') + std::string(n, '*') + "--";
    g.view->draw(g.s);
    try { g.run(n); } catch (const Finished &) {}
}
