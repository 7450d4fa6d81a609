# A mark depends on the source alone

Needs: gcc

  $ . "$ROOT/tests/stress/classroom.sh"
  $ columns() { sed 1d "$1" | cut -d , -f 1-4; rm "$1"; }

The checks are given the smallest dozen n and the largest four. Once they find an error they are given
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

For ybt 1327, a trusted program that fails beyond the known tests costs nobody a mark.

  $ at_end 'return n > 20;' > trusted.c; stress -j ybt1327 --no-sanitize --against trusted.c right.c
  ok: all 6 values of n from 4 to 9 pass

A program is charged for its own work. This one works for a fifth of its limit, and is kept waiting for
longer than the whole of it, as on a busy computer.

  $ { printf '#include <time.h>\n#include <unistd.h>\n'; at_end 'while (clock() < CLOCKS_PER_SEC / 5) {} usleep(1200000);'; } > held_up.c
  $ stress -j p1259 --to 4 --timeout 1 --no-sanitize held_up.c
  ok: all 1 values of n from 4 to 4 pass
  $ at_end 'for (;;) {}' > spins.c; stress -j p1259 --timeout 0.2 --no-sanitize spins.c | head -n 1
  n = 4 fails: time-out: still running after 0.2 s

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

An endless allocation is stopped soon after the limit, in a command and in its children too.

  $ at_end 'for (;;) *(volatile char *)malloc(999) = 1;' > endless.c; gcc -o endless endless.c
  $ used() { sed -n 's/.*memory limit: it used \([0-9]*\) MB.*/\1/p'; }
  $ [ "$(stress -j p1259 --memory 50 --timeout 20 endless.c | used)" -lt 400 ]
  $ [ "$(stress -j p1259 --memory 50 --timeout 20 -- sh -c './endless; true' | used)" -lt 400 ]

Our own trouble gives no score: a bad flag, a compiler that cannot compile, or too few descriptors.

  $ mark() { stress -j p1259 --to 4 --no-sanitize "$@"; }
  $ CFLAGS=-fnonsense mark --csv marks.csv right.c; columns marks.csv
  right.c,not tested,,
  ! coinshift-stress: ...gcc cannot compile even an empty program: ...-fnonsense...
  $ printf '#!/bin/sh\nexit 103\n' > py; chmod +x py; PYTHON=./py mark right.py
  ! coinshift-stress: ...py cannot compile even an empty program: exit status 103
  [2]
  $ for most in 5 6 7 8 9; do (ulimit -n $most; exec coinshift-stress -j p1259 --to 4 --no-sanitize right.c); echo $?; done 2>&1 | grep -x 1
  [1]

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
  $ as_anyone() { if [ "$(id -u)" = 0 ]; then setpriv --bounding-set -all --inh-caps -all "$@"; else "$@"; fi; }
  $ as_anyone coinshift-stress -j p1259 --csv marks.csv closed; chmod 700 closed/amy
    -  amy: cannot open "closed/amy": Permission denied
  0 of 1 programs pass
