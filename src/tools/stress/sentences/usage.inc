/* The help, and what is wrong with a call or missing from the computer. */
#include "program/text/message.h"

SENTENCE(HELP_STRESS,
         "Example:\n"
         "  coinshift-stress --judge p1259 mine.cpp\n"
         "  coinshift-stress --judge p1259 --csv marks.csv class/\n"
         "  coinshift-stress --judge p1259 -- ./mine\n"
         "\n"
         "Usage: coinshift-stress --judge NAME [OPTION...] SOURCE...\n"
         "       coinshift-stress --judge NAME [OPTION...] FOLDER...\n"
         "       coinshift-stress --judge NAME [OPTION...] -- PROGRAM [ARGUMENT...]\n"
         "Finds the smallest n on which a program fails. It tries every n up to 100\n"
         "and a spread of larger ones, or with --to every n. A SOURCE is in C, C++,\n"
         "Python, Pascal or Java. A FOLDER is a class, of subfolders or files.\n"
         "Where the system allows, a source can neither read nor change your files.\n"
         "Exit: 0 all passed, 1 one failed, 2 bad usage or one could not be tested.\n",
         "示例：\n"
         "  coinshift-stress --judge p1259 mine.cpp\n"
         "  coinshift-stress --judge p1259 --csv marks.csv class/\n"
         "  coinshift-stress --judge p1259 -- ./mine\n"
         "\n"
         "用法：coinshift-stress --judge 题目 [选项...] 源文件...\n"
         "      coinshift-stress --judge 题目 [选项...] 文件夹...\n"
         "      coinshift-stress --judge 题目 [选项...] -- 程序 [参数...]\n"
         "对拍，找出使程序出错的最小的 n。100 以内的 n 逐个测试，更大的抽样测试；\n"
         "给出 --to 时全部逐个测试。源文件可以是 C、C++、Python、Pascal 或 Java。\n"
         "每个文件夹是一个班，其中每个子文件夹或文件算作一名学生。\n"
         "只要系统支持，被测的源程序就不能读取或改动你的文件。\n"
         "退出码：0 全部通过，1 有程序出错，2 用法有误或有程序无法测试。\n")

SENTENCE(INCOMPLETE_CALL,
         "expected --judge NAME or --like FILE, and then sources, a folder or -- PROGRAM; see --help",
         "请用 --judge 指定题目（或用 --like 给出样例），再给出源文件或文件夹，或在 -- 之后给出程序；详见 --help")
SENTENCE(BAD_SECONDS, "--timeout takes seconds, not {1}", "--timeout 必须是秒数，不能是 {1}")
SENTENCE(CSV_NEEDS_SUFFIX,
         "--csv takes the name of the table to write, which must end in .csv, not {1}",
         "--csv 后面是要写入的成绩表，文件名必须以 .csv 结尾，不能是 {1}")
SENTENCE(TABLE_NEEDS_RANGE,
         "a sample does not state the range of n, on which the marks depend; give --to with the statement's largest n, or --judge if the sample is a judge's",
         "从样例看不出 n 的范围，而得分与它有关；请用 --to 给出题面中 n 的最大值；如果样例来自已知的题目，也可以用 --judge 指定")
SENTENCE(NOT_A_SOURCE,
         "{1} is not a source ({2}); to run a command, put -- before it",
         "{1} 不是源文件（{2}）；要运行一条命令，请在它前面加上 --")
SENTENCE(CANNOT_READ_SOURCE, "cannot read the file {1}", "无法读取文件 {1}")
SENTENCE(SOURCE_IS_TOO_LARGE,
         "{1} is larger than the {2} MB that a source may have",
         "{1} 太大了，源文件不能超过 {2} MB")
SENTENCE(CANNOT_RUN,
         "cannot run {1}; expected a source ({2}), a folder, or a compiled program, with ./ in front if it is in this folder",
         "无法运行 {1}；请给出源文件（{2}）、文件夹或编译好的程序，当前目录下的程序前面要加 ./")
SENTENCE(CLASS_IS_EMPTY, "the folder {1} has nothing to test", "文件夹 {1} 里没有可以测试的内容")
SENTENCE(CLASS_IS_IN, "the class is in {1}", "学生的作业在 {1} 里")
SENTENCE(PASSED_OVER,
         "{1} was passed over, as no student's work",
         "{1} 不像是学生的作业，已跳过")
SENTENCE(OUT_OF_REACH,
         "cannot reach what is in {1}; its path may be too long",
         "无法访问 {1} 里的内容，可能是路径太长")
