/* What identify and --like say of a sample answer. */

SENTENCE(IDENTIFY_TAKES_ONE_FILE, "identify takes at most one file", "identify 后面最多跟一个文件")

/* Samples that are refused */
SENTENCE(SAMPLE_TOO_LARGE, "the sample is larger than {1} MB", "样例超过了 {1} MB")
SENTENCE(SAMPLE_IS_EMPTY, "the sample is empty", "样例是空的")
SENTENCE(SAMPLE_HAS_NO_ANSWER,
         "no answer with a move in it starts at or above this line, {1}; expected a start row "
         "such as oooo****--, a count with a line of moves below it, or a move such as 4,5-->9,10",
         "到这一行（{1}）为止都没有找到含有移动的答案；答案的开头应当是 oooo****-- "
         "这样的初始状态、总步数加一行移动，或者 4,5-->9,10 这样的一步")
SENTENCE(SAMPLE_HAS_NO_MOVE,
         "the sample has no move in it, so it shows no format; give one with a larger n",
         "样例里一步移动也没有，看不出格式；请换一份 n 更大的样例")
SENTENCE(ANSWERS_ANOTHER_PROBLEM,
         "this is an answer to another problem, which needs no sample: give --judge {1}",
         "这是另一道题的答案，那道题不需要样例：请直接用 --judge {1}")
SENTENCE(SAMPLE_HAS_MARKUP,
         "{1} is the page's {2}; copy the page as it is shown",
         "{1} 是网页的 {2} 源代码；请复制网页上显示出来的内容")
SENTENCE(FORMAT_IS_NOT_SUPPORTED,
         "this is a format that is not supported: {1}; to test a program in it, give --judge and "
         "a right program to coinshift-stress --against",
         "暂不支持这种格式：{1}；要按这种格式对拍，请用 coinshift-stress --judge 题目 --against "
         "标程")
SENTENCE(SAMPLE_ROW_UNUSABLE,
         "a start row must end its line with n white, n black and two empty cells, and {1} does "
         "not",
         "初始状态必须以 n 个白子、n 个黑子和两个空位结尾，而 {1} 不是这样")
SENTENCE(SAMPLE_HAS_WIDE_SYMBOLS,
         "a cell of {1} is not one ASCII character",
         "{1} 的每一格不是一个 ASCII 字符")
SENTENCE(SAMPLE_HAS_SPACED_CELLS, "{1} has spaces between its cells", "{1} 的棋子之间有空格")
SENTENCE(SAMPLE_LACKS_START_ROW,
         "it has no start row, since {1} has made a move already",
         "样例没有输出初始状态，{1} 已经移动过一步了")
SENTENCE(SAMPLE_STARTS_WITH_COUNT,
         "{1} seems to be the number of moves, above the rest (if it is no part of the answer, "
         "delete it)",
         "答案前面的 {1} 像是总步数（如果它不是答案的一部分，请删去这一行）")
SENTENCE(SAMPLE_HAS_WORDED_TOTAL,
         "{1} seems to be the number of moves, which can only be a last line with the number alone",
         "{1} 像是总步数，而总步数只能在最后一行单独输出，不能带别的文字")
SENTENCE(SAMPLE_LABELS_VARY,
         "from {1} to {2}, the label changes in more than the step's number",
         "从 {1} 到 {2}，行首文字的变化不只是步骤编号加 1")
SENTENCE(SAMPLE_COUNTS_FROM_ONE,
         "the label {1} counts steps from 1, but the start row is step 0",
         "行首文字 {1} 的步骤编号从 1 数起，而初始状态应当是第 0 步")
SENTENCE(SAMPLE_LABEL_UNUSABLE,
         "the label {1} is longer than 200 bytes, or holds a NUL byte",
         "行首文字 {1} 超过了 200 字节，或者含有 NUL 字节")
SENTENCE(SAMPLE_HAS_NO_N,
         "{1} starts an answer for no n that has a solution, or the answer is cut short",
         "以 {1} 开头的答案不完整，或者对应的 n 无解")
