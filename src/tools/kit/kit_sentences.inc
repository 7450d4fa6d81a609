/* Everything that coinshift-kit says to the setter, but for the help of each option. */

SENTENCE(HELP_OF_KIT,
    "Example:\n"
    "  coinshift-kit --judge p1259 --label \"step %d: \" --to 50 --for luogu my-problem\n"
    "\n"
    "Usage: coinshift-kit --judge NAME [OPTION...] FOLDER\n"
    "Writes a whole problem into FOLDER, which must be new or empty: a solution,\n"
    "checkers, an editorial, and packages for Luogu, Hydro, HUSTOJ, QDUOJ, Kattis\n"
    "and oj. --label, --symbols, --total and --exact are for p1259 and ybt1327.\n"
    "The manual is src/manual/kit.md, installed as share/doc/coinshift/kit.md.\n",
    "示例：\n"
    "  coinshift-kit --judge p1259 --label \"第%d步：\" --to 50 --for luogu my-problem\n"
    "\n"
    "用法：coinshift-kit --judge 题目 [选项...] 文件夹\n"
    "在一个新的或空的文件夹里生成整道题：标程、Special Judge、题解，以及洛谷、\n"
    "Hydro、HUSTOJ、QDUOJ、Kattis 和 oj 的数据包。--label、--symbols、--total 和\n"
    "--exact 只用于 p1259 和 ybt1327。\n"
    "手册见 src/manual/kit.md（安装后为 share/doc/coinshift/kit.md）。\n")

/* Bad usage. */

SENTENCE(NAME_A_STOCK_PROBLEM,
    "name the problem to start from: --judge p5918, p1259 or ybt1327",
    "请用 --judge 指定以哪道题为基础：p5918、p1259 或 ybt1327")
SENTENCE(NOT_A_STOCK_PROBLEM,
    "the kit serves only p5918, p1259 and ybt1327, not {1}",
    "本工具只支持 p5918、p1259 和 ybt1327，不支持 {1}")
SENTENCE(SAMPLE_IS_NOT_STOCK,
    "the sample is of the variant {1} in the format {2}; the kit makes only P5918, and the boards "
    "of the textbook",
    "这份样例的规则是 {1}，格式是 {2}；本工具只能生成 P5918，以及按课本解法输出棋盘的题目")
SENTENCE(EXACT_IS_FOR_BOARDS,
    "--exact is for p1259 and ybt1327; any shortest answer to p5918 is right",
    "--exact 只用于 p1259 和 ybt1327；p5918 的任何步数最少的方案都算正确")
SENTENCE(UNKNOWN_PACKAGE,
    "there is no package for {1}; --for takes one of: {2}",
    "没有适用于 {1} 的数据包；--for 的值可以是：{2}")
SENTENCE(NAME_ONE_FOLDER,
    "name exactly one folder to write to; put quotes around a value that has a space",
    "请指定一个（且只有一个）输出文件夹；含空格的值要加引号")
SENTENCE(FOLDER_IS_IN_USE,
    "{1} exists and is not an empty folder, so nothing was written; name a new folder",
    "{1} 已经存在，而且不是空文件夹，因此没有写入任何文件；请换一个新的文件夹")
SENTENCE(BAD_TIME_LIMIT,
    "the value of --time must be seconds from 0.001 to {1}, with at most three decimals, not {2}",
    "--time 的值必须是 0.001 到 {1} 之间的秒数，最多三位小数，不能是 {2}")
SENTENCE(THE_VALUE_OF_OPTION,
    "the value of {1}",
    "{1} 的值")
SENTENCE(THE_LABEL_IN_THE_SAMPLE,
    "the label in the sample",
    "样例中的行首文字")
SENTENCE(TEXT_IS_NOT_UTF8,
    "{1} must be one line of UTF-8 text, but it is in another encoding, such as GBK",
    "{1}必须是一行 UTF-8 文字，但它用的是别的编码（例如 GBK）")
SENTENCE(TEXT_IS_UNWRITABLE,
    "{1} must be one line of UTF-8 text, but it has the character {2}, which a line of XML or YAML "
    "cannot hold",
    "{1}必须是一行 UTF-8 文字，但它含有字符 {2}，这个字符不能写进一行 XML 或 YAML")
SENTENCE(TEXT_IS_TOO_LONG,
    "the value of {1} is far too long",
    "{1} 的值太长了")
