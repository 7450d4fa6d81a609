/* The report, and why a program fails. "ok" and "n = 5 fails:" are the same in both languages,
 * because programs read them. */
#include "program/text/message.h"

SENTENCE(ALL_VALUES_PASS,
         "ok: all {1} values of n from {2} to {3} pass",
         "ok: 测试了 {1} 个 n（从 {2} 到 {3}），全部通过")
SENTENCE(ALL_INPUTS_PASS,
         "ok: all {1} inputs with n from {2} to {3} pass",
         "ok: 测试了 {1} 组输入（n 从 {2} 到 {3}），全部通过")
SENTENCE(TIME_AND_MEMORY,
         "longest time {1} ms, most memory {2} MB",
         "最长用时 {1} 毫秒，最大内存 {2} MB")
NOTATION(N_FAILS, "n = {1} fails: {2}")
SENTENCE(COUNT_OF_PASSES, "{1} of {2} programs pass", "{1} 个程序通过（共 {2} 个）")
SENTENCE(THE_CHECKER_SAYS, "The output is wrong at {1}", "输出的错误在{1}")
SENTENCE(THE_INPUT_IS, "The input is:", "输入数据是：")
SENTENCE(ITS_STDERR_IS, "The last lines of its stderr are:", "标准错误输出的最后几行是：")
SENTENCE(REPEAT_IT_WITH, "repeat it with: ", "重现这个错误：")
SENTENCE(REPEAT_IT_IN_CMD, "repeat it in cmd with: ", "在 cmd 中重现这个错误：")
SENTENCE(IN_BRACKETS, " ({1})", "（{1}）")
SENTENCE(BETWEEN_CLAUSES, "; ", "；")
SENTENCE(HAS_ATTEMPTS,
         "several attempts: {1} have rows below, and the best is {2}",
         "有多份程序：{1} 份程序的成绩分列在下面，最好的是 {2}")
SENTENCE(ARE_COPIES, "identical to it: {1}", "与它完全相同：{1}")
SENTENCE(ARE_UNPACKED, "not opened, since it seems to be unpacked already: {1}", "看来已经解压，所以没有打开：{1}")
SENTENCE(MARK_IS_OF,
         "the mark is that of {1}",
         "这是 {1} 的成绩")
SENTENCE(ARE_NO_ATTEMPTS,
         "not counted as an attempt: {1}",
         "没有算作本题的程序：{1}")
SENTENCE(ARE_NOT_TESTED,
         "also there, and not tested: {1}",
         "另有未测试的内容：{1}")
SENTENCE(AND_MORE, "and {1} more", "以及另外 {1} 个")
SENTENCE(NOT_MARKED,
         "This work could not be marked automatically. Please ask your teacher.",
         "这份作业没能自动批改，请找老师看一下。")

/* What was handed in */
SENTENCE(HANDED_IN_NOTHING, "nothing was handed in", "没有提交任何文件")
SENTENCE(HANDED_IN_ARCHIVE, "unpack {1}, and mark again", "请先解压 {1}，再重新批改")
SENTENCE(HANDED_IN_TEXT,
         "there is no source, only {1}; if that is the program, rename it to .cpp, .py, .c, .pas or .java",
         "没有源文件，只有 {1}；如果它就是程序，请把后缀改成 .cpp、.py、.c、.pas 或 .java")
SENTENCE(HANDED_IN_LINK,
         "{1} is a link, which is not followed; put the file itself there",
         "{1} 是一个链接，不会被打开；请把文件本身放进来")
SENTENCE(HANDED_IN_UNKNOWN,
         "there is no source ({2}), only {1}",
         "没有源文件（{2}），只有 {1}")

/* What a judge would say */
SENTENCE(COMPILE_ERROR, "compile error: {1}", "编译错误：{1}")
SENTENCE(JUDGE_LACKS_HEADER, "a judge has no {1}", "评测机上没有 {1}")
SENTENCE(INCLUDES_FOREIGN_FILE,
         "it includes a file that is no part of this program",
         "包含了不属于这个程序的文件")
SENTENCE(COMPILER_IS_LATE, "the compiler was still running after {1} s", "编译 {1} 秒后仍未结束")
SENTENCE(COMPILER_IS_OVER_MEMORY,
         "the compiler needed more than {1} MB of memory",
         "编译所需的内存超过了 {1} MB")
