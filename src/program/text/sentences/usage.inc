/* How statements are joined, and what is wrong with a command line, an input or a file. */

SENTENCE(ONE_AND_ANOTHER, "{1}; {2}", "{1}；{2}")
SENTENCE(SUBJECT_AND_TEXT, "{1}: {2}", "{1}：{2}")
SENTENCE(NOTE, "note: {1}", "提示：{1}")
SENTENCE(AT_LINE, "line {1}: {2}", "第 {1} 行：{2}")

/* Files and memory */
SENTENCE(OUT_OF_MEMORY, "out of memory", "内存不足")
SENTENCE(CANNOT_OPEN, "cannot open {1}: {2}", "无法打开 {1}：{2}")
SENTENCE(CANNOT_READ_INPUT, "cannot read the input: {1}", "无法读取输入：{1}")
SENTENCE(CANNOT_WRITE_OUTPUT, "cannot write the output: {1}", "无法输出结果：{1}")
SENTENCE(CANNOT_WRITE_FILE, "cannot write {1}: {2}", "无法写入 {1}：{2}")
SENTENCE(CANNOT_KEEP_MOVES,
         "cannot keep the moves in memory or in a temporary file: {1}",
         "无法把各步移动存入内存或临时文件：{1}")
SENTENCE(NO_SUCH_FILE, "No such file or directory", "没有这个文件或文件夹")
SENTENCE(NO_PERMISSION, "Permission denied", "没有权限")
SENTENCE(IS_A_FOLDER, "Is a directory", "这是一个文件夹")
SENTENCE(DISK_IS_FULL, "No space left on device", "磁盘空间不足")

/* Options */
SENTENCE(OPTION_IS_UNKNOWN,
         "the option {1} is unknown; see {2} --help",
         "没有 {1} 这个选项；请看 {2} --help")
SENTENCE(OPTION_TAKES_NO_VALUE, "the option {1} takes no value", "选项 {1} 不带值")
SENTENCE(OPTION_NEEDS_VALUE, "the option {1} needs a value", "选项 {1} 后面要跟一个值")
SENTENCE(OPTION_IS_REPEATED, "the option {1} can be given only once", "选项 {1} 只能给一次")
SENTENCE(OPTION_DOES_NOT_APPLY, "{1} does not apply to {2}", "{1} 不适用于 {2}")
SENTENCE(THE_FORMAT, "the format {1}", "{1} 格式")
SENTENCE(UNKNOWN_LANGUAGE,
         "unknown language {1}; the valid names are: en zh",
         "不支持 {1} 这种语言；可用的有：en zh")
SENTENCE(UNKNOWN_JUDGE,
         "unknown judge {1}; the valid names are: {2}",
         "没有 {1} 这道题；可用的有：{2}")
SENTENCE(UNKNOWN_VARIANT,
         "unknown variant {1}; the valid names are: {2}",
         "没有 {1} 这种规则；可用的有：{2}")
SENTENCE(UNKNOWN_FORMAT,
         "unknown format {1}; the valid names are: {2}",
         "没有 {1} 这种格式；可用的有：{2}")
SENTENCE(UNKNOWN_PROTOCOL,
         "unknown protocol {1}; the valid names are: {2}",
         "没有 {1} 这种评测协议；可用的有：{2}")
SENTENCE(UNKNOWN_COMMAND,
         "{1} is neither a command nor a number; a file needs --input, and the commands are: {2}",
         "{1} 既不是命令也不是整数；要读文件请用 --input，可用的命令有：{2}")
SENTENCE(COMMAND_IS_A_PROGRAM,
         "{1} is a program of its own; run coinshift-{1} --help",
         "{1} 是一个单独的程序；请运行 coinshift-{1} --help")
SENTENCE(LABEL_TOO_LONG, "the label {1} is longer than 200 bytes", "行首文字 {1} 超过了 200 字节")
SENTENCE(LABEL_HAS_LINE_BREAK, "the label {1} holds a line break", "行首文字 {1} 里不能有换行")
SENTENCE(LABEL_TOO_WIDE, "the label {1} asks for a width over 20", "行首文字 {1} 的宽度不能超过 20")
SENTENCE(LABEL_HAS_BAD_PERCENT,
         "the label {1} may hold only one %d, %Nd or %0Nd, and %% for a percent sign",
         "行首文字 {1} 里最多只能有一个 %d、%Nd 或 %0Nd，百分号要写成 %%")
