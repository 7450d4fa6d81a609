/* The usual mistakes in a beginner's program. Each says what the output shows and what to do, and is
 * as true of a loop as of a recursion. say_change gives the values. */
SENTENCE(EITHER_MISTAKE, "either {1}; or {2}", "有两种可能。一是{1}。二是{2}")
SENTENCE(MISSES_BASE_CASE,
         "the recursion or loop does not stop at k = 4, its base case; test k (not n) for 4, and there make only move(4), move(8), move(2), move(7), move(1)",
         "递归（或循环）没有在 k = 4 时停下来：k = 4 是递归边界，要判断 k（而不是 n）是否等于 4，这时只做 move(4)、move(8)、move(2)、move(7)、move(1)")
SENTENCE(BASE_CASE_ELSEWHERE,
         "the base case is at k = {1}, but its five moves fit only k = 4; change its test, or the loop's bound",
         "递归边界写在了 k = {1}，而最后那五步只适用于 k = 4：请检查边界条件（或循环的终点）")
SENTENCE(BASE_CASE_IS_EMPTY,
         "the recursion or loop stops at k = 4 without the base case's moves; there make move(4), move(8), move(2), move(7), move(1)",
         "到 k = 4 就直接结束了，少了递归边界的五步：这时还要做 move(4)、move(8)、move(2)、move(7)、move(1)")
SENTENCE(ONLY_BASE_CASE,
         "only the base case's moves are made, though n is above 4; see that k starts at n and counts down, and that the base case is taken only when k equals 4",
         "n 大于 4，却只做了递归边界的五步：k 要从 n 开始往下减，只有 k 等于 4 时才进入递归边界")
SENTENCE(GOES_ON_AFTER_BASE_CASE,
         "the recursion or loop goes on after its base case; end that with return (or break), or put all the other moves under else",
         "做完递归边界的五步之后没有停下，又接着往下做了：请在那里加上 return（循环里用 break），或者把后面的部分全都放进 else")
SENTENCE(BASE_CASE_AT_EVERY_K,
         "the base case's moves are made for k above 4 too; make them only once, when k == 4 or after the loop, and check the else and the braces",
         "k 大于 4 时也做了递归边界的五步：这五步只能做一次，要放在 k == 4 的分支里（或循环之后），请检查 else 和花括号")
SENTENCE(ONLY_ONE_LEVEL,
         "only k = n gets its two moves; after them go on to k - 1, by calling solve(k - 1) or with a loop",
         "只做了 k = n 这一层的两步：做完之后还要处理 k - 1，请调用 solve(k - 1)（或者用循环）")
SENTENCE(SMALLER_K_FIRST,
         "the smaller k are done too early; make move(k) and move(2k - 1) before the call solve(k - 1), or let the loop run from n down to 5",
         "顺序反了，较小的 k 做在了前面：要先做 move(k) 和 move(2k - 1)，再调用 solve(k - 1)（用循环的话，k 要从 n 减到 5）")
SENTENCE(CALLS_TWICE,
         "each smaller k is done twice; after the two moves, go on to k - 1 only once",
         "较小的 k 做了两遍：每一层的两步之后，只能处理一次 k - 1")
SENTENCE(STARTS_TOO_LOW,
         "the first moves are those for k = n - 1; start the recursion or loop at k = n",
         "一开始做的就是 k = n - 1 这一层：递归（或循环）要从 k = n 开始")
SENTENCE(K_STAYS,
         "k never gets smaller, so the same two moves repeat; go on with k - 1, not with k or n, and note that solve(k--) passes the old k",
         "k 一直没有变小，同样的两步在不断重复：下一层要用 k - 1，不能还是 k 或 n；注意 solve(k--) 传进去的仍是原来的 k")
SENTENCE(K_FALLS_BY_TWO,
         "k falls by 2 at a time, but two moves settle only one pair; go on with k - 1, and take 1 off only once",
         "k 每次减了 2，而每两步只排好一对棋子：下一层应当是 k - 1，也不要减两次")
