# Transcripts

A transcript is a test that could have been typed into a terminal. This one explains the format.
`make test TESTS=README.t` runs it, and `TESTS=some/folder/other.t` runs one from anywhere.

A paragraph says what the examples below it show. Together they are one cmocka test, which is named
by the paragraph's first sentence. An example is indented by two spaces. It has a command after `$`,
the command's further lines after `>`, and then all that it prints.

  $ coinshift --judge p5918 4
  5
  1 4 8 6 9
  $ for n in 3 4; do
  >     coinshift --judge p5918 $n | head -n 1
  > done
  4
  5

Lines of stderr come after `!`, and the exit status comes last unless it is 0. Where nothing is
shown, nothing may be printed. The order between the two streams is not tested.

  $ echo result; echo complaint >&2; (exit 3)
  result
  ! complaint
  [3]

Three dots stand for any text within a line. Alone on a line, they stand for any number of lines,
or for none.

  $ coinshift --judge p1259 4; echo 'one long complaint' >&2
  oooo...--
  ...
  --o*o*o*o*
  ! one ... complaint
  ! ...

An empty line counts when more output follows it. A last line with no newline is marked.

  $ printf 'one\n\nthree'
  one

  three (no newline)

A line marked as literal has no wildcard, and may spell any byte in hexadecimal. That is the way to
show a control character, a space at the end, a line that looks like notation, or a last empty line.

  $ printf 'wait...\nDOS\r\nspace \n$ 5\n\n'
  wait... (literal)
  DOS\x0d (literal)
  space\x20 (literal)
  \x24 5 (literal)
  (literal)

All the commands of a file go to one `sh`, which starts in an empty folder. So files, variables,
functions and `cd` last to the end of the file. Put `exit`, `set -e`, `ulimit` and whatever else
should not last inside parentheses. Standard input is empty.

  $ judge=p1259
  $ last_row() { coinshift --judge $judge "$1" | tail -n 1; }
  $ last_row 4 > row
  $ cat row
  --o*o*o*o*

The built programs are on the PATH, and the locale is C. ROOT is the source tree, and BUILD is the
build folder. EXHAUSTIVE is set by `make test-all`, which has time for longer sweeps.

  $ test -f "$ROOT/Makefile" && test -f "$BUILD/libcoinshift.a"
  $ if [ "$EXHAUSTIVE" ]; then last=100; else last=10; fi
  $ for n in $(seq 4 $last); do last_row $n; done | cut -c 1-4 | uniq
  --o*

A test is skipped if it needs a program that is missing. With SKIP_NO_TEST set, as in CI, it fails
instead. Above the file's first command, such a line holds for the whole file.
Needs: awk sed

  $ echo 4 | sed s/4/5/ | awk '{ print $1 + 1 }'
  6

A test that cannot apply to every build or kernel has a command that tells. If that fails, the test counts as
skipped, in CI too. This line too may hold for the whole file.
Only if: test -d /tmp

  $ ls -d /tmp
  /tmp

When an example fails, the runner prints its place and what really happened, ready to paste. The
test's folder is kept in build/results/.

The `console` blocks of README.md and src/manual/*.md are run too, after
tests/support/before_pages.t. They show both streams as one, and no exit status.
