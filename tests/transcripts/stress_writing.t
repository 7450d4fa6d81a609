# A source changes nothing outside its own folder

Needs: gcc landlock
Only if: (landlock || unshare --map-root-user --mount true) > /dev/null 2>&1

  $ . "$ROOT/tests/stress/classroom.sh"
  $ mark() { $launcher coinshift-stress -j p1259 --to 4 --no-sanitize "$@" 2>&1 | grep -v '^longest'; }
  $ mkdir own; echo mine > own/notes; echo mine > own/plans

A source can write in its own folder and to /dev/null. Neither it nor its children can create, change or
remove anything else, even where the user's library path lets them read.

  $ at_start "chdir(\"$PWD/own\"); fopen(\"notes\", \"w\"); fopen(\"new\", \"w\"); remove(\"plans\");
  >     if (!fopen(\"notes\", \"r\") || system(\"(echo >> notes; mkdir more; mv plans old) 2> /dev/null; true\")) return 1;" |
  >     sed 's/chdir/if (!fopen("scrap", "w") || !fopen("\/dev\/stdout", "a") || !fopen("\/dev\/null", "w")) return 1; &/' > strays.c
  $ LD_LIBRARY_PATH=$PWD/own stress -j p1259 --to 4 strays.c; grep -r . own | sort; ls own | wc -l
  ok: all 1 values of n from 4 to 4 pass
  own/notes:mine
  own/plans:mine
  2

So it is where even an empty program runs only if reading is left free. The note says why.

  $ echo 'int zero;' | gcc -shared -fPIC -x c -o libzero.so -
  $ CFLAGS="-Wl,--no-as-needed,-rpath,$PWD -L. -lzero" mark strays.c; grep -r . own | sort; ls own | wc -l
  note: the programs are not confined in what they read: they can read your files; under the confinement, ...zero...
  ok: all 1 values of n from 4 to 4 pass
  own/notes:mine
  own/plans:mine
  2

The trusted source is confined too, when the student is a command.

  $ LD_LIBRARY_PATH=$PWD/own stress -j p1259 --to 4 --against strays.c -- coinshift -j p1259; ls own | xargs
  ok: all 1 values of n from 4 to 4 pass
  notes plans

A link in the place of the answer is no answer, and a confined program cannot even make one.

  $ coinshift -j p1259 4 > own/answer; at_start "int symlink(const char *, const char *); return -symlink(\"$PWD/own/answer\", \"a.out\");" > links.c
  $ mark --output a.out links.c | head -n 1; mark --output a.out -- ln -s "$PWD/own/answer" a.out | head -n 1; rm own/answer
  n = 4 fails: crash: exit status 1 (there was no output)
  n = 4 fails: the program wrote no file named a.out

A command is the user's own, and stays free.

  $ stress -j p5918 --to 3 -- ./mine 3 'echo > free' > /dev/null; ls free
  free

Where the system cannot confine a program, it is marked all the same. A note says so before it runs, for a single
source too.

  $ mkdir class; cp right.c class/amy.c; cp right.c class/bo.c; launcher='landlock --nothing'; mark class
  note: the programs are not confined: they can read, change and delete your files
  amy: ok
  bo: ok
  2 of 2 programs pass
  $ at_start "if (system(\"grep -q confined $PWD/note\")) return 1;" > looks.c
  $ $launcher coinshift-stress -j p1259 --to 4 --no-sanitize looks.c 2> note
  ok: all 1 values of n from 4 to 4 pass

Even there, a run cannot change the mode, owner, times or length of a file. All but the last seem to succeed, since
a copy of the program's own files asks for them too.

  $ state() { stat -c '%a %U %Y %s' own/notes; }; touch -d 2001-01-01 own/notes; state > before
  $ printf '#include <%s.h>\n' stdio fcntl unistd utime sys/stat sys/xattr > changes.c
  $ echo "int main(void) { const char *path = \"$PWD/own/notes\"; int file = open(path, O_RDONLY);
  >     printf(\"%d \", chmod(path, 0) + fchmod(file, 0) + fchmodat(AT_FDCWD, path, 0, 0) + chown(path, 1, -1) + utime(path, 0) +
  >         futimens(file, 0) + setxattr(path, \"user.a\", \"\", 0, 0));
  >     printf(\"%d\", truncate(path, 0) + open(path, O_TRUNC) + open(path, O_TRUNC | 3)); }" >> changes.c
  $ mark --keep kept changes.c > /dev/null; cat kept/output.txt; echo; state | cmp - before
  0 -3

The table of system calls has the numbers that the kernel's headers give them. Those that this computer's headers do
not know yet have one number everywhere.
Only if: test -f "$ROOT/src/tools/system/posix/calls.c" && echo '#include <asm/unistd_32.h>' | gcc -E - > /dev/null 2>&1

  $ numbers() { echo "#include <$1>" | gcc -E -dM - | sed -n 's/^#define __NR\(3264\)*_\([a-z0-9_]*\) \([0-9]*\)$/\2 \3/p' | sed "s/^/$2 /"; }
  $ { numbers asm/unistd_64.h 3; numbers asm/unistd_32.h 4; numbers asm-generic/unistd.h 6; } > known
  $ grep '^    {"' "$ROOT/src/tools/system/posix/calls.c" | tr -d '{}",' > table; wc -l < table
  38
  $ awk 'NR == FNR { known[$1, $2] = $3; next } $3 > 450 && $3 == $4 && $4 == $6 && !((3, $1) in known) { next }
  >     { for (i = 3; i <= 6; i++) if (i != 5 && $i != ((i, $1) in known ? known[i, $1] : "NONE")) print $1, i }' known table
