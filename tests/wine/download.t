# The download for Windows, as a student uses it

It unpacks into one folder. The programs need no DLL but the system's.

  $ unzip -q "$BUILD"/coinshift-$(coinshift --version | cut -d ' ' -f 2)-windows.zip
  $ mv coinshift-*-windows '棋子 工具'; ls '棋子 工具' | xargs
  LICENSE.txt README.txt changes.txt coinshift-kit.exe coinshift-stress.exe coinshift.exe manual-zh.txt p1259.bat p5918.bat reference.html setting-a-problem.txt ybt1327.bat
  $ x86_64-w64-mingw32-objdump -p '棋子 工具'/*.exe | sed -n 's/.*DLL Name: //p' | sort -u | xargs
  ADVAPI32.dll KERNEL32.dll msvcrt.dll

Notepad can show the manuals.

  $ head -c 30 '棋子 工具/manual-zh.txt' | od -An -tx1 -N3
   ef bb bf
  $ head -n 1 '棋子 工具/manual-zh.txt' | tail -c +4
  # coinshift 使用说明\x0d (literal)
  $ grep -o '[a-z0-9-]*\.\(txt\|bat\|html\)' '棋子 工具/README.txt' | grep -v '^\.' | sort -u | (cd '棋子 工具'; xargs ls | wc -l)
  6

Dropping a file on a batch file starts it with that file's whole path. The report is followed by a
pause, which waits for a key.

  $ here=$(cmd /c cd | tr -d '\r' | iconv -f GBK -t UTF-8)
  $ drop() {
  >     printf '@call "%s" %s\r\n' "$here\\棋子 工具\\$1" "${2:+\"$here\\$2\"}" | iconv -f UTF-8 -t GBK > drop.bat
  >     echo | cmd /c drop.bat 2>&1 | tr -d '\r'
  > }
  $ sed 's/move(2 \* n - 1)/move(2 * n)/' "$ROOT/tests/stress/p1259.c" > '我的 程序.cpp'
  $ drop p1259.bat '我的 程序.cpp' > report; sed -n '1p; /此时 k/p' report
  n = 5 fails: wrong answer 第 3 行：每一层的第二步移动的位置是 2k，应当是 2k - 1...
  这一步是 move(2k - 1)，此时 k = 5。
  $ tail -n 1 report | iconv -f GBK -t UTF-8 | grep -c -e 任意键 -e 'any key'
  1

A pass says nothing that a child could not act on.

  $ cp "$ROOT/tests/stress/p1259.c" '100%.c'; drop p1259.bat '100%%%%.c' | sed '$d'
  ok: 测试了 97 个 n（从 4 到 100），全部通过

Each batch file tests for its own judge. A class gets its table beside its folder.

  $ mkdir -p '一 班/王五'; cp "$ROOT/tests/stress/p1259.c" '一 班/王五/棋子.c'
  $ drop ybt1327.bat '一 班' | grep -a -e 王五 -e 成绩表
    0  王五: n = 4 fails: wrong output format 第 1 行：行首文字不对...请把它拖到 p1259.bat 上。
  成绩表已保存到 C:\...\一 班-ybt1327.csv
  $ sed 1d '一 班-ybt1327.csv' | cut -d , -f 1-3
  王五,wrong output format,0
  $ head -n 1 '一 班-ybt1327-reports/王五/report.txt'
  \xef\xbb\xbfn = 4 fails: wrong output format 第 1 行：行首文字不对："oooo****--" 应当以 "step 0:" 开头；请在每个状态前面先输出行首文字\x0d (literal)
  $ drop p5918.bat '一 班' | grep -a 王五
    0  王五: n = 3 fails: ...

The second drop has the plain names, and the first one's files are kept.

  $ mv '一 班/王五' '一 班/赵六'; drop ybt1327.bat '一 班' > /dev/null; ls -d 一*-ybt1327*.csv 一*-ybt1327-reports*/*
  一 班-ybt1327-1.csv
  一 班-ybt1327-reports-1/王五
  一 班-ybt1327-reports/赵六
  一 班-ybt1327.csv

A seeded tree of students and groups gets the rows that it gets on Linux.

  $ (. "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/pool.sh"; sh "$ROOT/tests/stress/random_class.sh" 1 pool tree 5 > files)
  $ drop p1259.bat tree > /dev/null; "$BUILD/coinshift-stress" -j p1259 --csv linux.csv tree > /dev/null 2>&1
  [1]
  $ cut -d , -f 1-4 linux.csv > rows; cut -d , -f 1-4 tree-p1259.csv | diff rows -; grep -c -m 2 / rows
  2

