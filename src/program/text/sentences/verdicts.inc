/* What the checker says of an answer. A verdict is a fault and at most one hint, so each of these
 * is a single clause. */

/* Places */
SENTENCE(LINE_NUMBER, "line {1}", "第 {1} 行")
SENTENCE(MOVE_NUMBER, "move {1}", "第 {1} 步")
SENTENCE(FAULT_IN_CASE, "{1} (case {2}, n = {3}): {4}", "{1}（第 {2} 组，n = {3}）：{4}")
SENTENCE(AND_FAILS_AT, "it then fails at {1}: {2}", "随后在{1}出错：{2}")
SENTENCE(WITH_ASIDE, "{1} ({2})", "{1}（{2}）")

/* Right answers */
SENTENCE(OK_LEGAL, "{1} move{1s}", "共 {1} 步")
SENTENCE(OK_SHORTEST, "{1} move{1s}, the minimum", "共 {1} 步，是最少步数")
SENTENCE(OK_TEXTBOOK, "{1} move{1s}, as in the textbook", "共 {1} 步，与课本一致")
SENTENCE(OK_ALL_LEGAL, "{1} cases", "{1} 组数据全部正确")
SENTENCE(OK_ALL_SHORTEST, "{1} cases, each a minimum", "{1} 组数据都是最少步数")
SENTENCE(OK_ALL_TEXTBOOK, "{1} cases, as in the textbook", "{1} 组数据都与课本一致")
SENTENCE(LEGAL_BUT_NOT_THE_TEXTBOOKS,
         "for n = {4} it is legal, but a judge that compares text would reject it: in move {1} "
         "it {2}, and the textbook {3}",
         "n = {4} 时移动都合法，但逐字比较输出的评测系统会判错：第 {1} 步{2}，而课本{3}")

/* What is expected next */
SENTENCE(THE_COUNT, "the number of moves", "总步数")
SENTENCE(THE_TOTAL, "the total number of moves", "最后一行的总步数")
SENTENCE(A_CELL_NUMBER, "the number of a cell", "格子的编号")
SENTENCE(AN_ARROW, "a move in the form 4,5-->9,10", "形如 4,5-->9,10 的一步")
SENTENCE(THE_START_ROW, "the start row", "初始状态")
SENTENCE(THE_NEXT_ROW, "the next row", "下一个状态")

/* The text as a whole */
SENTENCE(OUTPUT_MISSING, "the output is missing: {1}", "找不到输出：{1}")
SENTENCE(OUTPUT_EMPTY,
         "the output is empty, but should start with {1}",
         "输出是空的，开头应当是{1}")
SENTENCE(OUTPUT_ENDS_EARLY, "the output ends early, before {1}", "输出提前结束了，还缺少{1}")
SENTENCE(OUTPUT_IS_UTF16,
         "the output is saved as UTF-16, as PowerShell's > does, but must be ASCII or UTF-8",
         "输出被存成了 UTF-16（PowerShell 的 > 就会这样），应当是 ASCII 或 UTF-8")
SENTENCE(OUTPUT_FLOODED,
         "more than 1 MB of white space in a row, so the program may be stuck in a loop",
         "连续输出了超过 1 MB 的空白，程序可能死循环了")
SENTENCE(READ_FAILED, "a read failed: {1}", "读取失败：{1}")
SENTENCE(TEXT_LEFT_OVER,
         "found {1} after the answer, where the output should end",
         "答案后面多输出了 {1}")
SENTENCE(FOUND_BLANK_LINE, "found a blank line, expected {1}", "多了一个空行，这里应当是{1}")
SENTENCE(FOUND_OTHER_TEXT, "found {1}, expected {2}", "你输出了 {1}，这里应当是{2}")
SENTENCE(LOOKS_LIKE_PROMPT,
         "print no prompt, since a judge takes it for part of the answer",
         "请不要输出提示语，评测系统会把它当作答案的一部分")
