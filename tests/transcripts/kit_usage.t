# The kit's options, and the folder that it writes to

Bad usage is refused, and nothing is written.

  $ refused() { coinshift-kit "$@" 2>&1; [ $? = 2 ] && [ ! -e new ]; }
  $ refused new
  coinshift-kit: name the problem to start from: --judge p5918, p1259 or ybt1327
  $ refused --label '%d ' new
  coinshift-kit: name the problem to start from: ...
  $ refused -j baggage new
  coinshift-kit: the kit serves only p5918, p1259 and ybt1327, not baggage
  $ refused -j p1259 && refused -j p1259 '' && refused -j p1259 --title my title new
  coinshift-kit: name exactly one folder to write to; put quotes around a value that has a space
  coinshift-kit: name exactly one folder ...
  coinshift-kit: name exactly one folder ...
  $ refused -j p1259 new --to
  coinshift-kit: ...--to... needs a value...
  $ refused -j p1259 --format svg new
  coinshift-kit: ...--format...
  $ refused -j p1259 --for uoj new
  coinshift-kit: there is no package for "uoj"; --for takes one of: luogu hydro hustoj qduoj kattis oj
  $ refused -j p5918 --exact new
  coinshift-kit: --exact is for p1259 and ybt1327; any shortest answer to p5918 is right
  $ refused -j p5918 --label '' new
  coinshift-kit: --label does not apply to ...
  $ refused -j p1259 --label %s new && refused -j p1259 --symbols oo- new
  coinshift-kit: ..."%s"...
  coinshift-kit: ..."oo-"...
  $ refused -j p1259 --input ../a new
  coinshift-kit: the value of --input must be the name of a file, with no folder, not "../a"
  $ refused -j p1259 --input a --output a new
  coinshift-kit: the input and the output must be different files, but both are "a"

A number must be within its bounds.

  $ refused -j p5918 --to 200001 new
  coinshift-kit: the value of --to must be a whole number from 3 to 200000, not "200001"
  $ for bound in --to=1001 --from=3 --to=99999999999999999999; do refused -j p1259 $bound new || echo no; done
  coinshift-kit: the value of --to must be a whole number from 4 to 1000, not "1001"
  coinshift-kit: the value of --from must be a whole number from 4 to 1000, not "3"
  coinshift-kit: the value of --to must be a whole number from 4 to 1000, not "99999999999999999999"
  $ refused -j p1259 --from 200 new
  coinshift-kit: ...no n from 200 to 100...
  $ refused -j p1259 --memory 256MB new
  coinshift-kit: the value of --memory must be a whole number from 1 to 65536, not "256MB"
  $ for time in '' . 0 -1 1s 1,5 0.0005 3600.001 nan 2305843009213693953; do
  >     refused -j p1259 --for oj --time="$time" new || echo no
  > done | sed 's/, not .*//' | uniq -c
  ...10 coinshift-kit: the value of --time must be seconds from 0.001 to 3600, with at most three decimals

Text is refused unless every package can hold it.

  $ refused -j p1259 --title ' ' new && refused -j p1259 --title "$(printf %0129d 0)" new
  coinshift-kit: the title must not be blank, or longer than 128 bytes
  coinshift-kit: the title must not be blank, or longer than 128 bytes
  $ refused -j p1259 --label "$(printf '\265\332')" new
  coinshift-kit: the value of --label must be one line of UTF-8 text, but it is in another encoding, such as GBK
  $ refused -j p1259 --output "$(printf %02000d 0)" new
  coinshift-kit: the value of --output is far too long
  $ for bytes in '\n' '\033' '\177' '\302\205' '\302\237' '\342\200\250' '\357\277\276' '\357\277\277'; do
  >     refused -j p1259 --title "$(printf "a${bytes}b")" new || echo no
  > done | sed 's/.*one line of UTF-8 text, but it has the character \(U+[0-9A-F]*\), .*/\1/' | xargs
  U+000A U+001B U+007F U+0085 U+009F U+2028 U+FFFE U+FFFF
  $ for option in --label --input; do refused -j p1259 $option "$(printf '\357\277\276')" new || echo no; done
  coinshift-kit: the value of --label ... U+FFFE, which a line of XML or YAML cannot hold
  coinshift-kit: the value of --input ... U+FFFE, ...

It speaks Chinese too.

  $ refused --lang zh new
  coinshift-kit: 请用 --judge 指定以哪道题为基础：p5918、p1259 或 ybt1327
  $ refused --lang zh -j p1259 --symbols oo- new
  coinshift-kit: ...互不相同...
  $ LC_ALL= LANG=zh_CN.UTF-8 coinshift-kit --help | sed -n 1p
  示例：
  $ LC_ALL=zh_CN.GBK coinshift-kit --help | sed -n 1p
  Example:
  $ coinshift-kit --version
  coinshift-kit ...

