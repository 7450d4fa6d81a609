# coinshift-stress on Windows

The computer is set up as under_wine.sh says. `english` speaks English, and gives a slow Wine time.

  $ . "$ROOT/tests/stress/classroom.sh"
  $ english() { stress --lang en --timeout 20 -j p1259 "$@"; }
  $ quick() { english --no-sanitize "$@"; }

A student's C++ passes with Dev-C++'s compiler, which is not on the PATH. The report is in Chinese.

  $ at_top '#include <bits/stdc++.h>' 'using namespace std;' 'auto twice = [](auto x) { return 2 * x; };' > '棋子 移动.cpp'
  $ coinshift-stress -j p1259 --to 9 --timeout 20 '棋子 移动.cpp'
  ok: 测试了 6 个 n（从 4 到 9），全部通过
  ! 最长用时 ... 毫秒，最大内存 ... MB

An access outside an array is given its line, though this compiler has no sanitizer libraries. The
command that repeats it runs in cmd as it stands.

  $ at_end 'board[n * 50] = 0;' > '越界 (1).c'
  $ english '越界 (1).c' | tee report
  n = 6 fails: crash: index 300 is outside its array, at 越界 (1).c:41 (the output was right)
  That index is far beyond what this n needs: ...
  repeat it in cmd with: C:\coinshift\coinshift-stress.exe --lang en --timeout 20 --judge p1259 --from 6 --to 6 "越界 (1).c"
  $ sed -n 's/^repeat it in cmd with: /@/p' report | iconv -f UTF-8 -t GBK > again.bat
  $ cmd /c again.bat | head -n 1
  n = 6 fails: crash: index 300 is outside its array, at 越界 (1).c:41 (the output was right)

An index outside a vector fails too.

  $ { echo '#include <vector>'; at_end 'std::vector<int> row(5); row.reserve(99); row[n] = 0;'; } > vector.cpp
  $ english vector.cpp | head -n 1
  n = 5 fails: crash: an index outside a vector or string (the output was right)

So does one outside a string, which this compiler's library would report on stdout.

  $ { echo '#include <string>'; at_end 'std::string row; row.reserve(99); row[n] = 0;'; } > string.cpp
  $ english string.cpp | head -n 1
  n = 4 fails: crash: an index outside a vector or string (the output was right)

A header of Windows fails as on a judge, unless the source includes it only here.

  $ at_top '#include <Windows.h>' > windows.c; quick windows.c
  compile error: a judge has no windows.h
  That header exists only on Windows, and most judges run Linux.
  [1]
  $ at_top '#ifdef _WIN32' '#include <conio.h>' '#endif' > guarded.c; quick --to 4 guarded.c
  ok: all 1 values of n from 4 to 4 pass

A global named index gets a warning, and a local one none.

  $ at_top '#include <cstring>' 'int index;' > global.cpp; quick --to 4 global.cpp
  ok: all 1 values of n from 4 to 4 pass
  ! warning: a judge on Linux cannot compile it, since string.h has taken the name index there: ...
  $ at_top '#include <cstring>' 'int f(int index) { return index; }' > local.cpp; quick --to 4 local.cpp
  ok: all 1 values of n from 4 to 4 pass

A source's run has none of the user's variables.

  $ at_start 'if (getenv("SECRET") || getenv("USERNAME")) return 1;' > curious.c; SECRET=1 quick --to 4 curious.c
  ok: all 1 values of n from 4 to 4 pass

