# --format recursion

It states each rule, and then marks each call and explains each move.

  $ coinshift -j p5918 -f recursion 11
  Each coin is marked 1 or 0, and _ is an empty cell. Cells are counted from 1.
  move(c) carries cells c and c + 1 into the gap.

  solve(k) works on cells 1 to 2k + 2, which hold k coins of each colour.
    It is given 11 ... 1100 ... 00__ and leaves 1010 ... 1010__ (literal)
    k = 3: move(2); move(6); move(4); move(7)
    k = 4: move(1); move(4); move(8); move(6); move(9)
    k = 5: move(2); move(7); move(11); move(3); move(8); move(11)
    k = 6: move(1); move(6); move(12); move(9); move(3); move(10); move(13)
    k >= 7:
        move(2k - 1);
        alternate(1, k);
        move(2k + 1)

  alternate(s, k) works on cells s to s + 2k + 1, with k coins of each colour.
    It is given 11 ... 1100 ... 00__00 and leaves 10__1010 ... 1010 (literal)
    k = 3, given 11100__0:
        move(s + 1); move(s + 4)
    k = 4, given 1111000__0:
        move(s); move(s + 3); move(s + 6)
    k = 5, given 1111100__000:
        move(s + 2); move(s + 10); move(s + 1); move(s + 6)
    k = 6, given 111111000__000:
        move(s + 1); move(s + 11); move(s + 8); move(s + 5); move(s + 2)
    7 <= k <= 8:
        move(s + 1); move(s + 2k - 5);
        alternate(s + 4, k - 4);
        move(s + 2k - 1); move(s + 2)
    9 <= k <= 10:
        move(s + 1); move(s + 2k - 7);
        alternate(s + 4, k - 4);
        move(s + 2k - 1); move(s + 2)
    k >= 11:
        move(s + 1); move(s + 2k - 6);
        alternate(s + 4, k - 4);
        move(s + 2k - 1); move(s + 2)
    Each base case needs the gap in a place of its own. That is why the second
    move has other formulas for the k whose next call is a base case.

  This is how it runs for n = 11. Under each cell that a call works on is a ^.
  solve(11)               1111111111100000000000__   the start
    move 2k - 1 = 21      11111111111000000000__00   two 0s go to the end
  alternate(1, 11)        ^^^^^^^^^^^^^^^^^^^^^^^^   cells 1 to 24
    move s + 1 = 2        1__111111110000000001100   two 1s go to the gap on the right
    move s + 2k - 6 = 17  1001111111100000__001100   two 0s fill the new gap
  alternate(5, 7)             ^^^^^^^^^^^^^^^^       cells 5 to 20
    move s + 1 = 6        10011__11110000011001100   two 1s go to the gap on the right
    move s + 2k - 5 = 14  1001100111100__011001100   two 0s fill the new gap
  alternate(9, 3)                 ^^^^^^^^           cells 9 to 16; the base case
    move s + 1 = 10       100110011__0011011001100   11 waits at cells 14-15 for now
    move s + 4 = 13       100110011010__1011001100   01 goes to cells 10-11, as in the goal
  alternate(5, 7)             ^^^^^^^^^^^^^^^^       back in this call, to finish it
    move s + 2k - 1 = 18  10011001101010101__01100   a mixed pair fills the gap that the inner call left
    move s + 2 = 7        100110__1010101010101100   a mixed pair finishes the right end
  alternate(1, 11)        ^^^^^^^^^^^^^^^^^^^^^^^^   back in this call, to finish it
    move s + 2k - 1 = 22  100110101010101010101__0   a mixed pair fills the gap that the inner call left
    move s + 2 = 3        10__10101010101010101010   a mixed pair finishes the right end
  solve(11)               ^^^^^^^^^^^^^^^^^^^^^^^^   back in this call, to finish it
    move 2k + 1 = 23      1010101010101010101010__   the last pair goes in, and the gap is in place
  Every call has returned: the goal is reached in 12 moves.
  For every n from 4 on, it takes n + 1 moves.
  $ coinshift -j p1259 -f recursion 5 --lang zh
  o 是白子，* 是黑子，- 是空位。位置从 1 开始编号。
  move(c) 把第 c 格和第 c + 1 格上的一对移到空位上。

  solve(k) 处理第 1 格到第 2k + 2 格，其中两种符号各有 k 个。
    调用前是 oo ... oo** ... **--，返回后是 --o*o* ... o*o* (literal)
    k = 4: move(4); move(8); move(2); move(7); move(1)
    k >= 5:
        move(k); move(2k - 1);
        solve(k - 1)

  下面是 n = 5 时的执行过程。每次调用处理的格子下面都标有 ^。
  solve(5)            ooooo*****--   初始状态
    move k = 5        oooo--****o*   中间的一白一黑移到末尾
    move 2k - 1 = 9   oooo****--o*   两个黑子补上刚空出的位置
  solve(4)            ^^^^^^^^^^     第 1 到 10 格；这是递归边界
    move 4            ooo--***o*o*   o* 移到第 9-10 格，与目标状态一致
    move 8            ooo*o**--*o*   *o 移到第 4-5 格，与目标状态一致
    move 2            o--*o**oo*o*   oo 暂放在第 8-9 格
    move 7            o*o*o*--o*o*   *o 暂放在第 2-3 格
    move 1            --o*o*o*o*o*   o* 移到第 7-8 格，与目标状态一致
  各层递归都已返回：共用 7 步到达目标状态。
  n 不小于 4 时，总步数是 2n - 3。

