# coinshift check: what is accepted, and what the limits are

White space, line endings and a byte order mark make no difference.

  $ printf '5\n1 4 8 6 9\n' | coinshift check -n 4
  ! ok 5 moves, the minimum
  $ printf '\357\273\2775\r\n1 4 8 6 9 \r\n\r\n' | coinshift check -n 4
  ! ok 5 moves, the minimum
  $ printf '\n5 1\n4\t8  6\n9' | coinshift check -n 4
  ! ok 5 moves, the minimum
  $ coinshift -j p1259 -n 7 | coinshift check -j p1259 -n 7
  ! ok 11 moves, as in the textbook
  $ coinshift -j ybt1327 -n 7 | awk '{ printf "%s \t\r\n", $0 } END { print "" }' |
  >     coinshift check -j ybt1327 -n 7
  ! ok 11 moves, as in the textbook
  $ coinshift -j p1259 -n 7 | awk '{ printf "%s%5000s\n", $0, "" }' | coinshift check -j p1259 -n 7
  ! ok 11 moves, as in the textbook
  $ coinshift -j p1259 -n 7 | awk 'NR > 1 { print "" } { printf "%s", $0 }' |
  >     coinshift check -j p1259 -n 7
  ! ok 11 moves, as in the textbook

Our own answers are accepted, with a style of their own, with no move at all, and when they are
long.

  $ coinshift -f boards --label '%4d ' --symbols 'O*-' --total -n 300 |
  >     coinshift check -f boards --label '%4d ' --symbols 'O*-' --total -n 300
  ! ok 301 moves, the minimum
  $ coinshift -f arrows -n 1 | coinshift check -f arrows -n 1
  ! ok 0 moves, the minimum
  $ coinshift -n 1 | coinshift check -n 1
  ! ok 0 moves, the minimum
  $ coinshift -n 100000 | coinshift check -n 100000
  ! ok 100001 moves, the minimum
  $ coinshift -f arrows -n 100000 | coinshift check -f arrows -n 100000
  ! ok 100001 moves, the minimum

Several cases are accepted however they are spaced.

  $ echo 4 5 > in
  $ coinshift < in | tr '\n' ' ' | coinshift check in -
  ! ok 2 cases, each a minimum
  $ coinshift -j ybt1327 < in | sed 6G | coinshift check -j ybt1327 in -
  ! ok 2 cases, as in the textbook

A fault is laid to its own case, even if a wrong count runs into the next.

  $ coinshift < in | sed 2q | coinshift check in -
  ! wrong output format line 3 (case 2, n = 5): the output ends early, before the number of moves
  [2]
  $ coinshift < in | sed 1s/5/4/ | coinshift check in -
  ! wrong output format line 1 (case 1, n = 4): the count says 4 moves, but it is followed by 5
  [2]
  $ coinshift < in | sed '1s/5/6/; 2s/$/ /' | coinshift check in -
  ! wrong output format line 1 (case 1, n = 4): the count says 6 moves, but it is followed by 5
  [2]
  $ coinshift < in | sed '2s/ 9//' | coinshift check in -
  ! wrong output format line 1 (case 1, n = 4): the count says 5 moves, but it is followed by 4
  [2]
  $ coinshift < in | awk 'NR == 2 { $0 = "1 4\n5 6 9" } 1' | coinshift check in -
  ! wrong answer move 3 (case 1, n = 4): cells 5-6 overlap the gap at cells 4-5, but a move must lift two coins
  [1]
  $ coinshift < in | sed 1s/5/12/ | coinshift check in -
  ! wrong output format line 1 (case 1, n = 4): the count says 12 moves, but it is followed by 5
  [2]
  $ coinshift < in | sed 4s/7/70/ | coinshift check in -
  ! wrong answer move 2 (case 2, n = 5): a pair at cell 70 is off the board, whose pairs are at 1 to 11
  [1]
  $ coinshift -j p1259 < in | sed 6d | coinshift check -j p1259 in -
  ! wrong answer line 6 (case 1, n = 4): the answer stops short of the goal, after 4 moves; ...
  [1]
  $ coinshift -j ybt1327 < in | sed 6d | coinshift check -j ybt1327 in -
  ! wrong answer line 6 (case 1, n = 4): the answer stops short of the goal, after 4 moves; only the last row is missing
  [1]

A judge that compares text demands the textbook's moves, unless --no-exact is given.

  $ coinshift --variant classic-shortest -f steps 7 | coinshift check -j ybt1327 -n 7
  ! wrong answer line 2: in move 1 your output lifts cells 10-11, and the textbook lifts cells 7-8; it is legal, but must be the textbook's
  [1]
  $ coinshift --variant classic-shortest -f steps 7 | coinshift check --no-exact -j ybt1327 -n 7
  ! ok 8 moves; for n = 7 it is legal, but a judge that compares text would reject it: in move 1 it lifts cells 10-11, and the textbook lifts cells 7-8

If the jury has an answer, that is the one to match. /dev/null stands for none.

  $ coinshift --variant classic-shortest -f steps 7 > ans; coinshift check -j ybt1327 -n 7 ans ans
  ! ok 8 moves; for n = 7 it is legal, but a judge that compares text would reject it: in move 1 it lifts cells 10-11, and the textbook lifts cells 7-8
  $ coinshift -j ybt1327 -n 7 | coinshift check -j ybt1327 -n 7 - ans
  ! wrong answer line 2: in move 1 your output lifts cells 7-8, and the jury's lifts cells 10-11; it is legal, but must be the jury's
  [1]
  $ coinshift --variant classic-shortest -f steps 7 | coinshift check -j ybt1327 -n 7 - /dev/null
  ! wrong answer line 2: in move 1 your output lifts cells 10-11, and the textbook lifts cells 7-8; it is legal, but must be the textbook's
  [1]

