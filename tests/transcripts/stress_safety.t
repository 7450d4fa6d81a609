# coinshift-stress loses none of the teacher's files

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { stress -j p1259 --to 4 --no-sanitize "$@"; }
  $ mkdir class; cp right.c class/amy.c

--csv replaces no file that is not one of our tables, and says so before the run.

  $ cp right.c copy.c; mark --csv copy.c class; cmp right.c copy.c
  ! coinshift-stress: --csv takes the name of the table to write, which must end in .csv, not "copy.c"
  $ echo student,score > gradebook.csv; mark --csv gradebook.csv class; cat gradebook.csv
  student,score
  ! coinshift-stress: "gradebook.csv" is not a table of marks that this tool wrote, so it is left alone; choose another name
  $ mark --csv missing/marks.csv class
  ! coinshift-stress: cannot write "missing/marks.csv": ...
  [2]

A path that leaves no room for the name of the table's draft is refused too.

  $ mark --csv "$(printf './%.0s' $(seq 2043))a.csv" class
  ! coinshift-stress: cannot write ...
  [2]

An earlier table is kept under the first free name, even after a spreadsheet has saved it again.

  $ mark --csv marks.csv class > /dev/null; sed -i 's/,/;/g; s/;100;/;95;/' marks.csv; cp marks.csv by_hand
  $ : > marks-1.csv; mark --csv marks.csv class > /dev/null
  ! coinshift-stress: note: the earlier table is now "marks-2.csv", ...
  $ cmp marks-2.csv by_hand; echo marks*
  marks-1.csv marks-2.csv marks.csv

So is a table of 2.0.0, whose bytes these are. The new one takes its mode.

  $ cp "$ROOT/tests/data/marks-2.0.0.csv" old.csv; chmod 600 old.csv; mark --csv old.csv class > /dev/null
  ! coinshift-stress: note: the earlier table is now "old-1.csv", ...
  $ cmp old-1.csv "$ROOT/tests/data/marks-2.0.0.csv"; ls -l old.csv | cut -c 1-10
  -rw-------

So is one of 3.0.0, with a verdict that there no longer is.

  $ cp "$ROOT/tests/data/marks-3.0.0.csv" three.csv; mark --csv three.csv class > /dev/null 2>&1
  $ cmp three-1.csv "$ROOT/tests/data/marks-3.0.0.csv"; grep -c ',several sources,' three-1.csv
  2

So is one of 4.0.0, in which a student with several attempts has no row without a slash.

  $ cp "$ROOT/tests/data/marks-4.0.0.csv" four.csv; mark --csv four.csv class > /dev/null 2>&1
  $ cmp four-1.csv "$ROOT/tests/data/marks-4.0.0.csv"; grep -c '^amy,ok,100,' four.csv
  1

Runs that finish together lose no table, and not the teacher's notes.

  $ mkdir -p absent/1; cp old-1.csv notes; echo 'my notes' >> notes
  $ for race in $(seq "$([ "$EXHAUSTIVE" ] && echo 300 || echo 40)"); do
  >     mkdir race; cp notes race/t.csv
  >     for run in 1 2 3 4; do coinshift-stress -j p1259 --csv race/t.csv absent > /dev/null 2>&1 & done; wait
  >     echo "$(cat race/* | grep -c verdict) tables, $(cat race/* | grep -c 'my notes') with notes:" $(ls race); rm -r race
  > done | sort -u
  5 tables, 1 with notes: t-1.csv t-2.csv t-3.csv t-4.csv t.csv

An earlier table stays where it is if the run is cut short, or if the new one cannot be written whole.

  $ cp marks.csv earlier; mark --csv marks.csv -- sh -c 'kill $PPID; sleep 9'
  [130]
  $ for i in $(seq 2 99); do mkdir absent/$i; done
  $ (ulimit -f 1; coinshift-stress -j p1259 --csv marks.csv absent 2>&1) | tail -n 1
  coinshift-stress: cannot write "marks.csv": ...
  $ cmp marks.csv earlier; echo marks*
  marks-1.csv marks-2.csv marks.csv

Marking again gives the newest reports the plain name, and keeps the earlier ones whole, with their mode. So it
does when everybody has come to pass.

  $ echo 'int main(' > class/bo.c; again() { mark --keep reports/ class > /dev/null; ls -d reports* reports*/*/* | xargs; }
  $ again; chmod 750 reports; mv class/bo.c class/cy.c; again; rm class/cy.c; again
  reports reports/bo/report.txt
  reports reports-1 reports-1/bo/report.txt reports/cy/report.txt
  reports reports-1 reports-1/bo/report.txt reports-2 reports-2/cy/report.txt
  ! coinshift-stress: note: the earlier reports are now in "reports-1"
  ! coinshift-stress: note: the earlier reports are now in "reports-2"
  $ ls -ld reports* | cut -c 1-10 | uniq; ls -A | grep coinshift
  drwxr-x---
  [1]

A lone report is known for ours by its words, and a table may lie among the reports.

  $ echo 'int main(' > broken.c; mkdir inside
  $ for run in 1 2; do mark --keep inside --csv inside/t.csv broken.c > /dev/null 2>&1; done; echo inside*/*
  inside-1/report.txt inside-1/t.csv inside/report.txt inside/t.csv
  $ mkdir diary; printf '\357\273\277my report' > diary/report.txt; mark --keep diary broken.c; echo diary*/*
  diary/report.txt
  ! coinshift-stress: "diary" is neither empty nor a folder of reports that this tool wrote, ...

An empty folder is filled where it is, since it may be the current one.

  $ mkdir here; (cd here; mark --keep . ../broken.c > /dev/null 2>&1; ls -A)
  report.txt

Runs at once lose no report, for one program too, whether the folder is new, empty or ours.

  $ for race in $(seq "$([ "$EXHAUSTIVE" ] && echo 100 || echo 6)"); do for start in new empty ours; do
  >     mkdir race; [ $start = new ] || mkdir race/k; [ $start != ours ] || cp here/report.txt race/k
  >     for n in 4 5 6; do coinshift-stress -j p1259 --from $n --keep race/k false > /dev/null 2>&1 & done; wait
  >     echo $start $(sort race/*/input.txt) $(find race -type f | wc -l) $(ls -A race); rm -r race
  > done; done | sort -u
  empty 4 5 6 12 k k-1 k-2
  new 4 5 6 12 k k-1 k-2
  ours 4 5 6 13 k k-1 k-2 k-3

Earlier reports stay where they are if the run is cut short.

  $ mark --keep here -- sh -c 'kill $PPID; sleep 9'; echo here*/*
  here/report.txt

What a program leaves is removed before its next run, whatever its modes, and a link there is not followed. Root is first made
to obey permissions.

  $ . "$ROOT/tests/support/as_anyone.sh"
  $ mkdir -m 755 linked; : > linked/notes
  $ as_anyone coinshift-stress -j p5918 --to 4 --output a.out -- ./mine 3 "exec > a.out; mkdir -p d/e/f; ln -s '$PWD/linked' d
  >     chmod 0 d/e d; [ \$n = 3 ] || [ ! -e ../1 ] || exit 1" 2> /dev/null
  ok: all 2 values of n from 3 to 4 pass
  $ ls -A tmp; ls -ld linked | cut -c 1-10; ls linked
  drwxr-xr-x
  notes

A pipe in the place of the answer is never opened, since that would wait for ever.
Needs: timeout

  $ timeout -s KILL 20 coinshift-stress -j p5918 --output a.out -- ./mine 3 'mkfifo a.out; exit' | head -n 1
  n = 3 fails: the program wrote no file named a.out
