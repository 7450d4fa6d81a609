# Files that cannot be read or written

A failed read exits with 3, and names the file. A long name keeps its end.

  $ coinshift --input missing
  ! coinshift: cannot open "missing": No such file or directory
  [3]
  $ coinshift --input 棋
  ! coinshift: cannot open "棋": No such file or directory
  [3]
  $ coinshift --input $(printf %0100d 7)
  ! coinshift: cannot open "...00000000000000000000000000000000000000000000000000000000000000000000000000000007": No such file or directory (literal)
  [3]
  $ coinshift --input .
  ! coinshift: cannot read the input: Is a directory
  [3]

A failed write exits with 3 too, at once, however long the answer would be.

  $ coinshift --output missing/file 4
  ! coinshift: cannot open "missing/file": No such file or directory
  [3]
  $ coinshift 4 >&-
  ! coinshift: cannot write the output: Bad file descriptor
  [3]
  $ coinshift 1000000000000 >&-
  ! coinshift: cannot write the output: Bad file descriptor
  [3]
  $ coinshift -f explain 1000000 >&-
  ! coinshift: cannot write the output: Bad file descriptor
  [3]
  $ coinshift --help >&-
  ! coinshift: cannot write the output: Bad file descriptor
  [3]

So does a full disk, on systems that have a device to play one.
Only if: test -e /dev/full

  $ coinshift 4 > /dev/full 2> complaint
  [3]
  $ coinshift --output /dev/full 4 2> complaint
  [3]

A reader that has seen enough is no error, even where SIGPIPE is ignored.

  $ (trap '' PIPE; coinshift 1000000000000 | head -n 1)
  1000000000001

A refused run leaves the output file as it was, or does not create it.

  $ echo 4 4 > in; coinshift --input in --output out
  $ echo 5 x | coinshift --output out
  ! coinshift: expected n, a whole number from 1 to 1000000000000, but found "x"
  [2]
  $ coinshift --output out 5 2
  ! coinshift: fjoi has no solution for n = 2; it has one for n = 1 and n >= 3
  [1]
  $ cat out
  5
  1 4 8 6 9
  5
  1 4 8 6 9
  $ coinshift --output new 0
  ! coinshift: expected n, a whole number from 1 to 1000000000000, but found "0"
  [2]
  $ test -e new
  [1]
  $ yes 4 2>/dev/null | coinshift --output out
  ! coinshift: more than 10000000 values of n are too many to hold
  [2]

The output never replaces the input, under any name.

  $ ln -s in link
  $ for call in '--input in --output in' '--input in --output link' '--output in'; do
  >     coinshift $call < in; echo $? $(cat in)
  > done
  2 4 4
  2 4 4
  2 4 4
  ! coinshift: "in" holds the input or the sample, so the answer may not replace it; give --output another name
  ! coinshift: "link" holds the input or the sample, ...
  ! coinshift: "in" holds the input or the sample, ...
  $ cat in | coinshift --output in; cat in
  4 4
  ! coinshift: "in" holds the input or the sample, ...
  $ echo 4 | coinshift --output in; echo 4 | coinshift --output in; head -n 1 in
  5

A file named "-" is the standard stream.

  $ echo 4 | coinshift --input - --output -
  5
  1 4 8 6 9

--output is refused if its path is another spelling of the sample's.

  $ mkdir copies; coinshift -j p1259 7 > sample
  $ for path in sample ./sample "$PWD/sample" copies/../sample; do
  >     coinshift --like sample --output "$path" 5 2>&1
  > done | uniq
  coinshift: "sample" is to be read, so nothing may be written to it
  $ ln -s sample soft; ln sample hard; for name in soft hard; do coinshift --like sample --output $name 5; done
  ! coinshift: "soft" holds the input or the sample, so the answer may not replace it; give --output another name
  ! coinshift: "hard" holds the input or the sample, ...
  [2]
  $ cat sample | coinshift --like - --output soft 5
  ! coinshift: "soft" holds the input or the sample, ...
  [2]
  $ coinshift -j p1259 7 | cmp - sample
  $ echo other > copies/sample; coinshift --like sample --output copies/sample 5
