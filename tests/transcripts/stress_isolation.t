# A source's run is the same wherever it is started, and keeps to itself

Needs: gcc landlock
Only if: (landlock || unshare --map-root-user --mount true) > /dev/null 2>&1

  $ . "$ROOT/tests/stress/classroom.sh"
  $ printed() { rm -rf kept; stress -j p1259 --no-sanitize --keep kept "$@" > /dev/null 2>&1; cat kept/output.txt; }
  $ in_main() { printf '#include <%s.h>\n' stdio stdlib signal unistd fcntl sys/socket netinet/in; printf 'int main(int count, char **words, char **variables) { %s }\n' "$1"; }

It has none of the user's variables or open files.

  $ in_main 'while (*variables) puts(*variables++); printf("%d\n", fcntl(7, F_GETFD));' > curious.c
  $ SECRET=1 printed curious.c 7< right.c | cut -d = -f 1 | xargs
  PATH LANG TMPDIR LD_LIBRARY_PATH ASAN_OPTIONS UBSAN_OPTIONS -1

Nor can it read them in /proc, even if the user is root.

  $ in_main 'char path[99]; sprintf(path, "/proc/%d/environ", getppid()); printf("%d\n", !fopen(path, "r"));' > parents.c; printed parents.c
  1

Its stack is in one place, whatever the current folder, the temporary one and the variables are.

  $ in_main 'printf("%p\n", (void *)&count);' > stack.c; mkdir -p a/rather/long/name/for/a/folder
  $ { printed stack.c; (top=$PWD; cd a/rather/long/name/for/a/folder; export TMPDIR="$PWD" MORE="$PWD"; printed "$top/stack.c"); } | uniq -c
  ... 2 0x...

A Python in a virtual environment has its own packages.
Needs: python3

  $ python3 -m venv --without-pip venv; : > "$(echo venv/lib/*/site-packages)/only_here.py"
  $ { echo 'import only_here'; cat right.py; } > needs.py; PYTHON=venv/bin/python stress -j p1259 --to 4 needs.py
  ok: all 1 values of n from 4 to 4 pass

It cannot reach a listener, which a command can. The listener is this test's own.
Needs: python3

  $ python3 -c 'import os, socket
  > server = socket.create_server(("127.0.0.1", 0)); print(server.getsockname()[1], flush=True); server.settimeout(60); server.accept()' > port &
  $ until [ -s port ]; do sleep 0.05; done
  $ in_main "struct sockaddr_in to = {AF_INET, htons($(cat port)), {htonl(INADDR_LOOPBACK)}};
  >     printf(\"%d %d\\n\", connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to), socket(AF_INET, SOCK_DGRAM, 0) < 0);" > calls.c
  $ gcc -o calls calls.c; printed calls.c; printed -- ./calls; wait $!
  -1 1
  0 0

Nor can it set up io_uring, which makes sockets too. A crash leaves no core file.

  $ in_main 'syscall(425, 0, 0); printf("%m\n"); fflush(stdout); system("ulimit -c");' > rings.c
  $ (ulimit -c "$(ulimit -H -c)"; printed rings.c)
  Permission denied
  0

On a kernel whose Landlock can, it cannot signal another process. That process is this test's own.
Only if: [ "$(landlock || echo 0)" -ge 6 ]

  $ sleep 60 &
  $ in_main "printf(\"%d\\n\", kill($!, 0));" > signals.c; printed signals.c; kill $!
  -1

The trusted source is isolated too, when the student is a command.

  $ in_main 'printf("%d %d\n", !getenv("SECRET"), socket(AF_INET, SOCK_STREAM, 0));' > trusted.c
  $ SECRET=1 printed --against trusted.c -- true; cat kept/answer.txt
  1 -1

Under a limit on addresses the sanitizers cannot start, so the checks of Windows are used. A crash or a failed
compile may be that limit's doing. The tool's own sanitizers could not start either, so this is left out under those.
Only if: ! echo "$LIBRARY_FLAGS" | grep -q address

  $ at_end 'static volatile char few[5]; few[n] = 0; if (n == 5) abort();' > overflows.c
  $ at_start 'char *volatile p = malloc(3u << 30); *p = 0;' > reserves.c
  $ printf '#!/bin/sh\ncase $* in *Empty*) exec g++ "$@" ;; esac\necho "virtual memory exhausted"; exit 1\n' > hungry; chmod +x hungry; : > hungry.cpp
  $ for source in overflows.c reserves.c hungry.cpp; do (ulimit -v 2000000; CXX=./hungry coinshift-stress -j p1259 $source 2>&1) | head -n 1; done
  n = 5 fails: crash: index 5 is outside its array, ...
  coinshift-stress: the shell's own limit (ulimit -v / -d) ...
  coinshift-stress: the shell's own limit (ulimit -v / -d) ...
