# The confinement lets a program have what the teacher has set up

`mark` shows the notes too, so each pass here is one under the whole confinement.
Needs: gcc landlock
Only if: (landlock || unshare --map-root-user --mount true) > /dev/null 2>&1

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mkdir home elsewhere; echo SECRET > home/notes.txt; export HOME="$PWD/home"
  $ mark() { coinshift-stress -j p1259 --to 5 "$@" 2>&1 | grep -v '^longest' | sed 's/^ok: .*/ok/'; }

A compiler works from the user's home, which stays hidden. This one is a wrapper there. It has the variables that it
names, and includes a header of its own.

  $ mkdir -p home/bin home/extra; echo '#define MINE' > home/extra/mine.h
  $ printf '#!/bin/sh\n[ "$CCACHE_DISABLE" ] && exec ${REAL_CC:?} -include %s/extra/mine.h "$@"\n' "$HOME" > home/bin/cc; chmod +x home/bin/cc
  $ at_start "if (fopen(\"$HOME/notes.txt\", \"r\") || fopen(\"$HOME/bin/cc\", \"r\")) return 1;" > peeks.c
  $ REAL_CC=gcc CC=$HOME/bin/cc mark peeks.c
  ok

So does ccache, by its name or in the place of the compiler.
Needs: ccache

  $ mkdir masks; ln -s "$(command -v ccache)" masks/gcc; CC='ccache gcc' mark peeks.c; PATH=$PWD/masks:$PATH mark peeks.c; ls -A home | xargs
  ok
  ok
  bin extra notes.txt

A library of the user's is found through the flags and the library path.

  $ mkdir home/shared; echo 'int zero(void) { return 0; }' | gcc -shared -fPIC -x c -o home/shared/libzero.so -
  $ at_end 'int zero(void); return zero();' > linked.c
  $ CFLAGS="-Wl,-rpath,$HOME/shared -Lhome/shared -lzero" mark linked.c; CFLAGS=$HOME/shared/libzero.so mark linked.c
  ok
  ok
  $ LIBRARY_PATH=$HOME/shared LD_LIBRARY_PATH=$HOME/shared CFLAGS=-lzero mark linked.c
  ok

One that lies in the home folder itself is refused to a run. That is not the student's fault.

  $ cp home/shared/libzero.so home; CFLAGS="-Wl,--as-needed,-rpath,$HOME -Lhome/shared -lzero" mark linked.c
  coinshift-stress: it needs something that the confinement keeps from programs: ...libzero.so: cannot open shared object file: ...

A header or a folder may be a link in a folder of headers, however that folder is named.

  $ mkdir -p folder_of_headers/sub elsewhere/pack; echo '#define ONE 1' > elsewhere/first.h; echo '#include "inner"' > elsewhere/pack/all; : > elsewhere/pack/inner
  $ ln -s ../../elsewhere/first.h folder_of_headers/sub/one.h; ln -s "$PWD/elsewhere/pack" folder_of_headers; ln -s folder_of_headers alias
  $ at_top '#include <sub/one.h>' '#include <pack/all>' > links.c
  $ for flag in -Ifolder_of_headers "-I$PWD/alias" -Ihome/../alias; do CFLAGS=$flag mark links.c; done | xargs
  ok ok ok
  $ at_top '#include <pack/all>' > packs.c; C_INCLUDE_PATH=$PWD/folder_of_headers mark packs.c
  ok

If another header is missing, the error names that one.

  $ at_top '#include <sub/one.h>' '#include <absent.h>' > lacks.c; CFLAGS=-Ialias mark lacks.c | head -n 1
  compile error: ...absent.h...

