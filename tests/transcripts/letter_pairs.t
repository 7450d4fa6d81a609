# CSES 2427, whose input is a row of letters

Rows are answered, with -1 where there is no solution.

  $ printf '3\nAB..BA\n3\nABAB..\n1\n..\n' | coinshift --judge cses2427
  2
  ABBA..
  A..ABB
  -1
  0

Any legal answer of up to 1000 moves is accepted.

  $ echo 3 AB..BA > in
  $ printf '%s\n' 4 ..ABBA AB..BA ABBA.. '' A..ABB | coinshift check -j cses2427 in -
  ! ok 4 moves
  $ echo 3 ABAB.. > in; printf '%s\n' -1 | coinshift check -j cses2427 in -
  ! ok -1, since there is no solution
  $ echo 2 AB.. > in
  $ printf '%s\n' 1000 $(yes '..AB AB..' | head -n 500) | coinshift check -j cses2427 in -
  ! ok 1000 moves
  $ echo 2 AB.. > in; printf '%s\n' 1001 | coinshift check -j cses2427 in -
  ! wrong answer line 1: too many moves: found 1001, expected 0 to 1000
  [1]

A wrong -1 is told that there is a solution.

  $ echo 3 AB..BA > in; printf '%s\n' -1 | coinshift check -j cses2427 in -
  ! wrong answer line 1: found -1, but the row has a solution, for example in 2 moves
  [1]
  $ echo 9 BBBBBBBB..AAAAAAAA > in; printf '%s\n' -1 | coinshift check -j cses2427 in -
  ! wrong answer line 1: found -1, but the row has a solution, for example in 8 moves
  [1]
  $ echo 3 AB..BA > in; printf '%s\n' -2 | coinshift check -j cses2427 in -
  ! wrong answer line 1: a negative count: found -2, expected 0 to 1000
  [1]

Wrong rows are explained.

  $ echo 3 AB..BA > in; printf '%s\n' 1 ABBA.. | coinshift check -j cses2427 in -
  ! wrong answer line 2: after 1 move, the B in cell 2 is still before the A in cell 4
  [1]
  $ echo 3 AB..BA > in; printf '%s\n' 3 AB..BA ABBA.. A..ABB | coinshift check -j cses2427 in -
  ! wrong answer line 2: this is the start row, which this judge does not want: print only the row after each move
  [1]
  $ echo 3 AB..BA > in; printf '%s\n' 1 A..ABB | coinshift check -j cses2427 in -
  ! wrong answer line 2: the row is not one move from the row before; found "A..ABB", after "AB..BA"
  [1]

So is a wrong format.

  $ echo 2 AB.. > in; printf '1\r..AB' | coinshift check -j cses2427 in -
  ! wrong output format line 1: found "1\r..AB", expected the number of moves, or -1; a line must end in LF or CRLF, not in a lone CR (\r)
  [2]
  $ echo 3 AB..BA > in; printf '%s\n' 3 ABBA.. A..ABB | coinshift check -j cses2427 in -
  ! wrong output format line 3: the count says 3 moves, but it is followed by 2
  [2]
  $ echo 3 AB..BA > in; printf '%s\n' 2 ABBA.. A..AB | coinshift check -j cses2427 in -
  ! wrong output format line 3: the row has 5 cells, 1 fewer than 6
  [2]
  $ echo 3 AB..BA > in; printf '%s\n' ABBA.. | coinshift check -j cses2427 in -
  ! wrong output format line 1: found "ABBA..", expected the number of moves, or -1
  [2]

The input gets the same tolerance as n.

  $ printf '\357\273\277 2 \r\n\r\n..AB\r\n\032' | coinshift -j cses2427
  0
  $ printf '２\nＡＢ．．' | coinshift -j cses2427
  0

A bad input names its cause.

  $ printf '3\nAB..B' | coinshift -j cses2427
  ! coinshift: line 2: the row has 5 cells; expected 6
  [2]
  $ printf '3\nAB..bA' | coinshift -j cses2427
  ! coinshift: line 2: cell 5 of the row is "b"; expected one of the symbols "AB."
  [2]
  $ printf '3\nA.B.BA' | coinshift -j cses2427
  ! coinshift: line 2: the row "A.B.BA" must have one gap: exactly two dots, side by side
  [2]
  $ printf '3\nABABBA' | coinshift -j cses2427
  ! coinshift: line 2: the row "ABABBA" must have one gap: exactly two dots, side by side
  [2]
  $ printf '3\nAA..BA' | coinshift -j cses2427
  ! coinshift: line 2: the row has 3 of A and 1 of B; expected n - 1 = 2 of each
  [2]
  $ printf '101' | coinshift -j cses2427
  ! coinshift: n = "101" is too large: expected at most 100, the limit for cses2427
  [2]
  $ { echo 3; tr '\0' A < /dev/zero; } 2>/dev/null | coinshift -j cses2427
  ! coinshift: line 2: the row is far too long; expected 6 cells
  [2]
  $ coinshift -j cses2427 3 AB..BA
  ! coinshift: cses2427's input has rows after n, so give it on stdin or with --input
  [2]
