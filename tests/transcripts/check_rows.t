# coinshift check: wrong rows

A missing row is named.

  $ coinshift -j p1259 -n 7 | sed 1d | coinshift check -j p1259 -n 7
  ! wrong answer line 1: the start row is missing, since this row has made a move already; print the row once before the first move
  [1]
  $ coinshift -j ybt1327 -n 7 | sed 1d | coinshift check -j ybt1327 -n 7
  ! wrong output format line 1: wrong label: "step 1:oooooo--******o*" should start with "step 0:"; the start row is missing, since this row has made a move already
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
  ! wrong output format line 11: wrong label: "step11:--o*o*o*o*o*o*o*" should start with "step10:"; a row is missing above this one, which is two moves from the row before
  [2]
  $ coinshift -j p1259 -n 7 | sed 12d | coinshift check -j p1259 -n 7
  ! wrong answer line 11: the answer stops short of the goal, after 10 moves; only the last row is missing
  [1]

A row of the wrong length is measured.

  $ coinshift -j p1259 -n 7 | sed 's/$/-/' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row has 17 cells, 1 more than 16; it has 7 white, 7 black and 3 empty, but the start row has 7, 7 and 2
  [2]
  $ coinshift -j p1259 -n 7 | sed 's/.$//' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row has 15 cells, 1 fewer than 16; the next row too is right but for where it ends, so exactly 2n + 2 = 16 cells must be stored and printed
  [2]
  $ coinshift -j p1259 -n 7 | sed 's/$/@/' | tr @ '\0' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 17 of "ooooooo*******--\x00" is "\x00", which is none of the symbols "o*-"; the next row too is right but for where it ends, so exactly 2n + 2 = 16 cells must be stored and printed
  [2]

A row that goes wrong only when it is long suggests an array that is too small.

  $ coinshift -j p1259 -n 50 | sed '2s/.$/@/' | tr @ '\1' | coinshift check -j p1259 -n 50
  ! wrong output format line 2: cell 102 of "***********************o\x01" is "\x01", which is none of the symbols "o*-"; if the program is right for small n, make its array large enough for 102 cells
  [2]
  $ coinshift -j p1259 -n 60 | sed '1s/.\{21\}$//' | coinshift check -j p1259 -n 60
  ! wrong output format line 1: the row has 101 cells, 21 fewer than 122; if the program is right for small n, make its array large enough for 122 cells
  [2]

A hint is given only where it fits, so these messages end without one.

  $ coinshift -j p1259 -n 60 | sed 1d | coinshift check -j p1259 -n 60
  ! wrong answer line 1: the start row is missing, since this row has made a move already; print the row once before the first move
  [1]
  $ coinshift -j p1259 -n 60 | sed 3d | coinshift check -j p1259 -n 60
  ! wrong answer line 3: a row is missing above this one, which is two moves from the row before; the textbook moves cells 119-120 here
  [1]
  $ coinshift -j p1259 -n 49 | sed '1s/.$//' | coinshift check -j p1259 -n 49
  ! wrong output format line 1: the row has 99 cells, 1 fewer than 100; it has 49 white, 49 black and 1 empty, but the start row has 49, 49 and 2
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

A recursion that skips a level is told where it leaves the textbook.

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
  ! wrong answer line 2: the row is not one move from the row before; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '2s/--/oo/' | coinshift check -j p1259 -n 7
  ! wrong answer line 2: the row is not one move from the row before; the textbook moves cells 7-8 here
  [1]
  $ coinshift -j p1259 -n 7 | sed '1s/^o/*/' | coinshift check -j p1259 -n 7
  ! wrong answer line 1: the first row is not the start row; found "*oooooo*******--", expected "ooooooo*******--"; it has 6 white, 8 black and 2 empty, but the start row has 7, 7 and 2
  [1]
  $ echo '****oooo--' | coinshift check -j p1259 -n 4
  ! wrong answer line 1: the first row is not the start row; found "****oooo--", expected "oooo****--"; the colours are swapped, since the white coins must come first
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
  ! wrong output format line 1: the row is far longer than 16 cells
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
  ! wrong answer move 3: the answer stops short of the goal, after 3 moves; the minimum is 8
  [1]

A hint says how to mend the label.

  $ coinshift -j p1259 --label '%d:' 4 | coinshift check -j p1259 --label '%02d:' -n 4
  ! wrong output format line 1: wrong label: "0:oooo****--" should start with "00:"; print the step's number with %02d, or setfill('0') and setw(2) (if your judge wants it so, give --label '%d:')
  [2]
  $ coinshift -j p1259 --label 'step%2d:' 9 | coinshift check -j p1259 -f trace -n 9
  ! wrong output format line 11: wrong label: "step10:oooo****--o*o*o*o*o*" should start with "step 10:"; print the step's number with a plain %d, and every space as the statement has it
  [2]
  $ coinshift -j ybt1327 4 | sed 's/step ./step 0/' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 2: wrong label: "step 0:ooo--***o*" should start with "step 1:"; this is the next row, but the step's number goes from 0 to 0, not up by 1
  [2]
  $ coinshift -j ybt1327 4 | sed 's/step/Step/' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: wrong label: "Step 0:oooo****--" should start with "step 0:"; every character of the label counts (if your judge wants it so, give --label 'Step%2d:')
  [2]