SENTENCE(BAD_TITLE,
    "the title must not be blank, or longer than {1} bytes",
    "题目名称不能为空，也不能超过 {1} 字节（一个汉字占 3 字节）")

/* What a site cannot take. */

SENTENCE(TIME_IS_OVER_LIMIT,
    "{1} takes a time limit of at most {2} seconds; lower --time",
    "{1} 的时间限制最多为 {2} 秒；请调小 --time")
SENTENCE(TIME_IN_ALL_IS_OVER_LIMIT,
    "by default {1} allows {2} seconds for all the cases together, and there are {3}; lower --time "
    "to {4}",
    "{1} 默认要求所有测试点的时间限制之和不超过 {2} 秒，而本题有 {3} 个测试点；请把 --time 调小到 {4}")
SENTENCE(MEMORY_IS_OVER_LIMIT,
    "{1} takes a memory limit of at most {2} MB; lower --memory",
    "{1} 的内存限制最多为 {2} MB；请调小 --memory")
SENTENCE(OR_NAME_ANOTHER_SITE,
    "{1}, or name another site with --for",
    "{1}，或者用 --for 指定别的评测系统")
SENTENCE(SITE_OPENS_NO_FILES,
    "solutions on {1} use only stdin and stdout; leave out --input and --output",
    "{1} 上的程序只能使用标准输入输出；请去掉 --input 和 --output")
SENTENCE(LUOGU_ZIP_IS_TOO_LARGE,
    "luogu.zip comes to about {1} MB, and Luogu takes at most {2}; choose smaller values of n, or "
    "write the problem without --for and zip those files again with compression",
    "luogu.zip 约有 {1} MB，而洛谷最多接受 {2} MB；请选用较小的 n，或者不加 --for "
    "生成题目，再把其中的文件解压后重新压缩")
SENTENCE(HYDRO_NEEDS_A_PAIR,
    "Hydro takes only a pair of files named NAME.in and NAME.out; with other names, its package "
    "can only use stdin and stdout",
    "Hydro 只支持形如 NAME.in 和 NAME.out 的一对文件；用别的文件名时，它的数据包只能使用标准输入输出")
SENTENCE(QDUOJ_NEEDS_A_SAMPLE,
    "QDUOJ cannot import a problem with no sample, so the range needs a small n and a second case",
    "QDUOJ 不能导入没有样例的题目，所以数据范围里要有较小的 n，而且不能只有一个测试点")
SENTENCE(QDUOJ_NEEDS_PLAIN_NAMES,
    "QDUOJ's file mode needs both --input and --output, with only ASCII letters, digits and dots in "
    "the names",
    "QDUOJ 的文件读写模式要求同时给出 --input 和 --output，而且文件名只能含有英文字母、数字和点")

/* How it went. */

SENTENCE(NOTHING_IS_WRITTEN,
    "the problem could not be written to {1}, and no part of it is left there: {2}",
    "未能把题目写入 {1}，也没有留下写了一半的文件：{2}")
SENTENCE(KIT_WAS_INTERRUPTED,
    "the run was interrupted",
    "运行被中断")
SENTENCE(PROBLEM_IS_WRITTEN,
    "The problem is in {1}. It has n from {2} to {3}. Test cases: {4}.",
    "题目已写入 {1}。n 从 {2} 到 {3}，共 {4} 个测试点。")
SENTENCE(STATEMENT_HAS_NO_SAMPLE,
    "the statement has no sample: the smallest case is too long to show, or is the only one",
    "题面中没有样例：最小的测试点太长，或者只有这一个测试点")
SENTENCE(NO_SAMPLE_SHOWS_THE_PATTERN,
    "only the textbook's moves are accepted, but there is no sample large enough to show their "
    "pattern; let the range include n = {1} and another n, or use --no-exact",
    "本题只接受课本上的移法，但没有足够大的样例来体现规律；请让数据范围包含 n = {1} "
    "和至少一个别的 n，或者使用 --no-exact")
SENTENCE(FILES_NEED_SETTING_UP,
    "after the import, give the file names to HUSTOJ (in input.name and output.name, among the "
    "data) or to QDUOJ (as the IO mode); the packages for Luogu, Kattis and oj use stdin and stdout",
    "导入后还要设置文件名：HUSTOJ 写在数据目录的 input.name 和 output.name 中，QDUOJ 在题目的 IO "
    "模式中设置；洛谷、Kattis 和 oj 的数据包仍使用标准输入输出")
