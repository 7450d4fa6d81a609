# coinshift-stress on a source in C

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"

A right source passes, with a leak and 50 MB on the stack too. Options may follow it.

  $ at_start 'volatile char big[50000000]; big[0] = 0; malloc(9);' > untidy.c
  $ stress untidy.c -j p1259 --to 5
  ok: all 2 values of n from 4 to 5 pass

A source passes as Windows saves it, and where every file is executable. It may use a header beside it.

  $ mkdir '我的 U 盘'; echo '/* none */' > '我的 U 盘/own.h'
  $ { printf '\357\273\277/* \265\332 */\n'; at_top '#include "own.h"'; } | sed 's/$/\r/' > '我的 U 盘/-a.c'
  $ chmod +x '我的 U 盘/-a.c'
  $ stress -j p1259 --to 4 --no-sanitize '我的 U 盘/-a.c'; ls '我的 U 盘'
  ok: all 1 values of n from 4 to 4 pass
  -a.c
  own.h

An access outside an array fails with its n and line, even if the output is right by luck.

  $ at_end 'board[n * 50] = 0;' > lucky.c
  $ stress -j p1259 lucky.c
  n = 6 fails: crash: index 300 is outside its array, at lucky.c:41 (the output was right)
  That index is far beyond what this n needs: ...
  repeat it with: coinshift-stress --judge p1259 --from 6 --to 6 lucky.c
  [1]
  $ stress -j p1259 --to 6 --no-sanitize lucky.c
  ok: all 3 values of n from 4 to 6 pass
  $ stress -j p1259 --lang zh --from 6 lucky.c | head -n 2
  n = 6 fails: 运行时错误：下标 300 超出了数组的范围，位于 lucky.c 第 41 行（输出是正确的）
  这个下标远远超过了这个 n 用得到的范围：...

A wrong answer is drawn.

  $ sed 's/move(2 \* n - 1)/move(2 * n)/' right.c > off_by_one.c; stress -j p1259 --no-sanitize off_by_one.c
  n = 5 fails: wrong answer line 3: ...

  ...
  ...line 3...oooo*o***--*...
  ...textbook...oooo****--o*...
  ...
  repeat it with: coinshift-stress --judge p1259 --no-sanitize --from 5 --to 5 off_by_one.c
  [1]

Without the sanitizers' libraries, the compiler's own check of an index is used.

  $ printf '#!/bin/sh\ncase $* in *" -fsanitize"*) exit 1 ;; esac\nexec gcc "$@"\n' > bare-cc; chmod +x bare-cc
  $ CC=./bare-cc stress -j p1259 lucky.c | head -n 1
  n = 6 fails: crash: index 300 is outside its array, at lucky.c:41 (the output was right)
  $ CC=./bare-cc stress -j p1259 --to 5 lucky.c
  ok: all 2 values of n from 4 to 5 pass
  ! note: this compiler has no working sanitizers, so an access outside an array may go unnoticed

Each error has its own hint, or none.

  $ cause() { stress -j p1259 "$@" | sed '$d'; }
  $ at_end 'if (board[4 - n]) return 0;' > negative.c; cause negative.c
  n = 5 fails: crash: index -1 is outside its array, at negative.c:41 (the output was right)
  The index is negative, so a larger array will not help: see how that line works it out.
  $ printf '#include <stdlib.h>\ninline void fill(char *row) {\n    row[9] = 0;\n}\nint main(void) { fill(malloc(8)); }\n' > heap.c
  $ cause heap.c
  n = 4 fails: wrong output format: an access outside an array, at heap.c:3
  The output is wrong at line 1: ...
  ...
  Compare any index on that line with the array's first and last; ...
  $ at_start 'sscanf("1", "%d", gap + 8);' > no_ampersand.c; cause no_ampersand.c
  n = 4 fails: crash: an access to a bad address, at no_ampersand.c:30 (there was no output)
  Line 30 passes a variable where its address is needed: scanf takes &n, not n.
  $ at_end 'fflush(stdout); if (n == 6) abort();' > aborts.c; cause aborts.c
  n = 6 fails: crash: the program aborts, at aborts.c:41 (the output was right)

A recursion with no end is named, whatever the optimiser makes of it.

  $ echo 'int solve(int n) { volatile char row[9999]; row[0] = 1; return solve(n) + row[0]; } int main(void) { return solve(4); }' > deep.c
  $ cause --timeout 9 deep.c
  n = 4 fails: ...the stack overflows, at deep.c:1...
  The recursion is too deep: does it always reach its base case?

Undefined arithmetic with a right output is a warning. It hides no later access.

  $ at_end 'volatile int hash = 2147483643; hash += n; board[n * 40] = 0;' > hash.c
  $ stress -j p1259 --to 6 hash.c
  ok: all 3 values of n from 4 to 6 pass
  ! warning: for n = 5, an integer overflows, at hash.c:41; the output is right here, but may not be on a judge
  $ cause hash.c | head -n 1
  n = 7 fails: crash: index 280 is outside its array, at hash.c:41 (the output was right)

