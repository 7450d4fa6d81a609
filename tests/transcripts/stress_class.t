# coinshift-stress on a class

Needs: gcc python3

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { stress -j p1259 --no-sanitize "$@"; }
  $ table() { sed 's/,[0-9][0-9]*,[0-9][0-9]*,\([^0-9]\)/,MS,MB,\1/' "$1" | tr -d '\r'; }

A folder is taken as it was handed in. Nobody stops the rest, and nothing is written into it.

  $ mkdir -p class/amy/chess class/bo class/di class/__MACOSX
  $ cp right.c class/amy/chess/chess.c; : > class/amy/chess/chess.exe; ln -s .. class/amy/loop
  $ : > class/di/chess.docx
  $ at_end 'return n > 5 && n % 2 == 0;' > 'class/ed 2.c'; : > 'class/ed 2.exe'
  $ echo 'int main(' > class/flo.c; : > class/gus.rar; : > class/.DS_Store
  $ cp right.py class/小明.py
  $ find class | sort > before
  $ mark --to 9 --csv marks.csv class/
  100  amy: ok (the mark is that of "chess/chess.c"; also there, and not tested: "loop")
    0  bo: nothing was handed in
    -  di: there is no source (.c .cpp .cc .cxx .C .py .pas .pp .java), only "chess.docx"
   66  ed 2: n = 6 fails: the answer is right, but judges count exit status 1 as a crash; return 0
    0  flo: compile error: flo.c:1:...
    -  gus: unpack "gus.rar", and mark again
  100  小明: ok
  2 of 7 programs pass
  [1]
  $ find class | sort | cmp - before; ls -A tmp

The table has a byte order mark, and a score over every input.

  $ table marks.csv
  \xef\xbb\xbfstudent,verdict,score,first_failure,time_ms,memory_mb,reason (literal)
  amy,ok,100,,MS,MB,"the mark is that of ""chess/chess.c""; also there, and not tested: ""loop"""
  bo,no source,0,,,,nothing was handed in
  di,unknown file,,,,,"there is no source ..."
  ed 2,crash,66,6,MS,MB,"the answer is right, but judges count exit status 1 as a crash; return 0"
  flo,compile error,0,,,,...compile error: ...
  gus,unknown file,,,,,"unpack ""gus.rar"", and mark again"
  小明,ok,100,,MS,MB,

What venv and CMake have generated in a student's folder is no attempt.

  $ mkdir -p many/bo many/cy/venv/lib many/cy/out/_deps
  $ cp right.c many/cy/main.c; : > many/cy/venv/pyvenv.cfg; : > many/cy/out/CMakeCache.txt
  $ echo 'int main(' | tee many/cy/venv/lib/a.c > many/cy/out/_deps/a.c; mark --to 4 many | sed -n 2p
  cy: ok (the mark is that of "main.c")

A student who made the virtual environment in the folder itself is still a student, and a class list is not.

  $ mkdir -p own/amy/lib; : > own/amy/pyvenv.cfg; cp right.c own/amy; : > own/names.xlsx
  $ for i in $(seq 11); do : > own/amy/lib/$i.py; done; mark --to 4 own
  amy: ok (the mark is that of "right.c")
  1 of 1 programs pass

A lone .txt may be a source.

  $ mkdir -p text/amy; cp right.c text/amy/chess.txt; mark text | head -n 1
  amy: there is no source, only "chess.txt"; if that is the program, rename it to .cpp, .py, .c, .pas or .java

