/* Hints for a program that fails, and warnings for one that passes. */
#include "program/text/message.h"

/* It does not compile */
SENTENCE(STD_NAME_HINT,
         "The name {1} is taken by std: rename yours, for example to my_{1}.",
         "{1} 这个名字已被 std 占用：请换个名字，例如 my_{1}。")
SENTENCE(LIBRARY_NAME_HINT,
         "The name {1} is taken by a header: rename yours, for example to my_{1}.",
         "{1} 这个名字已被头文件占用：请换个名字，例如 my_{1}。")
SENTENCE(GETS_HINT,
         "C++14 has removed gets: use fgets, getline or cin.",
         "C++14 起已经没有 gets：请改用 fgets、getline 或 cin。")
SENTENCE(VISUAL_STUDIO_HINT,
         "{1} comes with Visual Studio, and judges lack it: use the function without _s.",
         "{1} 是 Visual Studio 提供的函数，评测机上没有：请改用不带 _s 的函数。")
SENTENCE(NO_MAIN_HINT,
         "The source has no function main: is it misspelled, or was the file not saved?",
         "源文件里没有 main 函数：请检查是否拼错了，或者文件还没有保存。")
SENTENCE(WINDOWS_HEADER_HINT,
         "That header exists only on Windows, and most judges run Linux.",
         "这个头文件只在 Windows 上才有，而评测机大多是 Linux。")
SENTENCE(FOREIGN_FILE_HINT,
         "A judge has only this source and the system's headers: write that code in the source itself.",
         "评测机上只有这份源文件和系统的头文件：请把那部分代码直接写在源文件里。")
SENTENCE(SPELLING_HINT,
         "Write {1}: a judge on Linux tells capital letters from small ones, and takes only / between folders.",
         "请写成 {1}：Linux 评测机区分大小写，文件夹之间也只能用 /。")
SENTENCE(PROJECT_HEADER_HINT,
         "Visual Studio puts a header of that name in a project, and a judge does not have it.",
         "Visual Studio 会在工程里生成这个名字的头文件，而评测机上没有它。")
SENTENCE(WINDOWS_NAME_HINT,
         "{1} works only on Windows, and most judges run Linux: use what the standard has, such as long long for __int64 and sprintf for itoa.",
         "{1} 只能在 Windows 上用，而评测机大多是 Linux：请改用标准的写法，例如把 __int64 换成 long long，把 itoa 换成 sprintf。")
SENTENCE(WITHHELD_HINT,
         "{1} earns points by itself, so it may be a classmate's program, and no other source may use it.",
         "{1} 自己就能得分，有可能是同学的程序，所以别的源文件不能使用它。")
SENTENCE(CIN_HINT,
         "The arrows point the wrong way: write cin >> n to read, and cout << n to print.",
         "箭头的方向写反了：读入要写 cin >> n，输出要写 cout << n。")
SENTENCE(OLD_PRINT_HINT,
         "In Python 3, what is printed goes in brackets: print(row).",
         "Python 3 的 print 要加括号，例如 print(row)。")
SENTENCE(ATCODER_HINT,
         "This is AtCoder's own library: download github.com/atcoder/ac-library, and set the variable CXXFLAGS to -I and its folder.",
         "这是 AtCoder 自己的库：请下载 github.com/atcoder/ac-library，再把环境变量 CXXFLAGS 设为 -I 加上它的文件夹。")
SENTENCE(MISSING_HEADER_HINT,
         "Check the header's spelling. If the judge supplies it, set CXXFLAGS (CFLAGS for C) to -I and the folder of your copy.",
         "请检查头文件名是否写对。如果它是评测系统提供的库，请把环境变量 CXXFLAGS（C 语言用 CFLAGS）设为 -I 加上它所在的文件夹。")
SENTENCE(ENCODING_HINT,
         "Python needs the source to be saved as UTF-8.",
         "Python 要求源文件是 UTF-8 编码，请另存为 UTF-8。")
SENTENCE(UTF16_HINT,
         "The source is saved as UTF-16, which Notepad calls Unicode: save it as UTF-8.",
         "源文件是 UTF-16 编码（记事本里叫 Unicode）：请另存为 UTF-8。")
SENTENCE(FULL_WIDTH_HINT,
         "Line {1} holds a character that is not ASCII: is a punctuation mark or a space full-width?",
         "第 {1} 行有非英文字符：请检查是否混入了中文标点或全角空格。")
SENTENCE(SEMICOLON_HINT,
         "The compiler expected the statement to end: is a semicolon missing, on that line or at the end of the one before?",
         "编译器认为语句应当在这里结束：这一行或上一行的末尾是否少了分号（;）？")
