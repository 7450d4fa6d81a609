# How coinshift-stress compiles C++

Needs: g++

  $ . "$ROOT/tests/stress/classroom.sh"
  $ quick() { stress -j p1259 --to 4 --no-sanitize "$@"; }

Each suffix of C++ is taken.

  $ at_end 'bool is_cxx = true;' > a.cpp; for suffix in cc cxx C CPP; do cp a.cpp b.$suffix; done
  $ quick b.cc b.cxx b.C b.CPP | tail -n 1
  4 of 4 programs pass

The judge's standard comes first. If only another compiles, a note names it.

  $ standard() { at_top "static_assert(__cplusplus / 100 $1, \"\");" > standard.cpp; }
  $ standard '== 2014'; quick standard.cpp
  ok: all 1 values of n from 4 to 4 pass
  $ standard '>= 2020'; quick standard.cpp
  ok: all 1 values of n from 4 to 4 pass
  ! note: it does not compile as C++14, and needs C++20.
  $ CXXFLAGS=-std=c++20 quick standard.cpp
  ok: all 1 values of n from 4 to 4 pass
  $ CXXFLAGS=-std=c++17 quick standard.cpp | head -n 1
  compile error: standard.cpp:1:...
  $ printf '#include <stdio.h>\nint main() { printf("%%ld", __cplusplus / 100); }' > year.cpp
  $ stress -j abc361d --no-sanitize --keep kept year.cpp > /dev/null 2>&1; cat kept/output.txt
  2020 (no newline)

A standard that the compiler lacks is passed over in silence, for the next older one.

  $ printf '#!/bin/sh\ncase $* in *++2[ab]*) echo "g++: error: unrecognized option"; exit 1 ;; esac\nexec g++ "$@"\n' > old; chmod +x old
  $ rm -r kept; CXX=./old stress -j abc361d --no-sanitize --keep kept year.cpp > /dev/null 2>&1; cat kept/output.txt
  2017 (no newline)
  $ echo 'int main() { return 0 }' > slip.cpp; CXX=./old stress -j baggage slip.cpp | head -n 1
  compile error: slip.cpp:1:...expected ';'...
  $ printf '#include <unistd.h>\nint main() { execl("%s", "coinshift", "-jbaggage", nullptr); }' "$BUILD/coinshift" > bags.cpp
  $ CXX=./old LD_LIBRARY_PATH=$BUILD/coinshift stress -j baggage --to 3 --no-sanitize bags.cpp
  ok: all 1 values of n from 3 to 3 pass

A compile error comes with the compiler's words, and the source's own name.

  $ printf 'int main() {\n    return undeclared;\n}\n' > broken.cpp; quick broken.cpp
  compile error: broken.cpp:2:12: error: ...
  The name undeclared is not known there: ...
  ...
      ...return undeclared;
  ...
  [1]

Common compile errors have a hint. Naming one standard saves trying the others.

  $ hint() { cat > hinted.cpp; CXXFLAGS=-std=gnu++14 quick hinted.cpp | sed -n '2s/^[^ ].*/&/p'; }
  $ echo 'namespace std { int next(); } using namespace std; int next; int main() { next = 1; }' | hint
  The name next is taken by std: rename yours, for example to my_next.
  $ printf '#include <string.h>\nint index[100];\n' | hint
  The name index is taken by a header: rename yours, for example to my_index.
  $ printf '#include <math.h>\nint x1, y1;\n' | hint
  The name y1 is taken by a header: rename yours, for example to my_y1.
  $ echo 'int mian() { return 0; }' | hint
  The source has no function main: is it misspelled, or was the file not saved?
  $ echo '#include <windows.h>' | hint
  That header exists only on Windows, and most judges run Linux.
  $ echo '#include <atcoder/all>' | hint
  This is AtCoder's own library: download ..., and set the variable CXXFLAGS to -I and its folder.
  $ echo '#include <bits/stdc++>' | hint
  Check the header's spelling. ...
  $ printf 'int main() {\n    return 0；\n}\n' | hint
  Line 2 holds a character that is not ASCII: is a punctuation mark or a space full-width?
  $ printf 'int x\243\273\n' | hint
  Line 1 holds a character that is not ASCII: ...
  $ printf 'int x；\nint y;\n' | hint
  Line 1 holds a character that is not ASCII: ...
  $ printf 'int main() {\n    int n = 1\n    return n;\n}\n' | hint
  The compiler expected the statement to end: is a semicolon missing, on that line or at the end of the one before?
  $ printf 'void f() {\nint main() {}\n' | hint
  A closing brace is missing before that place: ...
  $ echo 'void main() {}' | hint
  Write int main, not void main.
  $ quick --lang zh hinted.cpp | sed -n 1,2p
  编译错误：hinted.cpp:1:... must return 'int'
  主函数要写成 int main，不能写成 void main。
  $ printf '\377\376i\0n\0t\0' | hint
  The source is saved as UTF-16, which Notepad calls Unicode: save it as UTF-8.