SENTENCE(LABEL_HAS_FIXED_NUMBER,
         "the label {1} is the same on every row; write %d where the step's number is meant",
         "行首文字 {1} 在每一行都一样；如果那个数字表示步骤编号，请写成 %d")
SENTENCE(BAD_SYMBOLS,
         "the symbols {1} must be three different visible ASCII characters: white, black, empty",
         "符号 {1} 必须是三个互不相同的可见 ASCII 字符，依次表示白子、黑子和空位")

/* Values of n */
SENTENCE(EXPECTED_N,
         "expected n, a whole number from {1} to {2}, but found {3}",
         "n 应当是 {1} 到 {2} 的整数，读到的却是 {3}")
SENTENCE(INPUT_EMPTY,
         "expected n, a whole number from {1} to {2}, but found empty input",
         "n 应当是 {1} 到 {2} 的整数，但输入是空的")
SENTENCE(INPUT_FLOODED,
         "the input has more than 1 MB of white space in a row",
         "输入里有连续超过 1 MB 的空白")
SENTENCE(MAYBE_UTF16,
         "this looks like UTF-16 without a byte order mark: save it as UTF-8",
         "这像是不带 BOM 的 UTF-16，请另存为 UTF-8")
SENTENCE(EXPECTED_ONE_N, "expected one n, but found {1}", "这里只能给一个 n，读到的却是 {1}")
SENTENCE(N_TOO_LARGE,
         "n = {1} is too large: expected at most {2}, the limit for {3}",
         "n = {1} 太大了：上限是 {2}（{3}）")
SENTENCE(A_BOARD_IN_MEMORY, "a board in memory", "内存中的棋盘")
SENTENCE(NO_SOLUTION_FOR_N,
         "{1} has no solution for n = {2}; it has one for n >= {3}",
         "{1} 在 n = {2} 时无解；n >= {3} 时才有解")
SENTENCE(NO_SOLUTION_BUT_FOR_ONE,
         "{1} has no solution for n = {2}; it has one for n = 1 and n >= {3}",
         "{1} 在 n = {2} 时无解；n = 1 或 n >= {3} 时才有解")
SENTENCE(TOO_MANY_CASES, "more than {1} values of n are too many to hold", "数据超过 {1} 组，存不下")
SENTENCE(OUTSIDE_JUDGES_RANGE,
         "n = {1} is outside {2}'s range, {3} to {4}",
         "n = {1} 不在 {2} 的数据范围（{3} 到 {4}）内")
SENTENCE(N_GIVEN_TWICE,
         "give n in one way only: with -n, with --input, or as arguments",
         "给出 n 的方式只能选一种：-n、--input 或直接写在命令后面")
SENTENCE(SECOND_CASE,
         "{1} holds one case, but a second n follows",
         "{1} 格式只能容纳一组数据，但后面还有第二个 n")

/* Look-alikes */
SENTENCE(HOLDS_LOOKALIKE, "it holds {1} ({2}), which is not ASCII", "其中有{1}（{2}），它不是 ASCII 字符")
SENTENCE(LOOKS_LIKE_GBK,
         "its bytes look like Chinese text or full-width signs in GBK",
         "这些字节像是 GBK 编码的汉字或全角符号")
SENTENCE(A_NO_BREAK_SPACE, "a no-break space", "不换行空格")
SENTENCE(A_FULL_WIDTH_SPACE, "a full-width space", "全角空格")
SENTENCE(A_ZERO_WIDTH_SPACE, "a zero-width space", "零宽空格")
SENTENCE(A_BYTE_ORDER_MARK, "a byte order mark", "字节顺序标记")
SENTENCE(AN_EN_DASH, "an en dash", "短破折号")
SENTENCE(AN_EM_DASH, "an em dash", "破折号")
SENTENCE(A_DASH, "a typographic dash", "排版用的横线")
SENTENCE(A_MINUS_SIGN, "a minus sign", "数学减号")
SENTENCE(A_FULL_WIDTH_COLON, "a full-width colon", "全角冒号")
SENTENCE(A_FULL_WIDTH_ASTERISK, "a full-width asterisk", "全角星号")
SENTENCE(A_FULL_WIDTH_HYPHEN, "a full-width hyphen", "全角减号")
SENTENCE(A_FULL_WIDTH_CHARACTER, "a full-width {1}", "全角的 {1}")