SENTENCE(BRACE_HINT,
         "A closing brace is missing before that place: check that each opening one has its partner.",
         "在这之前少了右花括号：请检查花括号是否成对。")
SENTENCE(UNDECLARED_HINT,
         "The name {1} is not known there: check its spelling, and that its declaration, or its header and namespace, come first.",
         "{1} 没有声明：请检查拼写和大小写，以及前面是否定义了它，或是否漏了头文件和 using namespace std。")
SENTENCE(UNDEFINED_HINT,
         "{1} is used but not defined: check its spelling, and that it is in this source, since a judge compiles only one.",
         "用到了 {1}，却找不到它的定义：请检查拼写，以及它是否写在这份源文件里，因为评测系统只编译一个文件。")
SENTENCE(HUGE_ARRAY_HINT,
         "The global arrays come to more than 2 GB: make them smaller.",
         "全局数组总共超过了 2 GB：请开小一些。")
SENTENCE(VOID_MAIN_HINT,
         "Write int main, not void main.",
         "主函数要写成 int main，不能写成 void main。")
SENTENCE(CXX_SAVED_AS_C_HINT,
         "It was compiled as C, since its name ends in .c, and it gets further as C++: if it is C++, rename it to end in .cpp.",
         "文件名以 .c 结尾，所以按 C 语言编译，而按 C++ 编译就没有这个错误：如果它是 C++ 程序，请把后缀改成 .cpp。")

/* The compiler has warned. {1} is the line. */
SENTENCE(UNINITIALISED_HINT,
         "Line {1} uses {2} before it has been given a value.",
         "第 {1} 行用到 {2} 时，它还没有赋初值。")
SENTENCE(PERHAPS_UNINITIALISED_HINT,
         "Line {1} may use {2} before it has been given a value.",
         "第 {1} 行用到 {2} 时，它可能还没有赋初值。")
SENTENCE(NO_RETURN_HINT,
         "The function that ends on line {1} has no return: give it one, or declare it void.",
         "函数的末尾（第 {1} 行）少了 return：请补上，或把这个函数声明为 void。")
SENTENCE(PERHAPS_NO_RETURN_HINT,
         "The function that ends on line {1} may get there without a return.",
         "函数可能执行到末尾（第 {1} 行）也没有遇到 return。")
SENTENCE(AMPERSAND_HINT,
         "Line {1} passes a variable where its address is needed: scanf takes &n, not n.",
         "第 {1} 行漏了取地址符：scanf 里要写 &n，不能写 n。")
SENTENCE(LONG_CHARACTER_HINT,
         "Line {1} has single quotes round something that is not one ASCII character.",
         "第 {1} 行的单引号里不是一个英文字符：请检查是否用了中文标点，或应当用双引号。")
SENTENCE(ASSIGNMENT_HINT,
         "Line {1} assigns with = in a condition; a comparison is written ==.",
         "第 {1} 行的条件里用了赋值号 =；判断相等要写 ==。")
SENTENCE(HIDDEN_GLOBAL_HINT,
         "Line {1} declares a second {2}, which hides the global one.",
         "第 {1} 行又定义了一个 {2}，它遮住了全局的 {2}。")

/* It was written for other files, or for another judge */
SENTENCE(BOTH_FILES, "{1} and {2}", "{1} 和 {2}")
SENTENCE(OPENS_FILES_HINT,
         "The program opens {1}: if the problem uses files, give {2}; if not, use the standard input and output.",
         "程序打开了 {1}：如果题目要求读写文件，请加上 {2}；否则请删去 freopen 等打开文件的语句。")
SENTENCE(NEEDLESS_FILES_HINT,
         "The program opens {1}, but this problem uses the standard input and output.\nIf your teacher requires files, type the batch file's name in cmd, then {2}, then the source or folder.",
         "程序打开了 {1}，而本题不用文件：请删去 freopen 等打开文件的语句。\n如果老师要求读写文件，请在 cmd 里依次输入这个 .bat 文件的名字、{2} 和源文件或文件夹。")
SENTENCE(CONSOLE_HINT,
         "The program opens CON, which works only on Windows and never reaches a judge: remove that freopen.",
         "程序打开了 CON，它只能在 Windows 上用，评测系统也收不到：请删去这句 freopen。")
SENTENCE(REOPENINGS_HINT,
         "The program's freopen lines are:{1}\nThe right ones, before anything is read or printed, are:{2}",
         "程序里的 freopen 是：{1}\n正确的写法如下，而且要放在所有读入和输出之前：{2}")
