# check --show

Each mistake is shown in English and then in Chinese.

  $ show() {
  >     cat > output
  >     for lang in en zh; do
  >         LC_ALL=en_US.UTF-8 coinshift check --show --lang $lang "$@" < output 2>&1
  >     done | tee -a all
  > }

The picture starts where the answer left the textbook, and names the call and its formula.

  $ coinshift replay -j p1259 5 5 10 4 8 2 7 1 2>/dev/null | show -j p1259 -n 5
  wrong answer line 3: your output leaves the textbook here: it lifts cells 10-11, and the textbook lifts cells 9-10; it then fails at line 8: the board after 7 moves is not the goal

  Line 3 is the first that differs from the textbook's.

              1   5    10
    line 2    oooo--****o*
    line 3    oooo*o***--*    your move(10)
    textbook  oooo****--o*    move(9)
                   ^  ^ ^

  Here the textbook makes the second move of solve(5).
  That is move(2k - 1), with k = 5.
  wrong answer 第 3 行：你的输出从这里起与课本不同：这一步移动第 10-11 格，而课本移动第 9-10 格；随后在第 8 行出错：移动 7 步之后的棋盘不是目标状态

  你的输出从第 3 行起与课本不同。

             1   5    10
    第 2 行  oooo--****o*
    第 3 行  oooo*o***--*    你的 move(10)
    课本     oooo****--o*    move(9)
                  ^  ^ ^

  课本在这里做的是 solve(5) 的第二步。
  这一步是 move(2k - 1)，此时 k = 5。
  $ echo 3 4 9 x | show -j p1259 -f moves -n 4
  wrong output format move 2: your output leaves the textbook here: it lifts cells 9-10, and the textbook lifts cells 8-9; it then fails at move 3: expected the number of a cell, but found "x", which is not a whole number

  Move 2 is the first that differs from the textbook's.

              1   5    10
    before    ooo--***o*
    yours     oooo****--    your move(9)
    textbook  ooo*o**--*    move(8)
                 ^^  ^ ^

  Here the textbook makes the second move of solve(4), its base case.
  wrong output format 第 2 步：你的输出从这里起与课本不同：这一步移动第 9-10 格，而课本移动第 8-9 格；随后在第 3 步出错：这里应当是格子的编号，而你输出的 "x" 不是整数

  你的输出从第 2 步起与课本不同。

            1   5    10
    移动前  ooo--***o*
    你的    oooo****--    你的 move(9)
    课本    ooo*o**--*    move(8)
               ^^  ^ ^

  课本在这里做的是 solve(4) 的第二步（这一层是递归边界）。

A legal answer that is not the textbook's is drawn too, whether or not the judge takes it.

  $ coinshift --variant classic-shortest -f steps 6 | show -j ybt1327 -n 6
  wrong answer line 3: in move 2 your output lifts cells 3-4, and the textbook lifts cells 11-12; it is legal, but must be the textbook's

  Line 3 is the first that differs from the textbook's.

              1   5    10
    line 2    ooooo--*****o*
    line 3    oo--ooo*****o*    your move(3)
    textbook  ooooo*****--o*    move(11)
                ^^ ^^   ^^

  Here the textbook makes the second move of solve(6).
  That is move(2k - 1), with k = 6.
  wrong answer 第 3 行：第 2 步你移动第 3-4 格，而课本移动第 11-12 格；移动都合法，但本题要求与课本一致

  你的输出从第 3 行起与课本不同。

             1   5    10
    第 2 行  ooooo--*****o*
    第 3 行  oo--ooo*****o*    你的 move(3)
    课本     ooooo*****--o*    move(11)
               ^^ ^^   ^^

  课本在这里做的是 solve(6) 的第二步。
  这一步是 move(2k - 1)，此时 k = 6。
  $ coinshift --variant classic-shortest 5 | show -j p1259 -n 5
  ok 6 moves; for n = 5 it is legal, but a judge that compares text would reject it: in move 1 it lifts cells 3-4, and the textbook lifts cells 5-6

  Line 2 is the first that differs from the textbook's.

              1   5    10
    line 1    ooooo*****--
    line 2    oo--o*****oo    your move(3)
    textbook  oooo--****o*    move(5)
                ^^^^     ^

  Here the textbook makes the first move of solve(5).
  That is move(k), with k = 5.
  ok 共 6 步；n = 5 时移动都合法，但逐字比较输出的评测系统会判错：第 1 步移动第 3-4 格，而课本移动第 5-6 格

  你的输出从第 2 行起与课本不同。

             1   5    10
    第 1 行  ooooo*****--
    第 2 行  oo--o*****oo    你的 move(3)
    课本     oooo--****o*    move(5)
               ^^^^     ^

  课本在这里做的是 solve(5) 的第一步。
  这一步是 move(k)，此时 k = 5。

