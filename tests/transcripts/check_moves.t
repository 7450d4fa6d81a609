# coinshift check: wrong lists of moves

A word that is not a plain whole number is a wrong format. Here and below, spaces after an answer
make it long enough for the fast reader.

  $ printf '' | coinshift check -n 4
  ! wrong output format line 1: the output is empty, but should start with the number of moves
  [2]
  $ printf '5\n1 x 8 6 9' | coinshift check -n 4
  ! wrong output format move 2: expected the number of a cell, but found "x", which is not a whole number
  [2]
  $ printf '5\n1 004 8 6 9                ' | coinshift check -n 4
  ! wrong output format move 2: expected the number of a cell, but found "004", which has a leading zero
  [2]
  $ printf '+5\n1 4 8 6 9' | coinshift check -n 4
  ! wrong output format line 1: expected the number of moves, but found "+5", which has a plus sign
  [2]
  $ printf '5\n1.0 4 8 6 9' | coinshift check -n 4
  ! wrong output format move 1: expected the number of a cell, but found "1.0", which is not a whole number
  [2]
  $ printf '5\n-0' | coinshift check -n 4
  ! wrong output format move 1: expected the number of a cell, but found "-0", which has a leading zero
  [2]
  $ printf '5\n9223372036854775808' | coinshift check -n 4
  ! wrong output format move 1: expected the number of a cell, but found "9223372036854775808", which is too large for 64 bits
  [2]

The count must be that of the moves, and nothing may follow them.

  $ printf '5\n1 4 8 6' | coinshift check -n 4
  ! wrong output format line 1: the count says 5 moves, but it is followed by 4
  [2]
  $ printf '4\n1 4 8 6 9' | coinshift check -n 4
  ! wrong output format line 1: the count says 4 moves, but it is followed by 5
  [2]
  $ printf '5\n1 4 8 6 9\n1 9' | coinshift check -n 4
  ! wrong output format line 1: the count says 5 moves, but it is followed by 7
  [2]
  $ printf '5\n1 4 8 6 9\ndone' | coinshift check -n 4
  ! wrong output format line 3: found "done" after the answer, where the output should end
  [2]
  $ printf '5\n1 4 8 6 9\n\032' | coinshift check -n 4
  ! wrong output format line 3: found "\x1A" after the answer, where the output should end
  [2]

UTF-16 is named as the cause.

  $ printf '\377\3765\0\n\0' | coinshift check -n 4
  ! wrong output format line 1: the output is saved as UTF-16, as PowerShell's > does, but must be ASCII or UTF-8
  [2]
  $ printf '5\0\n\0001\0' | coinshift check -n 4
  ! wrong output format line 1: the output is saved as UTF-16, as PowerShell's > does, but must be ASCII or UTF-8
  [2]

An illegal move is told the rule that it breaks.

  $ printf '5\n1 4 10 6 9' | coinshift check -n 4
  ! wrong answer move 3: a pair at cell 10 is off the board, whose pairs are at 1 to 9
  [1]
  $ printf '5\n1 4 5 6 9                ' | coinshift check -n 4
  ! wrong answer move 3: cells 5-6 overlap the gap at cells 4-5, but a move must lift two coins
  [1]
  $ printf '5\n1 123456789 6 9          ' | coinshift check -n 4
  ! wrong answer move 2: a pair at cell 123456789 is off the board, whose pairs are at 1 to 9
  [1]
  $ printf '5\n1 1234567891 6 9         ' | coinshift check -n 4
  ! wrong answer move 2: a pair at cell 1234567891 is off the board, whose pairs are at 1 to 9
  [1]
  $ printf '5\n-9223372036854775808' | coinshift check -n 4
  ! wrong answer move 1: a pair at cell -9223372036854775808 is off the board, whose pairs are at 1 to 9
  [1]
  $ echo 5 2 5 8 1 1 | coinshift check --variant tait -f moves -n 4
  ! wrong answer move 5: cells 1-2 overlap the gap at cells 1-2, but a move must lift two coins
  [1]
  $ printf 'oooo****--\noooo**--**\n' | coinshift check -j p1259 -n 4
  ! wrong answer line 2: cells 7-8 slid into the gap next to them, but a move must jump at least one coin; the textbook moves cells 4-5 here
  [1]

The count has limits.

  $ printf -- '-1' | coinshift check -n 4
  ! wrong answer line 1: a negative count: found -1, expected 0 to 10400
  [1]
  $ printf '10401 1' | coinshift check -n 4
  ! wrong answer line 1: too many moves: found 10401, expected 0 to 10400
  [1]

