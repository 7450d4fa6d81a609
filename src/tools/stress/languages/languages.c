#include "tools/stress/languages/languages.h"

#include "tools/stress/sentences/usage.inc"
#include "tools/system/system.h"

#include <string.h>

#define QUOTE(number) #number
#define AS_TEXT(macro) QUOTE(macro)
#define STATUS AS_TEXT(STATUS_OF_CHECKS)

#define ANY_CHECKS                                                                                 \
    "-w -DCOINSHIFT_STATUS=" STATUS                                                                \
    " -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG "
#define SANITIZERS                                                                                 \
    "-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=bounds,integer-divide-by-zero"
#define WRAPS_MAIN "-DCOINSHIFT_WRAPS -Wl,--wrap=main "
#define LIGHT_CHECKS ANY_CHECKS "-O0 -D_GLIBCXX_DEBUG -DCOINSHIFT_LIGHT "

/* The first row that compiles is used. */
static const struct checks c_checks[] = {
    {.flags = ANY_CHECKS WRAPS_MAIN SANITIZERS},
    /* Apple's linker cannot wrap main to fill the stack, but a new compiler can fill the locals. */
    {.flags = ANY_CHECKS "-ftrivial-auto-var-init=pattern " SANITIZERS},
    {.flags = ANY_CHECKS SANITIZERS},
    /* For a source that links only when optimised. That may remove the very access that is the
     * bug. */
    {.flags = ANY_CHECKS "-O1 -g1 -fsanitize=address,bounds,return -fno-sanitize-recover=bounds"},
    /* -Wp hands an option to GCC's compiler proper, so that no library is linked for it. */
    {LIGHT_CHECKS WRAPS_MAIN
     "-Wp,-fsanitize=bounds -Wp,-fsanitize=return -Wp,-fsanitize=integer-divide-by-zero",
     .is_light = true},
    /* The same for Clang. */
    {LIGHT_CHECKS WRAPS_MAIN
     "-fsanitize=array-bounds,return,integer-divide-by-zero -fno-sanitize-link-runtime",
     .is_light = true},
    /* The GCC 4.9 of Dev-C++ cannot check an index. */
    {LIGHT_CHECKS WRAPS_MAIN, .is_light = true},
    {LIGHT_CHECKS, .is_light = true},
    {0}};

/* Those of GCC and Clang, of Apple's and conda's builds of them, and of ccache. */
static const char c_compile_variables[] =
    "CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH LIBRARY_PATH COMPILER_PATH GCC_EXEC_PREFIX "
    "LD_RUN_PATH SDKROOT DEVELOPER_DIR MACOSX_DEPLOYMENT_TARGET CONDA_PREFIX CONDA_BUILD_SYSROOT "
    "CCACHE_PATH CCACHE_COMPILER CCACHE_CONFIGPATH";

/* A compiler outside /usr may need the user's path to its libraries. The sanitizers overlook leaks
 * and mismatched deletes, as judges do, and hold back little freed memory. They keep locals on the
 * stack, which has been filled. A program's own handler of signals cannot hide an error.
 * embedded/handlers.c decides which errors end the program. */
static const char c_run_variables[] =
    "LD_LIBRARY_PATH DYLD_LIBRARY_PATH "
    "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"
    "quarantine_size_mb=16:detect_stack_use_after_return=0:handle_abort=1:"
    "allow_user_segv_handler=0:halt_on_error=0:exitcode=" STATUS " "
    "UBSAN_OPTIONS=exitcode=" STATUS;

/* The student's folders are searched last, so that a queue.py there cannot hide Python's own.
 * Before 3.11 each call takes room on the stack, of which Windows gives more than 2 MB only to a
 * thread.
 */
#define PYTHON_SCRIPT                                                                              \
    "import sys\n"                                                                                 \
    "__file__ = sys.argv[1]\n"                                                                     \
    "sys.path += sys.argv[2:]\n"                                                                   \
    "sys.argv = [__file__]\n"                                                                      \
    "def _run(errors):\n"                                                                          \
    "    try: exec(compile(open(__file__, 'rb').read(), __file__, 'exec'), globals())\n"           \
    "    except BaseException as error: errors.append(error)\n"                                    \
    "_errors = []\n"                                                                               \
    "if globals().pop('sys').platform == 'win32':\n"                                               \
    "    import threading\n"                                                                       \
    "    threading.stack_size(255 << 20)\n"                                                        \
    "    _thread = globals().pop('threading').Thread(target=_run, args=[_errors])\n"               \
    "    _thread.start(), _thread.join()\n"                                                        \
    "else: _run(_errors)\n"                                                                        \
    "if _errors: raise _errors.pop()"

