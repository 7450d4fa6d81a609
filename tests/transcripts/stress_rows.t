# One row never stands for different marks

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/pool.sh"
  $ mark() { stress -j p1259 --to 7 --no-sanitize "$@"; }
  $ hand_in() { file=$1; shift; for path; do mkdir -p "$(dirname "$path")"; cp "$file" "$path"; done; }
  $ rows() { rm -f rows.csv; mark --csv rows.csv "$@" > /dev/null; sed 1d rows.csv | cut -d , -f 1,3 | xargs; }

A late file beside the class's folder hides nobody. The count, the status and the reports follow the rows.

  $ hand_in right.c term/late.c term/homework/amy.c; hand_in pool/below5.c term/homework/bob.c; hand_in pool/below7.c term/homework/cy/a.c
  $ mark --csv term.csv --keep kept term; cat kept/*/input.txt; ls kept
  100  homework/amy: ok
   25  homework/bob: n = 5 fails: ...
   75  homework/cy: n = 7 fails: ...
  100  late: ok
  2 of 4 programs pass
  5
  7
  homework-bob
  homework-cy
  $ mark term > /dev/null
  [1]

Attempts share a row if they are copies, or lie side by side with one mark. The row says how many they are.

  $ hand_in right.c same/amy/a.c same/amy/old/a.c same/bob/a.c same/cy/one/a.c
  $ hand_in pool/below8.c same/bob/b.c same/cy/two/a.c; mark same
  amy: ok (this row stands for 2 sources with the same mark: "a.c" "old/a.c")
  bob: ok (this row stands for 2 sources with the same mark: "a.c" "b.c")
  cy/one: ok
  cy/two: ok
  4 of 4 programs pass

A mark is a verdict, a score and a first failure. A draft that differs in any of them has its own row.

  $ hand_in pool/below7.c drafts/amy/a.c drafts/bob/a.c; hand_in pool/below6.c drafts/cy/a.c
  $ at_end 'return n == 5;' > drafts/amy/b.c; at_end 'if (n == 7) puts("oops");' > drafts/bob/b.c; at_end 'return n == 6;' > drafts/cy/b.c
  $ rows drafts
  amy/a,75 amy/b,75 bob/a,75 bob/b,75 cy/a,50 cy/b,75

A header or a test beside such drafts has no row.

  $ touch drafts/amy/own.h drafts/amy/1.in; rows drafts | wc -w
  6

A scrap or another problem's program costs no row, and is named. There may be more than ten.

  $ hand_in right.c contest/amy/chess/chess.c; hand_in pool/scrap.c contest/amy/notes.c
  $ for i in $(seq 13); do hand_in pool/other.c contest/amy/the-other-problem-of-number-$i/a.c; done
  $ hand_in pool/below6.c contest/bob/chess.c; : > contest/bob/未命名1.c; mark contest
  amy: ok (the mark is that of "chess/chess.c"; taken for no attempt at this problem: "notes.c" "the-other-problem-of-number-1/a.c" ... and 2 more)
  bob: n = 6 fails: ... (the mark is that of "chess.c"; taken for no attempt at this problem: "未命名1.c")
  1 of 2 programs pass
  [1]

In doubt a source is an attempt: if it misspells main, says the same to every input, prints cells in other
symbols, has a coin in its text, has the problem's name, prints only the moves or their count, or lacks only main.

  $ prints() { printf '#include <stdio.h>\nint main(void) { int n; scanf("%%d", &n); %s }\n' "$1"; }
  $ for student in $(seq 9); do hand_in right.c doubt/$student/a.c; done
  $ sed s/main/mian/ right.c > doubt/1/b.c; prints 'puts("no");' > doubt/2/b.c; prints 'for (int i = 0; i < 2 * n; i++) printf("%d ", i / n);' > doubt/3/b.c
  $ prints "printf(\"%d\", n + '*');" > doubt/4/b.c; cp pool/other.c doubt/5/P1259.c; prints 'printf("%d", 2 * n - 3);' > doubt/6/b.c
  $ prints 'printf("%d,%d-->9,10", n, n + 1);' > doubt/7/b.c; prints 'for (int i = 0; i < 2 * n - 3; i++) printf("%d ", i);' > doubt/8/b.c
  $ echo "char coin = 'o';" > doubt/9/b.c; rows doubt | grep -o ',0' | wc -l
  9

A program that sorts is not, though it prints a run of zeros when it is given only n.

  $ hand_in right.c sorts/amy/a.c sorts/bob.c; prints 'for (int k = 0; n--; printf("%d ", k)) scanf("%d", &k);' > sorts/amy/b.c; rows sorts
  amy,100 bob,100

In Python a scrap is what does nothing.
Needs: python3

  $ hand_in right.py python/amy/a.py python/bob/a.py; echo 'def twice(k): return 2 * k' > python/amy/b.py
  $ sed '/^main()/d' right.py > python/bob/b.py; rows python
  amy,100 bob/a,100 bob/b,0

A module that another source uses is a part of that one.
Needs: python3

  $ cp python/bob/b.py python/amy/b.py; echo 'import b; b.main()' > python/amy/a.py; rows python
  amy,100 bob/a,100 bob/b,0

In a contest, a source that opens files of its own name is another problem's, unless it answers this one. Its
author is not told to rename them.

  $ opens() { echo "freopen(\"$1.in\", \"r\", stdin); freopen(\"$1.out\", \"w\", stdout);"; }
  $ mkdir -p files/amy files/bob files/cy; at_start "$(opens chess)" > files/amy/chess.c
  $ prints "$(opens sum) return 3;" | tee files/amy/sum.c > files/bob/sum.c; prints "$(opens tree) oops" > files/amy/tree.c
  $ at_start "$(opens ches)" | sed "s/'\*'/42/" > files/cy/ches.c; mark --input chess.in --output chess.out files
  amy: ok (the mark is that of "chess.c"; taken for no attempt at this problem: "sum.c" "tree.c")
  bob: n = 4 fails: ...  Nothing that it prints is like an answer to this problem, so it seems to be another problem's program.
  cy: n = 4 fails: ...The program opens ches.in, but the problem's file is chess.in.
  1 of 3 programs pass
  [1]

A source that is right for another puzzle is no attempt at this one. One that only has another judge's format
is, unless it has that judge's name.

  $ sed 's/puts(board + 1)/printf("step%2d:%s\\n", step++, board + 1)/; s/int gap;/int gap, step;/' right.c > steps.c
  $ hand_in right.c judges/amy/a.c judges/bob/a.c; hand_in steps.c judges/amy/b.c judges/bob/1327.c
  $ hand_in "$BUILD/submissions/p5918.c" judges/bob/b.c; rows judges
  amy/a,100 amy/b,0 bob,100

A scrap beside a source does not thin out its inputs.

  $ mkdir -p wide/amy wide/bob; cp pool/scrap.c wide/amy
  $ sed 's/^int main(void) {/& int c; if (scanf("%d", \&c) != 1 || c == 107) return 1; rewind(stdin);/' "$BUILD/submissions/p5918.c" > wide/amy/a.c
  $ stress -j p5918 --from 99 --to 1200 --no-sanitize wide | head -n 1
  amy: n = 107 fails: ...

A row that fails names what else might be the work, and so does its report. An archive beside a pass, or among
students, has a row of its own.

  $ hand_in pool/below5.c more/amy/old.c more/cy/di/a.c more/ed/a.c; hand_in right.c more/amy/p1259.txt more/bob/a.c more/amy/old.in
  $ hand_in pool/packed.zip more/amy/fixed.zip more/bob/b.zip more/cy/flo.zip more/ed/a.zip; mark --keep named more
  amy: n = 5 fails: ... (the mark is that of "old.c"; not tested, though it may be the work: "fixed.zip" "p1259.txt")
  bob/a: ok
  bob/b: unpack "b.zip", and mark again
  cy/di: n = 5 fails: ...return 0
  cy/flo: unpack "flo.zip", and mark again
  ed: n = 5 fails: ...it may be the work: "a.zip")
  1 of 6 programs pass
  [1]
  $ tail -n 1 named/amy/report.txt
  note: the mark is that of "old.c"; not tested, though it may be the work: "fixed.zip" "p1259.txt"\x0d (literal)

A pass hides nobody who has no source. Its row names such a file or an empty folder, and several passes do not share
a row beside one. An archive is not taken for unpacked because a source has its name.

  $ hand_in right.c room/late.c room/one/amy.c room/one/bob.c room/one/cy.txt room/two/di/a.c room/two/ed.docx
  $ mkdir room/two/flo; hand_in pool/packed.zip room/late.zip; mark room | cut -c 1-100
  late.c: ok
  late.zip: unpack "late.zip", and mark again
  one/amy: ok
  one/bob: ok
  one/cy: there is no source, only "cy.txt"; ...
  two: ok (the mark is that of "di/a.c"; also there, and not tested: "ed.docx" "flo")
  4 of 6 programs pass

A README is no student, but may be all that one has handed in.

  $ hand_in right.c readme/amy/README.txt readme/bob/a.c readme/bob/README.md; mark readme | head -n 2 | cut -c 1-44
  amy: there is no source, only "README.txt";...
  bob: ok

A file that has only a suffix for its name is a source.

  $ hand_in right.c bare/amy/.c bare/.c; rows bare
  .c,100 amy,100

A name in GBK is shown as the Chinese that it is, beside names in UTF-8.
Needs: iconv

  $ gbk() { echo "$1" | iconv -f UTF-8 -t GBK; }
  $ hand_in right.c 一班/王五.c; hand_in pool/broken.c "一班/$(gbk 李四)/$(gbk 棋子).c"; : > "一班/$(gbk 李四/改好的).txt"; mark --keep 报告 一班 right.c | head -n 1; ls 报告
  一班/李四: compile error: 棋子.c:1:...it may be the work: "改好的.txt")...
  李四

A source finds a header with such a name.
Needs: iconv

  $ mkdir -p header/amy; : > "header/amy/$(gbk 棋子).h"; at_top "#include \"$(gbk 棋子).h\"" > header/amy/a.c; rows header
  amy,100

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
  $ as_anyone coinshift-stress -j p1259 --to 4 --no-sanitize closed | head -n 2; chmod 700 closed/amy/new
  amy/a: ok
  amy/new: cannot open "closed/amy/new": Permission denied