The moves must reach the goal.

  $ echo 5 1 6 3 9 1 | coinshift check --variant classic -f moves -n 4
  ! wrong answer move 1: your output leaves the textbook here: it lifts cells 1-2, and the textbook lifts cells 4-5; it then fails at move 5: the board after 5 moves is not the goal
  [1]
  $ printf '4\n1 4 8 6' | coinshift check -n 4
  ! wrong answer move 4: the answer stops short of the goal, after 4 moves; only the last move is missing
  [1]

Even one move over the minimum is too many.

  $ printf '7\n1 9 1 4 8 6 9' | coinshift check -n 4
  ! wrong answer move 7: too many moves: the answer is legal and reaches the goal in 7, but the minimum is 5
  [1]
  $ echo 5 2 5 8 4 1 | coinshift check --variant tait -f moves -n 4
  ! wrong answer move 5: too many moves: the answer is legal and reaches the goal in 5, but the minimum is 4
  [1]
  $ coinshift -j p1259 -f moves 5 | coinshift check --variant classic-shortest -f moves -n 5
  ! wrong answer move 7: too many moves: the answer is legal and reaches the goal in 7, but the minimum is 6
  [1]

An answer that counts cells from 0 is told which cells there are.

  $ printf '5\n0 3 7 5 8' | coinshift check -n 4
  ! wrong answer move 1: a pair at cell 0 is off the board, whose pairs are at 1 to 9
  [1]
  $ echo 8 12 1 9 5 8 13 2 14 | coinshift check -n 7
  ! wrong answer move 8: the board after 8 moves is not the goal; the last move must be 15, not 14, with cells counted from 1
  [1]

An answer that is only short gets no such hint.

  $ printf '3 1 4 8' | coinshift check -n 4
  ! wrong answer move 3: ... the minimum is 5
  [1]
  $ printf '0' | coinshift check -n 4
  ! wrong answer line 1: ... the minimum is 5
  [1]

Arrows must have their form.

  $ coinshift -j p1259 -f arrows -n 4 | sed 's/-->/->/' | coinshift check -j p1259 -f arrows -n 4
  ! wrong output format line 1: found "4,5->9,10", expected a move in the form 4,5-->9,10
  [2]
  $ coinshift -j p1259 -f arrows -n 4 | sed '2s/$/x/' | coinshift check -j p1259 -f arrows -n 4
  ! wrong output format line 2: found "8,9-->4,5x", expected a move in the form 4,5-->9,10
  [2]
  $ coinshift -j p1259 -f arrows -n 4 | awk '{ printf "%s%5000s\n", $0, "x" }' |
  >     coinshift check -j p1259 -f arrows -n 4
  ! wrong output format line 1: found "4,5-->9,10", expected a move in the form 4,5-->9,10
  [2]
  $ coinshift -j p1259 -f arrows -n 4 --total | awk 'NR == 6 { $0 = sprintf("5%5000s", 5) } 1' |
  >     coinshift check -j p1259 -f arrows -n 4 --total
  ! wrong output format line 6: found "5", expected the total number of moves
  [2]

Each arrow must go from a pair to the gap, and none may be missing.

  $ coinshift -j p1259 -f arrows -n 4 | sed '1s/4,5/4,6/' | coinshift check -j p1259 -f arrows -n 4
  ! wrong answer line 1: found cells 4,6, expected a cell and the one to its right
  [1]
  $ coinshift -j p1259 -f arrows -n 4 | sed '1s/10/11/' | coinshift check -j p1259 -f arrows -n 4
  ! wrong answer line 1: the pair goes to cells 9,11, but the gap is at 9,10
  [1]
  $ coinshift -j p1259 -f arrows -n 4 | sed '1s/9,/7,/' | coinshift check -j p1259 -f arrows -n 4
  ! wrong answer line 1: the pair goes to cells 7,10, but the gap is at 9,10
  [1]
  $ coinshift -j p1259 -f arrows -n 4 | sed '1s/.*/3,4-->8,9/' |
  >     coinshift check -j p1259 -f arrows -n 4
  ! wrong answer line 1: in the base case, the first move is 3, and should be 4; that counts cells from 1, so in an array that starts at 0, both are 1 less
  [1]
  $ coinshift -j p1259 -f arrows -n 4 | sed '$d' | coinshift check -j p1259 -f arrows -n 4
  ! wrong answer line 4: ... only the last move is missing
  [1]
  $ coinshift -j p1259 -f arrows -n 4 --total | sed 5d |
  >     coinshift check -j p1259 -f arrows -n 4 --total
  ! wrong answer line 5: ... only the last move is missing
  [1]

Moves without their count are recognised.

  $ coinshift 3 | sed 1d | coinshift check -n 3
  ! wrong answer move 1: ...; print the number of moves first, on a line of its own
  [1]