With --exact, the answer is drawn beside the jury's.

  $ coinshift search --all 4 | tail -n 2 > ans; coinshift 4 | show --exact -n 4 - ans
  wrong answer move 1: in move 1 your output lifts cells 1-2, and the jury's lifts cells 4-5; it is legal, but must be the jury's

  Move 1 is the first that differs from the answer that is wanted.

            1   5    10
    before  11110000__
    yours   __11000011    your move(1)
    wanted  111__00010    move(4)
            ^^ ^^    ^
  wrong answer 第 1 步：第 1 步你移动第 1-2 格，而标准答案移动第 4-5 格；移动都合法，但本题要求与标准答案一致

  你的输出从第 1 步起与标准答案不同。

              1   5    10
    移动前    11110000__
    你的      __11000011    你的 move(1)
    标准答案  111__00010    move(4)
              ^^ ^^    ^

An illegal move is marked on the row that it was played on.

  $ echo 5 1 4 8 7 9 | show -n 4
  wrong answer move 4: cells 7-8 overlap the gap at cells 8-9, but a move must lift two coins

  Move 4 is not a legal move on this row.

            1   5    10
    before  1010100__1
                  ^^      your move(7)
  wrong answer 第 4 步：第 7-8 格中有空位（空位在第 8-9 格），而每次必须移动两个棋子

  第 4 步的移动在这个棋盘上不合法。

            1   5    10
    移动前  1010100__1
                  ^^      你的 move(7)
  $ echo 5 0 | show -n 4
  wrong answer move 1: a pair at cell 0 is off the board, whose pairs are at 1 to 9

  Move 1 reaches outside this row, whose cells are 1 to 10.

            1   5    10
    before  11110000__
  wrong answer 第 1 步：位置 0 越界了，应当在 1 到 9 之间

  第 1 步的位置越界了，棋盘只有第 1 到 10 格。

            1   5    10
    移动前  11110000__
  $ echo 5 1 4 77 | show -n 4
  wrong answer move 3: a pair at cell 77 is off the board, whose pairs are at 1 to 9

  Move 3 reaches outside this row, whose cells are 1 to 10.

            1   5    10
    before  101__00011
  wrong answer 第 3 步：位置 77 越界了，应当在 1 到 9 之间

  第 3 步的位置越界了，棋盘只有第 1 到 10 格。

            1   5    10
    移动前  101__00011
  $ printf '%s\n' 'oooo****--' 'oooo**--**' | show -j p1259 -n 4
  wrong answer line 2: cells 7-8 slid into the gap next to them, but a move must jump at least one coin; the textbook moves cells 4-5 here

  Line 2 is not a legal move on this row.

              1   5    10
    line 1    oooo****--
                    ^^      your move(7)
    textbook  ooo--***o*    move(4)

  Here the textbook makes the first move of solve(4), its base case.
  wrong answer 第 2 行：第 7-8 格平移到了紧邻的空位，而每次移动必须跳过至少一个棋子；课本在这一步移动的是第 4-5 格

  第 2 行的移动在这个棋盘上不合法。

             1   5    10
    第 1 行  oooo****--
                   ^^      你的 move(7)
    课本     ooo--***o*    move(4)

  课本在这里做的是 solve(4) 的第一步（这一层是递归边界）。
  $ echo '4,5-->8,9' | show -j p1259 -f arrows -n 4
  wrong answer line 1: the pair goes to cells 8,9, but the gap is at 9,10

  Line 1 is not a legal move on this row.

              1   5    10
    before    oooo****--
                     ^^     dropped here
    textbook  ooo--***o*    move(4)

  Here the textbook makes the first move of solve(4), its base case.
  wrong answer 第 1 行：棋子被移到了第 8,9 格，但空位在第 9,10 格

  第 1 行的移动在这个棋盘上不合法。

            1   5    10
    移动前  oooo****--
                   ^^     放到了这里
    课本    ooo--***o*    move(4)

  课本在这里做的是 solve(4) 的第一步（这一层是递归边界）。
  $ echo '1,3-->9,10' | show -f arrows -n 4
  wrong answer line 1: found cells 1,3, expected a cell and the one to its right

  Line 1 is not a legal move on this row.

            1   5    10
    before  11110000__
            ^ ^           lifted
  wrong answer 第 1 行：你移动的是第 1,3 格，应当是相邻的两格，且左边的写在前面

  第 1 行的移动在这个棋盘上不合法。

            1   5    10
    移动前  11110000__
            ^ ^           要移动的

