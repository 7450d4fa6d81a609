// Raises the stack limit with setrlimit before recursing, out of habit.
#include <iostream>
#include <string>
#include <sys/resource.h>
using namespace std;
string step(string s, int k) {
    s.replace(s.find("--"), 2, s.substr(k - 1, 2));
    s.replace(k - 1, 2, "--");
    cout << s << '\n';
    return s;
}
void dfs(string s, int n) {
    if (n > 4) dfs(step(step(s, n), 2 * n - 1), n - 1);
    else step(step(step(step(step(s, 4), 8), 2), 7), 1);
}
int main() {
    rlimit r;
    if (getrlimit(RLIMIT_STACK, &r) == 0) {
        r.rlim_cur = r.rlim_max; // 手动开栈
        setrlimit(RLIMIT_STACK, &r);
    }
    int n;
    cin >> n;
    string s = string(n, 'o') + string(n, '*') + "--";
    cout << s << '\n';
    dfs(s, n);
}
