# coinshift inputs

It lists a judge's inputs, with an empty line after each.

  $ coinshift inputs -j p1259 --from 99
  99

  100
  (literal)
  $ coinshift inputs --variant tait | sed -n '1p;195p'
  3
  100

Large n are sampled, and the limit is always there.

  $ coinshift inputs -f moves | grep . | sed -n '98,100p;$p'
  100
  129
  166
  200000

For the problems with rows, it has every short row and a few long ones. These are the counts for n =
2, 3, 4 and 14.

  $ count_distinct() {
  >     awk -v RS= '!seen[$0]++ { count[$1]++ } END { print count[2], count[3], count[4], count[14] }'
  > }
  $ coinshift inputs -j cses2427 | count_distinct
  6 30 140 3
  $ coinshift inputs -j abc361d | count_distinct
  16 64 256 11

The rows for one n do not depend on where the list starts.

  $ coinshift inputs -j cses2427 --from 100 > last
  $ coinshift inputs -j cses2427 | tail -n 9 | cmp - last

Our answer to every input is accepted.

  $ coinshift inputs -j baggage > in && coinshift -j baggage < in | coinshift check -j baggage in -
  ! ok 98 cases, each a minimum
  $ coinshift inputs -j cses2427 > in && coinshift -j cses2427 < in |
  >     coinshift check -j cses2427 in -
  ! ok 465 cases
  $ coinshift inputs -j abc361d > in && coinshift -j abc361d < in | coinshift check -j abc361d in -
  ! ok 419 cases

A range that the judge does not have is refused.

  $ coinshift inputs -j p1259 --from 200
  ! coinshift: there is no n from 200 to 100; give --from and --to
  [2]
  $ coinshift inputs -j cses2427 --to 101
  ! coinshift: n = "101" is too large: expected at most 100, the limit for cses2427
  [2]
  $ coinshift inputs p1259
  ! coinshift: inputs takes only options, as in: coinshift inputs --judge cses2427 --to 4
  [2]

An n that has no answer is left out.

  $ coinshift inputs --variant fjoi --from 1 --to 4 | xargs
  1 3 4

The inputs of ABC361 D include the hardest.

  $ coinshift inputs -j abc361d | coinshift -j abc361d | sort -n | uniq | tail -n 3 | xargs
  8 9 10

The style of an answer means nothing to its input.

  $ coinshift inputs -j p1259 --label x
  ! coinshift: --label does not apply to inputs
  [2]