A line that merely has a row's length is not taken for a row without its label.

  $ echo 'Step0:oooo' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: wrong label: "Step0:oooo" should start with "step 0:"; every character of the label counts
  [2]

A wrong number is told from a missing row by the cells behind it.

  $ relabel() { coinshift -j p1259 4 | awk "{ printf \"step%2d:%s\\n\", $1, \$0 }" | coinshift check -j ybt1327 -n 4; }
  $ relabel NR; relabel 'NR - 2'; relabel '2 * NR - 2'
  ! wrong output format line 1: ...; the steps count from 0, but the start row has the number 1
  ! wrong output format line 1: ...; the steps count from 0, but the start row has the number -1
  ! wrong output format line 2: ...; this is the next row, but the step's number goes from 0 to 2, not up by 1
  [2]
  $ coinshift -j ybt1327 4 | sed 2p | coinshift check -j ybt1327 -n 4
  ! wrong output format line 3: wrong label: "step 1:ooo--***o*" should start with "step 2:"
  [2]
  $ echo 'step 1:oooo' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: wrong label: "step 1:oooo" should start with "step 0:"
  [2]

A line break is blamed only if the lines that follow hold the rest of the row.

  $ coinshift -j p1259 4 | fold -w 1 | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 1 cell, 9 fewer than 10; each cell is followed by a line break, but only the row's last should be
  [2]
  $ coinshift -j ybt1327 4 | sed 's/:/:@/' | tr @ '\n' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: the row has 0 cells, 10 fewer than 10; a line break follows the label, but the row belongs on the same line
  [2]
  $ seq 20 | sed 's/.*/*/; 1s/.*/o/' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 1 cell, 9 fewer than 10; it has 1 white, 0 black and 0 empty, but the start row has 4, 4 and 2
  [2]

A missing line break is blamed only if the next row follows.

  $ coinshift -j p1259 4 | tr -d '\n' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 60 cells, 50 more than 10; end each row with a line break
  [2]
  $ coinshift -j ybt1327 4 | awk '{ printf "%s%s", $0, NR == 1 ? "\n" : "" }' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 2: cell 11 of ... is "s", which is none of the symbols "o*-"; end each row with a line break
  [2]
  $ coinshift -j p1259 4 | sed 's/$/------------/' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 22 cells, 12 more than 10; it has 4 white, 4 black and 14 empty, but the start row has 4, 4 and 2
  [2]
  $ printf '%s\n' 'oooo****--' 'oooo****oooo--****oo' | coinshift check -j p1259 -n 4
  ! wrong output format line 2: the row has 20 cells, 10 more than 10; the row before had the right length, ...
  [2]

The bounds of the printing are blamed only if the second row is cut as the first is.

  $ coinshift -j p1259 4 | sed 's/^/@/' | tr @ '\0' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: ...; each row is printed from one cell before its first: if it is stored from index 1, print it from there, not from index 0
  [2]
  $ coinshift -j p1259 4 | cut -c 2- | coinshift check -j p1259 -n 4
  ! wrong output format line 1: ...; each row is printed from its second cell: if it is stored from index 0, print it from there, not from index 1
  [2]
  $ printf '%s\n' 'ooo****--' 'ooo--**-*' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 9 cells, 1 fewer than 10; it has 3 white, 4 black and 2 empty, but the start row has 4, 4 and 2
  [2]
  $ coinshift -j p1259 4 | sed '1s/--//' | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 8 cells, 2 fewer than 10; it has 4 white, 4 black and 0 empty, but the start row has 4, 4 and 2
  [2]

Rows that print as nothing are recognised, but one blank line tells too little.

  $ coinshift -j ybt1327 4 | cut -c 1-7 | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: the row has 0 cells, 10 fewer than 10; a row prints as nothing if it is stored from index 1, but printed as a string from index 0
  [2]
  $ printf '\n\n\n' | coinshift check -j p1259 -n 4; echo | coinshift check -j p1259 -n 4
  ! wrong output format line 4: the output is empty, but should start with the start row; a row prints as nothing if ...
  ! wrong output format line 2: the output is empty, but should start with the start row
  [2]

A start row that is built wrongly is not taken for a missing one.

  $ echo 'oooo--****' | coinshift check -j p1259 -n 4
  ! wrong answer line 1: the first row is not the start row; found "oooo--****", expected "oooo****--"
  [1]
  $ echo 'step 1:oooo--****' | coinshift check -j ybt1327 -n 4
  ! wrong output format line 1: wrong label: "step 1:oooo--****" should start with "step 0:"
  [2]
  $ coinshift -j p1259 7 | coinshift check -j p1259 -n 4
  ! wrong output format line 1: the row has 16 cells, 6 more than 10; it has 7 white, 7 black and 2 empty, but the start row has 4, 4 and 2
  [2]

A row that ends in its only empty cell shows no move.

  $ printf '%s\n' 'oooo****--' 'oooo****o-' | coinshift check -j p1259 -n 4
  ! wrong answer line 2: the row is not one move from the row before; the textbook moves cells 4-5 here
  [1]