SENTENCE(OPENS_PATH_HINT,
         "The program has a path to {1} in another folder, which a judge does not have.",
         "程序里有指向别的文件夹中 {1} 的路径，而评测机上没有这个文件。")
SENTENCE(WRONG_FILE_HINT,
         "The program opens {1}, but the problem's file is {2}.",
         "程序打开的是 {1}，而题目要求的文件是 {2}。")
SENTENCE(LETTER_CASE_HINT,
         "The program opens {1}, not {2}: a judge on Linux tells capital letters from small ones.",
         "程序打开的是 {1}，而不是 {2}：Linux 评测机区分文件名的大小写。")
SENTENCE(UNUSED_FILE_HINT,
         "The program uses the standard input or output in place of {1}: does it lack a freopen?",
         "程序没有使用 {1}，而是用了标准输入或输出：是否漏了 freopen？")
SENTENCE(OTHER_JUDGE_HINT,
         "The program is right for {1}: if that is its problem, give --judge {1}.",
         "这个程序的输出符合 {1} 的要求：如果做的是那道题，请改用 --judge {1}。")
SENTENCE(OTHER_BATCH_FILE_HINT,
         "The program is right for {1}: if that is its problem, drop it on {1}.bat.",
         "这个程序的输出符合 {1} 的要求：如果做的是那道题，请把它拖到 {1}.bat 上。")

/* It fails when it runs */
SENTENCE(LARGE_INDEX_HINT,
         "Is the array large enough for this n?",
         "请检查数组是否开得够大，下标是否算对。")
SENTENCE(FAR_INDEX_HINT,
         "That index is far beyond what this n needs: see how it is worked out, and whether a loop or a recursion runs on too long.",
         "这个下标远远超过了这个 n 用得到的范围：请检查它是怎么算出来的，以及循环或递归是否没有及时停下。")
SENTENCE(NEGATIVE_INDEX_HINT,
         "The index is negative, so a larger array will not help: see how that line works it out.",
         "下标是负数，不是数组大小的问题：请检查这一行的下标是怎么算出来的。")
SENTENCE(INDEX_HINT,
         "Compare the index on that line with the array's first and last.",
         "请检查这一行用到的下标，是否在数组的第一个和最后一个下标之间。")
SENTENCE(INDEX_OR_STRING_HINT,
         "Compare any index on that line with the array's first and last; a string that is printed needs its end mark.",
         "请检查这一行用到的下标，是否在数组的第一个和最后一个下标之间；输出字符数组时，末尾要有结束符。")
SENTENCE(CONTAINER_HINT,
         "Keep the index from 0 to size() - 1; [ ] never makes a vector or a string longer.",
         "下标必须在 0 到 size() - 1 之间；[ ] 不会让 vector 或 string 变长。")
SENTENCE(RANGE_HINT,
         "Compare the index or value on that line with its declaration.",
         "请对照声明，检查这一行的下标或数值。")
SENTENCE(RECURSION_HINT,
         "The recursion is too deep: does it always reach its base case?",
         "递归层数太深：请检查递归是否总能到达边界条件。")
SENTENCE(STACK_HINT,
         "Does a recursion go too deep, or is a local array very large?",
         "请检查递归是否太深，或者函数里的数组是否太大。")
SENTENCE(PYTHON_RECURSION_HINT,
         "The recursion is too deep: if it does reach its base case, raise sys.setrecursionlimit.",
         "递归层数太深：如果确实能到达边界条件，请用 sys.setrecursionlimit 调高上限。")
SENTENCE(RETURN_HINT,
         "If the function has no value to give, declare it void.",
         "如果这个函数不需要返回值，请把它声明为 void。")
SENTENCE(END_OF_INPUT_HINT,
         "Remove any input() that is only a pause.",
         "请删去用来暂停的 input()。")
SENTENCE(GLOBAL_HINT,
         "If that is meant to be a global variable, the function must first declare it global.",
         "如果想用的是全局变量，要先在函数里用 global 声明。")
SENTENCE(TEXT_FOR_NUMBER_HINT,
         "A value on that line is text: if it is a number from input(), read it with int(input()).",
         "这一行有一个值是字符串：如果它是用 input() 读入的数，请写成 int(input())。")
SENTENCE(MODULE_HINT,
         "If the judge supplies that module, install it here too, with pip.",
         "如果评测系统提供这个模块，请在本机也用 pip 安装。")