SENTENCE(STILL_RUNNING,
         "time-out: still running after {1} s (--timeout changes that)",
         "超时：运行 {1} 秒后仍未结束（可用 --timeout 调整）")
SENTENCE(TOO_MUCH_MEMORY,
         "memory limit: it used {1} MB, and {2} MB is allowed (--memory changes that)",
         "内存超限：使用了 {1} MB，而限制是 {2} MB（可用 --memory 调整）")
SENTENCE(KEPT_PRINTING,
         "output limit: the program kept printing, and was stopped",
         "输出过多：程序不停地输出，已被终止")
SENTENCE(NO_OUTPUT_FILE, "the program wrote no file named {1}", "程序没有生成输出文件 {1}")
SENTENCE(ONLY_STATUS_IS_WRONG,
         "the answer is right, but judges count exit status {1} as a crash; return 0",
         "答案正确，但退出码是 {1}，评测时会被判为运行时错误；请 return 0")
SENTENCE(CRASH_WITH_RIGHT_OUTPUT, "crash: {1} (the output was right)", "运行时错误：{1}（输出是正确的）")
SENTENCE(CRASH_WITH_WRONG_OUTPUT,
         "crash: {1} (the output was not right)",
         "运行时错误：{1}（输出也不正确）")
SENTENCE(CRASH_WITH_NO_OUTPUT, "crash: {1} (there was no output)", "运行时错误：{1}（没有任何输出）")
SENTENCE(SIGNAL_NAME, "signal {1}", "收到信号 {1}")
SENTENCE(EXIT_STATUS, "exit status {1}", "退出码为 {1}")
SENTENCE(SCRIPT_HAS_CRLF,
         "the script cannot start: its #! line ends in CRLF; save it with LF line ends",
         "脚本无法启动：#! 这一行以 CRLF 结尾，请改用 LF 换行后重新保存")
SENTENCE(SCRIPT_LACKS_INTERPRETER,
         "the script cannot start: its #! line names {1}, which is not installed",
         "脚本无法启动：找不到 #! 这一行指定的 {1}")
SENTENCE(CANNOT_START, "cannot start the program: {1}", "无法启动程序：{1}")
SENTENCE(COMPILER_FAILS,
         "{1} cannot compile even an empty program: {2}",
         "{1} 连空程序也编译不了：{2}")
SENTENCE(EMPTY_PROGRAM_FAILS,
         "even an empty program from {1} does not run here: {2}",
         "用 {1} 编译的空程序在本机也无法运行：{2}")
SENTENCE(COMPILER_LACKS_ROOM,
         "this computer lacked the room to compile: {1}",
         "本机资源不足，无法编译：{1}")
SENTENCE(SHELL_HAS_LIMIT,
         "the shell's own limit (ulimit {1}) may have stopped it; lift that, and test again",
         "程序可能是被 ulimit {1} 的限制终止的；请取消这项限制后重新测试")
SENTENCE(CONFINEMENT_REFUSED,
         "it needs something that the confinement keeps from programs: {1}",
         "程序需要的内容被本工具的访问限制挡住了：{1}")
SENTENCE(SOLVES_ANOTHER_PROBLEM,
         "its answer is that of another problem",
         "输出的是另一道题的答案")
SENTENCE(CANNOT_JUDGE, "cannot judge n = {1}: {2}", "无法评测 n = {1}：{2}")

/* A mistake in the recursion, and what came of it */
SENTENCE(MISTAKE_AND_CRASH, "crash: output {1}; that leads to: {2}", "运行时错误：输出的{1}；由此导致：{2}")
SENTENCE(MISTAKE_AND_TIME,
         "time-out: {1}; so it ran past the limit of --timeout",
         "超时：{1}；因此超过了时间限制（--timeout）")
SENTENCE(MISTAKE_AND_MEMORY,
         "memory limit: {1}; so it grew past the limit of --memory",
         "内存超限：{1}；因此超过了内存限制（--memory）")
SENTENCE(MISTAKE_AND_OUTPUT,
         "output limit: {1}; so the program kept printing, and was stopped",
         "输出过多：{1}；因此程序不停地输出，已被终止")
