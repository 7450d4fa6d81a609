// The moves are planned backwards in a deque and then played on a second deque.
#include <bits/stdc++.h>
using namespace std;
ostream &operator<<(ostream &os, const deque<char> &d) {
    for (char c : d) os << c;
    return os;
}
int main() {
    int n;
    cin >> n;
    deque<int> q{4, 8, 2, 7, 1};
    for (int i = 5; i <= n; i++) q.push_front(2 * i - 1), q.push_front(i);
    deque<char> d;
    for (int i = 0; i < n; i++) d.push_front('o'), d.push_back('*');
    d.resize(d.size() + 2, '-');
    cout << d << "\n";
    for (int hole = 2 * n; !q.empty(); q.pop_front()) {
        int k = q.front() - 1;
        swap(d.at(k), d.at(hole));
        swap(d.at(k + 1), d.at(hole + 1));
        hole = k;
        cout << d << "\n";
    }
}