A program may use files, which stay in the temporary folder.

  $ cause() { stress -j p1259 --no-sanitize "$@" | grep -v '^ ' | sed '$d'; }
  $ reopen='freopen("chess.in", "r", stdin); freopen("chess.out", "w", stdout);'
  $ at_start "$reopen" > files.c
  $ stress -j p1259 --to 5 --input chess.in --output chess.out files.c; test -e chess.out
  ok: all 2 values of n from 4 to 5 pass
  [1]
  $ cause files.c | tail -n 1
  The program opens chess.in and chess.out: if the problem uses files, give --input chess.in --output chess.out; if not, use the standard input and output.
  $ cause --input chess.in right.c | tail -n 1
  The program uses the standard input or output in place of chess.in: does it lack a freopen?
  $ cause --input Chess.in --output chess.out files.c | tail -n 1
  The program opens chess.in, not Chess.in: a judge on Linux tells capital letters from small ones.
  $ cause --input chess.in --output coins.out files.c | tail -n 1
  The program opens chess.out, but the problem's file is coins.out.

A file is found however its name is made, and whatever opens it.

  $ { echo '#define OPEN(task) fopen(#task ".in", "r")'; sed 's/stdin/OPEN(coins)/' right.c; } > macro.c
  $ cause macro.c | tail -n 1
  The program opens coins.in: if the problem uses files, give --input coins.in; ...
  $ at_start 'freopen("D:/work/in.txt", "r", stdin);' > path.c; cause path.c | tail -n 1
  The program has a path to "in.txt" in another folder, which a judge does not have.

Each run starts in an empty folder, whatever the last one left.

  $ at_start 'if (fopen("mark", "r")) return 1; fopen("mark", "w");' > litters.c
  $ stress -j p1259 --to 6 litters.c
  ok: all 3 values of n from 4 to 6 pass

A freopen under ONLINE_JUDGE earns a warning. Like one in a comment, it is never blamed.

  $ at_start "/* $reopen */
  > #ifndef ONLINE_JUDGE
  > $reopen
  > #endif
  > " > guarded.c
  $ stress -j p1259 --to 4 --no-sanitize guarded.c
  ok: all 1 values of n from 4 to 4 pass
  ! warning: a freopen depends on ONLINE_JUDGE, which Hydro, DOMjudge and LemonLime do not define
  $ sed 's/if (!fgets/if (fgets/' guarded.c > guarded_wrong.c; cause guarded_wrong.c
  n = 4 fails: crash: exit status 1 (there was no output)

Nor is a freopen blamed that first looks for its file, or that is for stderr.

  $ at_start 'freopen("log", "w", stderr);
  > if (fopen("a.in", "r")) freopen("a.in", "r", stdin); return 2;' > careful.c; cause careful.c
  n = 4 fails: crash: exit status 2 (there was no output)

A pause earns a warning.

  $ at_end 'system("pause");' > pauses.c; stress -j p1259 --to 4 --no-sanitize pauses.c
  ok: all 1 values of n from 4 to 4 pass
  ! warning: remove system("pause"), which some judges forbid and which on Windows prints into the answer
  $ at_end 'if (n < 0) puts("paused");' > paused.c; stress -j p1259 --to 4 --no-sanitize paused.c
  ok: all 1 values of n from 4 to 4 pass

So does a pragma that Luogu refuses.

  $ at_top '#pragma GCC optimize("O3")' > pragma.c; stress -j p1259 --to 4 --no-sanitize pragma.c
  ok: all 1 values of n from 4 to 4 pass
  ! warning: Luogu refuses a source with #pragma GCC optimize

CC and CFLAGS are honoured, with paths from the user's folder.

  $ mkdir 'my library'; echo '#define LAST 0' > 'my library/last.h'
  $ { echo '#include <last.h>'; at_end 'return LAST + FIRST;'; } > flags.c
  $ CC='gcc -DFIRST=0' CFLAGS='-I"my library"' stress -j p1259 --to 4 flags.c
  ok: all 1 values of n from 4 to 4 pass
  $ CC=no-such-compiler coinshift-stress -j p1259 right.c
  ! coinshift-stress: cannot run "no-such-compiler"; install it, or name another in the variable CC
  [2]

--against compares with a trusted program's text, but for spaces and blank lines at the ends.

  $ printf '%s\n' '#include <stdio.h>
  > int main(void) { int n; scanf("%d", &n); printf("Case\n%d moves\n", 2 * n - 3); }' > trusted.c
  $ against() { stress -j p1259 --to 6 --against trusted.c "$@"; }
  $ against -- sh -c 'read n; printf "Case \r\n$((2 * n - 3)) moves\n\n \n"'
  ok: all 3 values of n from 4 to 6 pass
  $ against --keep kept -- sh -c 'read n; printf "Case\n$((n + 1)) moves\n"' 2> /dev/null
  n = 5 fails: wrong answer line 2: it differs from the trusted program's

  The first difference is in line 2:

    trusted  7_moves
    yours    6_moves
             ^
  ...
  repeat it with: coinshift-stress --judge p1259 --against trusted.c --from 5 --to 5 -- sh -c ...
  [1]
  $ cat kept/answer.txt
  Case
  7 moves
  $ against -- echo Case | head -n 1
  n = 4 fails: wrong answer line 2: the output has ended, and the trusted program's goes on
  $ against -- printf 'Case\n5 moves\n\nmore' | head -n 1
  n = 4 fails: wrong answer line 3: the output goes on, and the trusted program's has ended