SENTENCE(LOOKS_LIKE_PAUSE,
         "remove system(\"pause\") before you submit, since it prints this",
         "这是暂停时的提示语，提交前请删掉 system(\"pause\")")
SENTENCE(TYPE_IT_AGAIN,
         "{1}, so type it again with the input method off",
         "{1}，请切换到英文输入法重新输入")

/* Numbers */
SENTENCE(FOUND_NO_NUMBER,
         "expected {2}, but found {1}, which is not a whole number",
         "这里应当是{2}，而你输出的 {1} 不是整数")
SENTENCE(FOUND_PLUS_SIGN,
         "expected {2}, but found {1}, which has a plus sign",
         "这里应当是{2}，而你输出的 {1} 带了正号")
SENTENCE(FOUND_LEADING_ZERO,
         "expected {2}, but found {1}, which has a leading zero",
         "这里应当是{2}，而你输出的 {1} 有前导零")
SENTENCE(FOUND_HUGE_NUMBER,
         "expected {2}, but found {1}, which is too large for 64 bits",
         "这里应当是{2}，而你输出的 {1} 超出了 64 位整数的范围")
SENTENCE(COUNT_NEGATIVE,
         "a negative count: found {1}, expected 0 to {2}",
         "步数不能是负数：你输出了 {1}，应当在 0 到 {2} 之间")
SENTENCE(COUNT_TOO_LARGE,
         "too many moves: found {1}, expected 0 to {2}",
         "步数太多：你输出了 {1}，应当在 0 到 {2} 之间")
SENTENCE(COUNT_MISMATCH,
         "the count says {1} move{1s}, but it is followed by {2}",
         "开头输出的步数是 {1}，后面却有 {2} 步")
SENTENCE(COUNT_FAR_TOO_SMALL,
         "the count says {1} move{1s}, but it is followed by more than {2}",
         "开头输出的步数是 {1}，后面却超过了 {2} 步")
SENTENCE(PRINT_THE_COUNT,
         "print the number of moves first, on a line of its own",
         "请先单独输出一行总步数")
SENTENCE(TOTAL_MISMATCH,
         "the total says {1}, but the answer makes {2} move{2s}",
         "输出的总步数是 {1}，实际却移动了 {2} 步")

/* The form of a row */
SENTENCE(WRONG_LABEL, "wrong label: {1} should start with {2}", "行首文字不对：{1} 应当以 {2} 开头")
SENTENCE(WRONG_LABEL_IN_WORDS,
         "wrong label: the line should start with the statement's label for step {1}",
         "行首文字不对：这一行应当以题目规定的第 {1} 步的行首文字开头")
SENTENCE(STEPS_FROM_ZERO,
         "the steps count from 0, but the start row has the number {1}",
         "步骤要从 0 开始编号，而你的初始状态是第 {1} 步")
SENTENCE(STEP_IS_MISCOUNTED,
         "this is the next row, but the step's number goes from {1} to {2}, not up by 1",
         "棋盘只走了一步，步骤编号却是上一行 {1}、这一行 {2}，而它应当每行恰好加 1")
SENTENCE(EVERY_SPACE_COUNTS,
         "print the step's number with a plain %d, and every space as the statement has it",
         "步骤编号直接用 %d 输出，每个空格都要与题目一致")
SENTENCE(PAD_WITH_SPACES,
         "print the step's number with %{1}d or setw({1}), and no other space",
         "步骤编号的场宽是 {1}，请用 %{1}d 或 setw({1}) 输出，不要自己加空格")
SENTENCE(PAD_WITH_ZEROS,
         "print the step's number with %0{1}d, or setfill('0') and setw({1})",
         "步骤编号要用 0 补足 {1} 位，请用 %0{1}d，或者 setfill('0') 和 setw({1})")
SENTENCE(PRINT_THE_LABEL, "print the label before each row", "请在每个状态前面先输出行首文字")
SENTENCE(EVERY_CHARACTER_COUNTS,
         "every character of the label counts",
         "行首文字的每个字符都必须与题目一致")
