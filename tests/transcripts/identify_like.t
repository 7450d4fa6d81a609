# --like, and formats that check recognises

--like stands for the options that identify would print.

  $ coinshift -j p1259 --label '%d) ' --symbols 'O*-' --total 7 > sample
  $ echo 4 | coinshift --like sample | tail -n 2
  5) --O*O*O*O*
  5
  $ coinshift --like sample 9 | coinshift check --like sample -n 9
  ! ok 15 moves, as in the textbook
  $ coinshift replay --like sample 4 4 8 2 7 1 | head -n 1
  0) OOOO****--
  $ coinshift search --like sample 4 | head -n 1
  0) OOOO****--

Other options override it.

  $ coinshift --like sample --label '' --symbols WB. 4 | tail -n 2
  ..WBWBWBWB
  5
  $ coinshift --like sample -f moves 4
  5
  4 8 2 7 1
  $ coinshift --like sample -j p5918 4
  5
  1 4 8 6 9

It needs a file, and a command that has a format.

  $ coinshift validate --like sample -n 4
  ! coinshift: --like does not apply to validate
  [2]
  $ coinshift --like missing 4
  ! coinshift: --like: cannot open "missing": No such file or directory
  [3]
  $ coinshift check --like missing -n 4
  ! FAIL ... --like: cannot open "missing": No such file or directory
  [3]

A guess is noted here too.

  $ coinshift -j ybt1327 5 > small; coinshift --like small 4 | head -n 1
  step 0:oooo****--
  ! coinshift: note: the label 'step %d:' fits as well as 'step%2d:'; ...
  $ coinshift check --like small -n 5 small
  ! ok 7 moves, as in the textbook; the label 'step %d:' fits as well as 'step%2d:'; ...

Check recognises an answer in another format, and says which options it needs.

  $ coinshift -j ybt1327 7 | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "step 0:ooooooo*******--" is "s", which is none of the symbols "o*-"; print only the row, with nothing before it (if this is for ybt1327, not p1259, give --judge ybt1327)
  [2]
  $ coinshift -j ybt1327 7 | sed 9d | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "step 0:ooooooo*******--" is "s", which is none of the symbols "o*-"; print only the row, with nothing before it (if this is for ybt1327, not p1259, give --judge ybt1327)
  [2]
  $ coinshift -j p1259 100 | coinshift check -n 100
  ! wrong output format line 1: ... add --judge p1259
  [2]
  $ for options in '--label %d:' '--symbols WB.' '--format arrows'; do
  >     coinshift -j p1259 7 | coinshift check -j p1259 $options -n 7 2>&1 | grep -o 'if this is for [^)]*'
  > done | uniq -c | xargs
  3 if this is for p1259 as it stands, give --judge p1259 and no option about the format
  $ coinshift -j p1259 --label '第%d步' 7 | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "\xE7\xAC\xAC0\xE6\xAD\xA5ooooooo*******--" is "\xE7\xAC\xAC", which is none of the symbols "o*-"; print only the row, with nothing before it (if your judge wants it so, give --label "$(printf '\347\254\254\045d\346\255\245')")
  [2]

It does not say so for another n, for a stray character, or to a harness.

  $ coinshift -j p1259 8 | coinshift check -j p1259 -n 7
  ! wrong output format line 1: the row has 18 cells, 2 more than 16; it has 8 white, 8 black and 2 empty, but the start row has 7, 7 and 2
  [2]
  $ coinshift -j p1259 7 | sed '1s/^/x/' | coinshift check -j p1259 -n 7
  ! wrong output format line 1: cell 1 of "xooooooo*******--" is "x", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]
  $ coinshift -j ybt1327 7 | coinshift check -j p1259 --protocol testlib -n 7
  ! wrong output format line 1: cell 1 of "step 0:ooooooo*******--" is "s", which is none of the symbols "o*-"; print only the row, with nothing before it
  [2]

A label that was copied from a sample is kept, with a note.

  $ coinshift -j p1259 --label 'step 0:' 4 > out
  ! coinshift: note: the label "step 0:" is the same on every row; write %d where the step's number is meant
  $ tail -n 1 out
  step 0:--o*o*o*o*
  $ coinshift check -j p1259 --label 'step 0:' -n 4 out
  ! ok 5 moves, as in the textbook; the label "step 0:" is the same on every row; ...

The hint names only the options that differ, or all of them for another layout.

  $ coinshift -j p1259 --symbols WB. --total 5 | coinshift check -j p1259 -n 5
  ! wrong output format line 1: ...; if your judge wants it so, give --symbols 'WB.' --total
  [2]
  $ coinshift -j p1259 -f arrows 5 | coinshift check -j p1259 -n 5
  ! wrong output format line 1: ...; if your judge wants it so, give --variant classic --format arrows
  [2]

The sample may come on stdin if nothing else does, and is not replaced then either.

  $ coinshift -j p1259 5 > five; coinshift --like - 5 < five | cmp - five
  $ coinshift --like - < five
  ! coinshift: only one of the inputs can be stdin
  [3]
  $ coinshift replay --like - 5 < five
  ! coinshift: only one of the inputs can be stdin
  [2]
  $ coinshift check --like - -n 5 < five
  ! FAIL ...: only one of the inputs can be stdin
  [3]
  $ coinshift --like - 4 --output five < five
  ! coinshift: ...
  [2]
  $ coinshift -j p1259 5 | cmp - five