A fault of the trusted program is not the student's.

  $ echo 'int main(void) { return 3; }' > trusted.c; against true
  ! coinshift-stress: the program of --against fails for n = 4: exit status 3
  [2]
  $ echo 'int main(' > trusted.c; against true
  ! coinshift-stress: --against: compile error: trusted.c:1:...
  [2]
  $ ls -A tmp

ybt 1327 is known to test only up to n = 9. The textbook's array passes with a warning, unless --to
asks for more.

  $ sed 's/board\[256/board[101/; s/puts(board + 1)/printf("step%2d:%s\\n", step++, board + 1)/; s/int gap;/int gap, step;/' right.c > book.c
  $ stress -j ybt1327 --csv book.csv book.c; sed 1d book.csv | cut -d , -f 1-4
  ok: all 6 values of n from 4 to 9 pass
  book.c,ok,100,
  ! warning: n = 49 would fail, though the known tests of ybt1327 end at n = 9: crash: an access outside an array, at book.c:40 ...
  $ stress -j ybt1327 --to 100 book.c | head -n 1
  n = 49 fails: crash: ...
  $ sed 's/101/256/' book.c > roomy.c; stress -j ybt1327 roomy.c
  ok: all 97 values of n from 4 to 100 pass

A program that is right for another judge is told so, in place of its crash.

  $ stress -j p5918 right.c | sed '$d'
  n = 3 fails: its answer is that of another problem
  The program is right for p1259: if that is its problem, give --judge p1259.
  $ stress -j p1259 roomy.c | grep -e fails -e right -e --label
  n = 4 fails: wrong output format line 1: ...print only the row, with nothing before it
  The program is right for ybt1327: if that is its problem, give --judge ybt1327.

The compiler's warnings name a beginner's bugs.

  $ hint() { cause "$1" | tail -n 1; }
  $ sed 's/if (n == 4)/if (n = 4)/' right.c > assigns.c; hint assigns.c
  Line 18 assigns with = in a condition; a comparison is written ==.
  $ sed 's/^    char line.16.;/& char board[256] = "";/' right.c > hides.c; hint hides.c
  Line 30 declares a second board, which hides the global one.
  $ sed "s/puts(board + 1)/printf(\"step%2d%c%s\\\\n\", 0, '：', board + 1)/" right.c > colon.c; cause -j ybt1327 colon.c | tail -n 1
  Line 14 has single quotes round something that is not one ASCII character.
  $ at_start 'int unset; volatile int copy = unset;' > unset.c; stress -j p1259 --to 4 --no-sanitize unset.c
  ok: all 1 values of n from 4 to 4 pass
  ! warning: Line 30 uses unset before it has been given a value.

Where the compiler is not sure, it is believed only if the build with checks answers wrongly.

  $ at_end 'int at; for (int i = 1; i < n; i++) if (board[i] == 45) at = i; volatile int copy = at;' > finds.c
  $ stress -j p1259 --to 4 finds.c
  ok: all 1 values of n from 4 to 4 pass
  $ sed 's/^    return 0;/#ifndef __OPTIMIZE__\nputs("other");\n#endif/' finds.c > differs.c; stress -j p1259 --to 4 differs.c | sed '$d'
  n = 4 fails: crash: it is right only by luck, ...
  Line 41 may use at before it has been given a value.

Ordinary habits get none, on a pass or on a failure.

  $ at_top 'int n, i;' 'int sign(int x) { if (x) return 1; }' > habits.c
  $ stress -j p1259 --to 4 habits.c
  ok: all 1 values of n from 4 to 4 pass
  $ at_top 'int from, i;' | sed 's/{4, 8/{3, 8/' > habits.c; cause habits.c | grep -c second
  0
  [1]

A Chinese label is right from a source in GBK, as it is from one in UTF-8, and a program's own Chinese
is shown as text.
Needs: iconv

  $ sed 's/step%2d:/第%d步：/' roomy.c > utf8.c; iconv -f UTF-8 -t GBK utf8.c > gbk.c
  $ stress -j p1259 --label '第%d步：' --to 4 --no-sanitize utf8.c gbk.c | tail -n 1
  2 of 2 programs pass
  $ coinshift -j p1259 --label '第%d步：' 7 | iconv -f UTF-8 -t GBK > sample
  $ stress --like sample --to 4 --no-sanitize utf8.c gbk.c 2> /dev/null | tail -n 1
  2 of 2 programs pass
  $ stress -j p1259 --lang zh --no-sanitize gbk.c | head -n 1
  n = 4 fails: wrong output format 第 1 行：...第0步：oooo...