SENTENCE(OUTPUT_IS_GBK,
         "save the program's source as UTF-8: the output looks like GBK, but the label is UTF-8",
         "请把源代码另存为 UTF-8：输出像是 GBK 编码，而行首文字是 UTF-8")
SENTENCE(LABEL_IS_GBK,
         "save the sample as UTF-8: the label looks like GBK, but the output is UTF-8",
         "请把样例另存为 UTF-8：行首文字像是 GBK 编码，而输出是 UTF-8")
SENTENCE(KEYWORD_MISSING,
         "found {1} after the number, not \"{2}\": each line must be {3}",
         "数字后面是 {1}，而不是 \"{2}\"：每一行都应当是{3}")
SENTENCE(COPY_THE_LABEL, "copy the label from the statement: {1}", "请从题目里复制行首文字：{1}")
SENTENCE(LONE_CARRIAGE_RETURN,
         "a line must end in LF or CRLF, not in a lone CR (\\r)",
         "换行要用 \\n，不能只用回车符（\\r）")
SENTENCE(LEADING_SPACE, "found a leading space in {1}", "{1} 的行首多了空格")
SENTENCE(SPACE_AFTER_LABEL, "found a space after the label in {1}", "{1} 的行首文字后面多了空格")
SENTENCE(SPACES_BETWEEN_CELLS, "found spaces between the cells in {1}", "{1} 的棋子之间有空格")
SENTENCE(WRONG_SYMBOL,
         "cell {1} of {3} is {2}, which is none of the symbols {4}",
         "{3} 的第 {1} 格是 {2}，而棋盘只能用 {4} 这三个符号")
SENTENCE(ZERO_FOR_LETTER,
         "print the letter {1}, not the digit \"0\"",
         "请输出字母 {1}，而不是数字 \"0\"")
SENTENCE(PRINT_THIS_FOR_THAT, "print {1} in place of {2}", "请把 {2} 改成 {1}")
SENTENCE(PRINT_ONLY_THE_ROW,
         "print only the row, with nothing before it",
         "每行只输出棋盘，前面不要加别的文字")
SENTENCE(PRINTS_FROM_ZERO,
         "each row is printed from one cell before its first: if it is stored from index 1, print it from there, not from index 0",
         "每一行开头都多输出了一格：棋盘如果从下标 1 开始存，输出也要从下标 1 开始，而不是从 0 开始")
SENTENCE(PRINTS_FROM_ONE,
         "each row is printed from its second cell: if it is stored from index 0, print it from there, not from index 1",
         "每一行都漏了第一格：棋盘如果从下标 0 开始存，输出也要从下标 0 开始，而不是从 1 开始")
SENTENCE(ROW_FAR_TOO_LONG, "the row is far longer than {1} cells", "这一行远远超过了 {1} 格")
SENTENCE(ROW_TOO_LONG,
         "the row has {1} cell{1s}, {2} more than {3}",
         "这一行有 {1} 格，比 {3} 格多了 {2} 格")
SENTENCE(ROW_TOO_SHORT,
         "the row has {1} cell{1s}, {2} fewer than {3}",
         "这一行有 {1} 格，比 {3} 格少了 {2} 格")
SENTENCE(END_EACH_ROW, "end each row with a line break", "每输出一个状态都要换行")
SENTENCE(BREAK_AFTER_LABEL,
         "a line break follows the label, but the row belongs on the same line",
         "行首文字后面换了行，而棋盘应当紧跟在同一行")
SENTENCE(BREAK_AFTER_EACH_CELL,
         "each cell is followed by a line break, but only the row's last should be",
         "每输出一格就换了行，应当输出完整个棋盘再换行")
SENTENCE(START_IS_MISCOUNTED,
         "it has {1} white, {2} black and {3} empty, but the start row has {4}, {4} and 2",
         "其中白子 {1} 个、黑子 {2} 个、空位 {3} 格，而初始状态应当是 {4} 个、{4} 个和 2 格")