SENTENCE(AND_LATER, "that leads to: {1}", "由此导致：{1}")

/* --against */
SENTENCE(DIFFERS_FROM_TRUSTED, "it differs from the trusted program's", "与标程的输出不同")
SENTENCE(ENDS_BEFORE_TRUSTED,
         "the output has ended, and the trusted program's goes on",
         "输出已经结束，而标程还有输出")
SENTENCE(GOES_ON_AFTER_TRUSTED,
         "the output goes on, and the trusted program's has ended",
         "标程的输出已经结束，这里却还有输出")
SENTENCE(FIRST_DIFFERENCE, "The first difference is in {1}:", "第一处不同在{1}：")
SENTENCE(TRUSTED_LINE, "trusted", "标程")
SENTENCE(OWN_LINE, "yours", "你的")
SENTENCE(TRUSTED_PROGRAM_FAILS,
         "the program of --against fails for n = {1}: {2}",
         "--against 给出的标程在 n = {1} 时出错：{2}")
SENTENCE(PRINTED_TOO_MUCH, "it kept printing", "不停地输出")
SENTENCE(PRINTED_NOTHING, "it printed nothing", "没有任何输出")

/* What the checks find */
SENTENCE(ERROR_AT, "{1}, at {2}:{3}", "{1}，位于 {2} 第 {3} 行")
SENTENCE(CHECKS_END_IT,
         "the build with checks ends abnormally: {1}",
         "带检查的版本异常结束：{1}")
SENTENCE(RIGHT_BY_LUCK,
         "it is right only by luck, and wrong once variables with no value are not zero",
         "只是碰巧正确：没有赋初值的变量不为 0 时，答案就错了")
SENTENCE(CHECKED_ANSWER_IS_WRONG,
         "the build with checks gives a wrong answer",
         "带检查的版本给出了错误的答案")
SENTENCE(CALLS_ITSELF, "{1} calls itself without end", "{1} 不停地调用自己")
SENTENCE(LARGE_INDEX, "index {1} is outside its array", "下标 {1} 超出了数组的范围")
SENTENCE(NEGATIVE_INDEX, "index -{1} is outside its array", "下标 -{1} 超出了数组的范围")
SENTENCE(BEFORE_ARRAY, "an access before the start of an array", "访问了数组开头之前的位置")
SENTENCE(OUTSIDE_ARRAY, "an access outside an array", "数组访问越界")
SENTENCE(OUTSIDE_CONTAINER, "an index outside a vector or string", "vector 或 string 的下标越界")
SENTENCE(OUTSIDE_LIST, "an index outside a list or string", "列表或字符串的下标越界")
SENTENCE(OUT_OF_RANGE, "an index or a value outside its range", "下标或数值超出了声明的范围")
SENTENCE(EMPTY_CONTAINER, "an element is taken from an empty container", "从空的容器里取元素")
SENTENCE(FREED_MEMORY, "memory is used after it was given up", "使用了已经释放的内存")
SENTENCE(FREED_TWICE, "memory is given up twice", "同一块内存被释放了两次")
SENTENCE(BAD_ADDRESS, "an access to a bad address", "非法内存访问")
SENTENCE(STACK_OVERFLOW, "the stack overflows", "栈溢出")
SENTENCE(ABORTED, "the program aborts", "程序异常终止")
SENTENCE(MISSING_RETURN, "a function ends without a return", "函数结束时没有 return")
SENTENCE(DIVISION_BY_ZERO, "a division by zero", "除数为零")
SENTENCE(SIGNED_OVERFLOW, "an integer overflows", "整数溢出")
SENTENCE(BAD_SHIFT, "a shift goes out of range", "移位超出范围")
SENTENCE(OVERLAPPING_COPY, "a copy overlaps its own source", "复制的来源和目标互相重叠")
SENTENCE(UNDEFINED_BEHAVIOUR, "something is done that the language leaves undefined", "出现了未定义行为")
SENTENCE(INPUT_ENDED, "it reads past the end of the input", "输入已经读完了还在读")
SENTENCE(NUMBERED_ERROR, "run-time error {1}", "错误代码为 {1}")
SENTENCE(MISSING_DLL, "a DLL that it needs is missing", "缺少程序所需的 DLL")