So does an untidy class. amy has leftovers, bob several attempts, and cy an archive that was unpacked. di keeps her
header in a subfolder, and late is the folder of a group.

  $ mkdir -p untidy/amy untidy/bob untidy/cy untidy/di/headers untidy/late/eve
  $ cp pool/right.c pool/left_*.c untidy/amy
  $ cp pool/below6.c untidy/bob/draft.c; cp pool/right.c untidy/bob/final.c; cp pool/left_hello.c untidy/bob
  $ cp pool/below8.c untidy/cy/p1259.c; cp pool/packed.zip untidy/cy.zip
  $ echo '#define STATUS 0' > untidy/di/headers/status.h
  $ { echo '#include "headers/status.h"'; sed 's/return 0/return STATUS/' pool/right.c; } > untidy/di/main.c
  $ cp pool/right.c untidy/late/eve/main.c; cp pool/apple.c untidy/late/fay.c; cp pool/banana.c untidy/late/gus.c
  $ drop p1259.bat untidy > /dev/null; "$BUILD/coinshift-stress" -j p1259 --csv untidy-linux.csv untidy > /dev/null 2>&1
  [1]
  $ cut -d , -f 1-3 untidy-linux.csv > rows; cut -d , -f 1-3 untidy-p1259.csv | diff rows -; sed 1d rows
  amy,ok,100
  bob,several attempts,
  bob/final,ok,100
  bob/draft,crash,...
  cy,crash,...
  di,ok,100
  late,several attempts,
  late/eve,ok,100
  late/fay,compile error,0
  late/gus,compile error,0

Excel keeps an open table locked. A teacher who named it is told to close it, and a drop takes a free name.

  $ printf '%s\n' '#include <stdio.h>' '#include <windows.h>' 'int main(void) {' \
  >     'CreateFileA("absent-p1259.csv", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, 0, OPEN_EXISTING, 0, 0);' \
  >     'fclose(fopen("opened", "w")); while (!fopen("closed", "r")) Sleep(50); }' > excel.c
  $ x86_64-w64-mingw32-gcc -o excel.exe excel.c; mkdir -p absent/amy; drop p1259.bat absent > /dev/null
  $ windows excel.exe & until [ -e opened ]; do sleep 0.1; done
  $ coinshift-stress --lang en -j p1259 --csv absent-p1259.csv absent
  ! coinshift-stress: "absent-p1259.csv" is open in another program, such as Excel or WPS; close it there before you mark again
  [2]
  $ drop p1259.bat absent | grep -a 成绩表; : > closed; wait; echo absent*.csv
  成绩表已保存到 C:\...\absent-p1259-1.csv
  absent-p1259-1.csv absent-p1259.csv

Explorer quotes a name only if it has a space, so cmd cuts its line at an ampersand. The name arrives whole
all the same, and its rest is not run. Wine's cmd lacks the variable cmdcmdline, so it is set here, and its
pipes need a temporary folder with no space in its name.

  $ cp '100%.c' 'a&b 100%.c'; cp '100%.c' 'a&b.c'; cp '棋子 工具'/p1259.bat '棋子 工具'/coinshift-stress.exe .
  $ printf '@set TMP=C:\\windows\\temp\r\n@call p1259.bat a\r\n@echo the rest was run\r\n' > explorer.bat
  $ echo | cmdcmdline='cmd /c ""C:\x\p1259.bat" a&b.c "a&b 100%.c""' cmd /c explorer.bat 2>&1 | grep -a -e ': ok' -e rest
  a&b.c: ok
  a&b 100%.c: ok

A double click says what to do, on a batch file and on coinshift.exe.
Needs: script

  $ drop p1259.bat | head -n 1
  coinshift-stress: 请把源代码文件或全班的文件夹拖到这个 .bat 文件的图标上
  $ (sleep 3; printf '\003') | script -qec 'coinshift' /dev/null | grep -c '请输入'
  1

The manual's one command builds coinshift with the compiler of Dev-C++.

  $ mkdir '源 代码'; cp -R "$ROOT/src" "$ROOT/include" '源 代码'; cd '源 代码'
  $ sed -n '/^```bat/,/^```$/p' src/manual/installing.md | sed '1d; $d; s/%d/%%d/; s/%~/%%~/' > build.bat
  $ cmd /c build.bat > /dev/null
  $ windows coinshift.exe --judge p1259 7 | cmp - "$ROOT/tests/data/p1259.out"

A reader that stops early gets no complaint, whether the pipe closes between two writes or within one.

  $ for i in $(seq 40); do windows coinshift.exe 1000000000000 | head -n 1; done | uniq
  1000000000001

The options that identify prints run in cmd as they stand.

  $ "$BUILD/coinshift" -j p1259 --label '%d & 5%% <%%PATH%%>\' --symbols '^|!' 7 > odd
  $ "$BUILD/coinshift" -j p1259 --label 'step %d: ' 7 > usual
  $ for sample in usual odd; do
  >     printf 'coinshift.exe %s 7 > again\r\nexit\r\n' "$(coinshift identify $sample)" | cmd > /dev/null
  >     cmp again $sample
  > done
