# input = sys.stdin.readline, setrecursionlimit, and sys.exit from the recursion.
import sys
input = sys.stdin.readline
print = sys.stdout.write
sys.setrecursionlimit(10 ** 6)


def dfs(k, tail):
    print('o' * k + '*' * k + '--' + tail + '\n')
    print('o' * (k - 1) + '--' + '*' * (k - 1) + 'o*' + tail + '\n')
    if k == 4:
        for head in 'ooo*o**--* o--*o**oo* o*o*o*--o* --o*o*o*o*'.split():
            print(head + tail + '\n')
        sys.exit(0)
    dfs(k - 1, tail + 'o*')


dfs(int(input().strip()), '')