/* The real interpreter spares each run a version manager's slow wrapper. The user's own packages
 * are looked for as a run will, which has no HOME. On Windows, fsencode gives UTF-8 whatever the
 * code page. */
#define PYTHON_LOCATES                                                                             \
    "import os, site, sys\n"                                                                       \
    "os.environ.pop('HOME', 0)\n"                                                                  \
    "site.USER_BASE = site.USER_SITE = None\n"                                                     \
    "site.addsitedir(site.getusersitepackages())\n"                                                \
    "lines = [' ' + each for each in [sys.executable] + sys.path]\n"                               \
    "lines += ['InstalledDir: ' + os.path.join(sys.base_prefix, 'bin'), '']\n"                     \
    "sys.stdout.buffer.write(os.fsencode('\\n'.join(lines)))"

/* Nothing may be imported from the current folder, where the student's files are. So -E leaves out
 * the PYTHONPATH, and only its absolute paths are put back. */
const char python_finds_module[] =
    "-E -c \"import sys; del sys.path[0]; import importlib.util, os; "
    "sys.path += filter(os.path.isabs, os.environ.get('PYTHONPATH', '').split(os.pathsep)); "
    "sys.exit(not importlib.util.find_spec(sys.argv[1]))\"";

/* A judge's char is signed, and that of ARM is not. */
static const char c_judged[] =
    "-O2 -fsigned-char -Wreturn-type -Wuninitialized -Wformat -Wparentheses -Wshadow";