SENTENCE(K_GROWS,
         "k grows, and so never reaches the base case; go on with k - 1, not k + 1",
         "k 越变越大，永远到不了递归边界：下一层应当是 k - 1，而不是 k + 1")
SENTENCE(N_IN_MOVES,
         "both moves use n, which never changes, where they should use k",
         "两步移动用的都是一直不变的 n，应当用这一层的 k")
SENTENCE(N_IN_CALL,
         "the next k is always n - 1, so the moves for that k repeat; go on with k - 1, not n - 1",
         "下一层总是 n - 1，所以这一层的两步在不断重复：应当用 k - 1，而不是 n - 1")
SENTENCE(MOVES_ARE_SWAPPED,
         "the two moves for each k are in the wrong order; make move(k) first, and then move(2k - 1)",
         "每一层的两步顺序反了：要先做 move(k)，再做 move(2k - 1)")
SENTENCE(BASE_MOVES_ARE_SWAPPED,
         "the base case's moves are in the wrong order; with cells counted from 1, they are move(4), move(8), move(2), move(7), move(1)",
         "递归边界的五步顺序不对：位置从 1 开始编号时，应当依次是 move(4)、move(8)、move(2)、move(7)、move(1)")

/* Formulas */
SENTENCE(ONE_LEVEL_MOVE, "for each k, the {1} move", "每一层的{1}步")
SENTENCE(ONE_BASE_MOVE, "in the base case, the {1} move", "递归边界的{1}步")
SENTENCE(EACH_LEVEL_MOVE, "for k above 4, each move", "k 大于 4 时的每一步")
SENTENCE(EACH_BASE_MOVE, "in the base case, each move", "递归边界的每一步")
SENTENCE(EACH_MOVE, "each move", "每一步")
SENTENCE(TOO_FAR_RIGHT, "{1} cell{1s} too far right", "向右偏了 {1} 格")
SENTENCE(TOO_FAR_LEFT, "{1} cell{1s} too far left", "向左偏了 {1} 格")
SENTENCE(MOVE_IS_MISSING,
         "{1} is missing; with cells counted from 1, it is move({2})",
         "漏了{1}：位置从 1 开始编号时，这一步是 move({2})")
SENTENCE(FORMULA_IS_WRONG,
         "{1} is {3}, and should be {2}; that counts cells from 1, so in an array that starts at 0, both are 1 less",
         "{1}移动的位置是 {3}，应当是 {2}（位置从 1 开始编号；如果数组从下标 0 开始存，两者都要减 1）")
SENTENCE(TARGET_IS_WRONG,
         "{1} puts the pair at {3}, but the gap is at {2}; that counts cells from 1, so in an array that starts at 0, both are 1 less",
         "{1}把棋子放到了位置 {3}，而空位在 {2}（位置从 1 开始编号；如果数组从下标 0 开始存，两者都要减 1）")
SENTENCE(N_IN_ONE_MOVE,
         "{1} uses n, which never changes, where it should use k",
         "{1}用了一直不变的 n，应当用这一层的 k")
SENTENCE(CELLS_ARE_SHIFTED,
         "{2} is {1}; the textbook's cell c has the index c in an array that starts at 1, and c - 1 in one that starts at 0",
         "{2}都{1}：课本的第 c 格，在从 1 开始存的数组里下标是 c，在从 0 开始存的数组里下标是 c - 1")

/* The gap's place */
SENTENCE(GAP_STARTS_WRONG,
         "the gap is taken to start {1}, so the first pair misses it; it starts at the index 2n + 1, or 2n in an array that starts at 0",
         "空位的初始位置{1}，第一对棋子没有放进空位：它的下标是 2n + 1，数组从 0 开始存则是 2n")
SENTENCE(GAP_STARTS_AT_LEFT,
         "the first pair is put at the left end, not into the gap; set the gap's place after n is read, in the same variable that the move uses",
         "第一对棋子被放到了最左边，而不是空位里：空位的位置要在读入 n 之后赋值，而且要赋给移动时用的那个变量")