SENTENCE(PRINTS_TO_WRONG_END,
         "the next row too is right but for where it ends, so exactly 2n + 2 = {1} cells must be stored and printed",
         "下一行也只是结尾的位置不对：棋盘要存下并输出恰好 2n + 2 = {1} 格")
SENTENCE(ROWS_ARE_EMPTY,
         "a row prints as nothing if it is stored from index 1, but printed as a string from index 0",
         "棋盘如果从下标 1 开始存，却从下标 0 开始当作字符串输出，就会什么也输出不了")
SENTENCE(ROWS_GOT_SHORTER,
         "the rows were right at first, and then got shorter: print all {1} cells at every level, whatever k or n has become",
         "前面几行的长度是对的，从这里起变短了：每一层都要输出全部 {1} 格，不能跟着 k 或变小的 n 一起变")
SENTENCE(LENGTH_CHANGES,
         "the row before had the right length, so this move, or the printing after it, has changed that",
         "上一行的长度是对的，所以是这一步移动（或者它后面的输出）改变了长度")
SENTENCE(ARRAY_MAY_OVERFLOW,
         "if the program is right for small n, make its array large enough for {1} cells",
         "如果 n 较小时都对，可能是数组开小了，它要放得下 {1} 格")

/* Moves */
SENTENCE(MOVE_OFF_BOARD,
         "a pair at cell {1} is off the board, whose pairs are at {2} to {3}",
         "位置 {1} 越界了，应当在 {2} 到 {3} 之间")
SENTENCE(MOVE_LIFTS_GAP,
         "cells {1}-{2} overlap the gap at cells {3}-{4}, but a move must lift two coins",
         "第 {1}-{2} 格中有空位（空位在第 {3}-{4} 格），而每次必须移动两个棋子")
SENTENCE(MOVE_SLIDES,
         "cells {1}-{2} slid into the gap next to them, but a move must jump at least one coin",
         "第 {1}-{2} 格平移到了紧邻的空位，而每次移动必须跳过至少一个棋子")
SENTENCE(ARROW_LIFTS_NO_PAIR,
         "found cells {1},{2}, expected a cell and the one to its right",
         "你移动的是第 {1},{2} 格，应当是相邻的两格，且左边的写在前面")
SENTENCE(ARROW_MISSES_GAP,
         "the pair goes to cells {1},{2}, but the gap is at {3},{4}",
         "棋子被移到了第 {1},{2} 格，但空位在第 {3},{4} 格")
SENTENCE(STUCK_IN_A_LOOP,
         "too many moves: more than {1}, so the program may be stuck in a loop",
         "步数太多：超过了 {1} 步，程序可能死循环了")

/* Rows */
SENTENCE(FOUND_AND_EXPECTED, "found {1}, expected {2}", "你的是 {1}，应当是 {2}")
SENTENCE(FOUND_AFTER, "found {1}, after {2}", "这一行是 {1}，上一行是 {2}")
SENTENCE(IN_CELLS, "{1} (cells {2}-{3})", "{1}（第 {2}-{3} 格）")
SENTENCE(NOT_THE_START_ROW, "the first row is not the start row", "第一行不是初始状态")
SENTENCE(COLOURS_ARE_SWAPPED,
         "the colours are swapped, since the white coins must come first",
         "黑白摆反了，白子应当在左边")
SENTENCE(START_ROW_MISSING,
         "the start row is missing, since this row has made a move already",
         "漏了初始状态，这一行已经移动过一步了")
SENTENCE(PRINT_BEFORE_MOVING,
         "print the row once before the first move",
         "请在第一次移动之前先输出一次棋盘")
SENTENCE(ROW_REPEATED, "the row repeats the one before it", "这一行与上一行完全相同")
SENTENCE(ROW_SKIPPED,
         "a row is missing above this one, which is two moves from the row before",
         "这一行与上一行相差两步，中间少输出了一行")
