# Each student has one row under their name, and leftovers have none

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/pool.sh"
  $ mark() { stress -j p1259 --to 7 --no-sanitize "$@"; }
  $ hand_in() { file=$1; shift; for path; do mkdir -p "$(dirname "$path")"; cp "$file" "$path"; done; }
  $ rows() { rm -f rows.csv; mark --csv rows.csv "$@" > /dev/null; sed 1d rows.csv | cut -d , -f 1,3 | xargs; }

With one attempt, a row has its mark and names its file. The leftovers are only named.

  $ hand_in right.c one/amy/chess/chess.c one/late/bob.c; cp pool/left_* one/amy; mark one
  amy: ok (the mark is that of "chess/chess.c"; not counted as an attempt: "left_broken.c" "left_empty.c" "left_hello.c" "left_module.c" "left_silent.c" "left_sum.c")
  late: ok (the mark is that of "bob.c")
  2 of 2 programs pass

With several, it has no score, and each has a row below it, the best first. The count, the status and the reports
follow the attempts.

  $ hand_in right.c term/late.c term/homework/di.c; hand_in pool/below5.c term/homework/bob.c; hand_in pool/below7.c term/homework/cy/a.c
  $ hand_in pool/left_hello.c term/homework/cy/b.c; : > term/homework/ed.docx; mkdir term/homework/flo
  $ mark --csv term.csv --keep kept term; cat kept/*/input.txt; ls kept; sed -n 2p term.csv | cut -d , -f 1-6
    -  homework: several attempts: 3 have rows below, and the best is homework/di (not counted as an attempt: "cy/b.c"; also there, and not tested: "ed.docx" "flo")
  100  homework/di: ok
   75  homework/cy: n = 7 fails: ... (the mark is that of "cy/a.c")
   25  homework/bob: n = 5 fails: ...return 0
  100  late: ok
  2 of 4 programs pass
  5
  7
  homework-bob
  homework-cy
  homework,several attempts,,,,
  $ mark term > /dev/null
  [1]
  $ hand_in right.c both/amy/a.c both/bob.c; hand_in pool/below8.c both/amy/b.c; mark both
  amy: several attempts: 2 have rows below, and the best is amy/a
  amy/a: ok
  amy/b: ok
  bob: ok
  3 of 3 programs pass

Different sources with one mark share neither a row nor a report.

  $ hand_in pool/apple.c late/tuesday/cy.c; hand_in pool/banana.c late/tuesday/di.c; hand_in right.c late/amy.c
  $ mark --keep own late > /dev/null; grep -l apple own/*/*; grep -l banana own/*/*
  own/tuesday-cy/report.txt
  own/tuesday-di/report.txt

Identical copies are one attempt, unless their headers give them different marks.

  $ hand_in right.c same/amy/a.c same/amy/old/a.c; mkdir -p same/bob/one same/bob/two
  $ { echo '#include "last.h"'; at_end 'return n > LAST;'; } | tee same/bob/one/a.c > same/bob/two/a.c
  $ echo '#define LAST 5' > same/bob/one/last.h; echo '#define LAST 7' > same/bob/two/last.h; mark same | cut -c 1-70
  amy: ok (the mark is that of "a.c"; identical to it: "old/a.c")
  bob: several attempts: 2 have rows below, and the best is bob/two
  bob/two: ok (the mark is that of "two/a.c")
  bob/one: n = 6 fails: ...
  2 of 3 programs pass

A source that earns points is an attempt, though it shows no sign and fails on the first input. That needs no table.

  $ hand_in right.c points/amy/a.c points/bob.c
  $ at_start 'int c = getchar(); if (c == 52) return 0; ungetc(c, stdin);' | sed "s/'o'/111/; s/'\*'/42/" > points/amy/b.c
  $ mark points | cut -d : -f 1 | xargs
  amy amy/a amy/b bob 2 of 3 programs pass

So is one that shows a sign: a coin in its text, the problem's name, or an output that starts with a row in any
symbols, or with an arrow.

  $ prints() { printf '#include <stdio.h>\nint main(void) { int n; scanf("%%d", &n); %s }\n' "$1"; }
  $ for n in $(seq 7); do hand_in right.c signs/s$n/a.c; done
  $ prints "printf(\"%d\", n + '*');" > signs/s1/b.c; cp pool/left_sum.c signs/s2/amy_P1259.c; cp pool/left_broken.c signs/s3/1259.c
  $ prints 'for (int i = 0; i < 2 * n; i++) printf("%d ", i / n);' > signs/s4/b.c; prints 'printf("%d,%d-->9,10", n, n + 1);' > signs/s5/b.c
  $ at_start 'abort();' > signs/s6/b.c; cp pool/apple.c signs/s7; rows signs | grep -o ',0' | wc -l
  7

An answer to P5918 starts with its count of moves.

  $ hand_in "$BUILD/submissions/p5918.c" count/amy/a.c count/bob/a.c; prints 'printf("%d\n", n + 1);' > count/amy/b.c; cp pool/left_sum.c count/bob
  $ stress -j p5918 --to 5 --no-sanitize count | cut -d : -f 1 | xargs
  amy amy/a amy/b bob 2 of 3 programs pass

A source that has no main, or prints nothing, shows no sign whatever it holds. Nor does an editor's scrap, a
program that sorts, or one whose folder has the problem's name.

  $ for student in $(seq 4) P1259; do hand_in right.c none/$student/a.c; done
  $ sed s/main/mian/ right.c > none/1/p1259.c; at_start 'return 0;' > none/2/b.c; cp pool/below6.c none/3/tempCodeRunnerFile.c
  $ prints 'for (int k = 0; n--; printf("%d ", k)) scanf("%d", &k);' > none/4/b.c; cp pool/left_hello.c none/P1259; rows none
  1,100 2,100 3,100 4,100 P1259,100

So it is in the other languages: with a module, a package's module, PyCharm's first file, a unit and a class.
Needs: python3 fpc javac

  $ hand_in right.c others/amy/a.c others/bob/a.c others/cy/a.c; sed '/^main()/d' right.py > others/amy/b.py
  $ printf 'from . import b\nCOIN = "o"\n' > others/amy/c.py; echo 'print("Hi, PyCharm")' > others/amy/main.py
  $ echo "unit coins; interface const coin = 'o'; implementation end." > others/bob/coins.pas
  $ echo "class Coins { char coin = 'o'; }" > others/cy/Coins.java; rows others
  amy,100 bob,100 cy,100

With no attempt, the row has the mark of the likeliest source. That may be a scrap which passes.

  $ mkdir -p lost/amy lost/bob lost/cy; cp pool/left_empty.c pool/left_hello.c lost/amy; cp pool/left_hello.c lost/bob; cp pool/left_hello.c lost/cy
  $ sed s/main/mian/ right.c > lost/bob/z.c; cp right.c lost/cy/tempCodeRunnerFile.c; mark lost | sed 's/: .*(the mark is that of/:/; s/;.*//'
  amy: "left_hello.c"
  bob: "z.c"
  cy: "tempCodeRunnerFile.c"
  1 of 3 programs pass

