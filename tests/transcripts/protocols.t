# How harnesses call the checker, and what they get back

These are the files that a harness would bring.

  $ echo 4 > in; coinshift 4 > right; echo 5 77 > wrong; echo '<&score(100)>' > junk
  $ echo 2 > unsolvable; : > empty; mkdir dir

testlib calls with IN OUT [ANS], and reads the verdict from the exit status.

  $ coinshift check in right
  ! ok 5 moves, the minimum
  $ coinshift check in wrong right
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [1]
  $ coinshift check in junk right
  ! wrong output format line 1: expected the number of moves, but found "<&score(100)>", which is not a whole number
  [2]
  $ coinshift check - right < in
  ! ok 5 moves, the minimum
  $ coinshift check in missing right
  ! wrong output format the output is missing: cannot open "missing": No such file or directory
  [2]
  $ coinshift check --testset tests in right --group 1 right
  ! ok 5 moves, the minimum

A fourth file gets the report, which is XML after -appes.

  $ coinshift check in right right report
  ! ok 5 moves, the minimum
  $ cat report
  ok 5 moves, the minimum
  $ coinshift check in right right report -APPES
  ! ok 5 moves, the minimum
  $ cat report
  <?xml version="1.0" encoding="windows-1251"?><result outcome = "accepted">5 moves, the minimum</result>
  $ coinshift check in junk right report -appes
  ! wrong output format line 1: expected the number of moves, but found "<&score(100)>", which is not a whole number
  [2]
  $ cat report
  <?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">line 1: expected the number of moves, but found &quot;&lt;&amp;score(100)&gt;&quot;, which is not a whole number</result>
  $ coinshift check in wrong right report -appes
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [1]
  $ grep -c '"wrong-answer"' report
  1
  $ coinshift check --nope in right right report -appes
  ! FAIL the jury's or the checker's fault, not the contestant's: the option "--nope" is unknown; see coinshift --help
  [3]
  $ grep -c '"fail"' report
  1

A fault in IN or ANS is the jury's, whatever the contestant wrote.

  $ coinshift check missing right
  ! FAIL the jury's or the checker's fault, not the contestant's: IN: cannot open "missing": No such file or directory
  [3]
  $ coinshift check junk right
  ! FAIL the jury's or the checker's fault, not the contestant's: IN: expected n...
  [3]
  $ coinshift check unsolvable right
  ! FAIL ... fjoi has no solution for n = 2; ...
  [3]
  $ echo 4 x | coinshift check - wrong
  ! FAIL the jury's or the checker's fault, not the contestant's: IN: expected n...
  [3]
  $ coinshift check in right missing
  ! FAIL the jury's or the checker's fault, not the contestant's: ANS: cannot open "missing": No such file or directory
  [3]
  $ coinshift check in right wrong
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9; OUT is right, so OUT and ANS may have been swapped
  [3]
  $ echo 4 4 | coinshift check - junk right
  ! FAIL ... ANS: line 3 (case 2, n = 4): the output ends early, before the number of moves
  [3]
  $ echo 7 1 9 1 4 8 6 9 | coinshift check in right -
  ! FAIL ... the answer is legal and reaches the goal in 7, but the minimum is 5; ...
  [3]
  $ coinshift check in missing wrong
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [3]
  $ coinshift check junk right
  ! FAIL ... the first file must be the input, unless -n gives n
  [3]

So is a file that cannot be read or written.

  $ coinshift check in dir
  ! FAIL the jury's or the checker's fault, not the contestant's: OUT: a read failed: Is a directory
  [3]
  $ coinshift check in right right missing/report
  ! FAIL the jury's or the checker's fault, not the contestant's: cannot write "missing/report": No such file or directory
  [3]

