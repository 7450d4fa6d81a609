# A mark depends on the source alone

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ columns() { sed 1d "$1" | cut -d , -f 1-4; rm "$1"; }

The checks are given the smallest dozen n and the largest four. Once an input fails they are given
every n, so the first failure and the score are exact, alone and in a class.

  $ mkdir class; at_end 'static volatile char few[30]; few[n] = 0;' | tee class/amy.c class/bo.c > class/cy.c
  $ stress -j p1259 --to 43 class/amy.c | head -n 1
  n = 30 fails: crash: index 30 is outside its array, at amy.c:41 (the output was right)
  $ for jobs in 1 3; do stress -j p1259 --to 43 --jobs $jobs --csv marks.csv class > /dev/null; columns marks.csv; done | sort | uniq -c
  ... 2 amy,crash,65,30
  ... 2 bo,crash,65,30
  ... 2 cy,crash,65,30

A second bug, at a small n, does not hide the inputs that the first one fails.

  $ at_end 'static volatile char few[30]; few[n] = 0; if (n == 5) puts("oops");' > two_bugs.c
  $ stress -j p1259 --to 43 --csv marks.csv two_bugs.c > /dev/null; columns marks.csv
  two_bugs.c,wrong output format,62,5

Making a program fail on more inputs never raises its score. Each seeded program hides an overflow on a
band of n, and then gets further bugs one by one: a wrong line, or an early end that hides the overflow.

  $ for seed in $(seq "$([ "$EXHAUSTIVE" ] && echo 12 || echo 1)"); do
  >     mkdir more-$seed
  >     awk -v seed=$seed 'function below(bound) { seed = seed * 16807 % 2147483647; return seed % bound }
  >         BEGIN { from = 16 + below(6); to = 24 + below(5)
  >             code = "static volatile char few[1]; few[n >= " from " && n <= " to "] = 0;"
  >             for (bug = 1; bug <= 4; bug++) {
  >                 print bug, code
  >                 from = below(2) ? 23 + below(3) : 4 + below(20)
  >                 test = "if (n >= " from " && n <= " from + 4 ")"
  >                 code = (below(2) ? test " return 1;" : test " puts(\"oops\");") code } }' |
  >         while read -r bug code; do at_end "$code" > more-$seed/$bug.c; done
  >     stress -j p1259 --to 27 --csv marks.csv more-$seed > /dev/null
  >     columns marks.csv | awk -F , 'NR > 1 && $3 > before { print "raised" } { before = $3 } END { print NR, before < 100 }'
  > done | uniq
  4 1

An overflow that no probe meets is found once another input fails.

  $ at_end 'static volatile char few[1]; few[n == 17] = 0; if (n > 19) return 1;' > between.c
  $ stress -j p1259 --to 23 between.c | head -n 1
  n = 17 fails: crash: index 1 is outside its array, ...

So it is after a time-out, though the runs before that were slow.

  $ { echo '#include <time.h>'; sed 's/if (n > 19) return 1;/while (n > 19 || clock() < CLOCKS_PER_SEC \/ 100) {}/' between.c; } > hangs.c
  $ stress -j p1259 --to 25 --timeout 0.2 hangs.c | head -n 1
  n = 17 fails: crash: index 1 is outside its array, ...

At most 16 inputs are probed, though this problem has hundreds. The note counts the checked runs.

  $ printf '%s\n' '#include <unistd.h>' 'int main(void) {' '#ifdef __OPTIMIZE__' \
  >     "execl(\"$BUILD/coinshift\", \"coinshift\", \"-j\", \"cses2427\", (char *)0);" \
  >     '#else' 'volatile char big[1 << 29]; big[0] = 0;' '#endif' '}' > probed.c
  $ LD_LIBRARY_PATH=$BUILD/coinshift stress -j cses2427 --to 17 probed.c > /dev/null
  ! note: the checks for hidden errors were too slow or could not run on 16 of the 2... inputs

For P5918 the small n and the spread weigh half each, and a table over a wide range is over its spread.

  $ stress -j p5918 --from 91 --to 99999 --csv marks.csv -- ./mine 96 'exit 1' > /dev/null; columns marks.csv
  mine,crash,25,96
  $ stress -j p5918 --from 91 --to 110 --csv marks.csv -- ./mine 101 'exit 1' > /dev/null; columns marks.csv
  mine,crash,50,101

A sample states no range, so a table needs one, and a failure says what was assumed.

  $ coinshift -j p1259 --label '%d) ' 7 > sample; CC=never-run stress --like sample --csv marks.csv right.c
  ! coinshift-stress: a sample does not state the range of n, on which the marks depend; give --to with the statement's largest n, or --judge if the sample is a judge's
  [2]
  $ assumed() { stress --like sample "$@" | grep assumed; }
  $ assumed -- ./mine 8 'exit 1' '--like sample'
  The sample goes only to n = 7, so n up to 100 was assumed: give --to with the statement's largest n.
  $ assumed -- ./mine 7 'exit 1' '--like sample'; assumed --to 9 -- ./mine 8 'exit 1' '--like sample'
  [1]