A class is marked from its folder, with each kind of failure. The second byte of 錦 and of 誠 is a
backslash in GBK. The right program needs a judge's stack, and a pause does nothing, as on Linux.
Wine takes a token of low integrity, but does not enforce it, which the report says once.

  $ mkdir -p '一 班/王錦/作业' '一 班/李誠' '一 班/缺交'; cd '一 班'
  $ hand_in() { (cd ..; "$@"); }
  $ hand_in at_start 'volatile char big[50000000]; big[0] = 0;' > 王錦/作业/chess.c
  $ hand_in at_end '*(volatile int *)8 = 0;' > 李誠/chess.c
  $ hand_in at_end 'system("pause");' > pause.c
  $ hand_in at_end 'static volatile char big[600 << 20]; for (int i = 0; i < 600 << 20; i += 4096) big[i] = 1;' > greedy.c
  $ hand_in at_end 'for (;;) puts("and on and on and on and on and on and on and on and on and on");' > flood.c
  $ printf '#include <math.h>\nint y1;\n' > clash.cpp
  $ cd ..; quick --to 5 --csv '成绩 表.csv' '一 班' 2> wine_on_crashes
    0  clash: compile error: clash.cpp:2:5: error: ...  The name y1 is taken ...
    0  flood: n = 4 fails: output limit: the program kept printing, and was stopped; ...
    0  greedy: n = 4 fails: memory limit: it used ... MB, and 256 MB is allowed (--memory changes that)
  100  pause: ok
    0  李誠: n = 4 fails: crash: an access to a bad address (...)
  100  王錦: ok (the mark is that of "作业\chess.c")
    0  缺交: nothing was handed in
  2 of 7 programs pass
  [1]
  $ grep -c 'not confined' "$told"
  1
  $ cut -d , -f 1-4 '成绩 表.csv' | tail -n 3
  李誠,crash,0,4
  王錦,ok,100,
  缺交,no source,0,

A class is found inside a wrapper, and no depth of a program's folders keeps them from being removed.

  $ mkdir -p 压缩包/作业/缺交; at_end 'if (n == 4) for (int i = 0; i < 60; i++) mkdir("d"), chdir("d");' > 压缩包/作业/深.c
  $ cp right.c 压缩包/作业/浅.c; quick --to 4 压缩包 2>&1 | grep -v confined
  浅: ok
  深: ok
  缺交: nothing was handed in
  2 of 3 programs pass
  coinshift-stress: note: the class is in "压缩包...作业"

cmd leaves a wildcard to the program. A program may use files.

  $ mkdir files; at_start 'freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);' | tee files/a.c > files/b.c
  $ quick --to 5 --input a.in --output a.out 'files\*.c' 2> /dev/null
  files\a.c: ok
  files\b.c: ok
  2 of 2 programs pass

A file's name in the wrong letter case fails, as it would on a judge. For the input it can only be a warning.

  $ quick --input a.in --output A.out files/a.c | sed '$d'
  n = 4 fails: the program wrote no file named A.out
  The program's freopen lines are:
  ...
  The program opens a.out, not A.out: a judge on Linux tells capital letters from small ones.
  $ quick --to 4 --input A.in --output a.out files/a.c
  ok: all 1 values of n from 4 to 4 pass
  ! warning: The program opens a.in, not A.in: ...

A function that ends without its return fails, though this compiler's program survives it.

  $ { echo 'int note(int n) { if (n < 6) return 0; } int main2() { return 0; }'; at_end 'note(n);'; } > no_return.cpp
  $ english no_return.cpp | head -n 1
  n = 6 fails: crash: a function ends without a return, at no_return.cpp:1 (the output was right)

An allocation that goes on is stopped while it runs. This one would wait at 100 MB, and then print more.

  $ at_end 'for (int i = 0; i < 100000; i++) *(volatile char *)malloc(999) = 1; _sleep(15000); puts("woke");' > endless.c
  $ quick --memory 50 --keep stopped endless.c 2> /dev/null | head -n 1; grep woke stopped/output.txt
  n = 4 fails: memory limit: ...
  [1]

Output that is blocked, as by a click in the console, does not stop the watch. An endless print is ended
while the first student's line waits for a full pipe.

  $ mkdir -p stalled/a; : > stalled/c.c; cp '一 班/flood.c' stalled/b.c; mkfifo pager; exec 7<> pager; head -c 65536 /dev/zero >&7
  $ coinshift-stress --lang en -j p1259 --to 4 --timeout 20 --jobs 2 --no-sanitize --keep kept stalled >&7 2> /dev/null &
  $ for try in $(seq 600); do [ -e .coinshift-1/new/b/report.txt ] || sleep 0.1; done
  $ grep -c 'output limit' .coinshift-1/new/b/report.txt
  1
  $ head -c 65536 <&7 > /dev/null; wait $!; exec 7>&-

