/* --help. Each command's must fit in 24 lines of 80 columns. */

SENTENCE(HELP_SOLVE,
         "Examples:\n"
         "  echo 4 | coinshift                       Luogu P5918's answer\n"
         "  coinshift --judge p1259 7                the textbook's boards\n"
         "  coinshift -j p1259 -f recursion 6        how the recursion works\n"
         "  coinshift-stress -j p1259 mine.cpp       what is wrong with my program?\n"
         "\n"
         "Usage: coinshift [solve] [OPTION...] [-n N | N...]   with no N, read stdin\n"
         "       coinshift check|validate|replay|search|identify|inputs|judges --help\n"
         "Exit: 0 done, 1 no solution, 2 bad usage or input, 3 a failed read or write.\n",
         "示例：\n"
         "  echo 4 | coinshift                       洛谷 P5918 的答案\n"
         "  coinshift --judge p1259 7                课本解法的每一步棋盘\n"
         "  coinshift -j p1259 -f recursion 6        看递归是怎样一层层进行的\n"
         "  coinshift-stress -j p1259 mine.cpp       对拍：我的程序错在哪里？\n"
         "\n"
         "用法：coinshift [solve] [选项...] [-n N | N...]   不给 N 就从标准输入读\n"
         "      coinshift check|validate|replay|search|identify|inputs|judges --help\n"
         "退出码：0 完成，1 无解，2 用法或输入有误，3 读写失败。\n")
SENTENCE(HELP_CHECK,
         "Examples:\n"
         "  echo 7 | ./mine | coinshift check --judge p1259 -n 7 --show\n"
         "Usage: coinshift check [OPTION...] FILE...     judge OUT by replaying it\n"
         "Exit (testlib): 0 ok, 1 wrong answer, 2 wrong format, 3 the jury's fault.",
         "示例：\n"
         "  echo 7 | ./mine | coinshift check --judge p1259 -n 7 --show\n"
         "用法：coinshift check [选项...] 文件...     模拟选手输出（OUT）的每一步，判断对错\n"
         "退出码（testlib）：0 正确，1 答案错误，2 格式错误，3 数据或评测设置有误。")
SENTENCE(HELP_VALIDATE,
         "Examples:\n"
         "  coinshift validate --judge p5918 1.in\n"
         "\n"
         "Usage: coinshift validate --judge NAME [--protocol kattis] [FILE]\n"
         "Checks that an input file is one case in the judge's range, spelled plainly.\n"
         "Exit: 0 valid, 1 invalid; with --protocol kattis, 42 and 43.\n",
         "示例：\n"
         "  coinshift validate --judge p5918 1.in\n"
         "\n"
         "用法：coinshift validate --judge 题目 [--protocol kattis] [文件]\n"
         "严格检查输入文件：只有一组数据，在数据范围内，没有多余的字符。\n"
         "退出码：0 合法，1 不合法；加 --protocol kattis 时是 42 和 43。\n")
SENTENCE(HELP_REPLAY,
         "Examples:\n"
         "  coinshift replay 4 1 4 8 6 9\n"
         "  echo 4 | ./mine | coinshift replay -f explain 4\n"
         "\n"
         "Usage: coinshift replay [OPTION...] N [MOVE...]\n"
         "Plays your moves and prints them, as trace by default. With no MOVE it reads\n"
         "the moves format from stdin. Exit: 0 goal reached, 1 not, 2 bad input.\n",
         "示例：\n"
         "  coinshift replay 4 1 4 8 6 9\n"
         "  echo 4 | ./mine | coinshift replay -f explain 4\n"
         "\n"
         "用法：coinshift replay [选项...] N [移动序列...]\n"
         "按给出的移动序列逐步输出棋盘，默认用 trace 格式。未给出时从标准输入读取\n"
         "moves 格式。退出码：0 到达目标状态，1 没有到达，2 输入有误。\n")
SENTENCE(HELP_SEARCH,
         "Examples:\n"
         "  coinshift search --variant tait --count 8\n"
         "  coinshift search --from BWBWBW --to WWWBBB -f trace\n"
         "\n"
         "Usage: coinshift search [OPTION...] N                    N is at most 12\n"
         "       coinshift search [OPTION...] --from BOARD --to BOARD\n"
         "Finds a shortest sequence by exhaustive search; prints moves by default.\n",
         "示例：\n"
         "  coinshift search --variant tait --count 8\n"
         "  coinshift search --from BWBWBW --to WWWBBB -f trace\n"
         "\n"
         "用法：coinshift search [选项...] N                    N 最大是 12\n"
         "      coinshift search [选项...] --from 棋盘 --to 棋盘\n"
         "用穷举搜索找出步数最少的解，默认用 moves 格式输出。\n")
SENTENCE(HELP_IDENTIFY,
         "Examples:\n"
         "  coinshift identify sample.out\n"
         "  echo 9 | coinshift --like sample.out\n"
         "\n"
         "Usage: coinshift identify [FILE]\n"
         "Prints the options for the format of a judge's sample answer, of at most 16 MB.\n"
         "Exit: 0 found, 2 the sample is wrong or cannot be expressed.\n",
         "示例：\n"
         "  coinshift identify sample.out\n"
         "  echo 9 | coinshift --like sample.out\n"
         "\n"
         "用法：coinshift identify [文件]\n"
         "根据题目的输出样例（不超过 16 MB），给出这种格式对应的选项。\n"
         "退出码：0 识别成功，2 样例有错或无法用选项表示。\n")
SENTENCE(HELP_INPUTS,
         "Examples:\n"
         "  coinshift inputs --judge cses2427 --to 4\n"
         "\n"
         "Usage: coinshift inputs --judge NAME [--from A] [--to B]\n"
         "Prints inputs to try a program on, smallest first, with a blank line after each.\n"
         "With --to they have every n; without, every n up to 100 and then a spread.\n",
         "示例：\n"
         "  coinshift inputs --judge cses2427 --to 4\n"
         "\n"
         "用法：coinshift inputs --judge 题目 [--from A] [--to B]\n"
         "从小到大生成对拍用的输入数据，每组后面有一个空行。\n"
         "给出 --to 就包含每个 n；否则 100 以内逐个生成，更大的抽样生成。\n")
SENTENCE(HELP_JUDGES,
         "Examples:\n"
         "  coinshift judges p1259\n"
         "\n"
         "Usage: coinshift judges [NAME]\n"
         "Prints each judge's settings, or one judge's, as a tab-separated table.\n",
         "示例：\n"
         "  coinshift judges p1259\n"
         "\n"
         "用法：coinshift judges [题目]\n"
         "列出所有题目（或其中一道）的设置，各列用制表符分隔。\n")
