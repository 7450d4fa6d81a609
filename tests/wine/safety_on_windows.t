# On Windows, nothing is lost and nothing is left behind

`lingers` adds to the file `beat` until there is a file `go`, or for a minute. `linger` starts the tool on it,
and waits for the first beat.

  $ . "$ROOT/tests/stress/classroom.sh"
  $ quick() { stress --lang en --timeout 20 -j p1259 --to 4 --no-sanitize "$@"; }
  $ build() { name=$1; shift; printf '%s\n' '#include <process.h>' '#include <stdio.h>' '#include <windows.h>' "$@" > $name.c
  >     x86_64-w64-mingw32-gcc -o $name.exe $name.c; }
  $ build lingers 'int main(void) { FILE *beat = fopen("beat", "w");' \
  >     'for (int i = 0; i < 1200 && !fopen("go", "r"); i++) fputc(1, beat), fflush(beat), Sleep(50); }'
  $ linger() {
  >     rm -f beat go; coinshift-stress --lang en -j p1259 --to 4 --timeout 99 -- lingers > /dev/null 2>&1 &
  >     for try in $(seq 600); do [ -s beat ] || sleep 0.1; done; folder=$(find "$DRIVE" -type d -name 'coinshift-0*')
  > }
  $ has_stopped() { sleep 1; : > beat; sleep 1; [ ! -s beat ]; }

The temporary folder is the user's alone. A read-only file in it is removed, and a link is not followed.

  $ mkdir linked; : > linked/notes; linger; stat -c %A "$folder" | cut -c 8-
  ---
  $ mkdir "$folder/inner"; : > "$folder/inner/fixed"; chmod 444 "$folder/inner/fixed"; ln -s "$PWD/linked" "$folder/inner"
  $ : > go; wait $!; ls linked; test -e "$folder/inner/fixed"
  notes
  [1]
  $ rm -rf "$folder"

Ctrl-C ends the program, and leaves no temporary folder.

  $ linger; kill -INT $!; wait $!; echo "status $?"; has_stopped && [ ! -e "$folder" ]
  status 130

The program ends even if the tool is killed.

  $ linger; kill -KILL $!; wait $! 2> /dev/null; has_stopped; echo $?; rm -r "$folder"
  0

A child's memory counts.

  $ build parent 'int main(int count, char **words) { static volatile char big[99 << 20];' \
  >     'if (count == 1) return _spawnl(_P_WAIT, words[0], "child", "child", NULL);' \
  >     'for (int i = 0; i < 99 << 20; i += 4096) big[i] = 1; Sleep(3000); }'
  $ quick --memory 50 -- parent | head -n 1
  n = 4 fails: memory limit: ...

A compiler's two streams share a file, and neither overwrites the other.

  $ build talks 'int main(int count, char **words) { for (int i = 1; i < count; i++) if (strstr(words[i], "Empty") && !strcmp(words[i - 1], "-o")) return !CopyFileA(words[0], words[i], 0); else if (strstr(words[i], "submitted.c") && !strstr(words[i], "Empty")) {' \
  >     'puts("submitted.c:1:1: error: said on stdout"), fflush(stdout); return fputs("and then at some length on stderr\n", stderr), 1; } return 0; }'
  $ CC=./talks quick right.c | head -n 1
  compile error: right.c:1:1: error: said on stdout

A variable that we set for a compiler takes the place of the user's, whatever the case of its letters.

  $ build counts 'int main(void) { FILE *seen = fopen("seen", "w");' \
  >     'for (char **at = environ; *at; at++) if (!strnicmp(*at, "LANGUAGE=", 9)) fputs(*at, seen); return 1; }'
  $ Language=zh CC='./counts here' quick right.c > /dev/null 2>&1; echo $(cat seen)
  LANGUAGE=C

An earlier table is kept, and so is a file that has the name of the new one's draft.

  $ mkdir -p class/amy; cp "$ROOT/tests/data/marks-2.0.0.csv" marks.csv; echo mine | tee marks-1.csv > .coinshift-1
  $ quick --csv marks.csv class > /dev/null 2>&1; cmp marks-2.csv "$ROOT/tests/data/marks-2.0.0.csv"; cat marks-1.csv .coinshift-1
  mine
  mine