SENTENCE(FCLOSE_HINT,
         "The program has both sync_with_stdio and fclose(stdout): with syncing off, that fclose loses what cout has not yet written.",
         "程序里既有 sync_with_stdio，又有 fclose(stdout)：关闭同步之后，这句 fclose 会丢掉 cout 还没写出的内容。")
SENTENCE(TIME_GREW,
         "Its time grew from {1} ms at n = {2} to {3} ms at n = {4}.",
         "n = {2} 时用时 {1} 毫秒，n = {4} 时增加到了 {3} 毫秒。")
SENTENCE(RANGE_WAS_ASSUMED,
         "The sample goes only to n = {1}, so n up to {2} was assumed: give --to with the statement's largest n.",
         "样例只到 n = {1}，所以假定 n 最大为 {2}：请用 --to 给出题面中 n 的最大值。")

/* It passes */
SENTENCE(WARNING, "warning: {1}", "注意：{1}")
SENTENCE(UNDEFINED_BUT_RIGHT,
         "for n = {1}, {2}; the output is right here, but may not be on a judge",
         "n = {1} 时，{2}；本机的输出正确，但在评测机上不一定")
SENTENCE(FAILS_BEYOND_DATA,
         "n = {1} would fail, though the known tests of {3} end at n = {4}: {2}",
         "{3} 已知的测试数据只到 n = {4}，但 n = {1} 时会出错：{2}")
SENTENCE(JAVA_CLASS_WARNING,
         "its main is in the class {1}, and judges want Main, with no package",
         "main 方法在 {1} 类里，而评测系统要求类名是 Main，且不能有 package")
SENTENCE(PRAGMA_WARNING,
         "Luogu refuses a source with #pragma GCC optimize",
         "洛谷不接受带 #pragma GCC optimize 的程序")
SENTENCE(UNLIKE_TEXTBOOK_WARNING,
         "for n = {1} the answer is legal, but not the textbook's, so a judge that compares text will reject it; {2}",
         "n = {1} 时答案合法，但与课本的移法不同，逐字比较输出的评测系统会判错；{2}")
SENTENCE(PAST_JUDGES_TIME,
         "that is longer than the {2} s that {1} allows",
         "用时超过了 {1} 的时间限制（{2} 秒）")
SENTENCE(PAST_JUDGES_MEMORY,
         "that is more than the {2} MB that {1} allows",
         "内存超过了 {1} 的限制（{2} MB）")
SENTENCE(PAUSE_WARNING,
         "remove system(\"pause\"), which some judges forbid and which on Windows prints into the answer",
         "请删去 system(\"pause\")：有的评测系统禁止它，在 Windows 上它还会把提示文字混进答案")
SENTENCE(STDERR_WARNING,
         "for n = {1} it writes to stderr, which some judges, such as QDUOJ, take as part of the answer",
         "n = {1} 时程序向标准错误输出写了内容，QDUOJ 等评测系统会把它算进答案")
SENTENCE(GUARDED_FREOPEN_WARNING,
         "a freopen depends on ONLINE_JUDGE, which not every judge defines",
         "有一处 freopen 靠 ONLINE_JUDGE 来开关，而有的评测系统不定义这个宏")
SENTENCE(GUARDED_FREOPEN_ON_SITES,
         "a freopen depends on ONLINE_JUDGE, which Hydro, DOMjudge and LemonLime do not define",
         "有一处 freopen 靠 ONLINE_JUDGE 来开关，而 Hydro、DOMjudge 和 LemonLime 不定义这个宏")
SENTENCE(INDEX_WARNING,
         "a judge on Linux cannot compile it, since string.h has taken the name index there: rename yours, for example to my_index",
         "在 Linux 评测机上会编译错误，因为 index 这个名字已被那里的 string.h 占用：请换个名字，例如 my_index")
SENTENCE(NEEDS_DIALECT,
         "it does not compile as {2}, and needs {1}.",
         "按 {2} 编译不能通过，需要按 {1} 编译。")
SENTENCE(CHECKS_DID_NOT_COMPILE,
         "the build with checks did not compile, so hidden errors were not looked for",
         "带检查的版本没能通过编译，所以没有检查隐藏的错误")
SENTENCE(ONLY_LIGHT_CHECKS,
         "the sanitizers cannot run this program, so it had only the lighter checks, which miss an access through a pointer",
         "完整的检查无法运行这个程序，所以只做了较简单的检查，查不出通过指针的越界访问")
SENTENCE(SOME_WERE_UNCHECKED,
         "the checks for hidden errors were too slow or could not run on {1} of the {2} inputs",
         "{2} 组输入中有 {1} 组没有检查隐藏的错误，因为检查太慢或无法运行")
