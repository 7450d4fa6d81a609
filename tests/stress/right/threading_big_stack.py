# Runs main in a thread with a big stack, and does not join it.
import sys
import threading


def main():
    n = int(sys.stdin.read().split()[0])
    s = 'o' * n + '*' * n + '--'

    def go(*places):
        nonlocal s
        for p in places:
            s = s.replace('--', s[p - 1:p + 1])
            s = s[:p - 1] + '--' + s[p + 1:]
            print(s)

    def rec(k):
        if k == 4:
            return go(4, 8, 2, 7, 1)
        go(k, 2 * k - 1)
        rec(k - 1)

    print(s)
    rec(n)


sys.setrecursionlimit(1 << 20)
threading.stack_size(64 * 1024 * 1024)
threading.Thread(target=main).start()
