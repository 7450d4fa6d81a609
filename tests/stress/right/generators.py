# A recursive generator of moves, folded into rows by itertools.accumulate.
from itertools import accumulate, chain


def moves(n):
    if n == 4:
        yield from (3, 7, 1, 6, 0)
    else:
        yield n - 1
        yield 2 * n - 2
        yield from moves(n - 1)


def play(row, p):
    filled = row.replace('--', row[p:p + 2])
    return f'{filled[:p]}--{filled[p + 2:]}'


n = int(next(open(0)))
print('\n'.join(accumulate(chain(['o' * n + '*' * n + '--'], moves(n)), play)))
