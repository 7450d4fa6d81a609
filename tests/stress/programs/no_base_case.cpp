int solve(int n) { return solve(n) + 1; }
int main() { return solve(4); }
