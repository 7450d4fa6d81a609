# coinshift check: wrong rows

A missing row is named.

  $ coinshift -j p1259 -n 7 | sed 1d | coinshift check -j p1259 -n 7
  ! wrong answer line 1: the start row is missing, since this row has made a move already; print the row once before the first move
  [1]
  $ coinshift -j ybt1327 -n 7 | sed 1d | coinshift check -j ybt1327 -n 7
  ! wrong output format line 1: wrong label: "step 1:oooooo--******o*" should start with "step 0:"; print the start row first, as step 0
  [2]
  $ coinshift -j p1259 -n 7 | sed 8d | coinshift check -j p1259 -n 7
  ! wrong answer line 8: a row is missing above this one, which is two moves from the row before; the textbook moves cells 4-5 here
  [1]
  $ coinshift -j p1259 -n 7 | sed 9d | coinshift check -j p1259 -n 7
  ! wrong answer line 9: a row is missing above this one, which is two moves from the row before; the textbook moves cells 8-9 here
  [1]
  $ coinshift -j p1259 -n 7 | sed 10d | coinshift check -j p1259 -n 7
  ! wrong answer line 10: a row is missing above this one, which is two moves from the row before; the textbook moves cells 2-3 here
  [1]
  $ coinshift -j p1259 -n 7 | sed 11d | coinshift check -j p1259 -n 7
  ! wrong answer line 11: a row is missing above this one, which is two moves from the row before; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j ybt1327 -n 7 | sed 11d | coinshift check -j ybt1327 -n 7
  ! wrong output format line 11: wrong label: "step11:--o*o*o*o*o*o*o*" should start with "step10:"; a row is missing above this one, or the step was counted twice
  [2]
  $ coinshift -j p1259 -n 7 | sed 12d | coinshift check -j p1259 -n 7
  ! wrong answer line 11: the answer stops short of the goal, after 10 moves; only the last row is missing
  [1]

A row of the wrong length is measured.

  $ coinshift -j p1259 -n 7 | sed 's/$/-/' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row has 17 cells, 1 more than 16; the loop that prints a row must cover exactly 16 cells
  [2]
  $ coinshift -j p1259 -n 7 | sed 's/.$//' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row has 15 cells, 1 fewer than 16; the loop that prints a row must cover exactly 16 cells
  [2]
  $ coinshift -j p1259 -n 7 | sed 's/$/@/' | tr @ '\0' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row ends in a NUL byte (\x00); ...
  [2]

A row that goes wrong only when it is long suggests an array that is too small.

  $ coinshift -j p1259 -n 50 | sed '2s/.$/@/' | tr @ '\1' | coinshift check -j p1259 -n 50
  ! wrong output format line 2: cell 102 of "***********************o\x01" is "\x01", which is none of the symbols "o*-"; if the program is right for small n, make its array large enough for 102 cells
  [2]
  $ coinshift -j p1259 -n 60 | cut -c 1-101 | coinshift check -j p1259 -n 60
  ! wrong output format line 1: the row has 101 cells, 21 fewer than 122; if the program is right for small n, make its array large enough for 122 cells
  [2]
  $ coinshift -j p1259 -n 51 | cut -c 1-92 | coinshift check -j p1259 -n 51
  ! wrong output format line 1: the row has 92 cells, 12 fewer than 104; if the program is right for small n, make its array large enough for 104 cells
  [2]
  $ coinshift -j p1259 -n 63 | sed 's/.*/&&/' | coinshift check -j p1259 -n 63
  ! wrong output format line 1: the row has 256 cells, 128 more than 128; end each row with a line break
  [2]

