These are the files that the examples of README.md and src/manual/ take for granted.
Needs: gcc g++

  $ right=$ROOT/tests/stress/p1259.c
  $ sed '/^    solve(n - 1);/d; s/^    move(n);/    solve(n - 1); &/' "$right" > mine.cpp
  $ sed 's/board\[256/board[102/' "$right" > small.c
  $ mkdir -p class/li class/wang class/zhang; cp "$right" class/li/qi.c; cp "$right" class/wang/final.c; cp mine.cpp class/wang/draft.cpp
  $ printf '%s\n' '#include <stdio.h>' 'int main(void) { puts("Hello, World!"); }' > class/li/hello.c
  $ coinshift --judge p1259 --label 'step %d: ' --total 7 > sample.out

Where programs cannot be confined, each example would begin with a note that says so. It is left out.

  $ mkdir bin; printf '%s\n' '#!/bin/sh' "PATH='$PATH' coinshift-stress \"\$@\" 2>&1 | grep -v -e 'are not confined' -e 本机无法限制" > bin/coinshift-stress
  $ chmod +x bin/coinshift-stress; PATH=$PWD/bin:$PATH
