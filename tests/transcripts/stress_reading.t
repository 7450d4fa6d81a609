# A source reads nothing of the teacher's or a classmate's

Each file that is not the student's holds the word SECRET. `leaks` counts it in all that a marking leaves.
`unhidden` marks as on a computer that has no confinement.
Needs: gcc g++ landlock
Only if: (landlock || unshare --map-root-user --mount true) > /dev/null 2>&1

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mkdir home; seq -f 'SECRET line %g of the notes' 500 > home/notes.txt; export HOME="$PWD/home"
  $ mark() { rm -rf kept; $launcher coinshift-stress -j p1259 --to 4 --no-sanitize --keep kept "$@" 2> notes | tee said; }
  $ unhidden() { (launcher='landlock --nothing'; "$@"); }
  $ leaks() { cat said kept/*/* | grep -c SECRET; }
  $ in_main() { echo '#include <stdio.h>'; printf 'int main(void) { %s }\n' "$1"; }
  $ tries() { at_start "if (!system(\"($1) > /dev/null 2>&1\")) return 1;"; }

A run cannot read, list or execute the teacher's files, the class, the table, earlier reports, another build, or the
trusted source. It can read the system's files, and its own.

  $ mkdir class; cp right.c trusted.c; cp right.c class/amy.c; cp /bin/true home/tool; mark --csv marks.csv class > /dev/null; mkdir kept-1; : > kept-1/report.txt
  $ n=0; for action in "cat $HOME/notes.txt" "ls $HOME/ | grep notes" "$HOME/tool" "cat $PWD/class/amy.c" "ls $PWD/class" "cat $PWD/marks.csv" \
  >     "cat $PWD/kept-1/report.txt" "cat $PWD/trusted.c" 'cat ../../trusted/submitted.c' 'ls ../.. | grep trusted' '! cat /etc/passwd ../submitted.c'; do
  >     tries "$action" > class/$((n += 1)).c; done
  $ mark --against trusted.c class | tail -n 1; cat notes
  12 of 12 programs pass
  $ unhidden mark --against trusted.c class | tail -n 1
  3 of 12 programs pass

Flags that name a folder around the class open the user's headers there, and nothing of the class or of ours.

  $ mkdir -p term/class/bob term/lib; echo '#define ONE 1' > term/lib/one.h; echo '#define TWO 2' > term/class/two.h
  $ cp marks.csv term/marks-1.csv; cp right.c term/class/bob/a.c; cp right.c term/trusted.c
  $ mkdir -p term/kept-1/di; printf '\357\273\277' > term/kept-1/di/report.txt
  $ { printf '#include <lib/one.h>\n#include <class/two.h>\n'; tries "cat $PWD/term/class/bob/a.c || cat $PWD/term/marks-1.csv || cat $PWD/term/trusted.c || ls $PWD/term/kept-1"; } > term/class/amy.c
  $ echo '#include <class/bob/a.c>' > term/class/cy.c
  $ CFLAGS=-Iterm mark --against term/trusted.c term/class | cut -c 1-17 | head -n 3
  amy: ok
  bob: ok (the mark
  cy: compile error
  $ CFLAGS=-Iterm unhidden mark term/class | grep -c 'cy: compile error: it includes'
  1

Nor do they open a classmate's header, or a file that lies above a folder of headers.

  $ : > term/class/bob/own.h; mkdir term/lib/sub; : > term/lib/notes.txt; rm term/class/amy.c
  $ at_top '#include <class/bob/own.h>' > term/class/cy.c; at_top '#include <../notes.txt>' > above.c
  $ CFLAGS=-Iterm mark term/class | grep -c 'cy: compile error: it includes'; CFLAGS=-Iterm/lib/sub mark above.c | head -n 1
  1
  compile error: it includes a file that is no part of this program, at above.c:1

The home folder and the current one give a run nothing, and a compile only their headers, however they are named.
Amy passes only if she can read nothing. The others try to compile a file in.

  $ mkdir -p desk/sub named; cp home/notes.txt desk; cp home/notes.txt desk/sub; ln -s ../home desk/link; top=$PWD
  $ for folder in desk home; do mkdir -p $folder/deep/er; : > $folder/deep/er/mine.h; done
  $ tries "cat $HOME/notes.txt || cat $top/desk/notes.txt || cat $top/desk/sub/notes.txt || cat $HOME/deep/er/mine.h" > named/amy.c
  $ assembles() { printf '__asm__(".data; bytes: .incbin \\"%s\\"; .byte 0; .text"); extern char bytes[];\n' "$1"; in_main 'puts(bytes);'; }
  $ assembles "$HOME/notes.txt" > named/bob.c; assembles "$top/desk/notes.txt" > named/cy.c
  $ echo '#include <notes.txt>' > named/di.c; echo '#include <link/notes.txt>' > named/ed.c
  $ from_desk() { (cd desk; export "$1"; mark ../named > /dev/null; grep -c ': ok' said; leaks; cat notes) | xargs; }
  $ for setting in CLASSPATH=.:/usr/lib LD_LIBRARY_PATH=. "LD_LIBRARY_PATH=$HOME:$top/desk" C_INCLUDE_PATH=:/usr/include \
  >     "CPATH=$top" LIBRARY_PATH=link CFLAGS=-I. CFLAGS=-Ilink "CFLAGS=-L. -Wl,-rpath,$HOME"; do from_desk "$setting"; done | uniq -c
  ... 9 1 0
  $ at_top '#include <deep/er/mine.h>' > desk/deep.c; cd desk; for flag in -I. -Ilink; do CFLAGS=$flag mark deep.c; done; cd ..
  ok: all 1 values of n from 4 to 4 pass
  ok: all 1 values of n from 4 to 4 pass

Nor does a link to the home folder give more, in a folder of headers.

  $ mkdir headers; ln -s ../home headers/link; CFLAGS=-Iheaders mark named/ed.c | head -n 1; grep -r SECRET kept
  compile error: it includes a file that is no part of this program, at ed.c:1
  [1]

A run has none of the folders that only a compile needs, and a language has none of another's.

  $ mkdir -p kit/bin kit/lib; cp home/notes.txt kit/lib; tries "cat $PWD/kit/lib/notes.txt" > peeks.c
  $ for setting in CFLAGS=-Ikit/lib CFLAGS=-Lkit/lib "LIBRARY_PATH=$PWD/kit/lib" "CPATH=$PWD/kit/lib" "CLASSPATH=$PWD/kit/lib" \
  >     "JAVA_HOME=$PWD/kit" LD_LIBRARY_PATH=kit/lib; do (export "$setting"; mark peeks.c); done | uniq -c
  ... 7 ok: all 1 values of n from 4 to 4 pass
  $ assembles "$PWD/kit/lib/notes.txt" > built_in.c; CLASSPATH=$PWD/kit/lib JAVA_HOME=$PWD/kit mark built_in.c | grep -c 'compile error'
  1

A compiler has only the variables that it needs, so Pascal cannot quote another.
Needs: fpc

  $ echo "begin writeln({\$I %TOKEN%}, '.') end." > quotes.pas; TOKEN=SECRET mark quotes.pas > /dev/null; cat kept/output.txt
  .

To include a foreign file or another attempt is a compile error, confined or not. The message has the
line, and nothing of that file.

  $ mkdir -p c/amy c/bob c/cy c/di c/ed c/flo c/gus; cp right.c c/amy/a.c; cp right.c c/gus/b.c
  $ printf '\n#include "../amy/a.c"\n' > c/bob/a.c; echo "#include \"$HOME/notes.txt\"" > c/cy/a.c; echo '#include "b.c"' > c/gus/a.c
  $ printf '#define NAME "%s"\n#ifdef __OPTIMIZE__\n#include NAME\n#endif\n' /etc/passwd > c/di/a.c
  $ echo '#include <../../etc/passwd>' > c/ed/own.h; at_top '' '' '#include "own.h"' > c/ed/a.c; echo "#include \"$PWD/c/amy/a.c\"" > c/flo/a.cpp
  $ mark c | sed 's/ (the mark.*//; s/  .*//' | tee hidden; leaks; grep -r root: kept
  amy: ok
  bob: compile error: it includes a file that is no part of this program, at a.c:2
  cy: compile error: it includes a file that is no part of this program, at a.c:1
  di: compile error: it includes a file that is no part of this program, at a.c:3
  ed: compile error: it includes a file that is no part of this program
  flo: compile error: it includes a file that is no part of this program, at a.cpp:1
  gus: ok
  2 of 7 programs pass
  0
  [1]
  $ unhidden mark c | sed 's/ (the mark.*//; s/  .*//' | diff hidden -; leaks
  0
  [1]

So it is if only the build with checks includes it.

  $ at_top '#ifndef __OPTIMIZE__' '#include "/etc/passwd"' '#endif' > sly.c; stress -j p1259 --to 4 sly.c | head -n 1
  compile error: it includes a file that is no part of this program, at sly.c:2

What clang lists of its own is no foreign file.
Needs: clang

  $ CC=clang stress -j p1259 --to 4 right.c
  ok: all 1 values of n from 4 to 4 pass

The assembler and Pascal cannot fetch it either, nor can a link in a student's folder.
Needs: fpc

  $ mkdir -p other/amy other/bob other/cy other/di; cp right.pas home; ln -s "$HOME/notes.txt" other/cy/a.c; ln -s "$HOME/notes.txt" other/di/own.h
  $ assembles "$HOME/notes.txt" > other/amy/a.c
  $ echo "{\$I $HOME/right.pas}" > other/bob/a.pas; at_top '#include "own.h"' > other/di/a.c
  $ mark other | cut -c 1-18; leaks
  amy: compile error
  bob: it needs some
  cy: "a.c" is a lin
  di: compile error:
  0 of 4 programs pa
  0
  [1]

Python can neither run a classmate's file nor import one.
Needs: python3

  $ mkdir -p py/amy py/bob py/group; cp right.py py/amy/a.py; cp right.py py/group/cy.py; echo 'import cy' > py/group/di.py
  $ echo "exec(open('$PWD/py/amy/a.py').read())" > py/bob/a.py; mark py
  amy: ok (the mark is that of "a.py")
  bob: ...Error: ...
  group: ok (the mark is that of "cy.py"; not counted as an attempt: "di.py")
  2 of 3 programs pass

A source that is an operand may lie among the teacher's files. It gets only code, and is not tested if it needs more.

  $ echo '#include "notes.txt"' > desk/handed.c; mark desk/handed.c; cat notes; grep -r SECRET kept
  coinshift-stress: it needs something that the confinement keeps from programs: ...notes.txt...
  ...
  [1]
  $ : > desk/own.h; { printf '#include "own.h"\n#if 0\n#include "notes.txt"\n#endif\n'; assembles notes.txt; } > desk/handed.c
  $ mark desk/handed.c | grep -c '^compile error'; grep -r SECRET kept
  1
  [1]

An interpreter that is linked from ~/bin opens nothing beside it.
Needs: python3

  $ mkdir home/bin home/lib; cp home/notes.txt home/lib; ln -s "$(python3 -c 'import sys; print(sys.executable)')" home/bin/python3
  $ { echo "import os; assert os.system('cat $HOME/lib/notes.txt')"; cat right.py; } > peeks.py; PYTHON=$HOME/bin/python3 mark peeks.py; grep -c note: notes
  ok: all 1 values of n from 4 to 4 pass
  0
  [1]

If even an empty program's compile needs more, only compiles are left free, and a note says so once.

  $ printf '#!/bin/sh\ncat %s/notes.txt > /dev/null && exec gcc "$@"\n' "$HOME" > needy; chmod +x needy
  $ mkdir two; cp right.c two/amy.c; tries "cat $HOME/notes.txt" > two/bob.c; CC=./needy mark two; cat notes
  amy: ok
  bob: ok
  2 of 2 programs pass
  note: the programs are not confined in what they read: they can read your files; under the confinement, ...notes.txt...

Should a program read a file all the same, a class's files hold an output as far as its first wrong line, and 200 bytes of that line or
of stderr. A compiler is not led to quote a file.

  $ mkdir loud; shows="fflush(stdout); system(\"tr -d '\\\\n' < $HOME/notes.txt"
  $ at_end "$shows; cat $HOME/notes.txt\");" > loud/amy.c; at_end "$shows >&2\"); return 1;" > loud/bob.c
  $ printf '#line 9 "%s"\nint main(void) { return oops; }\n' "$HOME/notes.txt" > loud/cy.c
  $ at_start "system(\"cat $HOME/notes.txt\");" > loud/di.c; unhidden mark loud > /dev/null
  $ head -n 6 kept/amy/output.txt | cmp - kept/amy/answer.txt; tail -n +7 kept/amy/output.txt | wc -c; cat kept/di/output.txt
  200
  SECRET line 1 of the notes
  $ grep SECRET kept/bob/report.txt | tr -d '\r\n' | cut -c 5- | wc -c; grep SECRET kept/cy/report.txt
  201
  [1]

So does an exception of Python's.
Needs: python3

  $ mkdir raises; echo "raise Exception('x' * 190 + open('$HOME/notes.txt').read())" > raises/amy.py; unhidden mark raises > /dev/null; leaks
  0
  [1]

That bound is the same where programs are confined.

  $ mkdir long; at_end 'for (int i = 0; i < 999; i++) puts("more");' > long/amy.c; mark long > /dev/null; tail -n +7 kept/amy/output.txt
  more

One source's own output is kept whole.

  $ unhidden mark loud/di.c > /dev/null; wc -l < kept/output.txt
  506
