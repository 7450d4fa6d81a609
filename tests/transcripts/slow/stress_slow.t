# The slow tests of coinshift-stress

  $ . "$ROOT/tests/stress/classroom.sh"

A source that includes every header passes the whole range as C++14, though it would not as C++17.
Needs: g++

  $ at_top '#include <bits/stdc++.h>' 'using namespace std;' 'int size;' | sed 's/^    solve(n);/& size = n;/' > all.cpp
  $ stress -j p1259 all.cpp
  ok: all 97 values of n from 4 to 100 pass

A name that std has taken is an error in every standard that is tried.
Needs: g++

  $ sed 's/int size;/int next;/; s/size = n/next = n/' all.cpp > next.cpp
  $ stress -j p1259 next.cpp | sed -n '1,2p; /included from/p'
  compile error: next.cpp:44:...ambiguous
  The name next is taken by std: rename yours, for example to my_next.

Checks that are too slow are given up, and a note says so.
Needs: gcc

  $ { echo '#include <unistd.h>'; at_end '
  > #ifndef __OPTIMIZE__
  > sleep(99);
  > #endif'; } > slow_checks.c
  $ stress -j p1259 --to 8 --timeout 0.3 slow_checks.c
  ok: all 5 values of n from 4 to 8 pass
  ! note: the checks for hidden errors were too slow or could not run on 5 of the 5 inputs

A class shares a precompiled bits/stdc++.h, which changes no verdict: not for a source that includes it
twice, that defines a macro first, or that needs another standard.
Needs: g++

  $ mkdir class; header='#include <bits/stdc++.h>'
  $ at_top "$header" > class/plain.cpp; at_top "$header" "$header" > class/twice.cpp
  $ at_top '#define first 1' "$header" > class/macro.cpp; at_top "$header" 'std::optional<int> o;' > class/newer.cpp
  $ { echo "$header"; at_end 'std::vector<int> v(5); v[n] = 0;'; } > class/outside.cpp; cp next.cpp class
  $ printf '#!/bin/sh\necho "$@" >> %s/compiles; exec g++ "$@"\n' "$PWD" > logged; chmod +x logged
  $ CXX=./logged stress -j p1259 --to 6 class | cut -c 1-60
  macro: compile error: ...
  newer: ok  note: it does not compile as C++14, and needs C++
  next: compile error: next.cpp:44:...
  outside: n = 5 fails: crash: an index outside a vector or st
  plain: ok
  twice: ok
  3 of 6 programs pass
  $ grep -c 'stdc++.h.gch' compiles
  2

The header is precompiled for the checks too, though the trusted source, which comes first, has none.
Needs: g++

  $ : > compiles; CXX=./logged stress -j p1259 --to 4 --against class/plain.cpp class | tail -n 1
  4 of 6 programs pass
  $ grep -c 'stdc++.h.gch' compiles
  2

Compiling has a limit of time. This compiler waits for a pipe that nobody writes to. Since a virus
scanner could have held it up just so, the source gets no score.
Needs: gcc

  $ mkdir pipes; mkfifo pipes/never; at_top '#include "never"' > waits.c; CFLAGS=-Ipipes stress -j p1259 waits.c
  ! coinshift-stress: the compiler was still running after 60 s
  [2]

Java passes under any class's name, in a package, and with comments in GBK.
Needs: javac

  $ stress -j p1259 --to 5 Main.java
  ok: all 2 values of n from 4 to 5 pass
  $ { printf 'package school.week3; // \265\332\nclass Helper { class Inner {} }\n'; } > head
  $ { head -n 1 head; sed -n 2p Main.java; tail -n 1 head; sed '1,2d; s/class Main/class P1259/' Main.java; } > 作业.java
  $ stress -j p1259 --to 4 作业.java
  ok: all 1 values of n from 4 to 4 pass
  ! warning: its main is in the class school.week3.P1259, and judges want Main, with no package

Main is run, whatever other class has a main. It has ONLINE_JUDGE, and is told if it opens a file.
Needs: javac

  $ { sed 's/n = new Scanner(System.in)/if (System.getProperty("ONLINE_JUDGE") == null) return; &/' Main.java
  >   echo 'class A { public static void main(String[] words) {} }'; } > two.java
  $ stress -j p1259 --to 4 two.java
  ok: all 1 values of n from 4 to 4 pass
  $ sed 's/System.in/new java.io.File("chess.in")/; s/args) {/args) throws Exception {/' Main.java > file.java
  $ stress -j p1259 file.java | sed -n 2p
  The program opens chess.in: ...

Java and Python pass under the 64 MB of ybt 1327, and the user's JAVA_TOOL_OPTIONS brings no warning.
Needs: javac python3

  $ JAVA_TOOL_OPTIONS=-Da=b stress -j ybt1327 --label '' --from 99 Main.java right.py
  Main.java: ok
  right.py: ok
  2 of 2 programs pass

The java of javac's own JDK is run, with the user's JAVA_HOME. An older one gets classes that it can load, and one
that runs nothing gives no score.
Needs: javac

  $ mkdir -p linked/bin older/bin; real=$(dirname "$(readlink -f "$(command -v javac)")"); ln -s "$real/javac" linked/bin
  $ script() { printf '#!/bin/sh\n%s\n' "$2" > "$1"; chmod +x "$1"; }
  $ script linked/bin/java 'exit 1'; JAVAC=linked/bin/javac stress -j p1259 --to 4 Main.java
  ok: all 1 values of n from 4 to 4 pass
  $ script older/bin/javac "exec $real/javac \"\$@\""
  $ script older/bin/java '[ "$(od -An -j 7 -N 1 -t u1 ../Main.class)" -le 52 ] && [ -d "$JAVA_HOME" ] && exec "$JAVA_HOME/bin/java" "$@"; echo no JDK >&2; exit 1'
  $ JAVA_HOME=${real%/*} JAVAC=older/bin/javac stress -j p1259 --to 4 Main.java
  ok: all 1 values of n from 4 to 4 pass
  $ JAVA_HOME=nowhere JAVAC=older/bin/javac stress -j p1259 --to 4 Main.java
  ! coinshift-stress: even an empty program from .../javac does not run here: no JDK
  [2]

Java's errors are given their lines.
Needs: javac

  $ sed 's/203/12/' Main.java > short.java; stress -j p1259 short.java | sed '$d'
  n = 5 fails: crash: index 12 is outside its array, at short.java:20 (there was no output)
  Is the array large enough for this n?
  $ sed 's/gap = from/gap = to/' Main.java > typo.java; stress -j p1259 typo.java | head -n 1
  compile error: typo.java:13: error: cannot find symbol

coinshift itself passes, over each judge's whole range.

  $ for judge in p5918 baggage cses2427 abc361d; do stress -j $judge -- coinshift -j $judge; done
  ok: all ... values of n from 3 to 200000 pass
  ok: all 98 values of n from 3 to 100 pass
  ok: all ... inputs with n from 1 to 100 pass
  ok: all ... inputs with n from 2 to 14 pass

A source that links only under a later standard passes. One that links only when optimised is still checked.
Needs: g++

  $ { echo 'struct K { static constexpr int d[2] = {1, 1}; };'; at_end 'return K::d[n & 1] - 1;'; } > inline.cpp
  $ stress -j p1259 --to 4 --no-sanitize inline.cpp
  ok: all 1 values of n from 4 to 4 pass
  ! note: ...C++17...
  $ { echo '#include <algorithm>'; echo 'struct K { static const int N = 1; }; int few[4];'
  >   at_end 'few[std::max(n, K::N)] = 1;'; } > folded.cpp
  $ stress -j p1259 --to 4 folded.cpp | head -n 1
  n = 4 fails: crash: index 4 is outside its array, ...

The error that is shown is one that no standard excuses.
Needs: g++

  $ printf '%s\n' '#include <optional>' 'std::optional<int> n;' 'int main() { retrun 0; }' > typo.cpp
  $ stress -j p1259 typo.cpp | head -n 1
  compile error: typo.cpp:3:...retrun...

Java's public class is found however it is spaced.
Needs: javac

  $ mkdir spaced; sed 's/^public class Main/public\nclass  Main/' Main.java > spaced/Main.java
  $ stress -j p1259 --to 4 spaced/Main.java
  ok: all 1 values of n from 4 to 4 pass

No depth of a student's folders harms the class. What lies too deep is not tested.
Needs: gcc

  $ mkdir -p deep/amy deep/bob; cp right.c deep/cy.c
  $ printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#include <sys/stat.h>' '#include <unistd.h>' \
  >     'int main(int count, char **words) {' \
  >     '    for (int i = atoi(words[count - 1]); i > 0; i--) if (mkdir("d", 0700) || chdir("d")) return 1;' \
  >     '    return !fopen("a.c", "w"); }' > nests.c
  $ gcc -o nests nests.c; (cd deep/amy; ../../nests 1500); (cd deep/bob; ../../nests 2500)
  $ stress -j p1259 --to 4 --no-sanitize deep | cut -c 1-29; rm -r deep
  amy: its folders are nested m
  bob: its folders are nested m
  cy: ok
  1 of 3 programs pass
