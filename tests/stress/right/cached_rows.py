# The rows for n are made from the rows for n - 1, under lru_cache, with fileinput for the input.
import fileinput
from functools import lru_cache

FOUR = '''
oooo****--
ooo--***o*
ooo*o**--*
o--*o**oo*
o*o*o*--o*
--o*o*o*o*
'''


@lru_cache(maxsize=None)
def f(n):
    if n == 4:
        return FOUR.split()
    top = ['o' * n + '*' * n + '--', '--'.join(c * (n - 1) for c in 'o*') + 'o*']
    return top + [row + 'o*' for row in f(n - 1)]


for line in fileinput.input():
    if line.strip():
        print('\n'.join(f(int(line))))