A source that could not be tested may earn points, so it is an attempt.

  $ hand_in pool/below5.c unknown/amy/a.c unknown/bob.c; : > unknown/amy/b.pas; FPC=missing rows unknown
  amy, amy/a,25 amy/b, bob,25

In a contest, the problem's files are a sign. The other problems' sources are leftovers.

  $ opens() { echo "freopen(\"$1.in\", \"r\", stdin); freopen(\"$1.out\", \"w\", stdout);"; }
  $ mkdir -p files/amy files/bob; at_start "$(opens chess)" | tee files/bob/chess.c > files/amy/chess.c
  $ prints "$(opens sum) return 3;" > files/amy/sum.c; prints "$(opens tree) oops" > files/amy/tree.c
  $ prints "$(opens chess) puts(\"later\");" > files/bob/b.c; rows --input chess.in --output chess.out files
  amy,100 bob, bob/chess,100 bob/b,0

A leftover beside a source does not thin out its inputs.

  $ mkdir -p wide/amy wide/bob; cp pool/left_module.c wide/amy
  $ sed 's/^int main(void) {/& int c; if (scanf("%d", \&c) != 1 || c == 107) return 1; rewind(stdin);/' "$BUILD/submissions/p5918.c" > wide/amy/a.c
  $ stress -j p5918 --from 99 --to 1200 --no-sanitize wide | head -n 1
  amy: n = 107 fails: ...

