# The runner fails when it should

`try` runs the transcript on its standard input, and prints the runner's complaints and status.

  $ try() {
  >     cat > "${1:-a.t}"
  >     transcript "${1:-a.t}" > log 2> complaints
  >     status=$?
  >     sed '/^\[  [A-Z ]* \]/,$d' complaints
  >     return $status
  > }
  $ printf '  $ echo a\n  a\n' | try

A wrong line fails, and what happened is shown with its place.

  $ printf 'Prose.\n\n  $ echo a\n  > echo b\n  a\n  c\n' | try
  a.t:3: stdout is not as shown. This is what happened:
    $ echo a
    > echo b
    a
    b
  [1]

So does a line too many or too few, and a newline too many or too few.

  $ for shown in '' '  a' '  a\n  b\n  c' '  a\n\n  b' '  a\n  b (no newline)' '  a\n  b\n  (literal)'; do
  >     printf "  \$ echo a; echo b\n$shown\n" | try | head -n 1
  > done | uniq -c
  ...6 a.t:1: stdout is not as shown. This is what happened:
  $ printf '  $ printf a\n  a\n' | try
  a.t:1: stdout is not as shown. This is what happened:
    $ printf a
    a (no newline) (literal)
  [1]

The right text on the wrong stream fails, and so does a complaint that is not shown.

  $ printf '  $ echo a >&2\n  a\n' | try
  a.t:1: stdout is not as shown. This is what happened:
    $ echo a >&2
    ! a
  [1]
  $ printf '  $ echo a\n  ! a\n' | try
  a.t:1: stdout is not as shown. This is what happened:
  ...
  [1]
  $ printf '  $ echo a >&2\n  ...\n' | try
  a.t:1: stderr is not as shown. This is what happened:
  ...
  [1]

A wrong exit status fails.

  $ printf '  $ false\n  $ true\n  [1]\n  $ (exit 2)\n  [1]\n' | try
  a.t:1: the exit status is not as shown. This is what happened:
    $ false
    [1]
  a.t:2: the exit status is not as shown. This is what happened:
    $ true
  a.t:4: the exit status is not as shown. This is what happened:
    $ (exit 2)
    [2]
  [1]

Dots within a line stay within it, dots alone take whole lines, and literal dots are only dots.

  $ for shown in '  a...d' '  ...\n  d' '  a... (literal)\n  cd' '  ab\n  ...\n  ab\n  ...'; do
  >     printf "  \$ echo ab; echo cd\n$shown\n" | try | head -n 1
  > done | uniq -c
  ...4 a.t:1: stdout is not as shown. This is what happened:

What a failure shows passes when it is pasted, whatever the bytes.

  $ cat > odd <<'END'
  > printf '! a\n$ b\n> c\n[1]\n\n...\n棋\377\0\r\n\\x41 \n \n(literal)\nd (no newline)\n\n'
  > printf 'e\n\nf' >&2
  > exit 3
  > END
  $ echo '  $ sh ../odd' | try | sed 1d > pasted
  $ try < pasted
  $ grep -c '' pasted
  17

A command that ends the shell fails.

  $ printf '  $ exit 0\n' | try
  a.t:1: the shell has ended; put "exit" and "set -e" inside ( )
  [1]

A file that would test less than it seems to is refused.

  $ echo 'Only prose.' | try
  a.t:1: the file has no command
  [2]
  $ printf '  $ true\n$ false\n' | try
  a.t:2: an example is indented by two spaces
  [2]
  $ printf '  $ true\nProse.\n  output\n' | try
  a.t:3: this output has no command above it
  [2]
  $ printf '  $ false\n  [1]\n  [0]\n' | try
  a.t:3: the exit status must be the last line of its example
  [2]

A missing program skips its test alone, or the whole file if it is named at the top.

  $ unset SKIP_NO_TEST
  $ printf 'One.\n  $ true\nTwo. More.\nNeeds: sh absent\n  $ false\n## Three\n  $ true\n' > needs
  $ try < needs && grep -e OK -e SKIPPED -e needs log
  [       OK ] One.
  this test needs: absent
  [  SKIPPED ] Two.
  [       OK ] Three
  $ { echo 'Needs: absent'; cat needs; } | try && grep -c SKIPPED log
  3
  $ (export SKIP_NO_TEST=1; try < needs)
  [1]

A test whose condition fails is skipped, even where a missing program would fail it.

  $ printf 'One.\nOnly if: true\n  $ true\nTwo.\nOnly if: false\n  $ false\n' | (export SKIP_NO_TEST=1; try) && grep -e OK -e SKIPPED log
  [       OK ] One.
  [  SKIPPED ] Two.

Above the first command, it holds for the whole file.

  $ printf 'One.\nOnly if: false\n  $ false\nTwo.\n  $ false\n' | try && grep -e OK -e SKIPPED log
  [  SKIPPED ] One.
  [  SKIPPED ] Two.

Signals act as in a terminal, even if the tests were started with some of them ignored.

  $ for signal in HUP INT TERM; do
  >     printf '  $ { sh -c "kill -%s \\$\\$; echo survived"; } 2> /dev/null || :\n' $signal
  > done > signals
  $ (trap '' HUP INT TERM; try < signals)

On a page, only console blocks are run. They show both streams and no status.

  $ printf '```sh\n$ echo a\n```\n```console\n$ echo a; echo b >&2; false\na\nb\n```\n' > page
  $ try a.md < page
  $ sed /^b/d page | try a.md
  a.md:5: stdout is not as shown. This is what happened:
  \x24 echo a; echo b >&2; false (literal)
  a
  b
  [1]

The README has examples to run.

  $ [ "$(grep -c '^\$ ' "$ROOT/README.md")" -ge 9 ]

The last line of `make test` counts the tests, names what to install, and counts a crash as a failure.

  $ mkdir results
  $ printf '  $ true\nA.\nNeeds: absent\n  $ true\n' > skips.t
  $ printf '  $ false\nA.\n  $ false\nB.\n  $ true\n' > fails.t
  $ : > empty.t
  $ summary() {
  >     for test; do
  >         sh "$ROOT/tests/run.sh" . $test > /dev/null
  >     done
  >     sh "$ROOT/tests/summary.sh" results
  > }
  $ summary skips.t
  1 passed, 0 failed, 1 skipped (to run them, install: absent)
  $ summary fails.t empty.t
  FAILED: empty.t
  FAILED: fails.t
  2 passed, 3 failed, 1 skipped (to run them, install: absent)
  [1]
