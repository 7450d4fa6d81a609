/* The words in the picture of a mistake. */

/* Headings. The first value is the place. */
SENTENCE(DIFFERS_FROM_TEXTBOOK,
         "{1} is the first that differs from the textbook's.",
         "你的输出从{1}起与课本不同。")
SENTENCE(DIFFERS_FROM_ANSWER,
         "{1} is the first that differs from the answer that is wanted.",
         "你的输出从{1}起与标准答案不同。")
SENTENCE(MOVE_IS_ILLEGAL, "{1} is not a legal move on this row.", "{1}的移动在这个棋盘上不合法。")
SENTENCE(MOVE_IS_OUTSIDE,
         "{1} reaches outside this row, whose cells are 1 to {2}.",
         "{1}的位置越界了，棋盘只有第 1 到 {2} 格。")
SENTENCE(IS_NOT_ONE_MOVE,
         "{1} is not one move from the row before. These cells have changed.",
         "{1}不能由上一行移动一步得到。下面标出了发生变化的格子。")
SENTENCE(REPEATS_THE_ROW, "{1} is the same as the row before.", "{1}与上一行完全相同。")
SENTENCE(A_ROW_IS_MISSING, "a row is missing above {1}.", "{1}前面少输出了一行。")
SENTENCE(SHOULD_BE_THE_START, "{1} should be the start row.", "{1}应当是初始状态。")
SENTENCE(ENDS_OFF_GOAL,
         "every move up to the end, at {1}, is legal, but the last row is not the goal.",
         "你的输出到{1}结束，每一步都合法，但最后的棋盘不是目标状态。")
SENTENCE(ENDS_BEFORE_TEXTBOOK,
         "your answer follows the textbook up to {1}, but then it stops. Either the next move is not made, or nothing is printed after it.",
         "到{1}为止，你的输出都与课本一致，但之后就没有输出了。可能是下一步没有做，也可能是做完之后没有输出。")
SENTENCE(LABEL_DIFFERS, "{1} does not start with the right label.", "{1}的行首文字不对。")
SENTENCE(SYMBOL_IS_WRONG,
         "{1} has a character that is no coin and no empty cell.",
         "{1}里有一个字符，既不是棋子，也不是空位。")
SENTENCE(LENGTH_DIFFERS, "{1} should have {2} cells.", "{1}应当有 {2} 格。")
SENTENCE(ONE_SHORTEST_WAY,
         "{1} should say {2}. Here is one of the shortest ways.",
         "{1}应当是 {2}。下面是一种步数最少的走法。")

/* Names of rows, in at most eight columns besides a number */
SENTENCE(BEFORE, "before", "移动前")
SENTENCE(YOURS, "yours", "你的")
SENTENCE(THE_TEXTBOOK, "textbook", "课本")
SENTENCE(THE_ANSWER, "wanted", "标准答案")
SENTENCE(EXPECTED, "expected", "应当是")
SENTENCE(MISSING, "missing", "漏掉的行")
SENTENCE(THE_START_IN_BRIEF, "start", "初始状态")
SENTENCE(YOUR_END, "your end", "你的结果")
SENTENCE(THE_GOAL, "goal", "目标状态")
SENTENCE(STEP_NUMBER, "step {1}", "第 {1} 步")

/* Remarks, in at most twelve */
SENTENCE(YOUR_MOVE, "your move({1})", "你的 move({1})")
NOTATION(ITS_MOVE, "move({1})")
SENTENCE(LIFTED, "lifted", "要移动的")
SENTENCE(DROPPED_HERE, "dropped here", "放到了这里")
SENTENCE(B_BEFORE_A, "B before A", "B 在 A 前面")

SENTENCE(STANDS_FOR_A_SPACE, "Here {1} stands for a space.", "图中的 {1} 表示空格。")
