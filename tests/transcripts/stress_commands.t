# coinshift-stress on a command

The programs come from a shared file. `./mine FROM ACTION` answers rightly, but from n = FROM on it does ACTION first.

  $ . "$ROOT/tests/stress/classroom.sh"

A right program passes. Only the verdict is on stdout.

  $ coinshift-stress --judge p1259 -- coinshift -j p1259
  ok: all 97 values of n from 4 to 100 pass
  ! longest time ... ms, most memory ... MB
  $ stress -j p5918 --from=199990 coinshift
  ok: all 5 values of n from 199990 to 200000 pass
  $ stress -j p1259 --to 5 --total --label "it's %d " -- coinshift -j p1259 --total --label "it's %d "
  ok: all 2 values of n from 4 to 5 pass
  $ stress -j p5918 --to 9 --to 3 coinshift
  ok: all 1 values of n from 3 to 3 pass

Options are ours wherever they stand. A program with arguments needs --, and is shown how.

  $ printf '#!/bin/sh\nexec coinshift --variant classic-shortest\n' > short; chmod +x short
  $ stress -j p1259 ./short --exact --to 5 --csv after.csv | head -n 1; cut -d , -f 1-4 after.csv | sed 1d
  n = 5 fails: wrong answer ...
  short,wrong answer,50,5
  $ stress ./mine -j p5918 9 'exit 1' --fast --to 4
  ! coinshift-stress: "./mine" is a program, and one with arguments needs -- before it, after all of our options:
  ! coinshift-stress --judge p5918 --to 4 -- ./mine 9 'exit 1' --fast
  [2]

One of our options on both sides of a program was meant for the program the second time.

  $ stress --judge p1259 --to 5 coinshift solve --judge p1259 2> refusal; cat refusal
  coinshift-stress: "coinshift" is a program, and one with arguments needs -- before it, after all of our options:
  coinshift-stress --judge p1259 --to 5 -- coinshift solve --judge p1259
  $ stress --judge p1259 coinshift -j p1259 2>&1 | tail -n 1 | sh 2> /dev/null
  ok: all 97 values of n from 4 to 100 pass

The smallest failure is named, even between two values of the spread.

  $ stress -j p5918 --from 90 -- ./mine 1234 'exit 0'
  n = 1234 fails: wrong output format ...
  ...
  repeat it with: coinshift-stress --judge p5918 --from 1234 --to 1234 -- ./mine 1234 'exit 0'
  [1]
  $ stress -j p5918 --to 999999999 -- ./mine 6 'echo -1; exit'
  n = 6 fails: wrong answer ...
  ...
  [1]

The command that is printed repeats the failure, whatever its words hold.

  $ stress -j p5918 -- ./mine 4 'echo 5 77; exit' | repeated
  n = 4 fails: wrong answer ...77...
  ...
  [1]
  $ stress -j p1259 --label "it's \$%d: " --total --no-exact true | repeated | tail -n 1
  repeat it with: coinshift-stress --judge p1259 --label 'it'\''s $%d: ' --total --no-exact --from 4 --to 4 -- true
  $ stress -j p5918 -- sh -c "exit 7 #$(seq -s ' 个' 300)" | repeated | repeated | head -n 1
  n = 3 fails: crash: exit status 7 (there was no output)

Every judge supplies its inputs, and one with rows is shown.

  $ stress -j cses2427 --to 3 -- coinshift -j cses2427
  ok: all 37 inputs with n from 1 to 3 pass
  $ stress -j abc361d --from 14 -- coinshift -j abc361d
  ok: all ... inputs with n from 14 to 14 pass
  $ stress -j baggage --to 5 -- coinshift -j baggage
  ok: all 3 values of n from 3 to 5 pass
  $ give_up='read row; [ $n = 3 ] && echo -1 || echo $n $row | coinshift -j cses2427; exit'
  $ stress -j cses2427 -- ./mine 1 "$give_up" | repeated
  n = 3 fails: wrong answer ...the row has a solution...
  ...
  The input is:
      3
      ..AABB
  repeat it with: ...
  [1]

A sample answer can stand for the judge.

  $ coinshift -j p1259 7 > plain; coinshift -j p1259 --label "it's %d " 7 > school
  $ stress --like plain --to 5 -- coinshift -j p1259
  ok: all 2 values of n from 4 to 5 pass
  $ stress --like school --from 99 -- coinshift --like school
  ok: all 2 values of n from 99 to 100 pass
  $ stress --like school -- coinshift -j p1259
  n = 4 fails: wrong output format ...
  ...
  repeat it with: coinshift-stress --like school --from 4 --to 4 -- coinshift -j p1259
  [1]
  $ stress --label '' --like school --to 4 -- coinshift -j p1259
  ok: all 1 values of n from 4 to 4 pass
  $ stress --variant classic --format boards --to 4 -- coinshift -j p1259
  ok: all 1 values of n from 4 to 4 pass
  $ stress --like right.c right.c
  ! coinshift-stress: --like: ...
  [2]

