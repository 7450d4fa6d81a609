# A report for each student, and a dropped class

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { stress -j p1259 --to 5 --no-sanitize "$@"; }
  $ mkdir -p class/amy class/bo class/cy class/di class/ed; cp right.c class/di/a.c; cp right.pas class/ed
  $ sed 's/move(2 \* n - 1)/move(2 * n)/' right.c > class/amy/a.c
  $ at_top '#include "own.h"' > class/bo/a.c; echo 'int broken = ;' > class/bo/own.h

--keep gives each student who does not pass a report, after a compile error too.

  $ FPC=$PWD/missing mark --keep kept "$PWD/class" > /dev/null; (cd kept; echo */*)
  amy/answer.txt amy/input.txt amy/output.txt amy/report.txt bo/report.txt cy/report.txt ed/report.txt

It is what a run on that source alone prints, with the name of the file, as Notepad needs it.

  $ for_notepad() { printf '\357\273\277'; sed 's/$/\r/'; }
  $ (cd class/amy; mark a.c; printf '\nnote: the mark is that of "a.c"\n') | for_notepad | cmp - kept/amy/report.txt
  $ grep -c -e textbook kept/amy/report.txt; grep -a -m 1 -o 'compile error: .*error' kept/bo/report.txt
  3
  compile error: own.h:1:14: error

It is in the user's language, and has none of the teacher's paths.

  $ coinshift -j p1259 7 > sample
  $ "$BUILD/coinshift-stress" --lang zh --like "$PWD/sample" --to 5 --no-sanitize --keep zh "$PWD/class/amy/a.c" > /dev/null 2>&1
  [1]
  $ tail -n 1 zh/report.txt
  重现这个错误：coinshift-stress --lang zh --like sample --no-sanitize --from 5 --to 5 a.c\x0d (literal)
  $ grep -r -l -e "$PWD" -e "$BUILD" kept zh
  [1]

Nor has an error that names a file, however long its path is.
Needs: python3

  $ long=$PWD/$(seq -s 个 48); mkdir "$long"; : > "$long/helper.py"; echo 'from helper import move' > "$long/a.py"
  $ mark --keep python "$long/a.py" > /dev/null 2>&1; head -n 1 python/report.txt | grep -o '(helper.py)'
  (helper.py)

Namesakes in two classes can tell their reports apart.

  $ mkdir -p one/amy one/bo two/amy; mark --keep both one two > /dev/null; ls both | xargs
  bo one-amy two-amy

Each class that is dropped on a batch file gets its table and its reports beside its folder. The batch
file passes on its command line in a variable.

  $ drop() { COINSHIFT_DROP="cmd /c \"\"ybt1327.bat\" $1\"" stress -j ybt1327 --no-sanitize; }
  $ mkdir -p 'term/a&b 100%/bo'; cp right.c 'term/a&b 100%/amy.c'; drop '"term/a&b 100%/" two'
  == term/a&b 100%/
    0  amy: n = 4 fails: ...  The program is right for p1259: if that is its problem, drop it on p1259.bat.
    0  bo: nothing was handed in
  0 of 2 programs pass
  the table of marks is in .../term/a&b 100%-ybt1327.csv
  each student who did not pass has a report in .../term/a&b 100%-ybt1327-reports
  == two
    0  amy: nothing was handed in
  0 of 1 programs pass
  the table of marks is in .../two-ybt1327.csv
  each student who did not pass has a report in .../two-ybt1327-reports
  [1]
  $ sed 1d term/*.csv | cut -d , -f 1-3
  amy,wrong output format,0
  bo,no source,0

A drop cannot choose its names, so it takes free ones if the table is no longer ours.

  $ echo 学生,得分 > two-ybt1327.csv; drop two | tail -n 2; cat two-ybt1327.csv
  the table of marks is in .../two-ybt1327-1.csv
  each student who did not pass has a report in .../two-ybt1327-reports
  学生,得分
  ! coinshift-stress: note: the earlier reports are now in ".../two-ybt1327-reports-1"
  $ : > two-ybt1327-reports/notes.txt; drop two 2> /dev/null | tail -n 1; ls two-ybt1327-reports | xargs
  each student who did not pass has a report in .../two-ybt1327-reports-2
  amy notes.txt

A later marking does not take the reports for a student. A student's own report.txt hides nobody.

  $ cd term/a*%; cp amy.c di.c; mkdir cy; cp ../*-reports/bo/report.txt cy; cd ../..
  $ mark term 2> /dev/null | cut -d : -f 1 | xargs
  amy bo cy di 2 of 4 programs pass
