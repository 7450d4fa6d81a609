// No board at all: rows are built from strings, with a table of the last four.
#include <iostream>
#include <string>
using namespace std;
const string db[4] = {"ooo*o**--*", "o--*o**oo*", "o*o*o*--o*", "--o*o*o*o*"}; // 打表
int main() {
    int n;
    cin >> n;
    string tail;
    for (; n >= 4; n--) {
        cout << string(n, 'o') + string(n, '*') + "--" + tail << endl;
        tail += "o*";
        cout << string(n - 1, 'o') + "--" + string(n - 1, '*') + tail << endl;
    }
    tail.erase(0, 2);
    for (int i = 0; i < 4; i++) cout << db[i] << tail << endl;
    return 0;
}