A hint is given only where it fits, so these messages end without one.

  $ coinshift -j p1259 -n 60 | sed 1d | coinshift check -j p1259 -n 60
  ! wrong answer line 1: the start row is missing, since this row has made a move already; print the row once before the first move
  [1]
  $ coinshift -j p1259 -n 60 | sed 3d | coinshift check -j p1259 -n 60
  ! wrong answer line 3: a row is missing above this one, which is two moves from the row before; the textbook moves cells 119-120 here
  [1]
  $ coinshift -j p1259 -n 49 | cut -c 1-92 | coinshift check -j p1259 -n 49
  ! wrong output format line 1: the row has 92 cells, 8 fewer than 100; the loop that prints a row must cover exactly 100 cells
  [2]
  $ coinshift -j p1259 -n 7 | sed 8q | coinshift check -j p1259 -n 7
  ! wrong answer line 8: ... the textbook takes 11 moves
  [1]
  $ coinshift -j p1259 -n 7 | sed 's/^/n? /' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "n? ooooooo*******--" is "n", which is none of the symbols "o*-"; print no prompt, since a judge takes it for part of the answer (if your judge wants it so, give --label 'n? ')
  [2]
  $ coinshift -j ybt1327 -n 7 | sed 's/.*://' | coinshift check -j ybt1327 -n 7
  ! wrong output format line 1: wrong label: "ooooooo*******--" should start with "step 0:"; print the label before each row (if this is for p1259, not ybt1327, give --judge p1259)
  [2]

A wrong label is shown beside the right one.

  $ coinshift -j ybt1327 -n 7 | sed 's/step /step/' | coinshift check -j ybt1327 -n 7
  ! wrong output format line 1: wrong label: "step0:ooooooo*******--" should start with "step 0:"; print the step's number with %2d or setw(2), and no other space (if your judge wants it so, give --label 'step%d:')
  [2]
  $ coinshift -j ybt1327 -n 7 | sed 's/step10/step 10/' | coinshift check -j ybt1327 -n 7
  ! wrong output format line 11: wrong label: "step 10:o*o*o*--o*o*o*o*" should start with "step10:"; print the step's number with %2d or setw(2), and no other space
  [2]

A recursion that skips a level is recognised.

  $ coinshift replay -j p1259 7 7 13 5 11 4 8 2 7 1 2>/dev/null | coinshift check -j p1259 -n 7
  ! wrong answer line 4: your output leaves the textbook here: it lifts cells 5-6, and the textbook lifts cells 6-7; it then fails at line 10: the answer stops short of the goal, after 9 moves
  [1]
  $ coinshift replay -j p1259 6 6 11 4 8 2 7 1 2>/dev/null | coinshift check -j p1259 -n 6
  ! wrong answer line 4: your output leaves the textbook here: it lifts cells 4-5, and the textbook lifts cells 5-6; it then fails at line 8: the answer stops short of the goal, after 7 moves
  [1]

A row that no move can make is told what is wrong with it.

  $ coinshift -j p1259 -n 7 | sed '3s/^o/*/' | coinshift check -j p1259 -n 7
  ! wrong answer line 3: the row is not one move from the row before; the textbook moves cells 13-14 here
  [1]
  $ coinshift -j p1259 -n 7 | sed 2,8d | coinshift check -j p1259 -n 7
  ! wrong answer line 2: the row is not one move from the row before; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed 2p | coinshift check -j p1259 -n 7
  ! wrong answer line 3: the row repeats the one before it; the textbook moves cells 13-14 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '2s/o\*$/*o/' | coinshift check -j p1259 -n 7
  ! wrong answer line 2: the two coins swapped places, but a move keeps their order; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '2s/--/-o/' | coinshift check -j p1259 -n 7
  ! wrong answer line 2: the row must have exactly two empty cells, side by side; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '2s/--/oo/' | coinshift check -j p1259 -n 7
  ! wrong answer line 2: the row must have exactly two empty cells, side by side; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '1s/^o/*/' | coinshift check -j p1259 -n 7
  ! wrong answer line 1: the first row is not the start row; found "*oooooo*******--", expected "ooooooo*******--"
  [1]

Of a long row, only the part around the fault is quoted.

  $ coinshift -j p1259 -n 40 | sed '2s/o/*/20' | coinshift check -j p1259 -n 40
  ! wrong answer line 2: the row is not one move from the row before; the textbook moves cells 40-41 here
  [1]