A sample answer can stand for the options.

  $ coinshift -j p1259 --label '第%02d步%%' --symbols 'O*.' --total 7 > sample
  $ coinshift-kit --like sample --to 9 alike > /dev/null 2>&1; cmp sample alike/oj/test/sample-1.out
  $ grep 'define LABEL' alike/solution.c
  #define LABEL "第%02d步%%" /* EDIT: ...
  $ coinshift-kit --label '' --like - --to 9 bare < sample > /dev/null; head -n 1 bare/oj/test/sample-1.out
  OOOOOOO*******..
  $ coinshift --variant tait 7 > sample; refused --like sample new
  coinshift-kit: the sample is of the variant tait in the format ...
  $ coinshift --variant classic --format moves 7 > sample; refused --like sample new
  coinshift-kit: the sample is of the variant classic in the format moves...
  $ coinshift -j p1259 --label "$(printf '\265\332%%d')" 7 > sample; refused --like sample new
  coinshift-kit: the label in the sample must be one line of UTF-8 text, ... such as GBK
  $ refused --like missing new
  coinshift-kit: ..."missing"...

A folder with anything in it is refused.

  $ mkdir used; echo mine > used/.notes; ln -s nowhere link
  $ for folder in used used/.notes link; do refused -j p1259 $folder || echo no; done
  coinshift-kit: "used" exists and is not an empty folder, so nothing was written; name a new folder
  coinshift-kit: "used/.notes" exists and is not an empty folder, ...
  coinshift-kit: "link" exists and is not an empty folder, ...
  $ coinshift-kit -j p1259 used/.notes/a
  ! coinshift-kit: the problem could not be written to "used/.notes/a", ...
  [3]
  $ ls -A used; cat used/.notes
  .notes
  mine

An empty folder is used, and a missing one is made with those above it.

  $ mkdir './-a b' here; coinshift-kit -j P1259 --to 5 -- '-a b' > /dev/null
  $ (cd here && coinshift-kit -j p1259 --to 5 . > /dev/null)
  $ coinshift-kit -j p1259 --to 5 one/two/three/ > /dev/null
  $ ls ./-a*/solution.c here/solution.c one/two/three/solution.c
  ./-a b/solution.c
  here/solution.c
  one/two/three/solution.c

A folder is refused too if the path leads to it only once a new folder has been made.

  $ for folder in absent/../used absent/deeper/..; do coinshift-kit -j p1259 --to 9 $folder; echo $?; done
  2
  2
  ! coinshift-kit: "absent/../used" exists and is not an empty folder, ...
  ! coinshift-kit: "absent/deeper/.." exists and is not an empty folder, ...
  $ ls -A used; test -e absent
  .notes
  [1]

A current folder that cannot be entered is an error like any other. Root is first made to obey permissions.

  $ . "$ROOT/tests/support/as_anyone.sh"
  $ mkdir shut; (cd shut; chmod 0 .; as_anyone coinshift-kit -j p1259 --to 5 new); echo $?; rmdir shut
  3
  ! coinshift-kit: the problem could not be written to "new", ...

A write that fails leaves no half-written folder. Here no file may pass 100 blocks, which the answers
and the checkers keep to, but the zips do not.

  $ cramped() (ulimit -f $1; shift; coinshift-kit -j p1259 --to 70 "$@")
  $ mkdir empty; cramped 100 empty/new/deeper
  ! coinshift-kit: the problem could not be written to "empty/new/deeper", and no part of it is left there: ...
  [3]
  $ cramped 100 empty; echo $?; cramped 8 empty; echo $?
  3
  3
  ! coinshift-kit: the problem could not be written to "empty", ...
  ! coinshift-kit: the problem could not be written to "empty", ...
  $ ls -A empty

That holds if only an answer is too large, or only the last bytes of the checker, which are written as it is closed.

  $ cramped 100 --for oj --from 200 --to 200 empty 2> /dev/null; echo $?
  3
  $ coinshift-kit -j p1259 --for oj --to 5 whole > /dev/null
  $ cramped $((($(wc -c < whole/oj/checker.cpp) - 1) / 512)) --for oj --to 5 empty 2> /dev/null; echo $?; ls -A empty
  3

Nor does a lack of memory. With each of these limits, the kit writes the whole problem or none of it.
AddressSanitizer cannot start under such a limit.
Only if: ! echo "$LIBRARY_FLAGS" | grep -q address

  $ coinshift-kit -j p1259 --for hydro --from 300 --to 309 roomy > /dev/null 2>&1
  $ for megabytes in 8 10 12 16 100; do
  >     (ulimit -v ${megabytes}000; coinshift-kit -j p1259 --for hydro --from 300 --to 309 tight) > /dev/null 2>&1
  >     if [ -e tight ]; then diff -r roomy tight && echo whole; rm -r tight; else echo none; fi
  > done | uniq
  none
  whole

An interruption leaves nothing either. It is sent as soon as the folder is there. On a busy machine the kit may
have finished by then, so the test tries again.

  $ for try in 1 2 3 4 5; do
  >     rm -rf stopped; coinshift-kit -j p1259 --from 700 --to 719 stopped > /dev/null &
  >     while [ ! -e stopped ] && kill -0 $!; do :; done
  >     kill $!; wait $! || { echo $?; break; }
  > done 2> said
  3
  $ tail -n 1 said; test -e stopped
  coinshift-kit: the problem could not be written to "stopped", ...: the run was interrupted
  [1]
