# A source may use the other files of its student

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { stress -j p1259 --to 4 "$@" | sed 's/ (the mark.*)//'; }
  $ write() { mkdir -p "$(dirname "$1")"; file=$1; shift; printf '%s\n' "$@" > "$file"; }
  $ includes() { write "$1" "$(at_top "#include $2")"; }

It may include a header at any depth of the student's folder, a part whatever its text, a table, and itself. Its own
header may have the name of one of the system's, and a macro may spell the name.

  $ includes c/amy/src/main.c '"../include/size.h"'; write c/amy/include/size.h '#include "deep/two.h"'; write c/amy/include/deep/two.h ''
  $ includes c/bob/a.c '"part.c"'; write c/bob/part.c 'int remain(int k) { return k; } /* int main() */'
  $ write c/cy/a.c 'int table[] = {' '#include "table.txt"' '};' "$(cat right.c)"; write c/cy/table.txt '1, 2'
  $ write c/di.c '#ifndef AGAIN' '#define AGAIN' '#include "di.c"' '#else' "$(cat right.c)" '#endif'
  $ write c/ed/a.c '#include "search.h"' 'struct own found;' "$(cat right.c)"; write c/ed/search.h 'struct own { int cell; };'
  $ write c/flo/a.c '#define TEXT(x) #x' '#define PART(n) TEXT(part##n.h)' '#include PART(1)' "$(cat right.c)"; write c/flo/part1.h ''
  $ includes 'c/gus #1 $/src/main.c' '<include/size.h>'; write 'c/gus #1 $/include/size.h' ''; mark c
  amy: ok
  bob: ok
  cy: ok
  di: ok
  ed: ok
  flo: ok
  gus #1 $: ok
  7 of 7 programs pass

A source that is given alone may use what lies beside it.

  $ includes own/a.c '"lib/one.h"'; write own/lib/one.h '#include "../two.h"'; write own/two.h ''
  $ for source in own/a.c c/bob/a.c c/di.c c/ed/a.c c/flo/a.c; do mark $source; done | uniq -c
  ... 5 ok: all 1 values of n from 4 to 4 pass

A file of data there may be the teacher's, so it is kept back, and the source is not tested.

  $ mark c/cy/a.c
  ! coinshift-stress: it needs something that the confinement keeps from programs: ...table.txt...

A header may lie in a folder that only the student's IDE was told of.

  $ includes ide/amy/src/main.c '"size.h"'; write ide/amy/include/size.h ''; mkdir ide/bob; mark ide | head -n 1
  amy: ok

Clang's quotation of a line that starts with x is no include.
Needs: clang

  $ at_start "$(printf 'int x;\nx = 0.5;')" > margin.c; CC=clang mark margin.c
  ok: all 1 values of n from 4 to 4 pass

A module of Python's may read the input, do work at its margin, or test itself. It may lie in a package, or above the
source.
Needs: python3

  $ write py/amy/reader.py 'import sys' 'input = sys.stdin.readline' 'sys.setrecursionlimit(5000)' 'if __name__ == "__main__": print("tested")'
  $ write py/amy/main.py 'from reader import input' "$(cat right.py)"
  $ write py/bob/tools/__init__.py ''; write py/bob/tools/reading.py 'def number(): return input()'
  $ write py/bob/src/a.py 'from tools.reading import number' "$(sed 's/input()/number()/' right.py)"; mark py; mark py/amy/main.py
  amy: ok
  bob: ok
  2 of 2 programs pass
  ok: all 1 values of n from 4 to 4 pass

It may read a file beside itself, as the bytes that were saved. Beside an operand that file may be the teacher's, so
it is kept back, and the program is not tested.
Needs: python3

  $ write data/amy/main.py 'import pathlib' 'assert pathlib.Path(__file__).with_name("rows.bin").read_bytes() == b"\xd6\xd0\0"' "$(cat right.py)"
  $ printf '\326\320\0' > data/amy/rows.bin; mark data; mark data/amy/main.py; rm data/amy/rows.bin; mark data/amy/main.py | head -n 1
  amy: ok
  1 of 1 programs pass
  n = 4 fails: crash: FileNotFoundError: ...
  ! coinshift-stress: it needs something that the confinement keeps from programs: FileNotFoundError: ...'rows.bin'

Pascal may have parts and units, and Java other classes.
Needs: fpc javac

  $ write more/amy/more.inc 'const extra = 1;'; write more/amy/a.pas "$(sed '0,/^var/s//{$I more.inc} var/' right.pas)"
  $ write more/bob/coins.pas 'unit Coins; interface const extra = 1; implementation end.'; write more/bob/a.pas 'uses Coins;' "$(cat right.pas)"
  $ write more/cy/Size.java 'class Size { static int cells = 203; }'; write more/cy/Main.java "$(sed 's/203/Size.cells/' Main.java)"; mark more
  amy: ok
  bob: ok
  cy: ok
  3 of 3 programs pass

So they may with a unit in the folder above, and with a Chinese name beside the classes.
Needs: fpc javac

  $ mkdir -p far/amy/src far/bob; echo 'unit extra; interface implementation end.' > far/amy/extra.pas
  $ sed '0,/^var/s//uses extra; var/' right.pas > far/amy/src/a.pas; echo 'class Row {}' > far/bob/Row.java; : > far/bob/草稿.java
  $ { cat Main.java; echo 'class Board extends Row {}'; } > far/bob/Main.java; stress -j p1259 --to 4 far | tail -n 1
  2 of 2 programs pass

Java's classes may lie in packages.
Needs: javac

  $ write packs/amy/src/util/Row.java 'package util; public class Row {}'; write packs/amy/src/hw/Cell.java 'package hw; class Cell {}'
  $ write packs/amy/src/hw/Main.java 'package hw;' "$(cat Main.java)" 'class Board extends util.Row { Cell cell; }'; mkdir packs/bob; mark packs | head -n 1
  amy: ok  warning: its main is in the class hw.Main, ...

In a class, a neighbour that earns points by itself is withheld, even if it fails its first input. The hint says so.
Alone, a source may use it.

  $ mkdir -p group/late group/amy; at_end 'return n == 4;' > group/late/zoe.c; write group/late/bob.c '#include "zoe.c"' "char coin = 'o'; /* main */"
  $ stress -j p1259 --to 5 --no-sanitize group | grep ^late/bob
  late/bob: compile error: it includes a file that is no part of this program, at bob.c:1  "zoe.c" earns points by itself, so it may be a classmate's program, and no other source may use it.
  $ stress -j p1259 --from 5 --to 5 group/late/bob.c group/late/zoe.c 2>&1 | cut -c 1-31; stress -j p1259 --from 5 --to 5 group/late/bob.c
  group/late/bob.c: compile error
  group/late/zoe.c: ok
  1 of 2 programs pass
  ok: all 1 values of n from 5 to 5 pass

So is a module, and its user is not sent to pip.
Needs: python3

  $ mkdir -p modules/late modules/amy; cp right.py modules/late/zoe.py; write modules/late/bob.py 'import zoe; coin = "o"'; mark modules | grep ^late/bob
  late/bob: n = 4 fails: crash: ModuleNotFoundError: ...  "zoe.py" earns points by itself, ...

The trusted source is never a neighbour, and nor is a class that lies beside an operand.

  $ mkdir -p desk/class; cp right.c desk/std.c; cp right.c desk/class/amy.c; write desk/a.c '#include "std.c"'; write desk/b.c '#include "class/amy.c"'
  $ mark --against desk/std.c desk/a.c | head -n 1; at_end 'return 1;' > desk/class/amy.c; mark desk/b.c desk/class | head -n 1
  compile error: it includes a file that is no part of this program, at a.c:1
  desk/b.c: compile error: it includes a file that is no part of this program, at b.c:1  ...

A report in a class quotes no line of a neighbour.

  $ write quotes/late/bob.c '#include "zoe.c"' "char coin = 'o'; /* main */"; write quotes/late/zoe.c 'int x = ; /* SECRET */'; mkdir quotes/amy
  $ mark --keep kept quotes > /dev/null; grep -c 'zoe.c:1' kept/late/report.txt; grep -r SECRET kept
  1
  [1]
