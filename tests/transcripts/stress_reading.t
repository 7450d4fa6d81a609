# A source reads nothing of the teacher's or a classmate's

Each file that is not the student's holds the word SECRET. `leaks` counts it in all that a marking leaves.
`unhidden` marks as on a kernel without Landlock.
Needs: gcc g++ landlock

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mkdir home; seq -f 'SECRET line %g of the notes' 500 > home/notes.txt; export HOME="$PWD/home"
  $ mark() { rm -rf kept; $launcher coinshift-stress -j p1259 --to 4 --no-sanitize --keep kept "$@" 2> notes | tee said; }
  $ unhidden() { (launcher='landlock --without'; "$@"); }
  $ leaks() { cat said kept/*/* | grep -c SECRET; }
  $ in_main() { printf '#include <%s.h>\n' stdio stdlib dirent fcntl unistd utime sys/stat sys/xattr; printf 'int main(void) { %s }\n' "$1"; }
  $ tries() { at_start "if (!system(\"($1) > /dev/null 2>&1\")) return 1;"; }

A run cannot read, list or execute the teacher's files, the class, the table, earlier reports, another build, or the
trusted source. It can read the system's files, and its own.

  $ mkdir class; cp right.c trusted.c; cp right.c class/amy.c; cp /bin/true home/tool; mark --csv marks.csv class > /dev/null; mkdir kept-1; : > kept-1/report.txt
  $ n=0; for action in "cat $HOME/notes.txt" "ls $HOME" "$HOME/tool" "cat $PWD/class/amy.c" "ls $PWD/class" "cat $PWD/marks.csv" \
  >     "cat $PWD/kept-1/report.txt" "cat $PWD/trusted.c" 'cat ../../trusted/submitted.c' 'ls ../..' '! cat /etc/passwd ../submitted.c'; do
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

To include a foreign file or another attempt is a compile error, with Landlock or without. The message has the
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
  $ { printf '__asm__(".data; bytes: .incbin \\"%s\\"; .byte 0; .text"); extern char bytes[];\n' "$HOME/notes.txt"; in_main 'puts(bytes);'; } > other/amy/a.c
  $ echo "{\$I $HOME/right.pas}" > other/bob/a.pas; at_top '#include "own.h"' > other/di/a.c
  $ mark other | cut -c 1-18; leaks
  amy: compile error
  bob: compile error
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
  bob: n = 4 fails: crash: PermissionError: ...
  group: ok (the mark is that of "cy.py"; taken for no attempt at this problem: "di.py")
  2 of 3 programs pass

A source that is an operand may lie among the teacher's files. It gets only headers and modules.

  $ echo '#include "notes.txt"' > home/handed.c; mark home/handed.c | head -n 1; grep -r SECRET kept
  compile error: it includes a file that is no part of this program, at handed.c:1
  [1]

A student's own files work: headers in subfolders, parts of the program, and tables.

  $ mkdir -p own/amy/lib own/bob; echo '#include "two.h"' > own/amy/lib/one.h; echo '#include "part.c"' > own/amy/lib/two.h
  $ echo 'int table[] = {
  > #include "table.txt"
  > };' > own/amy/part.c; echo 1, 2 > own/amy/table.txt; at_top '#include "lib/one.h"' > own/amy/a.c; mark own | head -n 1
  amy: ok (the mark is that of "a.c"; taken for no attempt at this problem: "part.c"; also there, and not tested: "table.txt")

So do Python's packages, with a module that reads the input, and Pascal's parts.
Needs: python3 fpc

  $ mkdir -p own/bob/tools; : > own/bob/tools/__init__.py; echo 'def number(): return input()' > own/bob/tools/reading.py
  $ { echo 'from tools.reading import number'; sed 's/input()/number()/' right.py; } > own/bob/a.py
  $ mkdir own/cy; echo 'const extra = 1;' > own/cy/more.inc; sed '0,/^var/s//{$I more.inc} var/' right.pas > own/cy/a.pas
  $ mark own | grep -c -e '^bob.*: ok' -e '^cy: ok'; grep -c more.inc own/cy/a.pas
  2
  1

A compiler works from the user's home, which stays hidden. This one is a wrapper there, as pyenv and ccache have.

  $ mkdir -p home/bin home/include; echo '#define MINE' > home/include/mine.h
  $ printf '#!/bin/sh\n[ "$CCACHE_DISABLE" ] && exec gcc -include %s/include/mine.h "$@"\n' "$HOME" > home/bin/cc; chmod +x home/bin/cc
  $ mkdir wrapped; tries "cat $HOME/notes.txt" > wrapped/amy.c; CC=$HOME/bin/cc mark wrapped; cat notes
  amy: ok
  1 of 1 programs pass

A library of the user's is found through the flags and the library path.

  $ mkdir home/shared; echo 'int zero(void) { return 0; }' | gcc -shared -fPIC -x c -o home/shared/libzero.so -
  $ mkdir linked; at_end 'int zero(void); return zero();' > linked/amy.c
  $ CFLAGS="-Wl,-rpath,$HOME/shared -Lhome/shared -lzero" mark linked | head -n 1; cat notes
  amy: ok
  $ LIBRARY_PATH=$HOME/shared LD_LIBRARY_PATH=$HOME/shared CFLAGS=-lzero mark linked | head -n 1; cat notes
  amy: ok

If even an empty program needs more, reading is left free, and the report says so once.

  $ printf '#!/bin/sh\ncat %s/notes.txt > /dev/null && exec gcc "$@"\n' "$HOME" > needy; chmod +x needy
  $ mkdir two; cp right.c two/amy.c; cp right.c two/bob.c; CC=./needy mark two; cat notes
  amy: ok
  bob: ok
  2 of 2 programs pass
  note: the programs were not confined in what they read: this computer could not hide your files from them

Where reading is free, a class's files hold an output as far as its first wrong line, and 200 bytes of that line or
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

One source's own output is kept whole.

  $ unhidden mark loud/di.c > /dev/null; wc -l < kept/output.txt
  506

A run cannot change the mode, owner, times or length of a file, whatever the kernel's Landlock can do.

  $ state() { stat -c '%a %U %Y %s' home/notes.txt; }; touch -d 2001-01-01 home/notes.txt; state > before
  $ in_main "const char *path = \"$HOME/notes.txt\"; int file = open(path, O_RDONLY);
  >     printf(\"%d\\n\", chmod(path, 0) + fchmod(file, 0) + fchmodat(AT_FDCWD, path, 0, 0) + chown(path, getuid(), -1) + utime(path, 0) +
  >         futimens(file, 0) + truncate(path, 0) + open(path, O_TRUNC) + open(path, O_TRUNC | 3) + setxattr(path, \"user.a\", \"\", 0, 0));" > changes.c
  $ unhidden mark changes.c > /dev/null; cat kept/output.txt; state | cmp - before
  -10
