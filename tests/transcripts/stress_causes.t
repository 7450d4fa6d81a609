# coinshift-stress gives one cause, and the true one

Needs: gcc g++

  $ . "$ROOT/tests/stress/classroom.sh"
  $ cause() { stress -j p1259 "$@" | sed '$d' | grep -v -e '^ ' -e '^$'; }
  $ quick() { stress -j p1259 --no-sanitize "$@"; }

A crash or a flood that follows from a mistake in the recursion comes second, and gets no advice.

  $ sed 's/^        return;//' right.c > no_return.c; cause no_return.c
  n = 4 fails: crash: output line 7: the recursion or loop goes on after its base case; ...; that leads to: index -1 is outside its array, at no_return.c:...
  $ sed 's/solve(n - 1)/solve(n--)/' right.c > same.c; cause --no-sanitize same.c | head -n 1
  n = 5 fails: output limit: line 4: k never gets smaller, ...; so the program kept printing, and was stopped

A larger n tells two mistakes apart, or one that the first n does not show. The table has the same sentence.

  $ mkdir class; sed 's/^    solve(n - 1);//' right.c > class/amy.c; sed 's/i < 5/i < 0/' right.c > class/bo.c
  $ quick --to 6 --csv marks.csv class > /dev/null; sed 1d marks.csv | cut -d , -f 1,4,7-
  amy,5,"wrong answer line 3: only k = n gets its two moves; ...
  bo,4,"wrong answer line 1: the recursion or loop stops at k = 4 without the base case's moves; ...

A program that swaps at the rule's own places is understood too.
Needs: python3

  $ printf '%s\n' 'n = int(input()); c = list(" " + "o" * n + "*" * n + "--")' \
  >     'def swap(a, b): c[a:a + 2], c[b:b + 2] = c[b:b + 2], c[a:a + 2]; print("".join(c[1:]))' \
  >     'print("".join(c[1:]))' 'for k in range(n, 4, -2): swap(k, 2 * k + 1); swap(2 * k - 1, k)' \
  >     'for a, b in (4, 9), (8, 4), (2, 8), (7, 2), (1, 7): swap(a, b)' > by_two.py
  $ cause by_two.py | head -n 1
  n = 6 fails: wrong answer line 4: k falls by 2 at a time, ...

An answer that a crash cuts short is not taken for a recursion that stops.

  $ sed 's/^    solve(n - 1);/    fflush(stdout); abort();/' right.c > cut.c; cause --no-sanitize cut.c | head -n 1
  n = 5 fails: crash: signal SIGABRT (the output was not right)

In any recursion, a function that calls itself far too deep is named.

  $ printf '%s\n' 'int moves[9999], count;' 'void walk(int k) {' '    moves[count++] = k;' '    if (k != 0) walk(k - 2);' '}' \
  >     'int main(void) { walk(3); return 0; }' > walks.c; cause -j p5918 walks.c
  n = 3 fails: crash: walk calls itself without end, at walks.c:4; index 9999 is outside its array, at walks.c:3 (there was no output)
  The recursion is too deep: does it always reach its base case?

So it is in Python.
Needs: python3

  $ printf '%s\n' 'def walk(k):' '    walk(k - 2)' 'walk(3)' > walks.py; cause -j p5918 walks.py | head -n 1
  n = 3 fails: crash: walk calls itself without end, at walks.py:2; ...

The array is suspected only for an index that this n could need, and that no warning explains.

  $ at_end 'static volatile char few[12]; few[2 * n] = 0;' > short.c; cause short.c | tail -n 1
  Is the array large enough for this n?
  $ sed 's/^    for (int i = 1; i <= n; i++) {/    int len; &/; s/board\[i\] = /board[++len] = /' right.c > unset.c; cause unset.c | tail -n 1
  Line 3... may use len before it has been given a value.

A harmless overflow is not joined to a time-out or to a wrong answer.

  $ overflow='volatile int hash = 2147483647; hash += n;'
  $ at_end "$overflow for (;;) {}" > spins.c; cause --timeout 0.2 spins.c
  n = 4 fails: time-out: still running after 0.2 s (--timeout changes that)
  $ at_end "$overflow puts(\"oops\");" > oops.c; cause oops.c
  n = 4 fails: wrong output format line 7: found "oops" after the answer, where the output should end

A freopen with a wrong mode, name, stream or place is shown beside the right ones.

  $ with_files() { quick --to 4 --input a.in --output a.out "$@"; }
  $ at_start 'freopen("a.in", "r", stdin); freopen("a.out", "r", stdout);' > mode.c; with_files mode.c | sed '$d'
  n = 4 fails: the program wrote no file named a.out
  The program's freopen lines are:
      line 30: freopen("a.in", "r", stdin); freopen("a.out", "r", stdout);...
  The right ones, before anything is read or printed, are:
      freopen("a.in", "r", stdin);
      freopen("a.out", "w", stdout);
  $ mkdir slips; at_end 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);' > slips/place.c
  $ at_start 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdin);' > slips/stream.c
  $ at_start 'freopen("a,in", "r", stdin); freopen("a.out", "w", stdout); puts("x");' > slips/name.c
  $ at_start 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); return 0;' > slips/none.c
  $ with_files slips | grep 'freopen lines' | cut -d : -f 1 | xargs
  name place stream