Errors that only look like those have none.

  $ printf 'int move(); int move;\n' | hint
  $ printf 'int main() { // 注释；\n    "；" = 1;\n}\n' | hint
  $ printf '#include <stdio.h>\nint move(); int move;\nint main() { puts(1); }\n' | hint
  $ printf '#include <stdlib.h>\nint main(int n, char **) { return abs(n + 1u); }\n' | hint
  $ echo 'void Sleep(int), Sleep(long); int main() { Sleep(0.5); }' | hint
  $ printf '#define int long long\nint main() {}\n' | hint
  $ echo 'int main() { int twice(int n) { return 2 * n; } }' | hint
  $ echo 'int moves[] = {4 8};' | hint
  $ echo 'struct row { virtual void print(); }; row *volatile kept; int main() { kept = new row; }' | hint
  $ printf 'PK\3\4\24\0\0\0' | hint

A name in a comment, or within a longer name, does not choose the hint.

  $ echo 'long long sum = total; // was __int64' | hint
  The name total is not known there: ...
  $ printf '/* 注释\n   你好，世界\n*/ int sum = total;\n' | hint
  The name total is not known there: ...
  $ echo '#include "my_windows.h"' | hint
  Check the header's spelling. ...

gets compiles only as C++11, and the note says why.

  $ sed 's/fgets(line, sizeof line, stdin)/gets(line)/' right.c > gets.cpp; quick gets.cpp
  ok: all 1 values of n from 4 to 4 pass
  ! note: it does not compile as C++14, and needs C++11. C++14 has removed gets: use fgets, getline or cin.

C++ that is saved as C is called that. A link error is not hidden by the errors of an older dialect.

  $ at_top '#include <iostream>' > saved.c; quick saved.c | sed -n 2p
  It was compiled as C, since its name ends in .c, and it gets further as C++: if it is C++, rename it to end in .cpp.
  $ at_top '#include <stdoi.h>' > typo.c; quick typo.c | sed -n 2p
  Check the header's spelling. ...
  $ at_end 'print("done");' > link.c; quick link.c | sed -n 1,2p
  compile error: undefined reference to 'print'
  print is used but not defined: check its spelling, and that it is in this source, since a judge compiles only one.

C that Luogu accepts passes, even where this compiler is stricter.

  $ at_end 'memset(board, 0, 1);' > lax.c; CC='gcc -Werror=implicit' quick lax.c
  ok: all 1 values of n from 4 to 4 pass
  $ at_top '#include <string.h>' 'int index[9];' > index.c; quick index.c
  ok: all 1 values of n from 4 to 4 pass
  ! note: it does not compile as C11, and needs C99. The name index is taken ...

A library that lacks bits/stdc++.h is given one. This library has only the headers of C.

  $ mkdir library; echo '#include <stdio.h>' > library/cstdio
  $ printf '#include <bits/stdc++.h>\nint main() { puts("here"); }\n' > all.cpp
  $ CXXFLAGS='-nostdinc++ -Ilibrary' quick all.cpp | head -n 1
  n = 4 fails: wrong output format line 1: ..."here"...

A missing compiler is named, with how to get one.

  $ for source in right.c a.cpp right.py right.pas Main.java; do
  >     PATH=/nowhere "$BUILD/coinshift-stress" -j p1259 $source
  > done
  ! coinshift-stress: C needs gcc, which was not found; install GCC (Dev-C++ on Windows, ...), or give its path in the variable CC
  ! coinshift-stress: C++ needs g++, which was not found; install GCC ...CXX
  ! coinshift-stress: Python needs python3, which was not found; install Python 3 ...PYTHON
  ! coinshift-stress: Pascal needs fpc, which was not found; install Free Pascal ...FPC
  ! coinshift-stress: Java needs javac, which was not found; install a JDK ...JAVAC
  [2]

A source that is too large is refused at once.

  $ head -c 17000000 /dev/zero > huge.cpp; quick huge.cpp; rm huge.cpp
  ! coinshift-stress: "huge.cpp" is larger than the 16 MB that a source may have

Visual Studio's scanf_s is named as that, and not taken for a slip in spelling.
Needs: g++

  $ printf '#include <cstdio>\nint main() { int n; scanf_s("%%d", &n); }\n' > studio.cpp
  $ stress -j p1259 studio.cpp | sed -n 2p
  scanf_s comes with Visual Studio, and judges lack it: use the function without _s.

An array that is too large to link is named as that.
Needs: gcc

  $ printf 'char a[3000000000], b[3000000000];\nint main(int n) { return a[n] + b[n]; }\n' > huge.c
  $ stress -j p1259 huge.c | head -n 2
  compile error: relocation truncated to fit: ...
  The global arrays come to more than 2 GB: make them smaller.
