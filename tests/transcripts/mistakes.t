# The mistake in a recursion, as coinshift check names it

`rows N MOVES` prints what a program with those moves would, whether or not they are legal.

  $ rows() {
  >     n=$1; shift
  >     awk -v n=$n -v moves="$*" 'function show(  i, row) { for (i = 1; i <= 2 * n + 2; i++) row = row c[i]; print row }
  >         BEGIN { for (i = 1; i <= 2 * n + 2; i++) c[i] = i <= n ? "o" : i <= 2 * n ? "*" : "-"
  >             gap = 2 * n + 1; show(); count = split(moves, at)
  >             for (m = 1; m <= count; m++) {
  >                 for (i = 0; i < 2; i++) { c[gap + i] = c[at[m] + i]; c[at[m] + i] = "-" }
  >                 gap = at[m]; show() } }'
  > }

The first words and the status stay, and the picture still shows the place.

  $ rows 6 6 11 6 11 6 11 6 11 | coinshift check -j p1259 -n 6 --show
  ! wrong answer line 4: k never gets smaller, so the same two moves repeat; go on with k - 1, ...
  ! ...
  ! Line 4 is the first that differs from the textbook's.
  ! ...
  [1]
  $ rows 4 4 8 2 7 1 4 7 3 5 | coinshift check -j p1259 -n 4 --lang zh
  ! wrong output format 第 7 行：做完递归边界的五步之后没有停下，又接着往下做了：...
  [2]

A harness gets one line, which names the case.

  $ echo 4 6 > in; { coinshift -j p1259 4; rows 6 6 11 5 9 5 9 5 9; } > out; coinshift check -j p1259 --protocol qduoj in out
  ! ...line 12 (case 2, n = 6): the next k is always n - 1, ...
  [1]

Two changes that fit equally are both named. A start row alone tells nothing.

  $ rows 5 5 9 | coinshift check -j p1259 -n 5
  ! wrong answer line 3: either the recursion or loop stops at k = 4 without ...; or only k = n gets its two moves; ...
  [1]
  $ rows 4 | coinshift check -j p1259 -n 4
  ! wrong answer line 1: the answer stops after the start row: either no move is made, or no row is printed after one; the textbook takes 5 moves
  [1]

A move that forgets where the gap has gone is named, and so are rows that get shorter.

  $ printf '%s\n' 'oooo****--' 'ooo--***o*' 'ooo--**--*' 'o----**-oo' > out
  $ coinshift check -j p1259 -n 4 out
  ! wrong answer line 3: every pair is put into the last two cells, ...
  [1]
  $ { rows 5 5 9; coinshift -j p1259 4 | sed 1d; } | coinshift check -j p1259 -n 5
  ! wrong output format line 4: the row has 10 cells, 2 fewer than 12; the rows were right at first, and then got shorter: ...
  [2]

So is a row that is printed again at the start of each call.

  $ coinshift -j p1259 6 | sed '3p; 5p' | coinshift check -j p1259 -n 6
  ! wrong answer line 4: the row is printed once more for each k; print the start row before the recursion or loop, ...
  [1]
  $ coinshift -j p1259 6 | sed '1p; 3p; 5p' | coinshift check -j p1259 -n 6
  ! wrong answer line 2: the row is printed once more for each k; ...
  [1]

One row is too little to name a rule by.

  $ coinshift -j p1259 6 | sed 3p | coinshift check -j p1259 -n 6
  ! wrong answer line 4: the row repeats the one before it; the textbook moves cells 5-6 here
  [1]
  $ coinshift -j p1259 6 | sed 2p | coinshift check -j p1259 -n 6
  ! wrong answer line 3: the row repeats the one before it; the textbook moves cells 11-12 here
  [1]