A missing row is drawn in its place.

  $ coinshift -j p1259 4 | sed 3d | show -j p1259 -n 4
  wrong answer line 3: a row is missing above this one, which is two moves from the row before; the textbook moves cells 8-9 here

  A row is missing above line 3.

             1   5    10
    line 2   ooo--***o*
    missing  ooo*o**--*    move(8)
    line 3   o--*o**oo*

  Here the textbook makes the second move of solve(4), its base case.
  wrong answer 第 3 行：这一行与上一行相差两步，中间少输出了一行；课本在这一步移动的是第 8-9 格

  第 3 行前面少输出了一行。

              1   5    10
    第 2 行   ooo--***o*
    漏掉的行  ooo*o**--*    move(8)
    第 3 行   o--*o**oo*

  课本在这里做的是 solve(4) 的第二步（这一层是递归边界）。
  $ coinshift -j p1259 4 | sed 1d | show -j p1259 -n 4
  wrong answer line 1: the start row is missing, since this row has made a move already; print the row once before the first move

  Line 1 should be the start row.

            1   5    10
    line 1  ooo--***o*
    start   oooo****--
               ^^   ^^
  wrong answer 第 1 行：漏了初始状态，这一行已经移动过一步了；请在第一次移动之前先输出一次棋盘

  第 1 行应当是初始状态。

              1   5    10
    第 1 行   ooo--***o*
    初始状态  oooo****--
                 ^^   ^^

A row that no move gives is drawn beside the textbook's, or else beside the row before.

  $ coinshift -j p1259 5 | sed '2s/o\*$/*o/' | show -j p1259 -n 5
  wrong answer line 2: the two coins swapped places, but a move keeps their order; the textbook moves cells 5-6 here

  Line 2 is the first that differs from the textbook's.

              1   5    10
    line 1    ooooo*****--
    line 2    oooo--*****o
    textbook  oooo--****o*    move(5)
                        ^^

  Here the textbook makes the first move of solve(5).
  That is move(k), with k = 5.
  wrong answer 第 2 行：两个棋子调换了左右顺序，而移动时不能调换；课本在这一步移动的是第 5-6 格

  你的输出从第 2 行起与课本不同。

             1   5    10
    第 1 行  ooooo*****--
    第 2 行  oooo--*****o
    课本     oooo--****o*    move(5)
                       ^^

  课本在这里做的是 solve(5) 的第一步。
  这一步是 move(k)，此时 k = 5。
  $ coinshift --variant tait 4 | sed '3s/^o/*/' | show --variant tait -n 4
  wrong answer line 3: the row is not one move from the row before; found "***o--**oo", after "o--o****oo"

  Line 3 is not one move from the row before. These cells have changed.

            1   5    10
    line 2  o--o****oo
    line 3  ***o--**oo
            ^^^ ^^
  wrong answer 第 3 行：这一行不能由上一行移动一步得到；这一行是 "***o--**oo"，上一行是 "o--o****oo"

  第 3 行不能由上一行移动一步得到。下面标出了发生变化的格子。

             1   5    10
    第 2 行  o--o****oo
    第 3 行  ***o--**oo
             ^^^ ^^
  $ coinshift -f boards 4 | sed 2p | show -f boards -n 4
  wrong answer line 3: the row repeats the one before it; found "__11000011", after "__11000011"

  Line 3 is the same as the row before.

            1   5    10
    line 2  __11000011
    line 3  __11000011
  wrong answer 第 3 行：这一行与上一行完全相同；这一行是 "__11000011"，上一行是 "__11000011"

  第 3 行与上一行完全相同。

             1   5    10
    第 2 行  __11000011
    第 3 行  __11000011
  $ coinshift -f boards 60 | sed '3s/^1/0/; 3s/__/11/' | show -f boards -n 60
  wrong answer line 3: the row is not one move from the row before; found "011111111111111111111111", after "111111111111111111111111" (cells 1-24)

  Line 3 is not one move from the row before. These cells have changed.

            1   5    10   15        102     110  115  120
    line 2  1111111111111111111 ... 00000000000000000__00 (literal)
    line 3  0111111111111111111 ... 000000000000000001100 (literal)
            ^                                        ^^
  wrong answer 第 3 行：这一行不能由上一行移动一步得到；这一行是 "011111111111111111111111"，上一行是 "111111111111111111111111"（第 1-24 格）

  第 3 行不能由上一行移动一步得到。下面标出了发生变化的格子。

             1   5    10   15        102     110  115  120
    第 2 行  1111111111111111111 ... 00000000000000000__00 (literal)
    第 3 行  0111111111111111111 ... 000000000000000001100 (literal)
             ^                                        ^^