SENTENCE(TOO_MANY_SOURCES,
         "it holds more than {1} sources, and none was tested; if it is a class, give it as the folder to mark",
         "其中有超过 {1} 份源文件，都没有测试；如果它是一个班，请单独批改这个文件夹")
SENTENCE(NESTED_TOO_DEEPLY,
         "its folders are nested more than {1} deep, and nothing in it was tested",
         "其中的文件夹超过了 {1} 层，里面的内容都没有测试")
SENTENCE(ARGUMENTS_NEED_DASHES,
         "{1} is a program, and one with arguments needs -- before it, after all of our options:",
         "{1} 是可执行程序；程序带参数时，要放在本工具的全部选项和 -- 之后：")
SENTENCE(NOTHING_WAS_DROPPED,
         "drop a source file, or the folder of a class, on the icon of this batch file",
         "请把源代码文件或全班的文件夹拖到这个 .bat 文件的图标上")
SENTENCE(NOT_OUR_TABLE,
         "{1} is not a table of marks that this tool wrote, so it is left alone; choose another name",
         "{1} 不是本工具生成的成绩表，不能覆盖；请换一个文件名")
SENTENCE(NOT_OUR_FOLDER,
         "{1} is neither empty nor a folder of reports that this tool wrote, so it is left alone; choose another name",
         "{1} 既不是空文件夹，也不是本工具生成的报告文件夹，不能改动；请换一个名字")
SENTENCE(TABLE_IS_OPEN,
         "{1} is open in another program, such as Excel or WPS; close it there before you mark again",
         "{1} 正被 Excel、WPS 等程序打开；再次批改之前，请先关闭它")
SENTENCE(EARLIER_TABLE_IS_KEPT,
         "the earlier table is now {1}, and whatever you wrote in it is only there",
         "原来的成绩表已改名为 {1}；手工填写的内容只在那份表里")
SENTENCE(EARLIER_REPORTS_ARE_KEPT,
         "the earlier reports are now in {1}",
         "原来的报告文件夹已改名为 {1}")
SENTENCE(TABLE_IS_IN, "the table of marks is in {1}", "成绩表已保存到 {1}")
SENTENCE(REPORTS_ARE_IN,
         "each student who did not pass has a report in {1}",
         "未通过的学生各有一份报告，保存在 {1}")
SENTENCE(FILES_ARE_KEPT, "the report and its files are in {1}", "报告和相关文件已保存到 {1}")

SENTENCE(COMPILER_IS_MISSING,
         "{2} needs {1}, which was not found; install {3}, or give its path in the variable {4}",
         "找不到 {2} 所需的 {1}；请安装 {3}，或在环境变量 {4} 中给出它的路径")
SENTENCE(NAMED_COMPILER_IS_MISSING,
         "cannot run {1}; install it, or name another in the variable {2}",
         "无法运行 {1}；请先安装，或用环境变量 {2} 另行指定")
SENTENCE(GET_GCC,
         "GCC (Dev-C++ on Windows, the package g++ on Linux, \"xcode-select --install\" on macOS)",
         "GCC（Windows 上装 Dev-C++，Linux 上装 g++ 软件包，macOS 上执行 xcode-select --install）")
SENTENCE(GET_PYTHON, "Python 3 (from python.org)", "Python 3（可从 python.org 下载）")
SENTENCE(GET_PASCAL,
         "Free Pascal (from freepascal.org, or the package fp-compiler)",
         "Free Pascal（可从 freepascal.org 下载，或装 fp-compiler 软件包）")
SENTENCE(GET_JAVA,
         "a JDK (from adoptium.net, or the package default-jdk)",
         "JDK（可从 adoptium.net 下载，或装 default-jdk 软件包）")

SENTENCE(NO_SANITIZERS,
         "this compiler has no working sanitizers, so an access outside an array may go unnoticed",
         "这个编译器的检查功能不全，有些数组越界可能查不出来")
SENTENCE(NOT_CONFINED,
         "the programs are not confined: they can read, change and delete your files",
         "本机无法限制被测程序读写文件的范围，它们可以读取、改动和删除你的文件")
SENTENCE(READING_NOT_CONFINED,
         "the programs are not confined in what they read: they can read your files",
         "本机无法限制被测程序读文件的范围，它们可以读取你的文件")
SENTENCE(WHEN_CONFINED, "under the confinement, {1}", "加上限制后，{1}")

SENTENCE(PROGRESS_OF_BUILD, "compiling", "正在编译")
SENTENCE(PROGRESS_OF_RUNS, "trying n = {1}", "正在测试 n = {1}")
SENTENCE(PROGRESS_OF_CLASS, "{1} of {2} done", "已测完 {1} 份，共 {2} 份")
