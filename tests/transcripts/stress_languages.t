# coinshift-stress on Python and Pascal

  $ . "$ROOT/tests/stress/classroom.sh"
  $ cause() { stress -j p1259 "$@" | sed '$d'; }

A right program in Python passes. A module beside it can be used, but hides none of Python's own.
Needs: python3

  $ echo 'raise SystemExit(9)' > queue.py; echo 'SIZE = 1 << 26' > helper.py
  $ sed 's/^main()/import queue, threading, helper; threading.stack_size(helper.SIZE); threading.Thread(target=main).start()/' right.py > random.py
  $ stress -j p1259 --to 5 random.py; test -e __pycache__
  ok: all 2 values of n from 4 to 5 pass
  [1]

Python's errors are given their lines.
Needs: python3

  $ printf 'n = int(input())\nprint(m)\n' > typo.py; cause typo.py
  n = 4 fails: crash: NameError: name 'm' is not defined..., at typo.py:2 (there was no output)
  $ { cat right.py; echo 'input()'; } > pauses.py; cause pauses.py
  n = 4 fails: crash: it reads past the end of the input, at pauses.py:22 (the output was right)
  Remove any input() that is only a pause.
  $ printf 'def last(row):\n    return row[9]\nlast([])\n' > index.py; cause --lang zh index.py
  n = 4 fails: 运行时错误：列表或字符串的下标越界，位于 index.py 第 2 行（没有任何输出）
  请检查这一行用到的下标，是否在数组的第一个和最后一个下标之间。
  $ printf 'n = 4\nprint(n\n' > unclosed.py; cause unclosed.py | head -n 1
  compile error: SyntaxError: ..., at unclosed.py:2
  $ printf 'text = "\377"\n' > latin.py; cause latin.py | sed -n 2p
  Python needs the source to be saved as UTF-8.

A right program in Pascal passes, and a range error is given its line.
Needs: fpc

  $ stress -j p1259 --to 5 right.pas
  ok: all 2 values of n from 4 to 5 pass
  $ sed 's/1\.\.202/1..12/' right.pas > short.pas; cause --from 20 short.pas
  n = 20 fails: ...an index or a value outside its range, at short.pas:23...
  ...
  Compare the index or value on that line with its declaration.
  $ sed 's/readln(n)/readln(m)/' right.pas > typo.pas; cause typo.pas | head -n 1
  compile error: typo.pas(22,10) Error: Identifier not found "m"

Python runs as its own main module, so a file that it never closes is still written. A source that
Python itself would not read does not pass. An executable source is a source.
Needs: python3

  $ { echo 'out = open(1, "w")'; echo 'def print(text): out.write(str(text) + chr(10))'; cat right.py; } > buffered.py
  $ stress -j p1259 --to 4 buffered.py
  ok: all 1 values of n from 4 to 4 pass
  $ printf 'def answer():\n    out = open(1, "w"); out.write(input() and "%s"); exit()\nanswer()\n' "$(coinshift -j p1259 4 | sed 's/$/\\n/' | tr -d '\n')" > exits.py
  $ stress -j p1259 --to 4 exits.py
  ok: all 1 values of n from 4 to 4 pass
  $ { printf '#\377\n'; cat right.py; } > latin.py; stress -j p1259 latin.py | sed -n 2p
  Python needs the source to be saved as UTF-8.
  $ mkdir own; { echo '#!/usr/bin/env python3'; echo 'import queue'; cat right.py; } > own/amy.py
  $ chmod +x own/amy.py; echo 'raise SystemExit(1)' > own/queue.py; stress -j p1259 --to 4 own/amy.py
  ok: all 1 values of n from 4 to 4 pass

A beginner's errors in Python get their hints.
Needs: python3

  $ printf '%s\n' 'gap = 1' 'def move(): gap += 1' 'move()' > unbound.py; stress -j p1259 unbound.py | sed -n 2p
  If that is meant to be a global variable, the function must first declare it global.
  $ echo 'print("o" * input())' > text.py; stress -j p1259 text.py | sed -n 2p
  A value on that line is text: if it is a number from input(), read it with int(input()).

A value that wraps in Pascal is only a warning, since a judge does not check it. A bracket on its line
changes nothing.
Needs: fpc

  $ sed 's/^end\.$/; i := 2000000000; i := i + i { [1] }\nend./' right.pas > wraps.pas; stress -j p1259 --to 4 wraps.pas
  ok: all 1 values of n from 4 to 4 pass
  ! warning: ...wraps.pas:...

Pascal has ONLINE_JUDGE. A program in either language that opens a file is told so.
Needs: fpc python3

  $ sed "s/readln(n)/assign(input, 'chess.in'); reset(input); &/" right.pas > file.pas; cause file.pas | tail -n 1
  The program opens chess.in: if the problem uses files, give --input chess.in; ...
  $ sed 's/assign.*reset(input);/{$ifndef ONLINE_JUDGE} & {$endif}/' file.pas > guarded.pas
  $ stress -j p1259 --to 4 guarded.pas
  ok: all 1 values of n from 4 to 4 pass
  $ { echo 'import sys; task = "chess"; sys.stdin = open(task + ".in"); sys.stdout = open(task + ".out", "w")'; cat right.py; } > file.py
  $ cause file.py | tail -n 1
  The program opens chess.in and chess.out: ...give --input chess.in --output chess.out; ...

With the unit math or sysutils, Pascal's errors are exceptions. They are named all the same.
Needs: fpc

  $ raises() { sed "s/^var$/uses sysutils; var/; s/^end\.$/; $1\nend./" right.pas > raises.pas; stress -j p1259 raises.pas | head -n 1; }
  $ raises 'writeln(n div (n - 4))'; raises 'writeln(1 \/ (n - 4))'; raises "writeln(strtoint('x'))"
  n = 4 fails: crash: a division by zero, at raises.pas:29 (the output was right)
  n = 4 fails: crash: a division by zero, at raises.pas:29 (the output was right)
  n = 4 fails: crash: EConvertError: "x" is an invalid integer...

Java's endless recursion is called that, and not a memory limit.
Needs: javac

  $ echo 'public class Endless { static int solve(int k) { return solve(k) + 1; }
  >     public static void main(String[] words) { System.out.println(solve(4)); } }' > Endless.java
  $ cause Endless.java | head -n 1
  n = 4 fails: crash: solve calls itself without end, at Endless.java:1; ...

A number that is too large for its type in Pascal brings no word of strings.
Needs: fpc

  $ echo 'var n, cell: integer; begin readln(n); cell := 20000 * n; writeln(cell) end.' > narrow.pas
  $ cause narrow.pas | tail -n 1
  Compare the index or value on that line with its declaration.

A bad escape in Python is not blamed on the file's encoding.
Needs: python3

  $ printf '%s\n' 'name = "C:\Users"' > escape.py; cause escape.py | grep -c UTF-8
  0
  [1]