A drop's hint says how files are named.

  $ COINSHIFT_DROP=' ' quick slips/none.c | tail -n 1
  If your teacher requires files, type the batch file's name in cmd, then --output a.out, then the source or folder.

What works only on Windows is called that.

  $ mkdir windows; at_end 'itoa(n, board, 10);' > windows/a.c; at_top 'unsigned __int64 big;' > windows/b.c
  $ at_top '#include "stdafx.h"' > windows/c.c; at_start 'freopen("CON", "r", stdin);' > windows/d.c
  $ quick windows | grep -o -e 'works only on Windows' -e 'Visual Studio'
  works only on Windows
  works only on Windows
  Visual Studio
  works only on Windows

A program in two sources is told that a judge compiles one, whatever lies beside it.

  $ mkdir -p parts/amy parts/bo; echo 'void play(void) {} /* the larger of the two */' > parts/amy/row.c
  $ echo 'int main(void) { play(); }' | tee parts/amy/main.c > parts/bo/p1259.c; echo 'void play(void) {} int main(void) {}' > parts/bo/b.c
  $ quick parts | sed '$d; /^bo.b:/d; s/:.*  /: /'
  amy: play is used but not defined: check its spelling, and that it is in this source, since a judge compiles only one.
  bo: play is used but not defined: check its spelling, and that it is in this source, since a judge compiles only one.

A compile error comes without our warnings, and arrows the wrong way round get a sentence.

  $ printf '%s\n' 'int n = oops;' 'void f(int n) {}' > shadow.cpp; CXXFLAGS=-std=gnu++14 quick shadow.cpp | sed 1,2d
      shadow.cpp:1:9: error: ...
          1 | int n = oops;
            |         ^~~~
  $ printf '%s\n' '#include <istream>' 'void f(std::istream &in, int n) { in << n; }' > arrows.cpp
  $ CXXFLAGS=-std=gnu++14 quick --lang zh arrows.cpp | sed -n 2p
  箭头的方向写反了：读入要写 cin >> n，输出要写 cout << n。

Python's compile error has none of our own frames.
Needs: python3

  $ echo 'print "rows"' > old.py; quick old.py | sed -n 2,3p
  In Python 3, what is printed goes in brackets: print(row).
        File "old.py", line 1

With clang too, C++ that is saved as C is called that.
Needs: clang

  $ at_top '#include <cstddef>' > saved.c; CC=clang quick saved.c | sed -n 2p
  It was compiled as C, since its name ends in .c, and it gets further as C++: if it is C++, rename it to end in .cpp.

A warning names no site that could not host the problem.

  $ stress -j baggage --to 3 -- ./mine 3 'echo here >&2' '-j baggage'
  ok: all 1 values of n from 3 to 3 pass

A stack that one array overflows is not said to hold a recursion.

  $ echo 'int main(void) { volatile char big[1 << 30]; big[0] = 1; return big[0]; }' > big.c; cause big.c | tail -n 1
  Does a recursion go too deep, or is a local array very large?

A function that has a return is not said to have none.

  $ { echo 'int sign(int x) { if (x) return 1; }'; at_start 'puts("x");'; } > partly.c; cause --no-sanitize partly.c | tail -n 1
  The function that ends on line 1 may get there without a return.

A variable with no value is given the line that the compiler names, and not that of an error with a namesake.

  $ { echo 'int unset(void) { int at; return at; }'; at_end 'volatile int at = 300; board[at] = 0;'; } > namesake.c
  $ cause namesake.c | tail -n 1
  Line 1 uses at before it has been given a value.

What lies in a comment earns no hint and no warning. Two slashes in a string start no comment.

  $ at_top '/*' '#pragma GCC optimize("O3")' '*/' '#ifndef ONLINE_JUDGE' '/* no freopen */' '#endif' > remarks.c; quick --to 4 remarks.c
  ok: all 1 values of n from 4 to 4 pass
  $ echo 'int main(void) { /* sync_with_stdio(false); fclose(stdout); */ }' > silent.c; cause --no-sanitize silent.c
  n = 4 fails: wrong output format line 1: the output is empty, ...
  $ printf '%s\n' '#include <stdio.h>' '/* freopen("b.in", "r", stdin); */' 'int main(void) { freopen("D://a.in", "r", stdin); } // mine' > slashes.c
  $ with_files slashes.c | grep '^    line'
      line 3: int main(void) { freopen("D://a.in", "r", stdin); }

A string that only looks like a file's name is not blamed for a wrong answer. Nor is the problem's own file after ./, or
a log beside it.

  $ mkdir named; at_start 'puts("con");' > named/console.c; at_start 'puts("see tests/in.txt");' > named/path.c
  $ quick named | grep -c -e opens -e 'another folder'
  0
  [1]
  $ mkdir opened; at_start 'freopen("./a.in", "r", stdin); freopen("a.out", "w", stdout); return 0;' > opened/here.c
  $ at_start 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout); fputs("x", fopen("log", "w")); return 0;' > opened/log.c
  $ with_files opened | grep -c -e opens -e 'another folder'
  0
  [1]