Python finds a module that is a link in site-packages, or in a package there. The environment has a copy of the interpreter.
Needs: python3

  $ python3 -m venv --copies --system-site-packages --without-pip venv; packages=$(echo "$PWD"/venv/lib/*/site-packages)
  $ mkdir elsewhere/whole "$packages/partly"; touch elsewhere/single.py elsewhere/inner.py elsewhere/whole/__init__.py
  $ ln -s "$PWD/elsewhere/single.py" "$PWD/elsewhere/whole" "$packages"; ln -s "$PWD/elsewhere/inner.py" "$packages/partly"
  $ importing() { { echo "import $1"; cat right.py; } > imports.py; PYTHON=venv/bin/python mark imports.py | head -n 1; }
  $ importing 'single, whole, partly.inner, decimal'
  ok

A module that the set-up names in the home folder stays hidden, and the program is not tested. One that is nowhere is
the program's fault.
Needs: python3

  $ : > home/homely.py; echo "$HOME" > "$packages/home.pth"; importing homely; importing nowhere
  coinshift-stress: it needs something that the confinement keeps from programs: ModuleNotFoundError: No module named 'homely'
  n = 4 fails: crash: ModuleNotFoundError: No module named 'nowhere'...

So it is with a module in the PYTHONPATH, which no run has.
Needs: python3

  $ (export PYTHONPATH="$PWD/elsewhere"; importing inner)
  coinshift-stress: it needs something that the confinement keeps from programs: ModuleNotFoundError: No module named 'inner'

So it is with a class in the CLASSPATH, or in the flags of javac.
Needs: javac

  $ echo 'public class Course { public static void start() {} }' > Course.java; javac -d elsewhere Course.java; rm Course.java
  $ mkdir java; sed 's/ main(.*{/& Course.start();/' Main.java > java/Main.java
  $ CLASSPATH=.:$PWD/elsewhere mark java/Main.java; JAVAC="javac -cp elsewhere" mark java/Main.java
  coinshift-stress: it needs something that the confinement keeps from programs: ...cannot find symbol
  coinshift-stress: it needs something that the confinement keeps from programs: ...NoClassDefFoundError: Course

Nor is a program tested that ends on a file which it may not write, unless its output shows a known mistake.
Needs: python3

  $ importing "os; open('/usr/coinshift-test.txt', 'w')"
  coinshift-stress: it needs something that the confinement keeps from programs: ...Error: ...'/usr/coinshift-test.txt'
  $ at_end 'if (n > 4) return fputs("Permission denied", stderr), 1;' | sed '/^    solve(n - 1);/d; s/^    move(n);/solve(n - 1); &/' > excuse.c; mark excuse.c | head -n 1
  n = 5 fails: crash: ...

Pascal finds the units that -Fu names, in the compiler's words or in the user's .fpc.cfg.
Needs: fpc

  $ mkdir units; echo 'unit extra; interface const one = 1; implementation end.' > elsewhere/extra.pas; ln -s ../elsewhere/extra.pas units
  $ sed '0,/^var/s//uses extra; var/' right.pas > uses.pas; FPC='fpc -Fuunits' mark uses.pas
  ok
  $ printf '#INCLUDE /etc/fpc.cfg\n-Fu%s/units\n' "$PWD" > home/.fpc.cfg; mark uses.pas; rm home/.fpc.cfg; ls units elsewhere/extra.*
  ok
  elsewhere/extra.pas

  units:
  extra.pas

If that is the home folder, the program is not tested.
Needs: fpc

  $ cp elsewhere/extra.pas home; FPC="fpc -Fu$HOME" mark uses.pas; mark uses.pas | head -n 1
  coinshift-stress: it needs something that the confinement keeps from programs: ...extra...
  compile error: ...Can't find unit extra...

A program that writes in /tmp gets one of its own, from any input on, wherever namespaces are allowed.
Only if: unshare --map-root-user --mount true

  $ at_end "if (n > 4 && (!tmpfile() || !fopen(\"/tmp/coinshift-test-$$\", \"wx\"))) return 1;" > scratch.c; mark scratch.c; test ! -e /tmp/coinshift-test-$$
  ok