/* check */
SENTENCE(JURY_AT_FAULT,
         "the jury's or the checker's fault, not the contestant's: {1}",
         "这是数据或评测设置的问题，不是选手的错：{1}")
SENTENCE(CHECK_NEEDS_N,
         "check needs the input too: give n with -n, as in coinshift check -j p1259 -n 7 out.txt, "
         "or name the input file before the output",
         "评测还需要知道输入：请用 -n 给出 n，例如 coinshift check -j p1259 -n 7 out.txt，"
         "或者把输入文件写在输出文件前面")
SENTENCE(INPUT_COMES_FIRST,
         "the first file must be the input, unless -n gives n",
         "第一个文件必须是输入文件，除非用 -n 给出了 n")
SENTENCE(WRONG_ARGUMENTS, "wrong arguments; expected {1}", "参数不对；应当是 {1}")
SENTENCE(FORMAT_CANNOT_BE_CHECKED,
         "the format {1} is for people, and cannot be checked",
         "{1} 格式是给人看的，不能评测")
SENTENCE(STDIN_TWICE, "only one of the inputs can be stdin", "只能有一项输入来自标准输入")
SENTENCE(ANS_IS_FOR_ANOTHER_JUDGE,
         "ANS is not right under these options, but it is with --judge {1}",
         "标准答案（ANS）不符合当前的选项，但符合 --judge {1}")
SENTENCE(WOULD_OVERWRITE,
         "{1} is to be read, so nothing may be written to it",
         "{1} 是要读取的文件，不能往里面写东西")
SENTENCE(WOULD_REPLACE_INPUT,
         "{1} holds the input or the sample, so the answer may not replace it; give --output another name",
         "{1} 里是输入数据或样例，不能用答案覆盖它；请给 --output 换一个文件名")
SENTENCE(REPORT_KEPT,
         "REPORT is not overwritten: {1} holds something other than a verdict",
         "没有覆盖报告文件：{1} 里的内容不是评测结果")
SENTENCE(SCORE_KEPT,
         "SCORE_FILE is not overwritten: {1} holds something other than a score",
         "没有覆盖分数文件：{1} 里的内容不是分数")
SENTENCE(MAYBE_SWAPPED,
         "OUT is right, so OUT and ANS may have been swapped",
         "选手输出（OUT）是对的，可能把它和标准答案（ANS）写反了")
SENTENCE(BLANK_ANS,
         "it is blank; give the jury's answer, or /dev/null for none",
         "文件是空的；请给出标准答案，没有就写 /dev/null")

/* validate, judges and inputs */
SENTENCE(INPUTS_TAKES_OPTIONS,
         "inputs takes only options, as in: coinshift inputs --judge cses2427 --to 4",
         "inputs 后面只能跟选项，例如：coinshift inputs --judge cses2427 --to 4")
SENTENCE(NUMBER_OUT_OF_BOUNDS,
    "the value of {1} must be a whole number from {2} to {3}, not {4}",
    "{1} 的值必须是 {2} 到 {3} 之间的整数，不能是 {4}")
SENTENCE(RANGE_IS_EMPTY,
         "there is no n from {1} to {2}; give --from and --to",
         "从 {1} 到 {2} 没有任何 n；请同时给出 --from 和 --to")
SENTENCE(VALIDATE_USAGE,
         "validate takes --judge NAME and at most one file or -n",
         "validate 需要 --judge 题目，再加最多一个文件或 -n")
SENTENCE(N_OUT_OF_RANGE, "n = {1} is outside the range {2} to {3}", "n = {1} 不在 {2} 到 {3} 的范围内")
SENTENCE(FINAL_NEWLINE_MISSING, "the final newline is missing", "末尾缺少换行")
SENTENCE(NOT_PLAIN_INPUT,
         "found {1}; expected exactly {2} and nothing else",
         "读到的是 {1}；应当恰好是 {2}，不能有别的字符")
SENTENCE(JUDGES_TAKES_ONE_NAME, "judges takes at most one name", "judges 后面最多跟一个名字")

