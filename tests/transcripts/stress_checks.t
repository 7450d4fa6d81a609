# A pass means that the checks finished

`checked` puts code into the build with checks alone.
Needs: gcc g++

  $ . "$ROOT/tests/stress/classroom.sh"; . "$ROOT/tests/stress/catalogue.sh"
  $ checked() { at_end "$(printf '\n#ifndef __OPTIMIZE__\n%s\n#endif' "$1")"; }
  $ first() { stress -j p1259 --to 5 "$@" | head -n 1; }

No slip hides a bug, or fails a right program. slow/stress_catalogue.t tries every pair.

  $ write_catalogue few 'none|short|unended' 'none|all'; marks_of_bugs few
  none,ok,100,
  short,crash,62,9
  unended,crash,0,4
  $ grep -c 'none-all: ok  warning: for n = 4' bugs.txt; grep -c 'index 256 is outside' bugs.txt
  1
  2

Nor does one without the sanitizers' libraries.

  $ printf '#!/bin/sh\ncase $* in *" -fsanitize"*) exit 1 ;; esac\nexec g++ "$@"\n' > bare; chmod +x bare
  $ write_catalogue bare-few 'none|short' all; CXX=./bare marks_of_bugs bare-few 2> /dev/null; grep -c 'index 256 is outside' bugs.txt
  none,ok,100,
  short,crash,62,9
  1