An archive is an attempt, unless a folder of its name lies beside it, or it is the only one in a folder that has an
attempt. Then the row names it, and so does the report.

  $ hand_in pool/below5.c zips/amy/a.c zips/bob/a.c zips/cy/a.c zips/ed/week/a.c; hand_in pool/left_hello.c zips/di/a.c; mkdir zips/flo
  $ hand_in pool/packed.zip zips/amy/fixed.zip zips/bob.tar.gz zips/cy/b.zip zips/di/b.zip zips/ed/week.rar zips/flo.zip; echo more > zips/cy/c.zip
  $ mark --keep named zips | sed 's/n = 5 fails.*return 0/fails/'; tail -n 1 named/amy/report.txt
  amy: fails (the mark is that of "a.c"; not opened, since it seems to be unpacked already: "fixed.zip")
  bob: fails (the mark is that of "a.c"; not opened, since it seems to be unpacked already: "bob.tar.gz")
  cy: several attempts: 3 have rows below, and the best is cy/a
  cy/a: fails
  cy/b: unpack "b.zip", and mark again
  cy/c: unpack "c.zip", and mark again
  di: unpack "b.zip", and mark again (not counted as an attempt: "a.c")
  ed: fails (the mark is that of "week/a.c"; not opened, since it seems to be unpacked already: "week.rar")
  flo: nothing was handed in
  flo.zip: unpack "flo.zip", and mark again
  0 of 9 programs pass
  note: the mark is that of "a.c"; not opened, since it seems to be unpacked already: "fixed.zip"\x0d (literal)

A student's mark and row do not depend on having classmates.

  $ mkdir -p alone/amy/lib; echo '#define SIZE 256' > alone/amy/lib/size.h; : > alone/amy/notes.txt; cp pool/left_hello.c alone/amy
  $ at_top '#include "lib/size.h"' > alone/amy/main.c; rows alone; mkdir alone/bob; rows alone
  amy,100
  amy,100 bob,0

Her marks do not even if her folder is taken for a class, since it holds several attempts.

  $ rmdir alone/bob; cp pool/below5.c pool/below6.c alone/amy; rows alone
  below5,25 below6,50 left_hello,0 lib, main,100 notes,
  ! coinshift-stress: note: the class is in "alone/amy"

A folder is a student's even if it holds only files that are named like our reports, or is one that was handed back.

  $ mkdir -p like/amy like/bob/chess; for name in input output answer; do touch like/amy/$name.txt like/bob/chess/$name.txt; done
  $ cp -R named/amy like/cy; cp -R named like/reports; rows like
  amy, bob, cy,
  ! coinshift-stress: note: "like/reports" was passed over, as no student's work

A README is no student, but may be all that one has handed in.

  $ hand_in right.c readme/amy/README.txt readme/bob/a.c readme/bob/README.md; mark readme | head -n 2 | cut -c 1-44
  amy: there is no source, only "README.txt";...
  bob: ok (the mark is that of "a.c")

A file that has only a suffix for its name is a source.

  $ hand_in right.c bare/amy/.c bare/.c; rows bare
  .c,100 amy,100

A name in GBK is shown as the Chinese that it is, beside names in UTF-8.
Needs: iconv

  $ gbk() { echo "$1" | iconv -f UTF-8 -t GBK; }
  $ hand_in right.c 一班/王五.c; hand_in pool/apple.c "一班/$(gbk 李四)/$(gbk 棋子).c"; : > "一班/$(gbk 李四/改好的).txt"; mark --keep 报告 一班 right.c | head -n 1; ls 报告
  一班/李四: compile error: 棋子.c:41:...not tested: "改好的.txt")...
  李四

A source finds a header with such a name.
Needs: iconv

  $ mkdir -p header/amy; : > "header/amy/$(gbk 棋子).h"; at_top "#include \"$(gbk 棋子).h\"" > header/amy/a.c; rows header
  amy,100

A row names a hundred files of one kind, and counts the rest.

  $ hand_in right.c pictures/amy/a.c; (cd pictures/amy; seq -f %03g.png 102 | xargs touch); mark pictures | head -n 1
  amy: ok (the mark is that of "a.c"; also there, and not tested: "001.png" ... "100.png" and 2 more)

A folder with more than a thousand sources, or nested too deeply, is refused at once and stops nobody else.

  $ mkdir -p absurd/amy; (cd absurd/amy; seq -f %g.c 1001 | xargs touch); hand_in right.c absurd/bob.c "absurd/cy/$(seq -s / 32)/a.c"
  $ mark --csv absurd.csv absurd
    -  amy: it holds more than 1000 sources, and none was tested; if it is a class, give it as the folder to mark
  100  bob: ok
    -  cy: its folders are nested more than 32 deep, and nothing in it was tested
  1 of 3 programs pass
  [2]

A folder that cannot be read is an attempt too. Root is first made to obey permissions.

  $ . "$ROOT/tests/support/as_anyone.sh"; hand_in right.c closed/amy/a.c closed/bob.c; mkdir -m 0 closed/amy/new
  $ as_anyone coinshift-stress -j p1259 --to 4 --no-sanitize closed 2> /dev/null | head -n 3; chmod 700 closed/amy/new
  amy: several attempts: 2 have rows below, and the best is amy/a
  amy/a: ok
  amy/new: cannot open "closed/amy/new": Permission denied