A call whose cells are not as its rule says is told apart.

  $ coinshift --variant classic-shortest -f recursion 11 | grep '^alternate(5, 7)' | head -n 1
  alternate(5, 7)             ^^^^^^^^^^^^^^^^       cells 5 to 20; its gap is filled already, so its first move goes further right

The rules are a whole program. Turned into C word for word, they give coinshift's moves.
Needs: cc

  $ as_c() {
  >     echo '#include <stdio.h>'
  >     printf '%s\n' 'static void move(int c) { printf("%d\n", c); }' 'static void alternate(int s, int k);'
  >     sed -e '/^This is how/,$d' | sed -n -e 's/2k/2 * k/g' \
  >         -e 's/^\([a-z]*\)(s, k) works.*/static void \1(int s, int k) { if (0) {/p' \
  >         -e 's/^\([a-z]*\)(k) works.*/static void \1(int k) { if (0) {/p' \
  >         -e 's/^  k = \([0-9]*\)[^:]*:/; } else if (k == \1) {/p' \
  >         -e 's/^  \([0-9]*\) <= k <= \([0-9]*\):/; } else if (\1 <= k \&\& k <= \2) {/p' \
  >         -e 's/^  k >= \([0-9]*\):/; } else if (k >= \1) {/p' \
  >         -e '/^      /p' -e '4,$s/^$/; } }/p'
  >     echo "int main(void) { for (int n = 4; n <= 200; n++) solve($1 n); return 0; }"
  > }
  $ follows_its_rules() {
  >     coinshift --variant $1 -f recursion 4 | as_c "$2" > rules.c && cc -w -o rules rules.c &&
  >         seq 4 200 | coinshift --variant $1 -f moves | sed -n 'n;p' | tr ' ' '\n' > moves &&
  >         ./rules | cmp - moves
  > }
  $ follows_its_rules fjoi
  $ follows_its_rules classic
  $ follows_its_rules classic-shortest 1,
  $ follows_its_rules tait 1,

Each formula beside a move has the value that is shown, with the s and k of the call above it.

  $ count_formulas() {
  >     sed -n -e 's/2k/2 * k/' -e 's/^[a-z]*(\([0-9]*\), \([0-9]*\)) .*/s=\1 k=\2/p' \
  >         -e 's/^[a-z]*(\([0-9]*\)) .*/k=\1/p' -e 's/^  move \(.*\) = \([0-9]*\) .*/echo $((\1 == \2))/p' |
  >         sh | sort | uniq -c | awk '{ print $1, $2 ? "hold" : "fail" }'
  > }
  $ for variant in fjoi classic classic-shortest tait; do
  >     seq 4 40 | coinshift --variant $variant -f recursion | count_formulas
  > done
  833 hold
  1332 hold
  851 hold
  814 hold

It shows every row, in order. Cutting at fixed columns also shows that no row has moved sideways.

  $ for variant in fjoi classic classic-shortest tait; do
  >     for n in 4 9 23 1000; do
  >         options="--variant $variant --symbols WB. $n"
  >         coinshift $options -f boards > boards
  >         coinshift $options -f recursion | sed '1,/^This is how/d' | sed -n '1p;/^  move/p' > shown
  >         first=$(awk '{ print index($0, "W"); exit }' shown)
  >         cut -c $first-$((first + 2 * n + 1)) shown | cmp - boards
  >     done
  > done

The number of moves is given for any n.

  $ for variant in fjoi classic tait; do coinshift --variant $variant -f recursion 4 | tail -n 1; done
  For every n from 4 on, it takes n + 1 moves.
  For every n from 4 on, it takes 2n - 3 moves.
  For every n from 4 on, it takes n moves.

What has no recursion to show is refused.

  $ coinshift -f recursion 1001
  ! coinshift: n = "1001" is too large: expected at most 1000, the limit for recursion
  [2]
  $ coinshift replay -f recursion 4 1
  ! coinshift: replay has no recursion to show; leave out the command to see coinshift's own
  [2]
  $ coinshift search -f recursion 4
  ! coinshift: search has no recursion to show; leave out the command to see coinshift's own
  [2]
  $ coinshift check -f recursion -n 4
  ! FAIL ... the format recursion is for people, and cannot be checked
  [3]