SENTENCE(SAMPLE_GOES_ON,
         "found {1} after the answer; if it is no part of it, delete it and the lines below",
         "答案后面还有 {1}；如果它不是答案的一部分，请删去这一行及以后的内容")
SENTENCE(SAMPLE_IS_WRONG, "the sample is not a right answer: {1}", "这份样例不是正确答案：{1}")

/* Notes on one that is identified */
SENTENCE(SKIPPED_ONE_LINE,
         "skipped line {1} ({2}), which is not part of the answer",
         "跳过了不属于答案的第 {1} 行（{2}）")
SENTENCE(SKIPPED_SEVERAL_LINES,
         "skipped lines {1} to {3} ({2} to {4}), which are not part of the answer",
         "跳过了不属于答案的第 {1} 到 {3} 行（从 {2} 到 {4}）")
SENTENCE(SKIPPED_THE_REST,
         "skipped what follows the answer, from line {1} ({2}) on",
         "跳过了答案后面的内容，从第 {1} 行（{2}）起")
SENTENCE(LINES_WERE_JOINED,
         "line {1} was read as several lines that a page has joined with spaces",
         "第 {1} 行是被网页用空格连在一起的好几行，已拆开读取")
SENTENCE(SAMPLE_IS_INDENTED,
         "every row starts with white space, which is kept; if that is only the page's indentation, "
         "remove it from the sample",
         "每一行都以空白开头，已当作行首文字保留；如果那只是网页上的缩进，请从样例里删去")
SENTENCE(SAMPLE_LABEL_IS_NOT_UTF8,
         "the label is not UTF-8, and its bytes are kept; if programs print it in UTF-8, save the "
         "sample as UTF-8",
         "行首文字不是 UTF-8 编码（可能是 GBK），已按原样保留；如果程序输出的是 UTF-8，请把样例另存为 UTF-8")
SENTENCE(OTHER_LABEL_FITS,
         "the label {1} fits as well as {2}; they differ from step {3} on, so a sample with n of {4} "
         "or more would settle it",
         "行首文字 {1} 和 {2} 都符合样例；两者从第 {3} 步起才有区别，用 n 不小于 {4} 的样例就能确定")
SENTENCE(OTHER_VARIANT_HAS_SAME_MOVES,
         "the variant {1} fits as well as {2}; a sample with n of {3} or more would settle it",
         "规则 {1} 和 {2} 都符合样例；用 n 不小于 {3} 的样例就能确定")
SENTENCE(OTHER_VARIANT_FITS_TOO,
         "the variant {1} fits as well as {2}; the statement settles it, by whether it asks for the "
         "fewest moves",
         "规则 {1} 和 {2} 都符合样例；请看题目是否要求步数最少")
SENTENCE(SAMPLE_HAS_OTHER_MOVES,
         "the sample's moves are not ours, and a judge that compares text will want the "
         "sample's; coinshift check --exact --show draws the difference",
         "样例的移动方法与 coinshift 的不同，逐字比较的评测系统只认样例的那一种；用 coinshift "
         "check --exact --show 可以看到区别")

/* Hints of check */
SENTENCE(ADD_A_JUDGE, "if this is for {1}, add --judge {1}", "如果做的是 {1}，请加上 --judge {1}")
SENTENCE(GIVE_ANOTHER_JUDGE,
         "if this is for {1}, not {2}, give --judge {1}",
         "如果做的是 {1} 而不是 {2}，请改用 --judge {1}")
SENTENCE(GIVE_ONLY_A_JUDGE,
         "if this is for {1} as it stands, give --judge {1} and no option about the format",
         "如果做的是 {1} 原题，请只用 --judge {1}，去掉有关格式的选项")
SENTENCE(CHECK_IT_WITH, "if your judge wants it so, give {1}", "如果题目就是这样要求的，请加上 {1}")