--exact demands the same moves on any judge, and names the first that differs.

  $ echo '8 13 2 10 6 9 14 3 15           ' | coinshift check --exact -n 7
  ! ok 8 moves, the minimum
  $ echo '7 4 8 2 7 1 5 1' | coinshift check --exact -j p1259 -f moves -n 4
  ! wrong answer move 6: in move 6 your output lifts cells 5-6, and the textbook has stopped; it is legal, but must be the textbook's
  [1]
  $ echo '9 4 8 1 8 2 7 1 5 1             ' | coinshift check --exact -j p1259 -f moves -n 4
  ! wrong answer move 3: in move 3 your output lifts cells 1-2, and the textbook lifts cells 2-3; it is legal, but must be the textbook's
  [1]
  $ echo 7 4 8 2 7 1 5 1 > ans
  $ echo 5 4 8 2 7 1 | coinshift check --exact -j p1259 -f moves -n 4 - ans
  ! wrong answer move 5: in move 6 your output has stopped, and the jury's lifts cells 5-6; it is legal, but must be the jury's
  [1]
  $ coinshift search --all 4 | tail -n 2 | coinshift check --exact -n 4
  ! wrong answer move 1: in move 1 your output lifts cells 4-5, and coinshift's lifts cells 1-2; it is legal, but must be coinshift's
  [1]

One run of white space may be 1 MB long, and there may be many runs.

  $ { printf '5 1 4 8 6 9'; yes '' | head -n 1048576; } 2>/dev/null | coinshift check -n 4
  ! ok 5 moves, the minimum
  $ { printf '5 1 4 8 6 9'; yes '' | head -n 1048577; } 2>/dev/null | coinshift check -n 4
  ! wrong output format line 1048578: more than 1 MB of white space in a row, so the program may be stuck in a loop
  [2]
  $ { coinshift -j p1259 4 | while read -r row; do printf '%s%900000s\n' "$row"; done; } 2>/dev/null |
  >     coinshift check -n 4 -j p1259
  ! ok 5 moves, as in the textbook
  $ { coinshift 4 | awk '{ print } { for (i = 0; i < 900000; i++) print "" }'; } 2>/dev/null |
  >     coinshift check -n 4
  ! ok 5 moves, the minimum

A program that is stuck in a loop gets a verdict.

  $ yes '' 2>/dev/null | coinshift check -n 4
  ! wrong output format line 1048578: more than 1 MB of white space in a row, so the program may be stuck in a loop
  [2]
  $ { coinshift 4; yes ' '; } 2>/dev/null | coinshift check -n 4
  ! wrong output format line 524291: more than 1 MB of white space in a row, so the program may be stuck in a loop
  [2]
  $ { echo oooo****--; yes ''; } 2>/dev/null | coinshift check -n 4 -j p1259
  ! wrong output format line 1048578: more than 1 MB of white space in a row, so the program may be stuck in a loop
  [2]
  $ tr '\0' ' ' < /dev/zero 2>/dev/null | coinshift check -n 4 -j p1259
  ! wrong output format line 1: more than 1 MB of white space in a row, so the program may be stuck in a loop
  [2]
  $ { coinshift 4; yes 1; } 2>/dev/null | coinshift check -n 4
  ! wrong output format line 1: the count says 5 moves, but it is followed by more than 10400
  [2]
  $ cat /dev/zero 2>/dev/null | coinshift check -n 4
  ! wrong output format line 1: expected the number of moves, but found "\x00...
  [2]
  $ tr '\0' o < /dev/zero 2>/dev/null | coinshift check -n 4 -j p1259
  ! wrong output format line 1: the row is far longer than 10 cells
  [2]
  $ yes "$(printf '%s\n' 'oooo****--' '--oo****oo')" 2>/dev/null | coinshift check -n 4 -j p1259
  ! wrong answer line 2: your output leaves the textbook here: it lifts cells 1-2, and the textbook lifts cells 4-5; it then fails at line 10402: too many moves: more than 10400, so the program may be stuck in a loop
  [1]
  $ yes "$(printf '%s\n' '1,2-->9,10' '9,10-->1,2')" 2>/dev/null | coinshift check -n 4 -f arrows
  ! wrong answer line 10401: too many moves: more than 10400, so the program may be stuck in a loop
  [1]

An ANS that is right for another judge names that judge, for a harness too.

  $ echo 7 > 7.in; for judge in p5918 p1259 ybt1327 baggage; do coinshift -j $judge 7 > $judge.ans; done
  $ coinshift check 7.in p1259.ans p1259.ans
  ! FAIL ANS is not right under these options, but it is with --judge p1259
  [3]
  $ for judge in p5918 ybt1327 baggage; do coinshift check -j p1259 --protocol hustoj 7.in $judge.ans p1259.ans; done 2>&1 | grep -o '[^ ]*$'
  p5918
  ybt1327
  baggage
  $ echo 1 > 1.in; coinshift check 1.in p1259.ans baggage.ans 2>&1 | grep -c -e --judge
  0
  [1]

Of --exact and --no-exact the later one wins, as in the tools.

  $ coinshift --variant classic-shortest --format steps 7 > other.out
  $ coinshift check -j ybt1327 --exact --no-exact 7.in other.out 2>&1 | cut -d ' ' -f 1
  ok
  $ coinshift check -j ybt1327 --no-exact --exact 7.in other.out 2>&1 | cut -d ' ' -f 1
  wrong

Digits that a program prints by mistake after its label are not offered as a label.

  $ coinshift -j p1259 --label 'step%2d41914' 7 | coinshift check -j ybt1327 -n 7 2>&1 | grep -c -e --label
  0
  [1]