A crash comes first, and the report says whether the output was right.

  $ stress -j p5918 -- ./mine 5 'kill -SEGV $$' | head -n 1
  n = 5 fails: crash: signal SIGSEGV (there was no output)
  $ stress -j p5918 -- ./mine 5 'coinshift $n; kill -FPE $$' | head -n 1
  n = 5 fails: crash: signal SIGFPE (the output was right)
  $ stress -j p5918 -- ./mine 3 'echo -1; exit 1' | head -n 2
  n = 3 fails: crash: exit status 1 (the output was not right)
  The output is wrong at ...
  $ stress -j p5918 -- ./mine 5 'coinshift $n; exit 7' | head -n 1
  n = 5 fails: the answer is right, but judges count exit status 7 as a crash; return 0
  $ for status in 124 127; do stress -j p5918 -- ./mine 3 "exit $status" | head -n 1; done
  n = 3 fails: crash: exit status 124 (there was no output)
  n = 3 fails: crash: exit status 127 (there was no output)

The last lines of stderr are shown, as text.

  $ stress -j p5918 -- ./mine 3 'seq 99999 >&2; exit 3' | sed -n '2,3p; 10p'
  The last lines of its stderr are:
      99992
      99999
  $ stress -j p5918 -- ./mine 3 'printf "\033[2J棋子\342\200\256\377%%s" >&2; exit 3' | sed -n 3p
      \x1B[2J棋子\xE2\x80\xAE\xFF%s

A script that cannot start is named.

  $ printf '#!/bin/sh\r\nexec coinshift\r\n' > crlf
  $ printf '#!/usr/bin/env no-such-interpreter\n' > orphan
  $ printf '#!/no/such/shell\n' > lost; chmod +x crlf orphan lost
  $ for script in crlf orphan lost; do stress -j p5918 ./$script | head -n 1; done
  n = 3 fails: the script cannot start: its #! line ends in CRLF; save it with LF line ends
  n = 3 fails: the script cannot start: its #! line names no-such-interpreter, which is not installed
  n = 3 fails: the script cannot start: its #! line names /no/such/shell, which is not installed

A legal answer that is not the textbook's passes with a warning. Only the classic variant has one.

  $ stress -j p1259 --to 6 -- coinshift --variant classic-shortest
  ok: all 3 values of n from 4 to 6 pass
  ! warning: for n = 5 the answer is legal, but not the textbook's, so a judge that compares text will reject it; ...
  $ stress -j p5918 --variant classic --from 4 --to 6 --no-exact -- coinshift --variant classic-shortest -f moves
  ok: all 3 values of n from 4 to 6 pass
  ! warning: for n = 5 the answer is legal, ...
  $ stress -j p1259 --exact -- coinshift --variant classic-shortest | head -n 1
  n = 5 fails: wrong answer ...
  $ another='coinshift search --all $n | tail -n 2; exit'
  $ stress -j p5918 --to 7 -- ./mine 3 "$another"
  ok: all 5 values of n from 3 to 7 pass
  $ stress -j p5918 --to 7 --exact -- ./mine 3 "$another" | head -n 1
  n = ... fails: wrong answer ...

Text on stderr earns one warning.

  $ stress -j p5918 --to 9 -- ./mine 5 'echo here >&2'
  ok: all 7 values of n from 3 to 9 pass
  ! warning: for n = 5 it writes to stderr, which some judges, such as QDUOJ, take as part of the answer

A command runs in the user's folder, on one input at a time. With files it runs in another.

  $ stress -j p5918 --to 9 -- ./mine 3 'mkdir lock && echo $n >> tried && rmdir lock'; echo $(cat tried)
  ok: all 7 values of n from 3 to 9 pass
  3 4 5 6 7 8 9
  $ stress -j p1259 --to 5 --output chess.out -- sh mine 3 'exec >chess.out' '-j p1259'
  ok: all 2 values of n from 4 to 5 pass
  $ stress -j p1259 --output chess.out -- ./mine 3 '[ $n = 5 ] || exec >chess.out' '-j p1259' | head -n 1
  n = 5 fails: the program wrote no file named chess.out
  $ test -e chess.out
  [1]

--keep saves the smallest failure, in a folder that is new or empty.

  $ stress -j p5918 --from 90 --keep kept -- ./mine 150 'echo no; exit' > /dev/null
  ! coinshift-stress: note: the report and its files are in "kept"
  [1]
  $ cat kept/input.txt kept/output.txt; coinshift 150 | cmp - kept/answer.txt
  150
  no
  $ : > kept/notes; stress -j p5918 --keep kept false
  ! coinshift-stress: "kept" is neither empty nor a folder of reports that this tool wrote, so it is left alone; choose another name
  [2]
  $ ln -s nowhere dangling; stress -j p5918 --keep dangling false
  ! coinshift-stress: "dangling" is neither empty nor ...
  [2]
  $ stress -j p5918 --keep no/parent false
  ! coinshift-stress: cannot write "no/parent": ...
  [2]
  $ stress -j p5918 --to 3 --keep unused/ coinshift; test -e unused
  ok: all 1 values of n from 3 to 3 pass
  [1]

A terminal gets colour, unless NO_COLOR is set, and progress.
Needs: script

  $ on_terminal() { TERM=xterm script -qec "coinshift-stress -j p5918 --to 3 $1" /dev/null | tr '\033\r' 'E\n'; }
  $ on_terminal coinshift | grep -e ok -e trying
  trying n = 3...
  E[1;32mok: all 1 values of n from 3 to 3 passE[0m
  $ on_terminal false | grep fails
  E[1;31mn = 3 fails: crash: exit status 1 (there was no output)E[0m
  $ (export NO_COLOR=1; on_terminal false | grep fails)
  n = 3 fails: crash: exit status 1 (there was no output)

It speaks Chinese.

  $ coinshift-stress --lang zh -j p5918 --to 4 coinshift
  ok: 测试了 2 个 n（从 3 到 4），全部通过
  ! 最长用时 ... 毫秒，最大内存 ... MB
  $ stress --lang zh -j p5918 false
  n = 3 fails: 运行时错误：退出码为 1（没有任何输出）
  重现这个错误：coinshift-stress --lang zh --judge p5918 --from 3 --to 3 -- false
  [1]
  $ stress --lang zh -j p5918 true | head -n 1
  n = 3 fails: wrong output format 第...
  $ stress --lang=zh -j p1259 nobody.c
  ! coinshift-stress: 无法读取文件 "nobody.c"
  [2]
  $ stress --help --lang zh | head -n 1
  示例：
  $ LC_ALL= LANG=zh_CN.UTF-8 coinshift-stress --help | head -n 1
  示例：
  $ LC_ALL= LANG=zh_CN.UTF-8 coinshift-stress --lang en -h | head -n 1
  Example:

Bad usage exits with 2.

  $ refused() { coinshift-stress "$@" 2>&1; [ $? = 2 ]; }
  $ refused -- ./mine
  coinshift-stress: expected --judge NAME or --like FILE, and then sources, a folder or -- PROGRAM; see --help
  $ refused -j p1259
  coinshift-stress: expected --judge NAME ...
  $ refused -j nope -- ./mine
  coinshift-stress: ...nope...
  $ for program in ./ ./missing right.c; do refused -j p1259 -- $program; done
  coinshift-stress: cannot run "./"; expected a source (.c .cpp .cc .cxx .C .py .pas .pp .java), ...
  coinshift-stress: cannot run "./missing"; ...
  coinshift-stress: cannot run "right.c"; ...
  $ refused -j p1259 right.c missing.c
  coinshift-stress: cannot read the file "missing.c"
  $ refused -j p1259 right.c mine
  coinshift-stress: "mine" is not a source (...); to run a command, put -- before it
  $ refused -j p1259 --to x -- ./mine
  coinshift-stress: ..."x"...
  $ refused -j p1259 --from 200 -- ./mine
  coinshift-stress: ...no n from 200 to 100...
  $ refused -j p1259 --from 3 -- true
  coinshift-stress: ...no solution for n = 3...
  $ for seconds in x -1 nan 1s ''; do refused -j p1259 --timeout "$seconds" true; done | uniq -c -w 40
  ... 5 coinshift-stress: --timeout takes seconds, not "x"
  $ refused -j p1259 --memory 1.5 true
  coinshift-stress: the value of --memory must be a whole number from 0 to 1048576, not "1.5"
  $ refused -j p1259 --jobs 0 true
  coinshift-stress: the value of --jobs must be a whole number from 1 to 32, not "0"
  $ refused -j p1259 --output ../a right.c
  coinshift-stress: the value of --output must be the name of a file, with no folder, not "../a"
  $ refused -j p1259 --input a --output A right.c
  coinshift-stress: the input and the output must be different files, but both are "a"
  $ refused -j p1259 -f svg right.c
  coinshift-stress: ...svg...
  $ refused -j p1259 --like missing right.c
  coinshift-stress: --like: cannot open "missing": ...
  $ refused -j p1259 --lang fr right.c
  coinshift-stress: unknown language "fr"...
  $ refused -j p1259 right.c --nope
  coinshift-stress: the option "--nope" is unknown...
  $ refused --judge
  coinshift-stress: ...needs a value
  $ (TMPDIR=missing; refused -j p1259 true)
  coinshift-stress: cannot write "...missing": ...
  $ [ "$(coinshift-stress --version)" = "$(coinshift --version | sed 's/ /-stress /')" ]

No temporary file is left.

  $ ls -A tmp