So is a wrong call.

  $ coinshift check -j p1259 out.txt
  ! FAIL check needs the input too: give n with -n...
  [3]
  $ coinshift check --protocol testlib in
  ! FAIL ... expected IN OUT [ANS [REPORT [-appes]]]
  [3]
  $ coinshift check in right right report extra
  ! FAIL ... wrong arguments; ...
  [3]
  $ coinshift check in right right report -appes extra
  ! FAIL ... wrong arguments; ...
  [3]
  $ coinshift check -n '4 4' right
  ! FAIL the jury's or the checker's fault, not the contestant's: -n: expected one n, but found "4 4"
  [3]
  $ coinshift check - -
  ! FAIL the jury's or the checker's fault, not the contestant's: only one of the inputs can be stdin
  [3]
  $ coinshift check -j nope in right
  ! FAIL the jury's or the checker's fault, not the contestant's: unknown judge "nope"; ...
  [3]
  $ coinshift check --protocol nope in right
  ! FAIL ... testlib kattis hustoj lemon cms qduoj syzoj
  [3]
  $ coinshift check -f svg in right
  ! FAIL the jury's or the checker's fault, not the contestant's: the format svg is for people, and cannot be checked
  [3]
  $ coinshift check -n 100000001 right
  ! FAIL ... expected at most 100000000, the limit for a board in memory
  [3]
  $ coinshift check -j p1259 -n 1000001 right
  ! FAIL ... expected at most 1000000, the limit for boards
  [3]

A file that stands in the place of REPORT by mistake is kept. That happens with a mistyped option,
with *.out, or with two cases.

  $ echo mine > note; cp right copy; coinshift check --jugde p5918 in wrong note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check p5918 in wrong note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check in cms right note
  ! wrong output format the output is missing: ... REPORT is not overwritten: "note" holds something other than a verdict
  [2]
  $ coinshift check in wrong true note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check -j nope in right right note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check -n 4 in empty note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check junk right wrong note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ coinshift check in right in note
  ! FAIL ... REPORT is not overwritten: "note" holds something other than a verdict
  [3]
  $ cat note
  mine
  $ coinshift check in right right copy
  ! ok 5 moves, the minimum; REPORT is not overwritten: "copy" holds something other than a verdict
  $ cat copy
  5
  1 4 8 6 9

So is an answer of one line, or any other line that is no report.

  $ echo 6 BWBWBW WWWBBB > stones; for name in r1 r2 r3; do echo 4 > $name.out; done
  $ coinshift check -j abc361d stones r1.out r2.out r3.out
  ! ok 4 moves, the minimum; REPORT is not overwritten: "r3.out" holds something other than a verdict
  $ echo 5 1 4 8 6 9 > line; coinshift check in right right line 2>/dev/null
  $ coinshift check in right right note 2>/dev/null
  $ cat r3.out line note
  4
  5 1 4 8 6 9
  mine
  $ for text in 'line up the coins first' 'move 4' '第 1 步'; do
  >     echo "$text" > line; coinshift check in right right line 2>/dev/null; cat line
  > done
  line up the coins first
  move 4
  第 1 步

So is a test's input, with -appes and as Lemon's message too.

  $ echo 5 > 2.in; coinshift check in right right 2.in -appes
  ! ok 5 moves, the minimum; REPORT is not overwritten: "2.in" holds something other than a verdict
  $ coinshift check --protocol lemon in right right 10 score 2.in; cat 2.in
  5
  ! ok 5 moves, the minimum; REPORT is not overwritten: "2.in" holds something other than a verdict

An earlier verdict never outlives a later run, however that one fails.

  $ for call in '-n 4 wrong right rep' 'in missing right rep' 'missing right right rep' \
  >     '-j nope in right right rep' 'in right right rep extra'; do
  >     coinshift check in right right rep; coinshift check $call; cut -d ' ' -f 1,2 rep
  > done 2> /dev/null
  wrong answer
  wrong output
  FAIL the
  FAIL the
  FAIL the

A named pipe gets the report.
Needs: mkfifo timeout

  $ mkfifo pipe; timeout 20 coinshift check in right right pipe 2>/dev/null & cat pipe; wait
  ok 5 moves, the minimum

