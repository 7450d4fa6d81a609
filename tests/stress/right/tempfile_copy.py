# Writes a draft in a temporary folder, copies it with shutil.copy and prints the copy.
import os
import shutil
import sys
import tempfile

n = int(input())
with tempfile.TemporaryDirectory() as folder:
    draft = os.path.join(folder, 'draft.txt')
    with open(draft, 'w') as f:
        for k in range(n, 3, -1):
            print('o' * k, '*' * k, '--', 'o*' * (n - k), sep='', file=f)
            print('o' * (k - 1), '--', '*' * (k - 1), 'o*' * (n - k + 1), sep='', file=f)
        for head in ('ooo*o**--*', 'o--*o**oo*', 'o*o*o*--o*', '--o*o*o*o*'):
            print(head, 'o*' * (n - 4), sep='', file=f)
    final = shutil.copy(draft, os.path.join(folder, 'final.txt'))
    with open(final) as f:
        shutil.copyfileobj(f, sys.stdout)