SENTENCE(GAP_IS_RECORDED_WRONGLY,
         "from here on, each pair is put {1}, so the gap's place is noted or used wrongly; after a move, the gap is just where the pair came from",
         "从这一步起，棋子放下的位置都{1}，说明空位的位置记错或用错了：每次移动之后，空位恰好就在刚移走的那两格")
SENTENCE(GAP_IS_NOT_FOLLOWED,
         "every pair is put into the last two cells, though the gap has moved; after each move, note that the gap is where the pair came from",
         "空位已经变了，棋子却总是被放到最后两格：每移动一次，都要把空位的位置更新为刚移走的那两格")

/* The move itself. Several slips give the same row, so these say what happened to it. */
SENTENCE(ONE_COIN_MOVES,
         "only one coin of the pair has moved, but a move carries both",
         "这一步只移动了一个棋子，而每一步要同时移动相邻的两个")
SENTENCE(PAIR_VANISHES,
         "the two coins have vanished: their cells are cleared before they are copied, or they are not copied to where the gap is",
         "两个棋子不见了：可能是还没复制就先清空了原来的两格，也可能是没有把它们复制到空位所在的位置")
SENTENCE(COIN_VANISHES,
         "one coin has vanished: both cells of the pair are cleared, but only one cell of the gap is filled",
         "有一个棋子不见了：原来的两格都清空了，空位却只填上了一格")
SENTENCE(COIN_IS_DOUBLED,
         "both cells of the gap get the same coin of the pair, but each should get its own",
         "空位的两格放的是同一个棋子，应当左边的放左格，右边的放右格")
SENTENCE(PAIR_STAYS,
         "the pair is copied into the gap, but its old cells are not empty when the row is printed",
         "棋子复制到了空位，但输出时原来的两格还没有变成空位")
SENTENCE(COIN_STAYS,
         "the pair is copied into the gap, but only one of its two old cells is cleared",
         "棋子复制到了空位，但原来的两格只清空了一格")
SENTENCE(THREE_CELLS_MOVE,
         "the coin after the pair is lifted too, but a move carries only two",
         "这一步把后面的第三个棋子也拿走了，而每一步只移动两个")
SENTENCE(GAP_IS_CLEARED,
         "each move clears the cells that the pair goes to, not those that it comes from",
         "每一步清空的都是棋子要去的那两格，而不是它原来所在的两格")
SENTENCE(ROW_NEVER_CHANGES,
         "from here on, no move changes the row that is printed: it is made on a copy, or is undone, or the gap is noted too early, so that the pair changes places with itself",
         "从这一步起，输出的棋盘一直没有变：可能是移动做在了副本上，或者又被改了回去，或者过早更新了空位的位置，棋子只是和自己交换")
SENTENCE(MOVE_IS_LOST,
         "each move is lost after it is printed, since the next is made on the start row again; change the row itself, not a copy: pass it by reference, or keep the new row",
         "每一步输出之后就丢失了，下一步又是在初始状态上做的：要修改棋盘本身而不是它的副本，可以传引用，或者把新的棋盘保存下来")

/* When the row is printed */
SENTENCE(PRINTS_EACH_COIN,
         "the row is printed after each coin; print it once, when both coins have moved",
         "每移动一个棋子就输出了一次：要等两个棋子都移完再输出")
SENTENCE(PRINTS_BEFORE_MOVING,
         "the row is printed before each move, so the start row comes twice and the last row never; print it after the move",
         "每一步都是先输出再移动，所以初始状态输出了两次，最后一行却没有输出：要先移动，再输出")
SENTENCE(PRINTS_START_TWICE, "the start row is printed twice", "初始状态输出了两次")
SENTENCE(PRINTS_MOVES_TWICE, "the row is printed twice after each move", "每移动一步都输出了两次")
SENTENCE(PRINTS_GOAL_TWICE, "the last row is printed twice", "最后一行输出了两次")
SENTENCE(PRINTS_AT_EACH_K,
         "the row is printed once more for each k; print the start row before the recursion or loop, and then only after each move",
         "每一层都多输出了一次棋盘：初始状态只在递归（或循环）之前输出，之后每移动一步输出一行")
