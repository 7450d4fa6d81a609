# A verdict is the same whether or not coinshift-stress was watching

These tests read /proc, so they need Linux, which is known by its having setpriv.
Needs: gcc setpriv

  $ . "$ROOT/tests/stress/classroom.sh"
  $ await() { for try in $(seq 400); do eval "$1" && return; sleep 0.05; done; echo "never: $1"; }

These programs suspend the tool, and it is woken when they have ended. A sleeper is late all the same,
and a program that was quick is not. They copy their answer from a file, since a coinshift with
sanitizers takes so long to start that a sleeper would count as working.

  $ coinshift 3 > answer
  $ unwatched() {
  >     action=$1; shift; rm -f pid
  >     coinshift-stress -j p5918 --to 3 "$@" -- ./mine 3 "[ -e pid ] || { echo \$\$ > pid; kill -STOP \$PPID; }; $action; exec cat answer" > report 2> /dev/null &
  >     await '[ -s pid ] && grep -q "^State:.Z" /proc/$(cat pid)/status'; du -sm tmp | cut -f 1 > megabytes
  >     sleep 0.4; kill -CONT $!; wait $!; head -n 1 report
  > }
  $ unwatched 'sleep 0.6' --timeout 0.1
  n = 3 fails: time-out: ...
  $ unwatched : --timeout 0.1
  ok: all 1 values of n from 3 to 3 pass

So is one that sleeps and then works a little, and one whose end is never seen, however often it is run.

  $ echo '#include <time.h>
  > int main(void) { while (clock() < CLOCKS_PER_SEC / 10) {} }' > works.c; gcc -o works works.c
  $ unwatched 'sleep 0.6; ./works' --timeout 0.2
  n = 3 fails: time-out: ...
  $ coinshift-stress -j p5918 --to 3 --timeout 0.2 -- ./mine 3 'kill -STOP $PPID; setsid -f sh -c "sleep 0.7; kill -CONT $PPID"
  >     sleep 0.5; exec cat answer' > report &
  $ wait $!; head -n 1 report
  n = 3 fails: time-out: ...

A flood is bounded, and fails even if it ends by itself.

  $ unwatched 'yes | head -c 300000000; exit 0' --timeout 0; [ "$(cat megabytes)" -lt 140 ]
  n = 3 fails: output limit: ...

A program that is never woken or never rests is ended, even if the tool has been killed.

  $ orphan() {
  >     rm -f pid; sh -c 'coinshift-stress "$@"; :' sh -j p5918 --timeout "$1" -- ./mine 3 "echo \$\$ > pid; kill -KILL \$PPID; $2" 2> /dev/null
  >     cp pid "$3"
  > }
  $ orphan 0.01 'exec sleep 30' sleeper; orphan 0.99 'i=0; while [ $i -lt 99999999 ]; do i=$((i + 1)); done' worker
  $ gone() { ! grep -q '^State:.[RS]' "/proc/$(cat "$1")/status" 2> /dev/null; }
  $ for try in $(seq 120); do gone sleeper && gone worker && echo both && break; sleep 0.1; done; rm -r tmp/*
  both

An interruption ends the programs of every worker, and leaves nothing behind.

  $ mkdir class; { echo '#include <unistd.h>'; at_start 'fclose(fopen("begun", "w")); sleep(60);'; } | tee class/a.c class/b.c > class/c.c
  $ begun() { [ "$(find tmp -name begun | wc -l)" = "$1" ]; }
  $ coinshift-stress -j p1259 --timeout 99 --jobs 3 --no-sanitize --csv marks.csv class &
  $ await 'begun 3'; cat /proc/$!/task/*/children > programs; kill $!; wait $!; echo "status $?"
  status 130
  $ for id in $(cat programs); do [ -e /proc/$id ] || echo gone; done | xargs; ls -A tmp; test -e marks.csv
  gone gone gone
  [1]

Output that is blocked stops neither the watch nor a signal. The first student's line finds the pipe full,
and the others' endless prints are stopped and cleared away meanwhile.

  $ mkdir stalled stalled/a; : > stalled/c.c; at_end 'for (;;) puts("and on and on and on and on and on and on");' > stalled/b.c
  $ mkfifo pager; exec 7<> pager; head -c 65536 /dev/zero >&7
  $ coinshift-stress -j p1259 --to 4 --jobs 2 --no-sanitize --keep kept stalled > pager 7>&- &
  $ await '[ -e .coinshift-1/new/b/report.txt ]'; grep -c 'output limit' .coinshift-1/new/b/report.txt
  1
  $ kill $!; await '[ -z "$(ls tmp)" ]'; exec 7>&-; wait $!; echo "status $?"
  status 130

A run that is tried again has nothing of ours beside it. The first student is late only while the second,
who marks its presence with a lock on a file that both can read, is running.

  $ mkdir pair; : > lock
  $ locking() { printf '#include <fcntl.h>\n#include <sys/file.h>\n#include <unistd.h>\n'; at_start "int lock = open(\"$PWD/lock\", O_RDONLY); $1"; }
  $ locking 'usleep(250000); if (flock(lock, LOCK_EX | LOCK_NB)) sleep(9);' > pair/a.c
  $ locking 'flock(lock, LOCK_EX); usleep(400000);' > pair/b.c
  $ LD_LIBRARY_PATH=$PWD/lock stress -j p1259 --to 6 --jobs 2 --timeout 0.4 --no-sanitize pair 2> /dev/null
  a: ok
  b: ok
  2 of 2 programs pass