Each report replaces the one before, whatever that said.

  $ echo 2 BW WB > never; echo -1 > none; cat never never > twice; cat none none > nones
  $ echo 4 5 > two; coinshift < two > both; coinshift -j p1259 < two > rows; echo x > letter
  $ for lang in en zh; do
  >     for call in 'in right right' 'in wrong right' 'in letter right' 'two both both' \
  >         '-j p1259 two rows rows' '-j abc361d never none none' '-j abc361d twice nones nones' \
  >         'in missing right' 'missing right right'; do
  >         rm -f last; coinshift check --lang $lang $call last 2>/dev/null
  >         test -s last && coinshift check in right right last 2>&1
  >     done
  > done | uniq
  ok 5 moves, the minimum

The sample of --like is read too.

  $ cp right sample; coinshift check --like sample in right right ./sample -appes
  ! FAIL ... "sample" is to be read, so nothing may be written to it
  [3]

A call that is plainly right writes its report.

  $ : > note; coinshift check in right right note
  ! ok 5 moves, the minimum
  $ cat note
  ok 5 moves, the minimum
  $ coinshift check -n 4 right right new
  ! ok 5 moves, the minimum
  $ cat new
  ok 5 moves, the minimum

Nothing is written to a file that is read.

  $ coinshift check in right right in
  ! FAIL ... "in" is to be read, so nothing may be written to it
  [3]
  $ coinshift check in right right ./right -appes
  ! FAIL ... "right" is to be read, so nothing may be written to it
  [3]
  $ coinshift check --protocol lemon in right right 10 .//in message
  ! FAIL ... "in" is to be read, so nothing may be written to it
  [3]
  $ coinshift check --protocol lemon in right right 10 score right
  ! FAIL ... "right" is to be read, so nothing may be written to it
  [3]
  $ cp in dir/teammessage.txt
  $ coinshift check --protocol kattis dir/teammessage.txt right dir/ < right
  ! FAIL ... "dir/teammessage.txt" is to be read, so nothing may be written to it
  [3]
  $ cat in dir/teammessage.txt right
  4
  4
  5
  1 4 8 6 9