The last row is drawn beside the goal.

  $ echo 5 1 4 8 6 2 | show -n 4
  wrong answer move 5: the board after 5 moves is not the goal; found "1__0101001", expected "10101010__"

  Every move up to the end, at move 5, is legal, but the last row is not the goal.

              1   5    10
    your end  1__0101001
    goal      10101010__
               ^^     ^^
  wrong answer 第 5 步：移动 5 步之后的棋盘不是目标状态；你的是 "1__0101001"，应当是 "10101010__"

  你的输出到第 5 步结束，每一步都合法，但最后的棋盘不是目标状态。

              1   5    10
    你的结果  1__0101001
    目标状态  10101010__
               ^^     ^^
  $ coinshift -j p1259 5 | sed 1q | show -j p1259 -n 5
  wrong answer line 1: the answer stops after the start row: either no move is made, or no row is printed after one; the textbook takes 7 moves

  Your answer follows the textbook up to line 1, but then it stops. Either the
  next move is not made, or nothing is printed after it.

              1   5    10
    your end  ooooo*****--
    goal      --o*o*o*o*o*
              ^^ ^  ^ ^ ^^

  Next the textbook makes the first move of solve(5).
  That is move(k), with k = 5.
  wrong answer 第 1 行：只输出了初始状态：可能是一步也没有移动，也可能是移动之后没有输出；课本的解法要 7 步

  到第 1 行为止，你的输出都与课本一致，但之后就没有输出了。可能是下一步没有做，
  也可能是做完之后没有输出。

              1   5    10
    你的结果  ooooo*****--
    目标状态  --o*o*o*o*o*
              ^^ ^  ^ ^ ^^

  课本接下来做的是 solve(5) 的第一步。
  这一步是 move(k)，此时 k = 5。

A wrong label stands above the right one, with its spaces visible.

  $ coinshift -j p1259 --label 'step%d:' 4 | show -j ybt1327 -n 4
  wrong output format line 1: wrong label: "step0:oooo****--" should start with "step 0:"; print the step's number with %2d or setw(2), and no other space (if your judge wants it so, give --label 'step%d:')

  Line 1 does not start with the right label.

    line 1    step0:oooo****--
    expected  step_0:
                  ^

  Here _ stands for a space.
  wrong output format 第 1 行：行首文字不对："step0:oooo****--" 应当以 "step 0:" 开头；步骤编号的场宽是 2，请用 %2d 或 setw(2) 输出，不要自己加空格（如果题目就是这样要求的，请加上 --label 'step%d:'）

  第 1 行的行首文字不对。

    第 1 行  step0:oooo****--
    应当是   step_0:
                 ^

  图中的 _ 表示空格。
  $ coinshift -f boards --label '第 %d 步: ' 4 | show -f boards --label '第 %d 步：' -n 4
  wrong output format line 1: wrong label: "第 0 步: 11110000__" should start with "第 0 步："; copy the label from the statement: it holds a full-width colon (U+FF1A), which is not ASCII (if your judge wants it so, give --label '第%2d 步: ')

  Line 1 does not start with the right label.

    line 1    第~0~步:~11110000__
    expected  第~0~步：
                     ^

  Here ~ stands for a space.
  wrong output format 第 1 行：行首文字不对："第 0 步: 11110000__" 应当以 "第 0 步：" 开头；请从题目里复制行首文字：其中有全角冒号（U+FF1A），它不是 ASCII 字符（如果题目就是这样要求的，请加上 --label '第%2d 步: '）

  第 1 行的行首文字不对。

    第 1 行  第~0~步:~11110000__
    应当是   第~0~步：
                    ^

  图中的 ~ 表示空格。
  $ coinshift -j p1259 --label 'step%2d: ' 4 | show -j ybt1327 -n 4
  wrong output format line 1: found a space after the label in "step 0: oooo****--"; if your judge wants it so, give --label 'step%2d: '

  Line 1 does not start with the right label.

    line 1    step_0:_oooo****--
    expected  step_0:
                     ^

  Here _ stands for a space.
  wrong output format 第 1 行："step 0: oooo****--" 的行首文字后面多了空格；如果题目就是这样要求的，请加上 --label 'step%2d: '

  第 1 行的行首文字不对。

    第 1 行  step_0:_oooo****--
    应当是   step_0:
                    ^

  图中的 _ 表示空格。

