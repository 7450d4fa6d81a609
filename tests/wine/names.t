# Any name works, in any code page

This runs in code pages 936 and 1252. Neither can spell 김, and 1252 has no Chinese.

  $ . "$ROOT/tests/stress/classroom.sh"
  $ english() { stress --lang en --timeout 20 -j p1259 --to 4 --no-sanitize "$@"; }
  $ printf '#include <windows.h>\n#include <stdio.h>\nint main(void) { printf("%%u", GetACP()); }' > page.c
  $ x86_64-w64-mingw32-gcc -o page.exe page.c; [ "$(windows page.exe)" = $CODE_PAGE ]
  $ ls -d "$DRIVE/users/张三" | wc -l
  1

A class keeps its names, in the report, the table and the folder of --keep. A header beside a source is found.

  $ mkdir -p 一班/王錦 一班/김; : > 一班/王錦/own.h; at_top '#include "own.h"' > 一班/王錦/棋子.c
  $ at_end 'return 1;' > 一班/김/바둑.c
  $ english --csv 成绩.csv --keep 出错 一班 2> /dev/null; cut -d , -f 1-3 成绩.csv | sed 1d; ls 出错
  100  王錦: ok (the mark is that of "棋子.c")
    0  김: n = 4 fails: ...
  1 of 2 programs pass
  王錦,ok,100
  김,crash,0
  김

The compiler works where the temporary folder has no name in ASCII.

  $ printf '@set "TMP=Q:\\%s"\r\n@C:\\coinshift\\coinshift-stress --lang en -j p1259 --timeout 20 --to 4 --no-sanitize right.c\r\n' "$(printf '\325\305')" > elsewhere.bat
  $ cmd /c elsewhere.bat 2> /dev/null; ls "$DRIVE/users/Public" | grep -c coinshift
  ok: all 1 values of n from 4 to 4 pass
  0
  [1]

A title, a label and the files of coinshift itself arrive whole.

  $ coinshift-kit --lang en -j p1259 --to 7 --for luogu --title 黑白棋子김 题目 > /dev/null; head -n 1 题目/editorial.md
  # 题解：黑白棋子김
  $ coinshift -j p1259 --label '第%d步김' --output 答案김 4; head -n 1 答案김
  第0步김oooo****--
  $ coinshift check --lang en -j p1259 --label '第%d步김' -n 4 答案김
  ! ok ...

A Chinese label is right in GBK as in UTF-8, from a source and from any program.

  $ sed 's/puts(board + 1)/printf("第%d步：%s\\n", step++, board + 1)/; s/int gap;/int gap, step;/' right.c > utf8.c
  $ iconv -f UTF-8 -t GBK utf8.c > gbk.c; english --label '第%d步：' utf8.c gbk.c 2> /dev/null | tail -n 1
  2 of 2 programs pass
  $ coinshift -j p1259 --label '第%d步：' 4 | tee utf8.out | iconv -f UTF-8 -t GBK > gbk.out
  $ coinshift check --lang en -j p1259 --label '第%d步：' -n 4 gbk.out utf8.out
  ! ok ...

A program's own Chinese is shown as text.

  $ echo '请输入n：' | iconv -f UTF-8 -t GBK | coinshift check --lang zh -j p1259 -n 4
  ! wrong output format 第 1 行：..."请输入n："...
  [2]
