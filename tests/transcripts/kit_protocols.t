# The protocols of the single-file checkers

testlib writes a report.

  $ build() { sh "$ROOT/tests/kit/build_checker.sh" $1 p5918 PROTOCOL "\"$1\""; }
  $ echo 4 > in; coinshift 4 > ans; cp ans right; echo 5 1 4 5 6 9 > wrong; : > empty
  $ build testlib
  $ ./testlib in wrong ans report
  ! wrong answer move 3: ...
  [1]
  $ ./testlib --testset t in right ans report --group 1 && cat report
  ok 5 moves
  ! ok 5 moves
  $ echo '<&' | ./testlib in - ans report -appes
  ! wrong output format ...
  [2]
  $ cat report
  <?xml version="1.0" encoding="windows-1251"?><result outcome = "presentation-error">line 1: found &quot;&lt;&amp;&quot;; expected the number of moves in plain digits</result>
  $ ./testlib in right ans no/report
  ! FAIL ... cannot write "no/report"
  [3]

A file that may be an answer is kept.

  $ echo mine > one; ./testlib right right right one
  ! FAIL ...; REPORT is kept, since it is not a verdict
  [3]
  $ ./testlib in missing ans one
  ! wrong output format ...; REPORT is kept, since it is not a verdict
  [2]
  $ cp ans two; ./testlib in right ans two
  ! ok 5 moves; REPORT is kept, since it is not a verdict
  $ ./testlib in wrong ans ./wrong
  ! FAIL ... nothing is written, because a file to write is also IN, OUT or ANS
  [3]
  $ ./testlib .//in right ans in -appes
  ! FAIL ... nothing is written, ...
  [3]
  $ ./testlib in /dev/null ans /dev/null
  ! wrong output format ...
  [2]
  $ cat one two wrong in
  mine
  5
  1 4 8 6 9
  5 1 4 5 6 9
  4

The rule is that of coinshift check. An input is kept, an earlier verdict never is, and ANS may be
/dev/null but not blank.

  $ echo 5 > 2.in
  $ for checker in ./testlib 'coinshift check'; do
  >     for call in 'in ans ans 2.in' 'in ans ans 2.in -appes' 'in missing ans rep' 'in right empty rep' \
  >         'in right /dev/null rep' 'in right ans rep extra'; do
  >         $checker in right ans rep -appes; $checker $call; echo $? $(cat 2.in) $(cut -c 1-4 rep)
  >     done 2> /dev/null | xargs
  > done | uniq
  0 5 <?xm 0 5 <?xm 2 5 wron 3 5 FAIL 0 5 ok 5 3 5 FAIL

Kattis gets 42 or 43, and the contestant is not told of the jury's fault.

  $ build kattis; mkdir a b c
  $ ./kattis in ans a/ some flags < right
  [42]
  $ ./kattis in ans b < empty
  [43]
  $ cp a/* c; ./kattis in wrong c < right
  ! FAIL ...
  [3]
  $ grep . a/* b/* c/*
  a/judgemessage.txt:ok 5 moves
  a/teammessage.txt:ok 5 moves
  b/judgemessage.txt:wrong output format ...
  b/teammessage.txt:wrong output format ...
  c/judgemessage.txt:FAIL ...
  $ ./kattis in a/teammessage.txt a/ < right
  ! FAIL ... nothing is written, ...
  [3]

HUSTOJ and QDUOJ get 1 for every wrong answer.

  $ build hustoj; build qduoj
  $ try() { said=$("$@" 2>&1); echo $? $said; }
  $ for files in 'ans right' 'ans wrong' 'ans empty' 'empty right'; do try ./hustoj in $files; done
  0 ok ...
  1 wrong answer ...
  1 wrong output format ...
  3 FAIL ...
  $ for files in right wrong empty 'right ans'; do try ./qduoj in $files; done
  0 ok ...
  1 wrong answer ...
  1 wrong output format ...
  3 FAIL ...

CMS and SYZOJ get a score on stdout.

  $ build cms; build syzoj
  $ ./cms in ans right
  1.0
  ! ok ...
  $ ./cms in ans empty
  0.0
  ! wrong ...
  $ ./cms in wrong right
  ! FAIL ...
  [3]
  $ ./cms in ans right > /dev/full
  ! FAIL ... cannot write the score
  [3]
  $ ./syzoj
  ! FAIL ...
  [3]
  $ cp in input; cp ans answer; cp right user_out; ./syzoj
  100
  ! ok ...
  $ cp wrong user_out; ./syzoj
  0
  ! wrong answer ...

Lemon gets a score and a message in files.

  $ build lemon
  $ ./lemon in right ans 10 score note && cat score note
  10
  ok 5 moves
  $ ./lemon in wrong ans 10 score note && cat score
  0
  $ for words in 'ten score note' '10 ans note' '10 score right'; do try ./lemon in right ans $words; done
  3 FAIL ... wrong arguments; ...
  3 FAIL ... nothing is written, ...
  3 FAIL ... nothing is written, ...
  $ cat score ans right | xargs
  0 5 1 4 8 6 9 5 1 4 8 6 9
  $ ./lemon in right wrong 10 score note 2> /dev/null; cat score note
  FAIL ...

A file in the score's place is replaced only if it holds one number.

  $ printf '4\n5\n' > both.in; echo 33.5 > score
  $ for file in "$PWD/ans" both.in; do try ./lemon in right ans 10 "$file" note; done
  3 FAIL ... SCORE_FILE is kept, since it is not a score
  3 FAIL ... SCORE_FILE is kept, since it is not a score
  $ ./lemon in right ans 10 score note; cat ans both.in score | xargs
  5 1 4 8 6 9 4 5 10

A protocol that does not exist is the jury's fault.

  $ build domjudge; ./domjudge in right
  ! FAIL ... unknown protocol domjudge
  [3]

The manual's script lets cph call the checker.
Needs: python3

  $ mkdir cph; cp testlib cph/checker
  $ sed -n '/^```python/,/^```$/p' "$ROOT/src/manual/kit.md" | grep -v '^```' > cph/check.py
  $ python3 cph/check.py in right
  ! ok 5 moves
  $ python3 cph/check.py in empty
  ! wrong output format ...
  [2]
