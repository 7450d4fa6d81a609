# The limits of coinshift-stress

The programs come from a shared file. `./mine FROM ACTION` answers rightly, but from n = FROM on it does ACTION first.

  $ . "$ROOT/tests/stress/classroom.sh"

A run has a limit of time.

  $ stress -j p5918 --timeout 0.2 -- ./mine 3 'sleep 9' | head -n 1
  n = 3 fails: time-out: still running after 0.2 s (--timeout changes that)
  $ for seconds in 0 inf infinity 9.5; do stress -j p5918 --to 3 --timeout $seconds coinshift; done | uniq
  ok: all 1 values of n from 3 to 3 pass

A sleep of just the limit does not race the clock, and the clock is not halved towards.

  $ stress -j p5918 --to 4 --timeout 0.2 -- ./mine 3 'sleep 0.2'
  ok: all 2 values of n from 3 to 4 pass
  $ stress -j p5918 --from 100 --timeout 0.2 -- ./mine 105 'sleep 9' | head -n 1
  n = 129 fails: time-out: ...

A program that gets too slow is told how its time grew.
Needs: cc

  $ { echo '#include <time.h>'; at_end 'while (clock() < (n - 3) * (n - 3) * (n - 3) * (CLOCKS_PER_SEC / 50)) {}'; } > grows.c
  $ stress -j p1259 --timeout 0.4 --no-sanitize grows.c | sed '$d'
  n = 6 fails: time-out: still running after 0.4 s (--timeout changes that)
  Its time grew from 2... ms at n = 4 to 16... ms at n = 5.

A time-out that may be due to other work is tried again. This program is slow only the first time.

  $ stress -j p5918 --to 3 --timeout 1 -- ./mine 3 'mkdir once 2>/dev/null && sleep 9'
  ok: all 1 values of n from 3 to 3 pass

A program that leaves a child behind passes, and the child is ended. So it is on a time-out and on
an interruption. A child that survived would write to descriptor 9.

  $ leave_child() {
  >     sh -c 'export tool=$$; exec "$@"' sh coinshift-stress -j p5918 --to 3 \
  >         --timeout "$1" -- ./mine 3 "{ sleep 8; echo survived >&9; } & $2" 9>&1 > report 2> /dev/null
  >     echo "status $?"; head -n 1 report; ls -A tmp
  > }
  $ leave_child 7 : | cat
  status 0
  ok: all 1 values of n from 3 to 3 pass
  $ leave_child 0.2 'trap "" TERM; sleep 9' | cat
  status 1
  n = 3 fails: time-out: still running after 0.2 s (--timeout changes that)
  $ for signal in INT TERM HUP; do leave_child 7 "kill -$signal \$tool; sleep 9"; done | cat
  status 130
  status 130
  status 130

Under nohup, a closed terminal does not end the run.

  $ (trap '' HUP; leave_child 7 'kill -HUP $tool; sleep 0.1') | cat
  status 0
  ok: all 1 values of n from 3 to 3 pass

A reader that has had enough ends the run, and leaves nothing behind. The second student is not begun.

  $ mkdir class; : > class/amy.c; : > class/bo.c
  $ { while [ ! -e closed ]; do sleep 0.05; done; stress -j p1259 --jobs 1 --keep begun class; } | { exec <&-; : > closed; }
  $ ls -A tmp; ls begun
  amy

Endless output is stopped. Each of these floods would end by itself, should the limit ever be lost.

  $ flood='yes | head -c 100000000'
  $ stress -j p5918 --timeout 0 -- ./mine 3 "$flood; sleep 9; exit" | head -n 1
  n = 3 fails: output limit: the program kept printing, and was stopped; line 1: ...
  $ stress -j p5918 --timeout 0 --output a.out -- ./mine 3 "$flood >a.out; sleep 9; exit" | head -n 1
  n = 3 fails: output limit: the program kept printing, and was stopped; line 1: ...
  $ stress -j p5918 --timeout 0.5 -- ./mine 3 'yes | head -c 99999; sleep 9' | head -n 1
  n = 3 fails: output limit: the program kept printing, and was stopped; line 1: ...

So is a flood beside a right answer: on stderr, on an unused stdout, or into a scratch file.

  $ flood='trap "" XFSZ; head -c 200000000 /dev/zero'
  $ stress -j p5918 --timeout 0 -- ./mine 3 "coinshift \$n; $flood >&2; exit 0" | head -n 1
  n = 3 fails: output limit: the program kept printing, and was stopped
  $ stress -j p5918 --timeout 0 --output a.out -- ./mine 3 "coinshift \$n > a.out; $flood; exit 0" | head -n 1
  n = 3 fails: output limit: the program kept printing, and was stopped
  $ stress -j p5918 --timeout 0 -- ./mine 3 'coinshift $n; exec head -c 200000000 /dev/zero > scratch' | head -n 1; rm scratch
  n = 3 fails: output limit: the program kept printing, and was stopped

A right answer of 49 MB is not endless, and nor are 40 MB in a scratch file or on stderr.

  $ stress -j p1259 --from 3500 --to 3500 --timeout 0 -- coinshift --variant classic
  ok: all 1 values of n from 3500 to 3500 pass
  $ stress -j p5918 --to 3 --timeout 0 -- ./mine 3 'head -c 40000000 /dev/zero > scratch || exit; cat scratch >&2'
  ok: all 1 values of n from 3 to 3 pass
  ! warning: for n = 3 it writes to stderr, ...
  $ rm scratch

