// The recursion is replaced by a stack of tasks, and the output is gathered in a stringstream.
#include <iostream>
#include <sstream>
#include <stack>
using namespace std;
enum Kind { SOLVE, MOVE };
struct Task { Kind kind; int x; };
int main() {
    int n;
    cin >> n;
    string s = string(n, 'o').append(n, '*').append("--");
    stringstream out;
    out << s << '\n';
    stack<Task> todo;
    todo.push({SOLVE, n});
    while (!todo.empty()) {
        Task t = todo.top();
        todo.pop();
        if (t.kind == MOVE) {
            size_t g = s.find('-');
            swap(s[g], s[t.x - 1]), swap(s[g + 1], s[t.x]);
            out << s << '\n';
        } else if (t.x == 4) {
            for (int k : {1, 7, 2, 8, 4}) todo.push({MOVE, k});
        } else {
            todo.push({SOLVE, t.x - 1}), todo.push({MOVE, 2 * t.x - 1}), todo.push({MOVE, t.x});
        }
    }
    cout << out.rdbuf();
}