SENTENCE(ROW_SWAPS_PAIR,
         "the two coins swapped places, but a move keeps their order",
         "两个棋子调换了左右顺序，而移动时不能调换")
SENTENCE(ROW_UNEXPLAINED,
         "the row is not one move from the row before",
         "这一行不能由上一行移动一步得到")

/* The goal */
SENTENCE(STOPS_SHORT,
         "the answer stops short of the goal, after {1} move{1s}",
         "只输出了 {1} 步就结束了，还没有到目标状态")
SENTENCE(ONLY_THE_START,
         "the answer stops after the start row: either no move is made, or no row is printed after one",
         "只输出了初始状态：可能是一步也没有移动，也可能是移动之后没有输出")
SENTENCE(MISSES_GOAL,
         "the board after {1} move{1s} is not the goal",
         "移动 {1} 步之后的棋盘不是目标状态")
SENTENCE(LAST_ROW_MISSING, "only the last row is missing", "只差最后一行")
SENTENCE(LAST_MOVE_MISSING, "only the last move is missing", "只差最后一步")
SENTENCE(LAST_MOVE_ONE_LOW,
         "the last move must be {1}, not {2}, with cells counted from 1",
         "最后一步应当是 {1}，而不是 {2}（位置从 1 开始编号）")
SENTENCE(MINIMUM_IS, "the minimum is {1}", "最少也要 {1} 步")
SENTENCE(TEXTBOOK_TAKES, "the textbook takes {1} moves", "课本的解法要 {1} 步")
SENTENCE(NOT_SHORTEST,
         "too many moves: the answer is legal and reaches the goal in {1}, but the minimum is {2}",
         "步数太多：移动都合法，用 {1} 步到达了目标状态，但最少只要 {2} 步")

/* Below a picture. An output does not show which part of a program made a move, so these speak of the
 * textbook alone. */
SENTENCE(TEXTBOOK_MAKES_HERE, "Here the textbook makes the {1} move of {2}", "课本在这里做的是 {2} 的{1}步")
SENTENCE(TEXTBOOK_MAKES_NEXT, "Next the textbook makes the {1} move of {2}", "课本接下来做的是 {2} 的{1}步")
SENTENCE(AND_ITS_FORMULA,
         "{1}.\n"
         "That is move({2}), with k = {3}.",
         "{1}。\n"
         "这一步是 move({2})，此时 k = {3}。")
SENTENCE(IN_ITS_BASE_CASE, "{1}, its base case.", "{1}（这一层是递归边界）。")

/* Comparing with other moves */
SENTENCE(PAIR_OF_CELLS, "lifts cells {1}-{2}", "移动第 {1}-{2} 格")
SENTENCE(NO_FURTHER_MOVE, "has stopped", "不再移动")
SENTENCE(TEXTBOOK_MOVES_NEXT, "the textbook moves cells {1}-{2} here", "课本在这一步移动的是第 {1}-{2} 格")
SENTENCE(LEAVES_TEXTBOOK,
         "your output leaves the textbook here: it {1}, and the textbook {2}",
         "你的输出从这里起与课本不同：这一步{1}，而课本{2}")
SENTENCE(NOT_THE_TEXTBOOKS,
         "in move {1} your output {2}, and the textbook {3}; it is legal, but must be the "
         "textbook's",
         "第 {1} 步你{2}，而课本{3}；移动都合法，但本题要求与课本一致")
SENTENCE(NOT_THE_JURYS,
         "in move {1} your output {2}, and the jury's {3}; it is legal, but must be the jury's",
         "第 {1} 步你{2}，而标准答案{3}；移动都合法，但本题要求与标准答案一致")
SENTENCE(NOT_OURS,
         "in move {1} your output {2}, and coinshift's {3}; it is legal, but must be coinshift's",
         "第 {1} 步你{2}，而 coinshift 的解{3}；移动都合法，但本题要求两者一致")