A disk that takes no more is not the program's fault.

  $ (ulimit -f 0; coinshift-stress -j p5918 coinshift 2>&1; echo "status $?") | cat
  coinshift-stress: cannot write "...": ...
  status 2

Nor is one that fills while the program runs. This one stands in for that, by taking the name of the file
with which the tool tries the disk.

  $ stress -j p5918 -- ./mine 3 'cd tmp/*/*/ && mkdir 1.room; exit'
  ! coinshift-stress: cannot write "...": ...
  [2]

Nor is a limit that the user's shell has set.

  $ under() { (ulimit $1; shift; coinshift-stress "$@" 2>&1; echo "status $?") | without_note; }
  $ under '-f 8' -j p1259 --from 99 -- coinshift -j p1259
  coinshift-stress: the shell's own limit (ulimit -f) may have stopped it; lift that, and test again
  status 2
  $ under '-t 1' -j p1259 --timeout 9 -- sh -c 'while :; do :; done'
  coinshift-stress: the shell's own limit (ulimit -t) ...
  status 2
  $ under '-s 8192' -j p1259 --no-sanitize "$(at_start 'volatile char big[50000000]; big[0] = 0;' > deep.c; echo deep.c)"
  coinshift-stress: the shell's own limit (ulimit -s) ...
  status 2

The same goes for a compiler, even if an empty program would still be within the limit.
Needs: cc

  $ printf '#!/bin/sh\ncase $* in *Empty*) exec cc "$@" ;; esac\necho "cc: fatal error: $WORDS"; exit 1\n' > limited; chmod +x limited
  $ (export CC=./limited WORDS='File size limit exceeded'; under '-f 9999' -j p1259 right.c)
  coinshift-stress: the shell's own limit (ulimit -f) ...
  status 2
  $ (export CC=./limited WORDS='CPU time limit exceeded'; under '-t 99' -j p1259 right.c)
  coinshift-stress: the shell's own limit (ulimit -t) ...
  status 2

Memory that is used counts, and memory that is only reserved does not.
Needs: cc

  $ at_end 'static volatile char big[900 << 20]; for (int i = 0; i < n * 20 << 20; i += 4096) big[i] = 1;' > greedy.c
  $ stress -j p1259 --memory 110 --no-sanitize greedy.c
  n = 6 fails: memory limit: it used 1... MB, and 110 MB is allowed (--memory changes that)
  repeat it with: coinshift-stress --judge p1259 --memory 110 --no-sanitize --from 6 --to 6 greedy.c
  [1]
  $ stress -j p1259 --from 13 --no-sanitize --timeout 0 greedy.c | head -n 1
  n = 13 fails: memory limit: it used 2... MB, and 256 MB is allowed (--memory changes that)

BZOJ 4139 gives 10 s and 128 MB.
Needs: cc

  $ stress -j bzoj4139 --from 7 --no-sanitize greedy.c | grep -o 'and [0-9]* MB'
  and 128 MB
  $ stress -j bzoj4139 --to 3 -- ./mine 3 'sleep 2.5'
  ok: all 1 values of n from 3 to 3 pass

The limit of memory is the judge's, where that is known.
Needs: cc

  $ stress -j ybt1327 --no-sanitize greedy.c | head -n 1
  n = 4 fails: memory limit: it used ... MB, and 64 MB is allowed (--memory changes that)
  $ at_start 'static volatile char big[600 << 20]; for (int i = 0; i < 600 << 20; i += 4096) big[i] = 1; return 1;' > greedier.c
  $ for judge in cses2427 abc361d; do stress -j $judge --no-sanitize --timeout 0 greedier.c | grep -o 'and [0-9]* MB'; done
  and 512 MB
  [1]

A program may start dozens of threads, and reserve 3 GB that it does not touch.
Needs: cc

  $ { printf '#include <pthread.h>\nvoid *idle(void *p) { return p; }\n'
  >   at_start 'pthread_t t; void *volatile p = malloc(3u << 30); for (int i = 0; i < 48; i++) if (!p || pthread_create(&t, 0, idle, 0)) return 1;'; } > roomy.c
  $ CFLAGS=-pthread stress -j p1259 --to 4 --no-sanitize roomy.c
  ok: all 1 values of n from 4 to 4 pass

A pass that is over the judge's own limits gets a warning.
Needs: cc

  $ coinshift-stress -j ybt1327 --label '' --memory 256 --to 4 --no-sanitize greedy.c
  ok: all 1 values of n from 4 to 4 pass
  ! ...
  ! longest time ... ms, most memory 8... MB
  ! warning: that is more than the 64 MB that ybt1327 allows
  $ { echo '#include <time.h>'; at_end 'while (clock() < 1.05 * CLOCKS_PER_SEC) {}'; } > slow.c
  $ coinshift-stress -j p1259 --to 4 --timeout 20 --no-sanitize slow.c
  ok: all 1 values of n from 4 to 4 pass
  ! ...
  ! longest time 1... ms, most memory ... MB
  ! warning: that is longer than the 1 s that p1259 allows

The slowness of the build with checks fails no program.
Needs: cc

  $ { echo '#include <unistd.h>'; at_end '
  > #ifndef __OPTIMIZE__
  > sleep(1);
  > #endif'; } > slow_checks.c
  $ stress -j p1259 --from 5 --to 5 --timeout 0.5 slow_checks.c
  ok: all 1 values of n from 5 to 5 pass

Compiling has a limit of memory.
Needs: gcc

  $ at_top '#include "/dev/zero"' > endless.c
  $ CC=gcc stress -j p1259 endless.c | head -n 1
  compile error: the compiler needed more than 1024 MB of memory