/dev/null and names that are only alike are not taken for such a file.

  $ rm dir/*; coinshift check in right /dev/null /dev/null
  ! ok 5 moves, the minimum
  $ mkdir -p dev; cp right dev/null; coinshift check in right dev/null /dev/null
  ! ok 5 moves, the minimum
  $ coinshift check in right right inn
  ! ok 5 moves, the minimum

A blank ANS is the jury's fault, however long it is. Otherwise a harness with another order of
files would give full marks to a program that prints nothing.

  $ coinshift check in right empty
  ! FAIL ... ANS: it is blank; give the jury's answer, or /dev/null for none; OUT is right, so OUT and ANS may have been swapped
  [3]
  $ yes '' | head -n 70000 > blank; coinshift check in wrong blank
  ! FAIL ... ANS: it is blank; give the jury's answer, or /dev/null for none
  [3]
  $ echo 5 >> blank; coinshift check in right blank
  ! FAIL the jury's or the checker's fault, not the contestant's: ANS: line 70001...
  [3]

A right OUT with a wrong ANS suggests that the two were swapped.

  $ coinshift check in right wrong
  ! FAIL ... OUT is right, so OUT and ANS may have been swapped
  [3]
  $ coinshift check in wrong wrong
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [3]

Kattis gives the output on stdin, wants 42 or 43, and reads messages from a folder.

  $ coinshift check --protocol kattis in right dir/ case_sensitive 1 < right
  [42]
  $ cat dir/judgemessage.txt dir/teammessage.txt; rm dir/*
  ok 5 moves, the minimum
  ok 5 moves, the minimum
  $ coinshift check --protocol kattis in right dir < wrong
  [43]
  $ cat dir/judgemessage.txt dir/teammessage.txt
  wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  $ coinshift check --protocol kattis in wrong dir < right
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9; OUT is right, so OUT and ANS may have been swapped
  [3]
  $ grep . dir/*
  dir/judgemessage.txt:FAIL ...
  $ coinshift check --protocol kattis in right dir < empty
  [43]
  $ coinshift check --protocol kattis in right < right
  ! FAIL the jury's or the checker's fault, not the contestant's: wrong arguments; ...
  [3]
  $ coinshift check --nope --protocol KATTIS in right dir < right
  ! FAIL the jury's or the checker's fault, not the contestant's: the option "--nope" is unknown; see coinshift --help
  [3]
  $ coinshift check --protocol kattis in right missing < right
  ! FAIL ... cannot write "missing/judgemessage.txt": No such file or directory
  [3]

HUSTOJ calls with IN ANS OUT, and knows only right and wrong.

  $ coinshift check --protocol hustoj in right right
  ! ok 5 moves, the minimum
  $ coinshift check --protocol hustoj in right wrong
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [1]
  $ coinshift check --protocol hustoj in right junk
  ! wrong output format line 1: expected the number of moves, but found "<&score(100)>", which is not a whole number
  [1]
  $ coinshift check --protocol hustoj in wrong right
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9; OUT is right, so OUT and ANS may have been swapped
  [3]

Lemon reads the score and the message from two files.

  $ coinshift check --protocol lemon in right right 10 score message && cat score message
  10
  ok 5 moves, the minimum
  $ coinshift check --protocol lemon in wrong right 10 score message && cat score message
  0
  wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  $ coinshift check --protocol lemon in right wrong 10 score message
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9; OUT is right, so OUT and ANS may have been swapped
  [3]
  $ cat score message
  FAIL ...
  $ coinshift check --protocol lemon in right right ten score message
  ! FAIL ... expected IN OUT ANS FULL_SCORE SCORE_FILE MESSAGE_FILE
  [3]
  $ coinshift check --protocol lemon in right right 10 missing/score message
  ! FAIL ... cannot write "missing/score": No such file or directory
  [3]

A file in the score's place is replaced only if it holds one number.

  $ cp right 2.ans; printf '4\n5\n' > both.in; echo 33.5 > score
  $ for file in 2.ans both.in score; do coinshift check --protocol lemon in right right 10 $file message; echo $?; done
  3
  3
  0
  ! FAIL ... SCORE_FILE is not overwritten: "2.ans" holds something other than a score
  ! FAIL ... SCORE_FILE is not overwritten: "both.in" holds something other than a score
  $ cmp right 2.ans; cat both.in score | xargs
  4 5 10

CMS calls with IN ANS OUT, and reads the score from stdout.

  $ coinshift check --protocol cms in right right
  1.0
  ! ok 5 moves, the minimum
  $ coinshift check --protocol cms in right wrong
  0.0
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  $ coinshift check --protocol cms in right junk
  0.0
  ! wrong output format line 1: expected the number of moves, but found "<&score(100)>", which is not a whole number
  $ coinshift check --protocol cms in wrong right
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9; OUT is right, so OUT and ANS may have been swapped
  [3]
  $ coinshift check --protocol cms --nope in right right
  ! FAIL the jury's or the checker's fault, not the contestant's: the option "--nope" is unknown; see coinshift --help
  [3]
  $ coinshift check --protocol cms in right right >&-
  ! FAIL the jury's or the checker's fault, not the contestant's: cannot write "stdout": Bad file descriptor
  [3]

QDUOJ calls with IN OUT, and has no answer file.

  $ coinshift check --protocol qduoj in right
  ! ok 5 moves, the minimum
  $ coinshift check --protocol qduoj in wrong
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [1]
  $ coinshift check --protocol qduoj in empty
  ! wrong output format line 1: the output is empty, but should start with the number of moves
  [1]
  $ coinshift check --protocol qduoj junk right
  ! FAIL the jury's or the checker's fault, not the contestant's: ...
  [3]
  $ coinshift check --protocol qduoj in right right
  ! FAIL the jury's or the checker's fault, not the contestant's: wrong arguments; expected IN OUT
  [3]

SYZOJ has files with fixed names, and reads a percentage from stdout.

  $ cp in input; cp right answer; cp right user_out; coinshift check --protocol syzoj
  100
  ! ok 5 moves, the minimum
  $ cp wrong user_out; coinshift check --protocol syzoj
  0
  ! wrong answer move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  $ cp wrong answer; coinshift check --protocol syzoj
  ! FAIL ... ANS: move 1: a pair at cell 77 is off the board, whose pairs are at 1 to 9
  [3]
  $ coinshift check --protocol syzoj in right
  ! FAIL ... wrong arguments; ...
  [3]