static const struct source_language languages[] = {
    {C, "C", .suffixes = ".c", .copy = "submitted.c",
     .empty_program = "#include <stdio.h>\nint main(void) { return 0; }\n",
     .locate = "-v -E -x c {source} -o {program}", .variable = "CC", .flags_variable = "CFLAGS",
     .compilers = "gcc cc clang", .how_to_install = GET_GCC,
     /* Luogu's GCC 13 only warns of what these flags let through. Where it is not inlined, a plain
      * "inline" function links only under the older rule. */
     .compile =
         "-Wno-unknown-warning-option -Wno-implicit -Wno-int-conversion "
         "-Wno-incompatible-pointer-types -Wno-incompatible-function-pointer-types "
         "-Wno-declaration-missing-parameter-type -Wno-return-mismatch -Wno-main-return-type "
         "-Wno-error=return-type -fgnu89-inline -idirafter{searched} {online_judge} -o "
         "{program} {handlers} {source} -lm",
     .online_judge = "-DONLINE_JUDGE", .judged = c_judged, .checks = c_checks,
     .dialects = (const struct dialect[]){{"C11", "-std=gnu11"},
                                          {"C99", "-std=c99"},
                                          {"C23", "-std=gnu2x"},
                                          {"C89", "-std=gnu89"},
                                          {0}},
     .compile_variables = c_compile_variables, .run = "{start}", .run_variables = c_run_variables,
     .read_error = read_sanitizer_error},

    {CXX, "C++", .suffixes = ".cpp .cc .cxx .C", .copy = "submitted.cpp",
     .empty_program = "#include <cstdio>\nint main() {}\n",
     .locate = "-v -E -x c++ {source} -o {program}", .variable = "CXX",
     .flags_variable = "CXXFLAGS", .compilers = "g++ c++ clang++", .how_to_install = GET_GCC,
     .compile = "-idirafter{searched} {online_judge} -o {program} {handlers} {source}",
     .online_judge = "-DONLINE_JUDGE", .judged = c_judged, .checks = c_checks,
     /* C++98 is left out: many judges have dropped it, so a source that needs it is best mended. */
     .dialects = (const struct dialect[]){{"C++14", "-std=gnu++14"},
                                          {"C++17", "-std=gnu++17"},
                                          {"C++20", "-std=gnu++2a"},
                                          {"C++23", "-std=gnu++2b"},
                                          {"C++11", "-std=gnu++11"},
                                          {0}},
     .compile_variables = c_compile_variables, .run = "{start}", .run_variables = c_run_variables,
     .read_error = read_sanitizer_error},

    {PYTHON, "Python", .suffixes = ".py", .copy = "submitted.py",
     .empty_program = "print(end='')\n", .variable = "PYTHON", .compilers = "python3 python",
     .windows_compilers = "py python python3", .how_to_install = GET_PYTHON,
     .locate = "-I -W ignore -c \"" PYTHON_LOCATES "\"",
     .compile =
         "-I -W ignore -c \"import importlib.util, sys; code = open(sys.argv[1], 'rb').read(); "
         "compile(code, sys.argv[1], 'exec'); importlib.util.decode_source(code)\" {source}",
     .run = "{compiler} -B -X utf8 -c \"" PYTHON_SCRIPT "\" {source} {searched}",
     /* On Windows, what pip installed for one user is found through APPDATA. */
     .run_variables = "LD_LIBRARY_PATH APPDATA PYTHONHASHSEED=0", .read_error = read_python_error},

    {PASCAL, "Pascal", .suffixes = ".pas .pp", .copy = "submitted.pas",
     .empty_program = "begin end.\n", .variable = "FPC", .compilers = "fpc",
     .how_to_install = GET_PASCAL, .locate = "-l- -v0 -vt -s -o{program} {source}",
     .compile_variables = "FPCDIR PPC_CONFIG_PATH PPC_EXEC_PATH",
     .compile = "-l- -v0 -ve -Fi{searched} -Fu{searched} {online_judge} -o{program} {source}",
     .online_judge = "-dONLINE_JUDGE", .judged = "-O2",
     .checks = (const struct checks[]){{.flags = "-O- -Cr -gl"}, {0}},
     .dialects = (const struct dialect[]){{"Free Pascal", "-Sgic"},
                                          {"Object Pascal", "-Mobjfpc -Sgic"},
                                          {0}},
     .run = "{start}", .read_error = read_pascal_error},

    {JAVA, "Java", .suffixes = ".java", .copy = "Main.java",
     .empty_program = "class Main { public static void main(String[] words) {} }\n",
     .variable = "JAVAC", .compilers = "javac", .how_to_install = GET_JAVA,
     .compile = "-J-Xmx512m -J-XX:+UseSerialGC -J-XX:-UsePerfData -J-Duser.language=en -encoding "
                "UTF-8 -nowarn -proc:none -sourcepath {source_path} -d {folder} {source}",
     /* The second serves a java that is older than its javac. */
     .dialects = (const struct dialect[]){{"Java", ""}, {"Java 8", "--release 8"}, {0}},
     /* A small first heap keeps garbage from counting as the program's memory. With reserved pages
      * an overflow makes Java walk the whole stack, which takes more memory than the limit. */
     .run = "{java} -Xms16m -Xss64m -XX:+UseSerialGC -XX:-UsePerfData "
            "-XX:+IgnoreUnrecognizedVMOptions -XX:StackReservedPages=0 -Dfile.encoding=UTF-8 "
            "-Djava.io.tmpdir=. {online_judge} -cp {folder} {class}",
     .online_judge = "-DONLINE_JUDGE=true",
     /* In the C locale, javac fails in a folder that has a file with a Chinese name. */
     .compile_variables = "JAVA_HOME LC_ALL=C.UTF-8", .run_variables = "JAVA_HOME",
     .runtime_megabytes = 64, .read_error = read_java_error},
};

/* A suffix is taken in any letter case, but .C is C++ and .c is C. */
static const struct source_language *language_with(const char *suffix) {
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        if (is_among(strcmp(suffix, ".C") == 0 ? ".cpp" : suffix, languages[i].suffixes))
            return &languages[i];
    return NULL;
}

/* Notepad adds .txt to a source's name. Hydro adds the dialect, as in .cc.cc14o2 and .py.py3. */
size_t length_without_suffix(const char *name) {
    const char *last = suffix_of(name);
    const struct path rest = path_from((struct span){name, (size_t)(last - name)});
    const char *inner = suffix_of(rest.text);
    const bool is_added = same_name(".txt", last) ||
                          (starts_with(span_of(last), inner) && strpbrk(last, "0123456789"));
    return (size_t)(is_added && language_with(inner) ? inner - rest.text : last - name);
}

const struct source_language *language_of(const char *path) {
    struct path name = path_of(base_name(path));
    char *suffix = name.text + length_without_suffix(name.text);
    if (suffix[0])
        suffix[1 + strcspn(suffix + 1, ".")] = '\0';
    return language_with(suffix);
}

struct message known_suffixes(void) {
    struct message list = nothing();
    for (size_t i = 0; i < COUNT_OF(languages); i++)
        add_name(&list, languages[i].suffixes);
    return list;
}