What a program itself writes on stderr is no finding.

  $ write_catalogue noisy none noise; first noisy/*.cpp 2> /dev/null
  ok: all 2 values of n from 4 to 5 pass

A division that does crash the judged program is still named.

  $ at_end 'fflush(stdout); gap = 100 / (n - 4);' | sed 's/^static int gap/volatile int gap/' > divides.c; first divides.c
  n = 4 fails: crash: a division by zero, at divides.c:41 (the output was right)

A division by zero fails even if its result is never used, with the lighter checks too, and in Pascal.
Needs: fpc

  $ at_end 'int unused = 100 / (n - 5);' > unused.c; first unused.c; cp unused.c unused.cpp; CXX=./bare first unused.cpp 2> /dev/null
  n = 5 fails: crash: a division by zero, at unused.c:41 (the output was right)
  n = 5 fails: crash: a division by zero, at unused.cpp:41 (the output was right)
  $ sed 's/^end\.$/; i := 100 div (n - 5);\nend./' right.pas > unused.pas; first unused.pas
  n = 5 fails: crash: a division by zero, at unused.pas:29 ...

If the sanitizers cannot live with a program, the lighter checks decide, and the row says so. These programs limit
their own memory, or hand the sanitizers' free what their own malloc gave.
Needs: clang

  $ mkdir own; { echo '#include <sys/resource.h>'
  >     at_start 'struct rlimit most = {1 << 28, 1 << 28}; setrlimit(RLIMIT_AS, &most); char *volatile spare = malloc(1 << 22);'; } > own/limit.c
  $ { echo 'char heap[1 << 22], *top = heap + 4096; void *malloc(unsigned long size) { return (top += (size + 63) / 64 * 64) - (size + 63) / 64 * 64; }'
  >     checked '
  > #ifndef COINSHIFT_LIGHT
  > free(malloc(9));
  > #endif'; } > own/malloc.c
  $ sed 's/board\[256\]/board[13]/' own/limit.c > own/short.c
  $ for compiler in gcc clang; do CC=$compiler stress -j p1259 --to 6 own | cut -c 1-100; done
  limit: ok  note: the sanitizers cannot run this program, so it had only the lighter checks, ...
  malloc: ok  note: the sanitizers cannot run this program, so it had only the lighter checks, ...
  short: n = 6 fails: ...index 14 is outside its array, ...
  2 of 3 programs pass
  limit: ok  note: the sanitizers cannot run this program, so it had only the lighter checks, ...
  malloc: ok  note: the sanitizers cannot run this program, so it had only the lighter checks, ...
  short: n = 6 fails: ...index 14 is outside its array, ...
  2 of 3 programs pass

A pool behind new and delete keeps all the checks.

  $ write_catalogue pool 'none|heap' pool; marks_of_bugs pool; grep -c lighter bugs.txt
  heap,crash,50,8
  none,ok,100,
  0
  [1]

The user's -static does not turn them off.

  $ CXXFLAGS=-static first --from 8 --to 8 pool/heap-pool.cpp; CXX='g++ -static' first --from 8 --to 8 pool/heap-pool.cpp
  n = 8 fails: crash: an access outside an array, ...
  n = 8 fails: crash: an access outside an array, ...

A char is signed, as on a judge, even where the compiler's own is not.

  $ at_start 'volatile char end = EOF; if (end != EOF) return 1;' | tee sign.cpp > sign.c
  $ CC='gcc -funsigned-char' CXX='g++ -funsigned-char' stress -j p1259 --to 4 sign.c sign.cpp | tail -n 1
  2 of 2 programs pass

A checked run that dies for no known cause fails, in its own words.

  $ checked 'fputs("the moon is full\n", stderr); abort();' > aborts.c; first aborts.c
  n = 4 fails: crash: the build with checks ends abnormally: the program aborts (the moon is full), at aborts.c:43 (the output was right)
  $ checked 'void *volatile p = malloc(9); free(p); free(p);' > twice.c; first twice.c
  n = 4 fails: crash: memory is given up twice, at twice.c:43 (the output was right)
  $ checked 'void _exit(int); _exit(7);' > leaves.c; first leaves.c
  n = 4 fails: crash: the build with checks ends abnormally: exit status 7 (the output was right)

A main that returns nothing has come to its end all the same.

  $ checked 'return 7;' > returns.c; first returns.c
  ok: all 2 values of n from 4 to 5 pass

The checks' own stack and memory fail nobody, and nor do checks that cannot run even an empty program. The row says
that they did not finish, whether it passes or not.

  $ mkdir excused; checked 'void deep(void); deep();' | sed '$a void deep(void) { volatile char big[1 << 29]; big[0] = 0; }' > excused/amy.c
  $ checked 'char *volatile p = malloc(1ULL << 50);' > excused/bob.c; sed 's/^    return 0;/if (n > 4) puts("oops");/' excused/amy.c > excused/cy.c
  $ stress -j p1259 --to 5 excused
  amy: ok  note: the checks for hidden errors were too slow or could not run on 2 of the 2 inputs
  bob: ok  note: the sanitizers cannot run this program, so it had only the lighter checks, ...
  cy: n = 5 fails: ...  note: the checks for hidden errors were too slow or could not run on 1 of the 2 inputs
  2 of 3 programs pass
  [1]
  $ echo '#include <stdlib.h>
  > __attribute__((constructor)) static void refuse(void) { abort(); }' > refuses.h
  $ printf '#!/bin/sh\ncase $* in *-fsanitize*) set -- "$@" -include refuses.h ;; esac\nexec gcc "$@"\n' > broken; chmod +x broken
  $ CC=./broken CFLAGS=-Irefuses.h first right.c
  ok: all 2 values of n from 4 to 5 pass
  ! note: the checks for hidden errors were too slow or could not run on 2 of the 2 inputs

So it does if they cannot be compiled.

  $ at_top '#ifdef _GLIBCXX_ASSERTIONS' '#error' '#endif' > uncheckable.c; first uncheckable.c 2>&1 | grep 'not compile'
  note: the build with checks did not compile, so hidden errors were not looked for

A loop's counter that has no value fails, though the judged program is right by luck.

  $ write_catalogue luck unset none; stress -j p1259 luck/*.cpp | head -n 2
  n = 4 fails: crash: it is right only by luck, and wrong once variables with no value are not zero (the output was right)
  Line 45 may use j before it has been given a value.

With no such warning from the compiler, the wrong answer earns a warning.

  $ checked 'puts("other");' > differs.c; first differs.c
  ok: all 2 values of n from 4 to 5 pass
  ! warning: for n = 4, the build with checks gives a wrong answer; the output is right here, but may not be on a judge

Where the linker cannot wrap main, the compiler fills the locals.
Only if: echo | g++ -ftrivial-auto-var-init=pattern -fsyntax-only -x c++ - 2> /dev/null

  $ printf '#!/bin/sh\ncase $* in *--wrap*) exit 1 ;; esac\nexec g++ "$@"\n' > apple; chmod +x apple
  $ CXX=./apple first few/unended-none.cpp
  n = 4 fails: crash: an access outside an array, ...

The assertions of GCC 9 and 10 are known in their own words.

  $ checked 'fputs("Assertion __builtin_expect(__n < this->size(), true) failed.\n", stderr); abort();' > nine.c; first nine.c
  n = 4 fails: crash: an index outside a vector or string, ...

A header in a spelling that only Windows takes is given its right one.

  $ at_top '#include <bits\stdc++.h>' > backslash.cpp; stress -j p1259 backslash.cpp
  compile error: a judge has no bits\stdc++.h
  Write bits/stdc++.h: a judge on Linux tells capital letters from small ones, and takes only / between folders.
  [1]

Under a small hard limit on the stack, a bad address that the checks can name is the program's own.

  $ at_start 'sscanf("1", "%d", gap + 8);' > ampersand.c; at_start 'volatile char big[50000000]; big[0] = 0;' > deep.c
  $ (ulimit -s 8192; first ampersand.c; first deep.c)
  n = 4 fails: crash: an access to a bad address, at ampersand.c:30 (there was no output)
  ! coinshift-stress: the shell's own limit (ulimit -s) may have stopped it; lift that, and test again

A crash is kept from a dump that is piped, which only a limit of 1 does.
Only if: [ "$(ulimit -H -c)" != 0 ]

  $ { echo '#include <sys/resource.h>'; at_start 'struct rlimit core; getrlimit(RLIMIT_CORE, &core); if (core.rlim_cur != 1) return 1;'; } > core.c
  $ first --no-sanitize core.c
  ok: all 2 values of n from 4 to 5 pass

Python that fills a scratch file meets the output limit.
Needs: python3

  $ printf 'with open("scratch", "w") as file:\n    while True: file.write("x" * 9999999)\n' > fills.py; first --timeout 20 fills.py
  n = 4 fails: output limit: ...

A classmate who fills the temporary disk costs nobody else a mark. The disk is this test's own.
Needs: python3 unshare
Only if: unshare -r -m mount -t tmpfs none /tmp 2> /dev/null

  $ mkdir full; { echo 'import time; time.sleep(0.05)'; cat right.py; } > full/bob.py
  $ at_top '#include <unistd.h>' | sed 's/^    solve(n);/static char bytes[1 << 20]; FILE *f = fopen("f", "w"); while (fwrite(bytes, 1, 1 << 20, f)) {} usleep(300000); fclose(f);/' > full/amy.c
  $ at_end 'static char bytes[1 << 20]; for (;;) fwrite(bytes, 1, 1 << 20, stderr);' > full/cy.c
  $ unshare -r -m sh -c 'mount -t tmpfs -o size=100m none tmp && coinshift-stress -j p1259 --to 9 --jobs 3 --no-sanitize --csv full.csv full' > /dev/null || :
  $ sed 1,2d full.csv | cut -d , -f 1-3
  bob,ok,100
  cy,output limit,0
