# On Windows, a source gets the mark that it gets on Linux

  $ . "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/catalogue.sh"
  $ quick() { stress --lang en --timeout 20 -j p1259 --to 4 --no-sanitize "$@"; }

No slip hides a bug, or fails a right program.

  $ write_catalogue bugs 'none|short|vector|string|unset' 'none|all'
  $ stress --lang en --timeout 20 -j p1259 --to 11 --csv bugs.csv bugs > /dev/null 2>&1; sed '1d; s/-[a-z]*,/,/' bugs.csv | cut -d , -f 1-4 | uniq
  none,ok,100,
  short,crash,62,9
  string,crash,0,4
  unset,crash,0,4
  vector,crash,0,4

A header must be spelled as on Linux, unless only Windows compiles that line. The user's own may have capitals.

  $ at_top '#include <bits\stdc++.h>' > backslash.cpp; at_top '#include <Cstdio>' > capital.cpp
  $ quick backslash.cpp; quick capital.cpp
  compile error: a judge has no bits\stdc++.h
  Write bits/stdc++.h: ...
  compile error: a judge has no Cstdio
  Write cstdio: ...
  [1]
  $ mkdir lib; : > lib/Mine.h; at_top '#include <Mine.h>' '#ifdef _WIN32' '#include <Cstdio>' '#endif' > guarded.cpp
  $ CXXFLAGS=-Ilib quick guarded.cpp
  ok: all 1 values of n from 4 to 4 pass

A source cannot include a classmate's, or a file of the teacher's. Of what it prints, little is kept.

  $ mkdir -p class/amy class/bob class/cy class/di; cp right.c class/amy/a.c; echo '#include "../amy/a.c"' > class/bob/a.c
  $ seq -f 'SECRET %g' 99 > "$DRIVE/notes.txt"; printf '\n#include "C:/notes.txt"\n' > class/cy/a.c
  $ at_start 'FILE *notes = fopen("C:/notes.txt", "r"); for (int c; (c = getc(notes)) != EOF;) putchar(c);' > class/di/a.c
  $ quick --keep kept class 2> /dev/null | sed '4,$d; s/ (the mark is.*//'; cat kept/di/output.txt | tr -d '\r'; grep -r -l SECRET kept/bob kept/cy
  amy: ok
  bob: compile error: it includes a file that is no part of this program, at a.c:1
  cy: compile error: it includes a file that is no part of this program, at a.c:2
  SECRET 1
  [1]

Python 3.8 has the stack for a recursion as deep as P5918's, and its errors keep their lines.

  $ ln -sfn "$(cd "$WINDOWS_PYTHON" && pwd)" "$DRIVE/Python38"; export PYTHON='C:\Python38\python.exe'; sed -i 's/list.int./list/' right.py
  $ { echo 'import sys; sys.setrecursionlimit(10 ** 6)'; echo 'def down(k): return k and down(k - 1)'; echo 'down(200000)'; cat right.py; } > deep.py
  $ quick deep.py
  ok: all 1 values of n from 4 to 4 pass
  $ printf 'n = int(input())\nprint(m)\n' > typo.py; quick typo.py | head -n 1
  n = 4 fails: crash: NameError: name 'm' is not defined, at typo.py:2 (there was no output)
  $ { cat right.py; echo 'raise SystemExit(3)'; } > status.py; quick status.py | head -n 1
  n = 4 fails: the answer is right, but judges count exit status 3 as a crash; return 0
