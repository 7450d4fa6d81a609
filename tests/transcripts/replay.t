# coinshift replay

Right moves print just as the solver prints them, in every format.

  $ coinshift --variant tait -f moves 9 > moves
  $ for format in moves boards steps trace arrows explain svg; do
  >     coinshift replay --variant tait -f $format 9 < moves > out || echo "$format failed"
  >     coinshift --variant tait -f $format 9 | cmp - out
  > done
  $ coinshift 50000 > long; coinshift replay -f moves 50000 < long | cmp - long

The moves can be arguments. The format is the judge's, or else numbered rows.

  $ coinshift replay 4 1 4 8 6 9 | cmp - "$ROOT/tests/data/fjoi-trace.out"
  $ coinshift replay -f moves -n 4 '1 9 1' 4 8 6 9
  7
  1 9 1 4 8 6 9
  $ coinshift replay -j p1259 4 4 8 2 7 1 | head -n 1
  oooo****--
  $ coinshift replay --variant classic 4 4 8 2 7 1 | head -n 1
  step 0:oooo****--

It prints up to the fault, and still closes a picture.

  $ coinshift replay 4 1 2 8
  step 0:11110000__
  step 1:__11000011
  ! coinshift: move 2: cells 2-3 overlap the gap at cells 1-2, but a move must lift two coins
  [1]
  $ coinshift replay -f moves 4 1 4 -3 6
  2
  1 4
  ! coinshift: move 3: a pair at cell -3 is off the board, whose pairs are at 1 to 9
  [1]
  $ coinshift replay -f arrows --variant classic 4 1 3
  1,2-->9,10
  ! coinshift: move 1: your output leaves the textbook here: it lifts cells 1-2, and the textbook lifts cells 4-5; it then fails at move 2: cells 3-4 slid into the gap next to them, but a move must jump at least one coin
  [1]
  $ coinshift replay -f svg 4 1 2 > out
  ! coinshift: move 2: cells 2-3 overlap the gap at cells 1-2, but a move must lift two coins
  [1]
  $ tail -n 1 out
  </svg>
  $ coinshift replay -f boards 2 1
  1100__
  __0011
  ! coinshift: move 1: the board after 1 move is not the goal; found "__0011", expected "1010__"
  [1]

The count that it prints is that of the legal moves, however many they are. The answer for 600000 is
too long to be held in memory.

  $ coinshift 20000 | awk 'NR == 2 { $17000 = 0 } 1' | coinshift replay -f moves 20000 > out
  ! coinshift: move 17000: a pair at cell 0 is off the board, whose pairs are at 1 to 40001
  [1]
  $ awk '{ print NR == 1 ? $1 : NF }' out
  16999
  16999
  $ coinshift 600000 | tr ' ' '\n' | sed '524290s/.*/0/' | coinshift replay -f moves 600000 > out
  ! coinshift: move 524289: a pair at cell 0 is off the board, whose pairs are at 1 to 1200001
  [1]
  $ awk '{ print NR == 1 ? $1 : NF }' out
  524288
  524288
  $ coinshift 600000 > long && coinshift replay -f moves 600000 < long > out && cmp long out

Moves that cannot be read exit with 2.

  $ coinshift replay 4 1 x
  step 0:11110000__
  step 1:__11000011
  ! coinshift: move 2: expected the number of a cell, but found "x", which is not a whole number
  [2]
  $ echo 6 1 4 8 6 9 | coinshift replay 4
  step 0:11110000__
  step 1:__11000011
  step 2:101__00011
  step 3:1010100__1
  step 4:10101__001
  step 5:10101010__
  ! coinshift: line 1: the count says 6 moves, but it is followed by 5
  [2]
  $ echo -1 | coinshift replay 4
  ! coinshift: line 1: a negative count: found -1, expected 0 to 10400
  [2]
  $ coinshift replay 4
  ! coinshift: line 1: the output is empty, but should start with the number of moves
  [2]
  $ coinshift -j p1259 4 | coinshift replay 4
  ! coinshift: line 1: ... judge boards with coinshift check, or print moves with -f moves
  [2]

So does bad usage, while a failed read exits with 3.

  $ coinshift replay
  ! coinshift: replay needs n, as in: coinshift replay 4 1 4 8 6 9
  [2]
  $ coinshift replay --nope 4
  ! coinshift: the option "--nope" is unknown; see coinshift --help
  [2]
  $ coinshift replay 1000001 1
  ! coinshift: n = "1000001" is too large: expected at most 1000000, the limit for trace
  [2]
  $ coinshift replay -f moves 100000001 1
  ! coinshift: n = "100000001" is too large: expected at most 100000000, the limit for a board in memory
  [2]
  $ coinshift replay 4 < .
  ! coinshift: a read failed: Is a directory
  [3]
