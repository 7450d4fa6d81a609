# Bytes only: os.read for the input, a bytearray for the board, and a buffer flushed by atexit.
import atexit
import io
import os
import sys

out = io.BytesIO()
atexit.register(lambda: sys.stdout.buffer.write(out.getvalue()))
n = int(b''.join(iter(lambda: os.read(0, 4096), b'')))
b = bytearray(b'o' * n + b'*' * n + b'--\n')
out.write(b)
while b[0] != 45:
    g = b.find(b'-')
    if n > 4:
        p = n - 1 if g == 2 * n else 2 * n - 2
        n -= g != 2 * n
    else:
        p = {8: 3, 3: 7, 7: 1, 1: 6, 6: 0}[g]
    b[g:g + 2] = b[p:p + 2]
    b[p:p + 2] = b'--'
    out.write(b)
