# Right programs pass, in the styles that students write

tests/stress/right/ has the programs. CATALOGUE_CC and CATALOGUE_CXX may name other compilers, as
`make test-compilers` does. The program that calls tmpfile needs a /tmp, which only a view can give it.
Needs: gcc g++

  $ . "$ROOT/tests/stress/classroom.sh"; export CC="${CATALOGUE_CC:-gcc}" CXX="${CATALOGUE_CXX:-g++}"
  $ cp -R "$ROOT/tests/stress/right" .; unshare --map-root-user --mount true 2> /dev/null || cp right.c right/tmpfile_draft.c
  $ failures() { coinshift-stress -j p1259 "$@" 2>&1 | without_note | grep -v ': ok'; }

Those in C and C++ pass on every input, with the whole confinement and all the checks that can run.

  $ failures right/*.c right/*.cpp
  31 of 31 programs pass

So do those in the other languages. Java is slow to start, so it gets the first inputs and the last.
Needs: python3 fpc javac
Only if: [ -z "$CATALOGUE_CC" ]

  $ failures right/*.py right/*.pas; failures --to 9 right/*.java; failures --from 99 --to 100 right/*.java
  15 of 15 programs pass
  6 of 6 programs pass
  6 of 6 programs pass