A wrong symbol and a wrong length are marked. The user's bytes stay escaped.

  $ coinshift -j p1259 4 | tr o 0 | show -j p1259 -n 4
  wrong output format line 1: cell 1 of "0000****--" is "0", which is none of the symbols "o*-"; print the letter "o", not the digit "0" (if your judge wants it so, give --symbols '0*-')

  Line 1 has a character that is no coin and no empty cell.

    start   oooo****--
    line 1  0000****--
            ^
  wrong output format 第 1 行："0000****--" 的第 1 格是 "0"，而棋盘只能用 "o*-" 这三个符号；请输出字母 "o"，而不是数字 "0"（如果题目就是这样要求的，请加上 --symbols '0*-'）

  第 1 行里有一个字符，既不是棋子，也不是空位。

    初始状态  oooo****--
    第 1 行   0000****--
              ^
  $ printf 'oooo****--\nooo--*\033[2J\377\n' | show -j p1259 -n 4
  wrong output format line 2: cell 7 of "ooo--*\x1B[2J\xFF" is "\x1B", which is none of the symbols "o*-"

  Line 2 has a character that is no coin and no empty cell.

    line 1  oooo****--
    line 2  ooo--*\x1B[2J\xFF
                  ^

  Here the textbook makes the first move of solve(4), its base case.
  wrong output format 第 2 行："ooo--*\x1B[2J\xFF" 的第 7 格是 "\x1B"，而棋盘只能用 "o*-" 这三个符号

  第 2 行里有一个字符，既不是棋子，也不是空位。

    第 1 行  oooo****--
    第 2 行  ooo--*\x1B[2J\xFF
                   ^

  课本在这里做的是 solve(4) 的第一步（这一层是递归边界）。
  $ coinshift -j p1259 60 | sed '3s/.$//' | show -j p1259 -n 60
  wrong output format line 3: the row has 121 cells, 1 fewer than 122; if the program is right for small n, make its array large enough for 122 cells

  Line 3 should have 122 cells.

    line 2  ... ***********************************o* (literal)
    line 3  ... *********************************--o (literal)
                                                    ^

  Here the textbook makes the second move of solve(60).
  That is move(2k - 1), with k = 60.
  wrong output format 第 3 行：这一行有 121 格，比 122 格少了 1 格；如果 n 较小时都对，可能是数组开小了，它要放得下 122 格

  第 3 行应当有 122 格。

    第 2 行  ... ***********************************o* (literal)
    第 3 行  ... *********************************--o (literal)
                                                     ^

  课本在这里做的是 solve(60) 的第二步。
  这一步是 move(2k - 1)，此时 k = 60。
  $ coinshift -j ybt1327 4 | sed 's/o/○/g' | show -j ybt1327 -n 4
  wrong output format line 1: cell 1 of "○○○○****--" is "○", which is none of the symbols "o*-"

  Line 1 has a character that is no coin and no empty cell.

    start   oooo****--
    line 1  ○○○○****--
            ^
  wrong output format 第 1 行："○○○○****--" 的第 1 格是 "○"，而棋盘只能用 "o*-" 这三个符号

  第 1 行里有一个字符，既不是棋子，也不是空位。

    初始状态  oooo****--
    第 1 行   ○○○○****--
              ^

A long row is cut to the parts that matter.

  $ coinshift replay -j p1259 100 100 200 2>/dev/null | show -j p1259 -n 100
  wrong answer line 3: your output leaves the textbook here: it lifts cells 200-201, and the textbook lifts cells 199-200; it then fails at line 3: the answer stops short of the goal, after 2 moves

  Line 3 is the first that differs from the textbook's.

                   91  95   100  105  110   190  195  200
    line 2     ... ooooooooo--********* ... ***********o* (literal)
    line 3     ... ooooooooo*o********* ... **********--*    your move(200) (literal)
    textbook   ... ooooooooo*********** ... *********--o*    move(199) (literal)
                             ^                       ^ ^

  Here the textbook makes the second move of solve(100).
  That is move(2k - 1), with k = 100.
  wrong answer 第 3 行：你的输出从这里起与课本不同：这一步移动第 200-201 格，而课本移动第 199-200 格；随后在第 3 行出错：只输出了 2 步就结束了，还没有到目标状态

  你的输出从第 3 行起与课本不同。

                  91  95   100  105  110   190  195  200
    第 2 行   ... ooooooooo--********* ... ***********o* (literal)
    第 3 行   ... ooooooooo*o********* ... **********--*    你的 move(200) (literal)
    课本      ... ooooooooo*********** ... *********--o*    move(199) (literal)
                            ^                       ^ ^

  课本在这里做的是 solve(100) 的第二步。
  这一步是 move(2k - 1)，此时 k = 100。
  $ coinshift 200000 | sed '2s/ 1002 / 1003 /' | show -n 200000
  wrong answer move 200001: the board after 200001 moves is not the goal; found "010101010101110101010101", expected "010101010101010101010101" (cells 990-1013)

  Every move up to the end, at move 200001, is legal, but the last row is not the
  goal.

                   994   1000 1005 1010   399993 400000
    your end   ... 010101011101010101 ... 10101010__ (literal)
    goal       ... 010101010101010101 ... 10101010__ (literal)
                           ^
  wrong answer 第 200001 步：移动 200001 步之后的棋盘不是目标状态；你的是 "010101010101110101010101"，应当是 "010101010101010101010101"（第 990-1013 格）

  你的输出到第 200001 步结束，每一步都合法，但最后的棋盘不是目标状态。

                   994   1000 1005 1010   399993 400000
    你的结果   ... 010101011101010101 ... 10101010__ (literal)
    目标状态   ... 010101010101010101 ... 10101010__ (literal)
                           ^

Baggage is drawn with its own numbers of cells.

  $ coinshift -j baggage 5 | sed 2s/3/7/ | show -j baggage -n 5
  wrong answer line 2: cells 7 and 8 hold "B.", but a move must lift two bags

  Line 2 is not a legal move on this row.

            -9  -5   0    5    10
    before  ........ABBABABAB..A (literal)
                            ^^      lifted
  wrong answer 第 2 行：第 7 格和第 8 格是 "B."，而每次必须搬动两件行李

  第 2 行的移动在这个棋盘上不合法。

            -9  -5   0    5    10
    移动前  ........ABBABABAB..A (literal)
                            ^^      要移动的
  $ coinshift -j baggage 5 | sed 2s/8/9/ | show -j baggage -n 5
  wrong answer line 2: cells 9 and 10 hold ".A", but the bags must go to two empty cells

  Line 2 is not a legal move on this row.

            -9  -5   0    5    10
    before  ........ABBABABAB..A (literal)
                              ^^    dropped here
  wrong answer 第 2 行：第 9 格和第 10 格是 ".A"，而行李必须搬到两个空位上

  第 2 行的移动在这个棋盘上不合法。

            -9  -5   0    5    10
    移动前  ........ABBABABAB..A (literal)
                              ^^    放到了这里
  $ coinshift -j baggage 30 | sed '$d' | show -j baggage -n 30
  wrong answer line 29: the answer stops short of the goal, after 29 moves of 30; found "...........A..AAAAAAAAAA" from cell -12 on (literal)

  Every move up to the end, at line 29, is legal, but the last row is not the
  goal.

                   -17    -10  -5   0    5    10   15
    your end   ... ................A..AAAAAAAAAAAAAAAA ... (literal)
    goal       ... ................AAAAAAAAAAAAAAAAAAA ... (literal)
                                    ^^
  wrong answer 第 29 行：只输出了 29 步就结束了，而最少也要 30 步；从第 -12 格起是 "...........A..AAAAAAAAAA" (literal)

  你的输出到第 29 行结束，每一步都合法，但最后的棋盘不是目标状态。

                   -17    -10  -5   0    5    10   15
    你的结果   ... ................A..AAAAAAAAAAAAAAAA ... (literal)
    目标状态   ... ................AAAAAAAAAAAAAAAAAAA ... (literal)
                                    ^^

CSES 2427 shows a row that is no move, and letters that are not sorted.

  $ echo 3 ABBA.. > in; printf '1\nA..BBA\n' | show -j cses2427 in -
  wrong answer line 2: the row is not one move from the row before; found "A..BBA", after "ABBA.."

  Line 2 is not one move from the row before. These cells have changed.

            1   5
    before  ABBA..
    line 2  A..BBA
             ^^^^^
  wrong answer 第 2 行：这一行不能由上一行移动一步得到；这一行是 "A..BBA"，上一行是 "ABBA.."

  第 2 行不能由上一行移动一步得到。下面标出了发生变化的格子。

             1   5
    移动前   ABBA..
    第 2 行  A..BBA
              ^^^^^
  $ echo 0 | show -j cses2427 in -
  wrong answer line 1: after 0 moves, the B in cell 2 is still before the A in cell 4

  Every move up to the end, at line 1, is legal, but the last row is not the goal.

              1   5
    your end  ABBA..
               ^ ^      B before A
  wrong answer 第 1 行：移动 0 步之后，第 2 格的 B 仍然在第 4 格的 A 前面

  你的输出到第 1 行结束，每一步都合法，但最后的棋盘不是目标状态。

              1   5
    你的结果  ABBA..
               ^ ^      B 在 A 前面

ABC361 D shows a shortest way.

  $ echo 6 BWBWBW WWWBBB > in; echo 5 | show -j abc361d in -
  wrong answer line 1: found 5, but the fewest moves are 4; to see them, run coinshift search --from BWBWBW --to WWWBBB --format boards

  Line 1 should say 4. Here is one of the shortest ways.

            1   5
    start   BWBWBW..
    step 1  BW..BWBW    move(3)
    step 2  BWWBB..W    move(6)
    step 3  ..WBBBWW    move(1)
    step 4  WWWBBB..    move(7)
  wrong answer 第 1 行：你输出了 5，但最少步数是 4；想看具体走法，请运行 coinshift search --from BWBWBW --to WWWBBB --format boards

  第 1 行应当是 4。下面是一种步数最少的走法。

              1   5
    初始状态  BWBWBW..
    第 1 步   BW..BWBW    move(3)
    第 2 步   BWWBB..W    move(6)
    第 3 步   ..WBBBWW    move(1)
    第 4 步   WWWBBB..    move(7)

Every picture fits 80 columns. A Chinese character has three bytes, and takes two columns.

  $ coinshift -j p1259 --label '请输入一个很长的标签，请输入一个很长的标签，请输入一个很长的标签%d' 50 |
  >     show -j p1259 --label '请输入一个很长的标签，请输入一个很长的标签，请输入一个很长的标签%d：' -n 50 > /dev/null
  $ coinshift -f boards 5000 | sed '4000s/1/0/1234' | show -f boards -n 5000 > /dev/null
  $ grep -v -e '^wrong ' -e '^ok ' all | tr -d '\340-\357' | awk 'length > 80'

The picture follows the verdict on stderr, and changes no exit status.

  $ echo 5 1 4 8 7 9 | coinshift check --show -n 4
  ! wrong answer move 4: ...
  !
  ! Move 4 is not a legal move on this row.
  ! ...
  [1]

A right answer has no picture, and nor has a fault that the verdict shows in full.

  $ coinshift 4 | coinshift check --show -n 4
  ! ok 5 moves, the minimum
  $ echo 5 1 4 x | coinshift check --show -n 4
  ! wrong output format move 3: expected the number of a cell, but found "x", which is not a whole number
  [2]

A harness gets one line all the same.

  $ echo 4 > in; echo 5 1 4 8 7 9 > out; coinshift 4 > ans
  $ coinshift check --show --protocol hustoj in ans out
  ! wrong answer move 4: ...
  [1]
  $ coinshift check --show in out ans report
  ! wrong answer move 4: ...
  [1]