It is enough to say what has happened to the pair, whatever follows.

  $ coinshift -j p1259 6 | sed '3s/--/**/' | coinshift check -j p1259 -n 6
  ! wrong answer line 3: the pair is copied into the gap, but its old cells are not empty when the row is printed
  [1]
  $ printf '%s\n' 'oooo****--' 'ooo-****o-' 'oooo****--' | coinshift check -j p1259 -n 4 --lang zh
  ! wrong answer 第 2 行：这一步只移动了一个棋子，而每一步要同时移动相邻的两个
  [1]

A wrong formula is told in terms of k, once a second level bears it out.

  $ rows 7 7 12 6 10 5 8 4 8 2 7 1 | coinshift check -j p1259 -n 7 --lang zh
  ! wrong answer 第 3 行：每一层的第二步移动的位置是 2k - 2，应当是 2k - 1（位置从 1 开始编号；...
  [1]
  $ rows 5 5 8 4 8 2 7 1 | coinshift check -j p1259 -n 5
  ! wrong answer line 3: your output leaves the textbook here: it lifts cells 8-9, and the textbook lifts cells 9-10; ...
  [1]

An output does not show which part of a program made a move, so the picture speaks of the textbook alone. This
loop counts up from n to 5, and the base case after it is right.

  $ rows 4 4 7 5 9 4 8 2 7 1 | coinshift check -j p1259 -n 4 --show 2>&1 | sed -n '/\^/,$p' | sed 1,2d
  Here the textbook makes the second move of solve(4), its base case.

A pair that is put past the end of a string makes it longer, or cuts it short.

  $ printf '%s\n' 'oooo****--' 'ooo--***-o*' 'ooo*-**--o*' 'o--*-**ooo*' 'o*o*-*--oo*' '--o*-*o*oo*' | coinshift check -j p1259 -n 4
  ! wrong output format line 2: either ...the first move puts the pair at 10, but the gap is at 9; ...; or the gap is taken to start 1 cell too far right, ...
  [2]
  $ printf '%s\n' 'oooo****--' 'ooo-' 'ooo*-**-' 'o-' 'o*o*-*-' '-' | coinshift check -j p1259 -n 4
  ! wrong output format line 2: ...the first move puts the pair at 10, but the gap is at 9; ...
  [2]

A right row with more cells behind it is no sign of a wrong move.

  $ rows 4 4 8 2 | sed '2,$s/$/-/; $s/o/*/' | coinshift check -j p1259 -n 4
  ! wrong output format line 2: the row has 11 cells, 1 more than 10; the row before had the right length, so this move, or the printing after it, has changed that
  [2]

Nor are the rows below a first line that is wrong.

  $ { echo rows; rows 4 4 8 2 7 1; } | coinshift check -j p1259 -n 4
  ! wrong output format line 1: cell 1 of "rows" is "r", which is none of the symbols "o*-"
  [2]

A last line that is cut short does not speak against a mistake.

  $ { rows 6 6 11 6 11 6 11; printf ooo; } | coinshift check -j p1259 -n 6
  ! wrong output format line 4: k never gets smaller, ...
  [2]

Any number in an answer may be tried as the wrong move.

  $ echo 2 9223372036854775807 8 | coinshift check -j p1259 -f moves -n 4
  ! wrong answer move 1: a pair at cell 9223372036854775807 is off the board, ...
  [1]

The stack that a diagnosis needs does not grow with n. AddressSanitizer itself needs more.

  $ case $LIBRARY_FLAGS in *address*) stack=1024 ;; *) stack=256 ;; esac
  $ for n in 100 2000 2001 5000; do
  >     coinshift --variant classic $n | sed '$d' > out
  >     (ulimit -s $stack; coinshift check --variant classic -n $n out)
  > done
  ! wrong answer line 197: the answer stops short of the goal, after 196 moves; only the last row is missing...
  ! wrong answer line 3997: the answer stops short of the goal, after 3996 moves; only the last row is missing...
  ! wrong answer line 3999: the answer stops short of the goal, after 3998 moves; only the last row is missing...
  ! wrong answer line 9997: the answer stops short of the goal, after 9996 moves; only the last row is missing...
  [1]
