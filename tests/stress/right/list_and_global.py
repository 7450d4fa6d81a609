# The textbook's recursion on a list, with a global for the gap.
n = int(input())
a = ['o'] * n + ['*'] * n + ['-', '-']
sp = 2 * n  # 空位


def move(k):
    global sp
    a[sp], a[sp + 1] = a[k], a[k + 1]
    a[k] = a[k + 1] = '-'
    sp = k
    print(''.join(a))


def solve(m):
    if m == 4:
        for k in (3, 7, 1, 6, 0):
            move(k)
    else:
        move(m - 1)
        move(2 * m - 2)
        solve(m - 1)


print(''.join(a))
solve(n)