SENTENCE(TEX_NEEDS_A_FONT,
    "the Kattis statement has characters that plain TeX cannot set; its PDF needs LuaLaTeX or "
    "XeLaTeX and a font that has them, such as Noto Sans CJK for Chinese, or it will leave them "
    "out; DOMjudge shows problem.txt, which needs nothing",
    "Kattis 题面含有普通 TeX 无法排版的字符；生成 PDF 需要 LuaLaTeX 或 XeLaTeX，以及包含这些字符的"
    "字体（中文可用 Noto Sans CJK），否则这些字符会丢失；DOMjudge 显示的是 problem.txt，不受影响")

/* The steps for each site. */

SENTENCE(STEPS_FOR_LUOGU,
    "1. Create a problem, and copy its statement from luogu.md.\n"
    "2. Upload luogu.zip as its data.\n"
    "3. Add the tag Special Judge, or other right answers are rejected.",
    "1. 新建题目，从 luogu.md 复制题面。\n"
    "2. 上传 luogu.zip 作为测试数据。\n"
    "3. 加上 Special Judge 标签，否则其他正确的答案会被判错。")
SENTENCE(STEPS_FOR_HYDRO,
    "1. In the problem list, choose to import from Hydro.\n"
    "2. Upload hydro.zip, which holds the statement, the data and the checker.",
    "1. 在题库页面选择“从 Hydro 导入”。\n"
    "2. 上传 hydro.zip，题面、测试数据和 Special Judge 都在其中。")
SENTENCE(STEPS_FOR_HUSTOJ,
    "1. Import hustoj.xml, on the administrator's pages.\n"
    "2. Compile the checker in the problem's data folder: g++ -O2 -o spj spj.cc\n"
    "3. See that the problem has the special judge turned on, and enable the problem.",
    "1. 在管理后台导入 hustoj.xml。\n"
    "2. 在题目的数据目录里编译 Special Judge：g++ -O2 -o spj spj.cc\n"
    "3. 确认题目已设为“特殊裁判”，然后启用题目。")
SENTENCE(FILES_IN_HUSTOJ,
    "4. Write the file names into input.name and output.name, in the data folder.",
    "4. 把文件名分别写入数据目录的 input.name 和 output.name。")
SENTENCE(STEPS_FOR_QDUOJ,
    "1. Import qduoj.xml as an FPS file, on the administrator's pages.\n"
    "2. Edit the problem: add a tag, and compile the special judge.\n"
    "3. Upload luogu.zip as its test cases, which QDUOJ wants a second time.\n"
    "4. Make the problem visible, and save it.",
    "1. 在管理后台把 qduoj.xml 作为 FPS 文件导入。\n"
    "2. 编辑题目：添加一个标签，并编译 Special Judge。\n"
    "3. 上传 luogu.zip 作为测试数据（QDUOJ 要求再上传一次）。\n"
    "4. 把题目设为可见，然后保存。")
SENTENCE(FILES_IN_QDUOJ,
    "5. Set the problem's IO mode to File IO, with the file names.",
    "5. 把题目的 IO 模式设为文件读写，并填入文件名。")
SENTENCE(STEPS_FOR_KATTIS,
    "1. For DOMjudge, upload {1}.zip. Its name becomes the problem's ID.\n"
    "2. For problemtools, unpack it into a folder named {1}, and run verifyproblem on that.",
    "1. DOMjudge：上传 {1}.zip，文件名就是题目的 ID。\n"
    "2. problemtools：把它解压到名为 {1} 的文件夹，再对这个文件夹运行 verifyproblem。")
SENTENCE(STEPS_FOR_OJ,
    "1. Go into oj/. Its path must have no space, because oj does not quote it.\n"
    "2. Compile the checker: g++ -O2 -o checker checker.cpp\n"
    "3. Test a program: oj test -c ./mine --judge-command ./checker --tle {2} --mle {3}",
    "1. 进入 oj/ 文件夹。路径中不能有空格，因为 oj 不给路径加引号。\n"
    "2. 编译 Special Judge：g++ -O2 -o checker checker.cpp\n"
    "3. 测试程序：oj test -c ./mine --judge-command ./checker --tle {2} --mle {3}")