What Notepad and Hydro save is a source. Copies and leftovers are not students, and nobody else is left out.

  $ mkdir -p named/bo named/kept/cy; cd named
  $ for name in amy.c.txt U7_P3_R1.cc.cc14o2 bo/a.c class1.c; do cp ../right.c $name; done; cp ../right.py U9_P3_R2.py.py3
  $ touch bo.zip '~$names.xlsx' class1.c.bak class1.bak class1.wang kept/cy/input.txt kept/cy/output.txt kept/cy/answer.txt
  $ cd ..; mark --to 4 named | cut -c 1-31
  U7_P3_R1: ok
  U9_P3_R2: ok
  amy: ok
  bo: ok (the mark is that of "a.
  class1.c: ok
  class1.wang: there is no source
  kept: there is no source (.c .c
  5 of 7 programs pass

Names stay text: none is a formula, and none forges a line.

  $ mkdir odd odd/=1+1 'odd/ @a' 'odd/a,"b"' 'odd/c
  > d.c: ok'
  $ mark --csv odd.csv odd | grep -c .; table odd.csv | sed '1d; s/,no source.*//'
  5
  ' @a
  '=1+1
  "a,""b"""
  c\x0Ad.c: ok

One student's files cannot affect another's run.

  $ mkdir pair; echo 'open("left", "w"); raise SystemExit(3)' > pair/queue.py; : > pair/shared.h
  $ { echo 'import os, queue; assert not os.listdir()'; cat right.py; } > pair/zoe.py
  $ at_top '#include "shared.h"' > pair/zoe.c
  $ (cd pair; mark --to 4 --csv ../pair.csv . > /dev/null); table pair.csv | sed 1d | cut -d , -f 1,2
  queue,crash
  shared,unknown file
  zoe.c,compile error
  zoe.py,ok

If every operand is a source, each is tested, executable or not.

  $ mkdir usb; { echo '#!/usr/bin/env python3'; cat right.py; } > usb/a.py; cp class/flo.c usb/b.c; chmod +x usb/*
  $ mark usb/* --to 4
  usb/a.py: ok
  usb/b.c: compile error: ...
  1 of 2 programs pass
  [1]

A warning stays on its student's line, and goes into the table. Each failure is kept in a folder of its own.

  $ at_end 'fputs("done", stderr);' > noisy.c
  $ mark --to 6 --csv two.csv --keep kept noisy.c 'class/ed 2.c' | head -n 1
  100  noisy.c: ok  warning: for n = 4 it writes to stderr, ...
  $ table two.csv | sed -n 2p; cat 'kept/ed 2.c/input.txt'
  noisy.c,ok,100,,MS,MB,"warning: for n = 4 ..."
  6

After three time-outs in a row the rest count as failed.

  $ stress -j p5918 --to 12 --timeout 0.3 --csv late.csv -- ./mine 3 'case $n in 5 | 6 | 7) sleep 9 ;; 8) : > tried; esac' > /dev/null
  [1]
  $ table late.csv | sed 1d; test -e tried
  mine,time-out,20,5,MS,MB,time-out: still running after 0.3 s (--timeout changes that)
  [1]

So they do after three floods.

  $ stress -j p5918 --to 12 --csv floods.csv -- ./mine 3 'case $n in 5 | 6 | 7) exec yes ;; 8) : > tried; esac' > /dev/null
  [1]
  $ table floods.csv | sed 1d | cut -d , -f 1-4; test -e tried
  mine,output limit,20,5
  [1]

The score is over the spread, and the first failure is still the smallest.

  $ stress -j p5918 --from 100000 --csv spread.csv -- ./mine 199000 'exit 1' > /dev/null; table spread.csv | sed 1d
  mine,crash,50,199000,MS,MB,crash: exit status 1 (there was no output)

A missing compiler stops nobody else, and is not the student's fault.

  $ FPC=no-such-compiler mark --to 4 --csv lacking.csv right.pas right.c
    -  right.pas: cannot run "no-such-compiler"; install it, or name another in the variable FPC
  100  right.c: ok
  1 of 2 programs pass
  [2]
  $ table lacking.csv | sed -n 2p
  right.pas,not tested,,,,,"cannot run ..."

An empty folder is no class.

  $ mkdir empty; mark empty
  ! coinshift-stress: the folder "empty" has nothing to test
  [2]

A folder is a class even if a program has its name. Each student has a row and a name of their own, which
stays text, and may use a header in their own folder.

  $ mkdir -p test/amy test/bob.csv test/cy
  $ for student in amy 007 3-1 12 202301010012345678 bob.csv/a; do cp right.py test/$student.py; done
  $ { echo '#include "own.h"'; cat right.c; } > test/cy/cy.c; : > test/cy/own.h
  $ mark test --to 4 --csv names.csv > /dev/null; sed 1d names.csv | cut -d , -f 1,2 | tr '\n' ' '
  '007,ok 12,ok '202301010012345678,ok '3-1,ok amy,no source amy.py,ok bob.csv,ok cy,ok  (no newline)
