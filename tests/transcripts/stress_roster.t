# A class's table hides nobody

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { stress -j p1259 --to 7 --no-sanitize "$@"; }
  $ hand_in() { for file; do mkdir -p "$(dirname "$file")"; : > "$file"; done; }
  $ rows() { mark "$@" | sed '$d; s/: .*//' | xargs; }

Each folder that is an operand is a class. With several, a row says which. An empty one stops nobody.

  $ hand_in rooms/1/amy/a.c rooms/1/bob.c rooms/2/amy/a.c; mkdir rooms/3
  $ rows rooms/1 rooms/2/ rooms/3 right.c
  rooms/1/amy rooms/1/bob rooms/2/amy rooms/3 right.c

A wrapper is not a student. The report says where it looked, and what it left outside.

  $ hand_in zip/README.md zip/__MACOSX/._a.c zip/week/answers/amy/a.c zip/week/answers/bob/a.c; mkdir zip/week/answers/cy
  $ rows zip
  amy bob cy
  ! coinshift-stress: note: "zip/README.md" was passed over, as no student's work
  ! coinshift-stress: note: the class is in "zip/week/answers"

It costs nobody a row: not those who have the same mark, not one whose file lies outside it, and not one
whose work is still packed.

  $ hand_in alike/class/amy.c alike/class/bob.c alike/cy.docx waits/amy/a.c waits/amy/b.c waits/bob.zip
  $ for folder in alike waits; do rows $folder 2> /dev/null; done
  cy amy bob
  amy bob

The zip that a whole class came in is no student.

  $ hand_in whole/class.zip whole/class/amy/a.c whole/class/bob/a.c; rows whole 2> /dev/null
  amy bob

A lone folder with just one attempt is one student's. Its row names the rest.

  $ mkdir -p few/class/amy few/class/bob; cp right.c few/class/amy/a.c; mark few
  class: ok (the mark is that of "amy/a.c"; also there, and not tested: "bob")
  1 of 1 programs pass

An archive counts until it has been unpacked, though its folder is there.

  $ hand_in late/amy.zip late/amy/a.c late/bob.zip; mkdir late/bob; rows late
  amy bob bob.zip

A class is no wrapper if it has one student with one source, or an absent student too.

  $ hand_in one/amy/chess/a.c two/amy/a.c two/amy/b.c; mkdir two/bob; rows one; rows two
  amy
  amy bob

A folder with CMake's or venv's files is a student if it has a source of its own. Any other source that
is left out is named.

  $ hand_in tools/amy/CMakeCache.txt tools/amy/src/a.c tools/cy/pyvenv.cfg tools/cy/src/a.c tools/cy/lib/pip.c
  $ hand_in tools/venv/pyvenv.cfg tools/venv/lib/pip.c tools/.di/a.c tools/.git/HEAD
  $ mark tools | cut -c 1-18
  amy: compile error
  cy: compile error:
  0 of 2 programs pa
  ! coinshift-stress: note: "tools/.di" was passed over, as no student's work
  ! coinshift-stress: note: "tools/venv" was passed over, as no student's work

No depth of a program's own folders harms the class, and they are all removed.

  $ printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' '#include <sys/stat.h>' '#include <unistd.h>' \
  >     'int main(void) {' \
  >     '    for (int i = 5000; i > 0; i--) if (mkdir("d", 0700) || chdir("d")) return 1;' \
  >     '    return !fopen("a.c", "w"); }' > nests.c
  $ mark --to 4 --csv nests.csv nests.c right.c | cut -c 1-12; ls -A tmp; wc -l < nests.csv
    0  nests.c
  100  right.c
  1 of 2 progr
  3

Seeded trees of attempts, copies, archives and leftovers hold all four points of the rule for rows. No report has a
line of another source.

  $ . "$ROOT/tests/stress/pool.sh"
  $ for file in pool/*.c; do rm -f alone.csv; mark --csv alone.csv $file > /dev/null; sed '1d; s,pool/,,' alone.csv; done | cut -d , -f 1-4 > marks
  $ echo 'packed.zip,unknown file,,' >> marks; cut -d , -f 2- marks | sort -u | wc -l
  7
  $ flaws() { awk -f "$ROOT/tests/stress/four_points.awk" marks "$@"; }
  $ for seed in $(seq "$([ "$EXHAUSTIVE" ] && echo 30 || echo 2)"); do
  >     sh "$ROOT/tests/stress/random_class.sh" $seed pool seed-$seed 14 > $seed.files
  >     mark --csv $seed.csv --keep kept-$seed seed-$seed > /dev/null 2>&1; flaws $seed.csv $seed.files
  >     for word in apple banana; do
  >         [ "$(grep -l $word kept-$seed/*/report.txt | wc -l)" = "$(grep -c $word $seed.csv)" ] || echo "$word is in a report too many"
  >     done
  > done
  $ for words in 'several attempts' 'identical to it' 'not counted' unpacked; do cat 1.csv 2.csv | grep -c -m 1 "$words"; done | xargs
  1 1 1 1
  $ sed '0,/,crash,/s//,ok,/' 1.csv > forged.csv; flaws forged.csv 1.files | head -n 1
  s... has the wrong mark
  $ grep -v 'several attempts' 1.csv > forged.csv; flaws forged.csv 1.files | grep -c -m 1 'not below'
  1