A gcc that cannot compile, such as Free Pascal's, is passed over. A folder in the PATH may be in quotes.

  $ mkdir fpc; echo 'int main(void) { return 1; }' > broken.c; x86_64-w64-mingw32-gcc -o fpc/gcc.exe broken.c
  $ WINEPATH=fpc quick --to 4 right.c
  ok: all 1 values of n from 4 to 4 pass
  $ mkdir 'in quotes'; cp "$DRIVE/coinshift/coinshift.exe" 'in quotes/solver.exe'
  $ WINEPATH='"in quotes"' english --to 4 -- solver -j p1259
  ok: all 1 values of n from 4 to 4 pass

A command gets its words unchanged, and is found in the current folder.

  $ cp "$DRIVE/coinshift/coinshift.exe" '我的 程序.exe'
  $ english --to 5 --label 'a "%d" \' -- '我的 程序' -j p1259 --label 'a "%d" \'
  ok: all 2 values of n from 4 to 5 pass
  $ english --keep '出错 数据' -- '我的 程序' -j p1259 --total 2> /dev/null | head -n 1; cat '出错 数据/input.txt'
  n = 4 fails: wrong output format ...
  4

A time-out ends the program and its children. A child that survived would leave a file.

  $ printf '%s\n' '#include <process.h>' '#include <stdio.h>' '#include <windows.h>' \
  >     'int main(int count, char **words) {' \
  >     '    if (count == 1) _spawnl(_P_NOWAIT, words[0], "child", "child", NULL), Sleep(99000);' \
  >     '    fclose(fopen("started", "w")); Sleep(12000); fclose(fopen("survived", "w"));' \
  >     '}' > parent.c
  $ x86_64-w64-mingw32-gcc -o parent.exe parent.c
  $ stress --lang en -j p1259 --timeout 2 -- parent | head -n 1; sleep 12; ls started; test -e survived
  n = 4 fails: time-out: still running after 2 s (--timeout changes that)
  started
  [1]

Dev-C++ is found where its installer recorded it. Without it, the student is told what to install.

  $ key='HKLM\Software\Wow6432Node\Microsoft\Windows\CurrentVersion\Uninstall\Dev-C++'
  $ mv "$DRIVE/Program Files (x86)/Dev-Cpp" "$DRIVE/我的 作业/my tools"
  $ quick right.c
  ! coinshift-stress: C needs gcc, which was not found; install GCC (Dev-C++ on Windows, ...
  [2]
  $ windows reg add "$key" /v UninstallString /d '"C:\我的 作业\my tools\uninstall.exe" /S' /f > /dev/null
  $ quick --to 4 right.c
  ok: all 1 values of n from 4 to 4 pass
  $ windows reg delete "$key" /f > /dev/null

A portable copy is found at the root of another drive, and so is Red Panda's llvm-mingw.

  $ mkdir -p drive/RedPanda-CPP-3.2; ln -sfn "$PWD/drive" "$DRIVE/../dosdevices/e:"
  $ mv "$DRIVE/我的 作业/my tools/MinGW64" drive/RedPanda-CPP-3.2/llvm-mingw; quick --to 4 right.c
  ok: all 1 values of n from 4 to 4 pass
  $ mv "$DRIVE/我的 作业/my tools" "$DRIVE/Program Files (x86)/Dev-Cpp"; rm "$DRIVE/../dosdevices/e:"
  $ mv drive/RedPanda-CPP-3.2/llvm-mingw "$DRIVE/Program Files (x86)/Dev-Cpp/MinGW64"

No temporary file is left.

  $ ls -A "$DRIVE/临时 文件"
