# coinshift-stress names the mistake inside a move

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ named() { sed "$1" right.c > wrong.c; stress -j p1259 --no-sanitize $2 wrong.c | head -n 1; }

A wrong move is named at the first n, in either language.

  $ named 's/i < 2/i < 1/'
  n = 4 fails: wrong answer line 2: only one coin of the pair has moved, but a move carries both
  $ named 's/gap = from;/gap = from + 1;/' '--lang zh'
  n = 4 fails: wrong answer 第 3 行：从这一步起，棋子放下的位置都向右偏了 1 格，...

At n = 4 the first move is also the base case's, so a larger n tells the two apart.

  $ named 's/^    solve(n);/    gap++; solve(n);/'
  n = 4 fails: wrong output format line 2: the gap is taken to start 1 cell too far right, ...
  $ named 's/{4, 8,/{3, 8,/'
  n = 4 fails: wrong answer line 2: in the base case, the first move is 3, and should be 4; ...

It also shows that a formula is wrong at each k.

  $ named 's/move(2 \* n - 1)/move(2 * n - 2)/'
  n = 5 fails: wrong answer line 3: for each k, the second move is 2k - 2, and should be 2k - 1; ...
  $ named 's/move(2 \* n - 1);//'
  n = 5 fails: wrong answer line 3: for each k, the second move is missing; with cells counted from 1, it is move(2k - 1)
