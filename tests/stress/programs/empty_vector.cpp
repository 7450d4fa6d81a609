#include <vector>
int main() {
    std::vector<int> moves;
    return moves[0];
}