For ybt 1327, a trusted program that fails beyond the known tests costs nobody a mark.

  $ at_end 'return n > 20;' > trusted.c; stress -j ybt1327 --no-sanitize --against trusted.c right.c
  ok: all 6 values of n from 4 to 9 pass

A program is charged for its own work. This one works for a fifth of its limit, and is kept waiting for
longer than the whole of it, as on a busy computer.

  $ { printf '#include <time.h>\n#include <unistd.h>\n'; at_end 'while (clock() < CLOCKS_PER_SEC / 5) {} usleep(1200000);'; } > held_up.c
  $ stress -j p1259 --to 4 --timeout 1 --no-sanitize held_up.c
  ok: all 1 values of n from 4 to 4 pass
  $ at_end 'for (;;) {}' > spins.c; stress -j p1259 --timeout 0.2 --no-sanitize spins.c | head -n 1
  n = 4 fails: time-out: still running after 0.2 s (--timeout changes that)

Work that is spread over two processors counts in full.

  $ { printf '#include <sys/wait.h>\n#include <time.h>\n#include <unistd.h>\n'
  >   at_end 'fflush(stdout); int child = fork(); while (clock() < CLOCKS_PER_SEC * 0.35) {} if (child) wait(0);'; } > forks.c
  $ stress -j p1259 --to 4 --timeout 0.5 --no-sanitize forks.c | head -n 1
  n = 4 fails: time-out: ...

The memory is the program's alone, however many students wait behind a slow one.

  $ mkdir large; { echo '#include <unistd.h>'; at_end 'sleep(1);'; } > large/0.c; cp right.c large/last.c
  $ for i in $(seq 300); do mkdir large/$i; done
  $ stress -j p1259 --to 4 --memory 4 --no-sanitize --jobs 2 large | tail -n 2
  last: ok
  2 of 302 programs pass

An allocation that goes on is stopped while it runs, in a command's child too. This one would wait at
100 MB, so only a look at its memory can end it before its time.

  $ { echo '#include <unistd.h>'; at_end 'for (int i = 0; i < 100000; i++) *(volatile char *)malloc(999) = 1; sleep(9); puts("woke");'; } > endless.c
  $ gcc -w -o endless endless.c; stress -j p1259 --memory 50 --timeout 20 --keep stopped -- sh -c './endless; true' 2> /dev/null | head -n 1
  n = 4 fails: memory limit: it used ... MB, and 50 MB is allowed (--memory changes that)
  $ grep woke stopped/output.txt
  [1]

Our own trouble gives no score: a bad flag, a compiler that cannot compile, or too few descriptors.

  $ mark() { stress -j p1259 --to 4 --no-sanitize "$@"; }
  $ CFLAGS=-fnonsense mark --csv marks.csv right.c; columns marks.csv
  right.c,not tested,,
  ! coinshift-stress: ...gcc cannot compile even an empty program: ...-fnonsense...
  $ printf '#!/bin/sh\nexit 103\n' > py; chmod +x py; PYTHON=./py mark right.py
  ! coinshift-stress: ...py cannot compile even an empty program: exit status 103
  [2]
  $ for most in 5 6 7 8 9 99; do (ulimit -n $most; exec coinshift-stress -j p1259 --to 4 --no-sanitize right.c); echo "status $?"; done 2>&1 | grep status | uniq
  status 2
  status 0

A full disk is no compile error, even if an empty program would still fit.

  $ printf '#!/bin/sh\ncase $* in *Empty*) exec gcc "$@" ;; esac\necho "ld: error: No space left on device"; exit 1\n' > cramped
  $ chmod +x cramped; CC=./cramped mark right.c
  ! coinshift-stress: this computer lacked the room to compile: ld: error: No space left on device
  [2]

A compiler that cannot compile is passed over for the next.

  $ mkdir pascal; printf '#!/bin/sh\necho "gcc: error: cannot run cc1"; exit 1\n' > pascal/gcc; chmod +x pascal/gcc
  $ PATH=$PWD/pascal:$PATH mark right.c
  ok: all 1 values of n from 4 to 4 pass

A folder that cannot be read has no score. Root is first made to obey permissions.

  $ mkdir -p closed/amy; chmod 0 closed/amy
  $ . "$ROOT/tests/support/as_anyone.sh"
  $ as_anyone coinshift-stress -j p1259 --csv marks.csv closed; chmod 700 closed/amy
    -  amy: cannot open "closed/amy": Permission denied
  0 of 1 programs pass