/* replay */
SENTENCE(NO_RECURSION_TO_SHOW,
         "{1} has no recursion to show; leave out the command to see coinshift's own",
         "{1} 没有递归过程可以展示；把命令中的 {1} 去掉，就能看到 coinshift 自己的递归")
SENTENCE(REPLAY_NEEDS_N,
         "replay needs n, as in: coinshift replay 4 1 4 8 6 9",
         "replay 需要 n，例如：coinshift replay 4 1 4 8 6 9")
SENTENCE(REPLAY_READS_MOVES,
         "replay reads moves: judge boards with coinshift check, or print moves with -f moves",
         "replay 需要的是移动序列：评测棋盘请用 coinshift check，输出移动序列请用 -f moves")

/* search */
SENTENCE(SEARCH_NEEDS_PUZZLE,
         "search takes either one n, or both --from and --to",
         "search 需要一个 n，或者同时给出 --from 和 --to")
SENTENCE(A_SEARCH, "a search", "搜索")
SENTENCE(A_SEARCH_BETWEEN_BOARDS, "a search with --from and --to", "--from 和 --to 之间的搜索")
SENTENCE(NO_SLIDES_NEEDS_BOARDS,
         "--no-slides does not apply without --from and --to: a variant has its own rule",
         "--no-slides 只能与 --from、--to 一起使用：--variant 已经规定了能否平移")
SENTENCE(A_FORMAT_OF_ONE_CASE, "a format that holds one case", "svg 这种只容纳一个解的格式")
SENTENCE(BOARD_IS_EMPTY, "the board is empty", "棋盘不能是空的")
SENTENCE(BOARD_HAS_UNKNOWN_SYMBOL,
         "the board {1} has an unknown symbol; write it in 10_ or o*- or WB.",
         "棋盘 {1} 里有不认识的符号；请用 10_、o*- 或 WB. 来写")
SENTENCE(BOARD_HAS_MIXED_SYMBOLS,
         "the board {1} has mixed symbols; write it in just one of 10_ or o*- or WB.",
         "棋盘 {1} 混用了几套符号；10_、o*- 和 WB. 只能选一套")
SENTENCE(BOARD_HAS_SPLIT_GAP,
         "the board {1} has a split gap; the two empty cells must be side by side",
         "棋盘 {1} 的空位分开了；两个空位必须相邻")
SENTENCE(BOARD_HAS_ODD_GAP,
         "the board {1} has a gap that is not two cells wide",
         "棋盘 {1} 的空位不是恰好两格")
SENTENCE(BOARD_TOO_LONG,
         "the board {1} has more than {2} coins, the limit for a search",
         "棋盘 {1} 的棋子超过了搜索的上限 {2} 个")
SENTENCE(BOARDS_DIFFER_IN_LENGTH,
         "the boards have unequal lengths: {1} and {2} coins",
         "两个棋盘长度不同：分别有 {1} 个和 {2} 个棋子")
SENTENCE(BOARDS_DIFFER_IN_COINS,
         "no solution: the boards have different coins, {1} and {2} of them black",
         "无解：两个棋盘的棋子不同，黑子分别有 {1} 个和 {2} 个")
SENTENCE(NO_SEQUENCE,
         "no solution: no sequence of moves exists that reaches the goal",
         "无解：无论怎样移动都到不了目标状态")
SENTENCE(SEARCH_PROGRESS,
         "none shorter than {1} moves; finished depth {2} of {1}, with {3} boards",
         "没有少于 {1} 步的解；已搜完第 {2} 层（共 {1} 层），有 {3} 个状态")
SENTENCE(WHAT_TO_TYPE,
         "Type n, such as 4, and press Enter; Ctrl-C ends. To test your own program, drop its "
         "source on p1259.bat, ybt1327.bat or p5918.bat.",
         "请输入 n（例如 4）再按回车，按 Ctrl-C 结束。要测试自己的程序，请把源文件拖到 p1259.bat、"
         "ybt1327.bat 或 p5918.bat 上。")
SENTENCE(NOT_A_FILE_NAME,
         "the value of {1} must be the name of a file, with no folder, not {2}",
         "{1} 的值必须是不带路径的文件名，不能是 {2}")
SENTENCE(FILES_ARE_THE_SAME,
         "the input and the output must be different files, but both are {1}",
         "输入文件和输出文件不能相同，但现在都是 {1}")
