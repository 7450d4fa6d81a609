/* The words of the formats that teach. */

SENTENCE(PAIR_JUMPS_LEFT,
         "cells {1}-{2} ({3}) jump left to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向左跳到第 {4}-{5} 格的空位")
SENTENCE(PAIR_JUMPS_RIGHT,
         "cells {1}-{2} ({3}) jump right to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向右跳到第 {4}-{5} 格的空位")
SENTENCE(PAIR_SLIDES_LEFT,
         "cells {1}-{2} ({3}) slide left to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向左平移到第 {4}-{5} 格的空位")
SENTENCE(PAIR_SLIDES_RIGHT,
         "cells {1}-{2} ({3}) slide right to the gap at {4}-{5}",
         "第 {1}-{2} 格的棋子（{3}）向右平移到第 {4}-{5} 格的空位")

/* Notation, which is the same in both languages */
NOTATION(CALL_WITH_S, "{1}({2}, {3})")
NOTATION(CALL_WITHOUT_S, "{1}({2})")
NOTATION(MOVE_CALL, "move({1})")
NOTATION(CELL_S, "s")
NOTATION(CELL_AFTER_S, "s + {1}")
NOTATION(ON_ONE_LINE, "{1}; {2}")
NOTATION(ON_TWO_LINES, "{1};\n      {2}")
NOTATION(FORMULA_AND_VALUE, "{1} = {2}")
NOTATION(MOVE_IN_MARGIN, "  move {1}")
NOTATION(SUM, "{1} + {2}")
NOTATION(DIFFERENCE, "{1} - {2}")
NOTATION(K_IS, "k = {1}")
NOTATION(K_BETWEEN, "{1} <= k <= {2}")
NOTATION(K_FROM, "k >= {1}")
NOTATION(STEPS_BESIDE, "  {1}: {2}")
NOTATION(STEPS_BELOW, "  {1}:\n      {2}")

/* The rules of a recursion */
SENTENCE(COINS_HAVE_COLOURS,
         "{1} is a white coin, {2} a black one and {3} an empty cell.",
         "{1} 是白子，{2} 是黑子，{3} 是空位。")
SENTENCE(COINS_HAVE_MARKS,
         "Each coin is marked {1} or {2}, and {3} is an empty cell.",
         "每枚金币标有 {1} 或 {2}，{3} 是空位。")
SENTENCE(HOW_TO_READ_RULES,
         "{1} Cells are counted from 1.\n"
         "move(c) carries cells c and c + 1 into the gap.\n",
         "{1}位置从 1 开始编号。\n"
         "move(c) 把第 c 格和第 c + 1 格上的一对移到空位上。\n")
SENTENCE(TWO_WHITE, "two white coins", "两个白子")
SENTENCE(TWO_BLACK, "two black coins", "两个黑子")
SENTENCE(TWO_MARKED, "two {1}s", "两个 {1} ")
SENTENCE(RULE_FROM_ONE,
         "{1} works on cells 1 to 2k + 2, which hold k coins of each colour.",
         "{1} 处理第 1 格到第 2k + 2 格，其中两种符号各有 k 个。")
SENTENCE(RULE_FROM_S,
         "{1} works on cells s to s + 2k + 1, with k coins of each colour.",
         "{1} 处理第 s 格到第 s + 2k + 1 格，其中两种符号各有 k 个。")
SENTENCE(RULE_PROMISE, "  It is given {1} and leaves {2}", "  调用前是 {1}，返回后是 {2}")
SENTENCE(K_AND_START, "{1}, given {2}", "{1}，调用前是 {2}")
SENTENCE(BASE_CASES_DIFFER,
         "  Each base case needs the gap in a place of its own. That is why the second\n"
         "  move has other formulas for the k whose next call is a base case.",
         "  每种递归边界要求的空位位置各不相同，所以当下一层是递归边界时，\n"
         "  第二步要用另外的式子。")

/* Its calls */
SENTENCE(HOW_TO_READ_CALLS,
         "\n"
         "This is how it runs for n = {1}. Under each cell that a call works on is a ^.",
         "\n"
         "下面是 n = {1} 时的执行过程。每次调用处理的格子下面都标有 ^。")
SENTENCE(THE_START, "the start", "初始状态")
SENTENCE(CELLS_OF_CALL, "cells {1} to {2}", "第 {1} 到 {2} 格")
SENTENCE(THE_BASE_CASE, "the base case", "这是递归边界")
SENTENCE(GAP_IS_OUTSIDE,
         "its gap is filled already, so its first move goes further right",
         "这一段的空位已被补上，所以第一步移到更右边的空位")
SENTENCE(BACK_IN_CALL, "back in this call, to finish it", "递归返回到这一层，完成剩下的移动")
SENTENCE(ALL_CALLS_RETURNED,
         "Every call has returned: the goal is reached in {1} move{1s}.",
         "各层递归都已返回：共用 {1} 步到达目标状态。")
SENTENCE(MOVES_FOR_ANY_N,
         "For every n from 4 on, it takes {1} moves.",
         "n 不小于 4 时，总步数是 {1}。")

/* What its moves achieve */
SENTENCE(SAY_MIDDLE_PAIR_TO_END, "the middle pair goes to the end", "中间的一白一黑移到末尾")
SENTENCE(SAY_BLACKS_TO_END, "{1} go to the end", "{1}移到末尾")
SENTENCE(SAY_WHITES_TO_RIGHT, "{1} go to the gap on the right", "{1}移到右边的空位")
SENTENCE(SAY_TWO_FILL_IN, "{1} fill the new gap", "{1}补上刚空出的位置")
SENTENCE(SAY_CLOSE_INNER_GAP,
         "a mixed pair fills the gap that the inner call left",
         "左右不同的一对补上内层留下的空位")
SENTENCE(SAY_FINISH_RIGHT_END,
         "a mixed pair finishes the right end",
         "移动左右不同的一对，右端就排好了")
SENTENCE(SAY_FINISH_LEFT_END,
         "a mixed pair finishes the left end",
         "移动左右不同的一对，左端就排好了")
SENTENCE(SAY_GAP_TO_GOAL, "the last pair goes in, and the gap is in place", "最后一对归位，空位也就到位了")
SENTENCE(PAIR_MATCHES_GOAL,
         "{1} goes to cells {2}-{3}, as in the goal",
         "{1} 移到第 {2}-{3} 格，与目标状态一致")
SENTENCE(PAIR_WAITS, "{1} waits at cells {2}-{3} for now", "{1} 暂放在第 {2}-{3} 格")

/* One move of the textbook */
SENTENCE(FIRST, "first", "第一")
SENTENCE(SECOND, "second", "第二")
SENTENCE(THIRD, "third", "第三")
SENTENCE(FOURTH, "fourth", "第四")
SENTENCE(FIFTH, "fifth", "第五")