Stray characters and lines are a wrong format.

  $ coinshift -j p1259 -n 7 | sed 's/^/ /' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: found a leading space in " ooooooo*******--"; ...
  [2]
  $ coinshift -j p1259 -n 7 | tr '\n' '\r' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: a line must end in LF or CRLF, not in a lone CR (\r)
  [2]
  $ coinshift -j p1259 -n 7 | tr o O | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "OOOOOOO*******--" is "O", which is none of the symbols "o*-"; print "o" in place of "O" (if your judge wants it so, give --symbols 'O*-')
  [2]
  $ coinshift -j p1259 -n 7 | sed 2G | coinshift check -j p1259 -n 7
  ! wrong output format line 3: found a blank line, expected the next row
  [2]
  $ coinshift -j p1259 -n 7 | { echo; cat; } | coinshift check -j p1259 -n 7
  ! wrong output format line 1: found a blank line, expected the start row
  [2]
  $ coinshift -j p1259 -n 7 | sed '$p' | coinshift check -j p1259 -n 7
  ! wrong output format line 13: the last row is printed twice
  [2]
  $ coinshift -j p1259 -n 7 | awk '{ printf "%s%5000s\n", $0, "o" }' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row is far longer than 16 cells; end each row with a line break
  [2]

The total must be there, and be right.

  $ coinshift -j p1259 -n 7 --total | sed '$s/11/12/' | coinshift check -j p1259 -n 7 --total
  ! wrong answer line 13: the total says 12, but the answer makes 11 moves
  [1]
  $ coinshift -j p1259 -n 7 --total | sed '$d' | coinshift check -j p1259 -n 7 --total
  ! wrong output format line 13: the output ends early, before the total number of moves
  [2]
  $ coinshift -j p1259 -n 7 --total | sed '$s/$/!/' | coinshift check -j p1259 -n 7 --total
  ! wrong output format line 13: found "11!", expected the total number of moves
  [2]
  $ coinshift -j p1259 -n 7 --total | sed 12d | coinshift check -j p1259 -n 7 --total
  ! wrong answer line 12: the answer stops short of the goal, after 10 moves; only the last row is missing
  [1]

Where there is no textbook to point to, a long row is quoted around its mistake.

  $ coinshift -f boards 40 | sed '2s/1/0/20' | coinshift check -f boards -n 40
  ! wrong answer line 2: the row is not one move from the row before; found "111111111111011111111111", after "111111111111111111111111" (cells 8-31)
  [1]
  $ coinshift -f boards 60 | sed '1s/__/11/' | coinshift check -f boards -n 60
  ! wrong answer line 1: the first row is not the start row; if the program is right for small n, make its array large enough for 122 cells
  [1]
  $ echo 3 2 5 1 | coinshift check --variant tait -f moves -n 8
  ! wrong answer move 3: the answer stops short of the goal, after 3 moves; the recursion may skip a level, since it should make 8 moves
  [1]

A hint says how to mend the label.

  $ coinshift -j p1259 --label '%d:' 4 | coinshift check -j p1259 --label '%02d:' -n 4
  ! wrong output format line 1: wrong label: "0:oooo****--" should start with "00:"; print the step's number with %02d, or setfill('0') and setw(2) (if your judge wants it so, give --label '%d:')
  [2]
  $ coinshift -j p1259 --label 'step%2d:' 9 | coinshift check -j p1259 -f trace -n 9
  ! wrong output format line 11: wrong label: "step10:oooo****--o*o*o*o*o*" should start with "step 10:"; print the step's number with a plain %d, and every space as the statement has it
  [2]
  $ coinshift -j ybt1327 4 | sed 's/step ./step 0/' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 2: wrong label: "step 0:ooo--***o*" should start with "step 1:"; add 1 to the step's number after each row
  [2]
  $ coinshift -j ybt1327 4 | sed 's/step/Step/' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: wrong label: "Step 0:oooo****--" should start with "step 0:"; copy the label from the statement, since every character counts (if your judge wants it so, give --label 'Step%2d:')
  [2]

A start row for another n, and a row that is printed from index 0, are recognised.

  $ coinshift -j p1259 7 | coinshift check -j p1259 -n 4
  ! wrong output format line 1: ...; this is the start row for n = 7, so see that the program reads n = 4 and uses it
  [2]
  $ printf '\0oooo****--\n' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: ...; if the row is stored from index 1, print it from there, not from index 0
  [2]
